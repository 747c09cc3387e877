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

@test "pokemon: input that is not text, or is too long, is refused" {
    assert_refuses_other_than_text 10000
}

@test "pokemon: a malformed list is refused with its line" {
    assert_refused '' "line 1, column 1: the input ends without the line ???"
    assert_refused 'Mew\nAbra\n' "line 3, column 1: the input ends without the line ???"
    assert_refused "$(seq 31)\n???\n" "line 31, column 1: more than 30 names"
    assert_refused 'Flab\xc3\xa9b\n???\n' "line 1, column 5: not plain ASCII text"
    assert_refused 'Mew\x01\n???\n' "line 1, column 4: not plain ASCII text"
}

@test "pokemon: a name keeps its inner blank, and nothing after ??? counts" {
    feed 'Pikachu\nMr. Mime\n???\nCharmander\n'
    assert_status 0
    assert_equal "$output" $'Mr. Mime\nPikachu'
}
