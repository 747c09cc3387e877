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

@test "luhn: a malformed number is refused" {
    assert_refused '' '12a4\n' '-12\n' '5255 6381\n' "$(printf '%031d' 0)" '\xff\xfe1\x00'
}
