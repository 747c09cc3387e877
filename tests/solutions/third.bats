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
    local fault="train: X'X is singular, or too nearly so: there are too few houses,"
    fault+=" or an attribute is constant or follows from the others"
    for train in '1\n0\n' '2\n2\n1,2,3\n4,7,9\n' '1\n2\n0,1\n0,2\n' '1\n2\n1e-200,1\n3e-200,2\n'; do
        assert_files_refused "$train" '1\n1\n' "$fault"
    done
}

@test "the steepest market that can be read still gives a finite price" {
    printf '1\n2\n1e-150,-3e38\n3e-150,3e38\n' >train
    printf '1\n3e38\n' >houses
    run "$SOLUTIONS/third" train houses
    assert_status 0
    assert_equal "$(printf %.3e "$output")" 9.000e+226
}

@test "a bad or excessive count is refused" {
    for k in '' 0 four 1001; do
        assert_files_refused "$k" '' "train:1: expected the number of attributes, from 1 to 1000"
    done
    assert_files_refused 1.5 '' "train:1: the number of attributes must be whole"
    for k in '1,2' '1 2'; do
        assert_files_refused "$k" '' "train:1: the line goes on after the number of attributes"
    done
    for n in -1 99999999999; do
        assert_files_refused "4\n$n\n" '' \
            "train:2: expected the number of houses, from 0 to 10000000"
    done
}

@test "a bad value is named by line and number" {
    for value in '' x 1x nan inf 1e999 '1;2' '\n1' "$(printf '1%0500d' 0)"; do
        assert_files_refused "1\r\n2\r\n1,1\r\n2,$value\r\n" '' \
            "train:4: value 2 must be a number, with a comma between values"
    done
    assert_files_refused '1\n1\n1,-1e39\n' '' "train:3: value 2 is further than 3.4e+38 from 0"
}

@test "a table of the wrong shape is refused, and no price is printed" {
    local good='1\n2\n1,10\n2,20\n'
    assert_files_refused '2\n1\n1,2\n' '' "train:3: expected a comma after value 2 of 3"
    assert_files_refused '1\n1\n1 2,3\n' '' "train:3: expected a comma after value 1 of 2"
    assert_files_refused '1\n1\n1,2 3\n' '' "train:3: the row goes on after its 2 values"
    assert_files_refused '1\n1\n1,2,3\n' '' "train:3: the row goes on after its 2 values"
    assert_files_refused "$good" '3\n1\n2\n' "houses:4: the file ends after 2 of its 3 rows"
    assert_files_refused "$good" '2\n1\n2\n3\n' "houses:4: the file goes on after its 2 rows"
}

@test "a missing argument, a missing file, a folder and UTF-16 are refused" {
    assert_refuses "usage: third TRAIN TEST" "$SAMPLE.train"
    assert_refuses "absent: No such file or directory" "$SAMPLE.train" absent
    assert_refuses ".: Is a directory" . "$SAMPLE.test"
    assert_files_refused '\xff\xfe1\x00' '' "train:1: the file is not plain text; save it as UTF-8"
    assert_files_refused '1\r1\r1,1\x00' '' "train:3: the file is not plain text; save it as UTF-8"
    assert_files_refused '\xef\xbb1\n' '' \
        "train:1: expected the number of attributes, from 1 to 1000"
}
