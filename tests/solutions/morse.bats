#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=morse

@test "morse: the oracle confirms every expected file" {
    check expected
}

@test "morse: no case asks what the course left open" {
    check fair
}

@test "morse: the reference prints every expected file, and agrees with the oracle at random" {
    check reference
    check random
}

@test "morse: CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check messy
}

@test "morse: constant output earns at most 20%" {
    check constant
}

@test "morse: input that is not text, or is too long, is refused" {
    assert_refuses_other_than_text 100000
}

@test "morse: the templates build and earn nothing" {
    check templates
}

@test "morse: malformed code is refused with its place" {
    local signs="expected a letter or digit in . (dot) and _ (dash)"
    assert_refused '' "line 1, column 1: the input holds no code"
    assert_refused '...|---' "line 1, column 5: $signs"
    assert_refused '... ___' "line 1, column 5: unexpected text after the code"
    assert_refused '\n.|..__|.' "line 2, column 3: $signs"
    assert_refused '......' "line 1, column 1: $signs"
    assert_refused '.|||.' "line 1, column 2: more than two | together"
    assert_refused '.\n_\n' "line 2, column 1: unexpected text after the code"
}

@test "morse: bars alone print an empty line" {
    feed '||\n'
    assert_status 0
    assert_equal "$output" ""
}
