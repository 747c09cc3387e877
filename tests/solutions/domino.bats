#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=domino
export CHECKER=$BATS_FILE_TMPDIR/checker
NO_NUMBER="expected a number from 0 to 6; a grid is 7 rows of 8"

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

@test "domino: input that is not text, or is too long, is refused" {
    assert_refuses_other_than_text 10000
}

@test "domino: a grid with no cover prints only a line on standard error" {
    feed "$(cat "$ROOT/cases/domino/no-cover.in")"
    assert_status 0
    assert_equal "$output" ""
    assert_equal "${stderr-}" "domino: the pieces cannot cover this grid"
}

@test "domino: a grid of the wrong shape is refused with its line" {
    assert_refused '' "line 1, column 1: $NO_NUMBER"
    assert_refused "$(sample_with '2s/ 2$//')" "line 2, column 14: $NO_NUMBER"
    assert_refused "$(sample_with '3s/$/ 0/')" "line 3, column 17: more than 8 numbers in a row"
    assert_refused "$(sample_with 7p)" "unexpected text after the seventh row"
}

@test "domino: a cell that is not a number from 0 to 6 is refused with its place" {
    for word in x 3.0 - 3x; do
        assert_refused "$(sample_with "2s/3/$word/")" "line 2, column 3: $NO_NUMBER"
    done
    for word in 7 -1 4294967299 99999999999999999999; do
        assert_refused "$(sample_with "2s/4/$word/")" "row 2 holds $word, which is not from 0 to 6"
    done
}
