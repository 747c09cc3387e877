load ../support/common
load ../support/file_part

setup() {
    PART=third
    SAMPLE=$ROOT/cases/$PART/sample-1
    cd "$BATS_TEST_TMPDIR" || return
}

# assert_files_refused TRAIN TEST MESSAGE: backslash escapes in the files' texts stand for bytes.
assert_files_refused() {
    printf '%b' "$1" >train
    printf '%b' "$2" >houses
    assert_refuses "$3" train houses
}

@test "expected prices agree with exact arithmetic" {
    check expected
}

@test "the cases cover every K, from the fewest houses to ten thousand" {
    check sizes
}

@test "constant output earns at most 20%" {
    check constant
}

@test "the reference passes every case" {
    check reference
}

@test "the reference agrees with exact arithmetic on random markets" {
    check random
}

@test "attributes that depend on each other are an error, even when rounding hides it" {
    check singular
}

@test "CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check untidy
}

@test "the folder builds alone, with the course's flags" {
    assert_makefile_works "$SAMPLE.train" "$SAMPLE.test"
}

@test "the inverse gives the check value, and swaps no rows" {
    gcc -std=c11 -fsanitize=address,undefined -o invert "$BATS_TEST_DIRNAME/third_inverse.c"
    run ./invert 1 2 4 1 6 7 1 3 2
    assert_status 0
    assert_equal "$output" "9 -8 10 -5 2 3 3 1 -4 "
    run ./invert 0 1 0 1 0 0 0 0 1
    assert_status 1
    assert_contains "$output" singular
}

@test "too few houses, a constant attribute and underflow are errors, never nan" {
    local fault="third: X'X is singular: expected more houses, or attributes that vary independently"
    for train in '2\n2\n1,2,3\n4,7,9\n' '1\n2\n0,1\n0,2\n' '1\n2\n1e-200,1\n3e-200,2\n'; do
        assert_files_refused "$train" '1\n1,1\n' "$fault"
    done
}

@test "a bad or excessive count is refused" {
    for counts in '' four 101 1.5 '4\n-1' '4\n99999999999'; do
        assert_files_refused "$counts" '' \
            "third: expected a count of at most 100 attributes, or of at most 10000000 houses"
    done
}

@test "a bad value or a short table is refused, and no price is printed" {
    local fault="third: expected a row for each house, of numbers under 1e30 with commas between them"
    for row in '' 2 '2 3' 2,x 2,nan 2,1e999 2,-1e30; do
        assert_files_refused "1\n2\n1,1\n$row\n" '1\n1\n' "$fault"
    done
    assert_files_refused '1\n2\n1,10\n2,20\n' '3\n1\n2\n' "$fault"
}

@test "a missing argument and a missing file are refused" {
    assert_refuses "usage: third TRAIN TEST" "$SAMPLE.train"
    assert_refuses "absent: No such file or directory" "$SAMPLE.train" absent
}
