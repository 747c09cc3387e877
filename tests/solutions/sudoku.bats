#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=sudoku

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

@test "sudoku: the templates build and earn nothing" {
    check templates
}

@test "sudoku: a short board, and a cell that is no digit, are refused" {
    assert_refused '' "$(sample_with 9d)"
    for word in x 10 -1 4294967299; do
        assert_refused "$(sample_with "2s/4/$word/")"
    done
}
