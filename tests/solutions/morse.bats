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

@test "morse: the templates build and earn nothing" {
    check templates
}

@test "morse: malformed code is refused" {
    assert_refused '' '...|---' '... ___' '.|..__|.' '......' "$(printf '.|%.0s' {1..5001})"
}

@test "morse: bars at the ends print nothing" {
    feed '||\n'
    assert_status 0
    assert_equal "$output" ""
    feed '||.||_||\n'
    assert_equal "$output" "E T"
}
