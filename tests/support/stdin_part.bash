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

# assert_refuses_other_than_text LIMIT: UTF-16, a NUL, a broken byte-order mark, a line over LIMIT.
assert_refuses_other_than_text() {
    assert_refused '\xff\xfe1\x00' "line 1: not plain ASCII text"
    assert_refused '\r\n1\x00\n' "line 2: not plain ASCII text"
    assert_refused '\xef\xbb1\n' "line 1: not plain ASCII text"
    assert_refused "$(printf '%0*d' $(($1 + 1)) 0)" "line 1: longer than $1 characters"
}

# sample_with SED_SCRIPT: prints the first sample's input, edited.
sample_with() {
    sed "$1" "$ROOT/cases/$PART/sample-1.in"
}
