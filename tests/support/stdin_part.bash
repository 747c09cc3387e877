# For the parts that read standard input. The test file sets PART, and CHECKER if it has one.
# shellcheck disable=SC2154 # Bats sets $output and $stderr.

# check NAME: runs check_NAME of tests/oracles/stdin_part.py.
check() {
    python3 -B "$ROOT/tests/oracles/stdin_part.py" "$1" "$PART" "$SOLUTIONS/$PART" \
        "$BATS_TEST_TMPDIR" ${CHECKER:+"$CHECKER"}
}

# feed INPUT: runs the reference on INPUT, in which backslash escapes stand for bytes.
feed() {
    printf '%b' "$1" >"$BATS_TEST_TMPDIR/input"
    run --separate-stderr "$SOLUTIONS/$PART" <"$BATS_TEST_TMPDIR/input"
}

# assert_refused INPUT MESSAGE: the reference prints only MESSAGE, on standard error, and exits 1.
assert_refused() {
    feed "$1"
    assert_status 1
    assert_equal "$output" ""
    assert_equal "$stderr" "$PART: $2"
}

# assert_refuses_other_than_text LIMIT: UTF-16, a NUL, a broken byte-order mark, LIMIT bytes. One
# byte fewer is read.
assert_refuses_other_than_text() {
    assert_refused '\xff\xfe1\x00' "line 1, column 4: not plain ASCII text"
    assert_refused '\r\n\r\n1\x00\n' "line 3, column 2: not plain ASCII text"
    assert_refused '\r\r1\x00\n' "line 3, column 2: not plain ASCII text"
    feed "\\xef\\xbb$(sample_with '')"
    assert_status 1
    assert_contains "$stderr" "$PART: line 1, column 1: "
    local padded
    padded=$(printf '%*s' $(($1 - 1)) "$(sample_with '')")
    feed "$padded"
    assert_status 0
    assert_refused " $padded" "line 1, column 1: the input must be under $1 bytes"
}

# sample_with SED_SCRIPT: prints the first sample's input, edited.
sample_with() {
    sed "$1" "$ROOT/cases/$PART/sample-1.in"
}
