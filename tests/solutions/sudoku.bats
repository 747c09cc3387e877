#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=sudoku
NO_DIGIT="expected one digit; a board is 9 rows of 9"

@test "sudoku: the oracle confirms every expected file" {
    check expected
}

@test "sudoku: no case asks what the course left open" {
    check fair
}

@test "sudoku: the reference prints every expected file, and agrees with the oracle at random" {
    check reference
    check random
}

@test "sudoku: CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check messy
}

@test "sudoku: constant output earns at most 20%" {
    check constant
}

@test "sudoku: input that is not text, or is too long, is refused" {
    assert_refuses_other_than_text 10000
}

@test "sudoku: the templates build and earn nothing" {
    check templates
}

@test "sudoku: a board of the wrong shape is refused with its line" {
    assert_refused '' "line 1, column 1: $NO_DIGIT"
    assert_refused "$(sample_with 9d)\n" "line 9, column 1: $NO_DIGIT"
    assert_refused "$(sample_with '2s/ 7$//')" "line 2, column 16: $NO_DIGIT"
    assert_refused "$(sample_with '3s/$/ 0/')" "line 3, column 19: more than 9 digits in a row"
    assert_refused "$(sample_with 9p)" "line 10, column 1: unexpected text after the ninth row"
}

@test "sudoku: a cell that is not one digit is refused with its place" {
    assert_refused "$(sample_with '2s/4/x/')" "line 2, column 5: $NO_DIGIT"
    assert_refused "$(sample_with '2s/4/44/')" "line 2, column 5: $NO_DIGIT"
}

@test "sudoku: a clash in a row, a column or a box is refused with its place" {
    local clash="this digit is already in its row, column or box"
    assert_refused "$(sample_with '1s/0$/3/')" "line 1, column 17: $clash"
    assert_refused "$(sample_with '9s/^0/3/')" "line 9, column 1: $clash"
    assert_refused "$(sample_with '2s/^0 0/0 3/')" "line 2, column 3: $clash"
}
