#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=domino
export CHECKER=$BATS_FILE_TMPDIR/checker

setup_file() {
    gcc -std=c11 -fsanitize=undefined -fno-sanitize-recover=all "$ROOT"/cases/domino/checker*.c \
        -o "$CHECKER"
}

@test "domino: the oracle confirms every expected file" {
    check expected
}

@test "domino: the reference prints every expected file, and agrees with the oracle at random" {
    check reference
    check random
}

@test "domino: CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check messy
}

@test "domino: constant output earns at most 20%" {
    check constant
}

@test "domino: a grid with no cover prints only a line on standard error" {
    feed "$(cat "$ROOT/cases/domino/no-cover.in")"
    assert_status 0
    assert_equal "$output" ""
    assert_equal "${stderr-}" "domino: the pieces cannot cover this grid"
}

@test "domino: a short grid, and a cell that is no number from 0 to 6, are refused" {
    assert_refused '' "$(sample_with '2s/ 2$//')"
    for word in x 3.0 7 -1 4294967299; do
        assert_refused "$(sample_with "2s/4/$word/")"
    done
}
