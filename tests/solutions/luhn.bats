#!/usr/bin/env bats

load ../support/common
load ../support/stdin_part

export PART=luhn

@test "luhn: the oracle confirms every expected file" {
    check expected
}

@test "luhn: the reference prints every expected file, and agrees with the oracle at random" {
    check reference
    check random
}

@test "luhn: CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check messy
}

@test "luhn: constant output earns at most 20%" {
    check constant
}

@test "luhn: input that is not text, or is too long, is refused" {
    assert_refuses_other_than_text 10000
}

@test "luhn: a malformed number is refused with its place" {
    assert_refused '' "line 1, column 1: expected one line of digits"
    assert_refused '12a4\n' "line 1, column 3: expected one line of digits"
    assert_refused '\n-12\n' "line 2, column 1: expected one line of digits"
    assert_refused "$(printf '%031d' 0)" "line 1, column 31: more than 30 digits"
    assert_refused '12\n34\n' "line 2, column 1: expected one line of digits"
}

@test "luhn: digits can be in groups, as on a card" {
    feed '5255 6381 1896 8609\n'
    assert_status 0
    assert_equal "$output" $'9068698118365525\n40 30\nvalid'
}
