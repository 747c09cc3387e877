#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=pokemon

@test "pokemon: the oracle confirms every expected file" {
    check expected
}

@test "pokemon: no case asks what the course left open" {
    check fair
}

@test "pokemon: the reference prints every expected file, and agrees with the oracle at random" {
    check reference
    check random
}

@test "pokemon: CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check messy
}

@test "pokemon: constant output earns at most 20%" {
    check constant
}

@test "pokemon: a malformed list is refused" {
    assert_refused '' 'Mew\nAbra\n' "$(seq 31)\n???\n" "$(printf '%0100d' 0)\n???\n"
}

@test "pokemon: a name keeps its inner blank, and nothing after ??? is read" {
    mkfifo "$BATS_TEST_TMPDIR/keyboard"
    exec 7<>"$BATS_TEST_TMPDIR/keyboard"
    printf 'Pikachu\nMr. Mime\n???\n' >&7
    run timeout 60 "$SOLUTIONS/pokemon" <&7
    assert_status 0
    assert_equal "$output" $'Mr. Mime\nPikachu'
}
