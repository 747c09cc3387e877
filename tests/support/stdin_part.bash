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

# assert_refused INPUT...: on each, the reference only says what it expected, in one line on standard
# error, and exits 1.
assert_refused() {
    for input; do
        feed "$input"
        assert_status 1
        assert_equal "$output" ""
        assert_equal "${#stderr_lines[@]}" 1
        assert_contains "$stderr" "$PART: expected "
    done
}

# sample_with SED_SCRIPT: prints the first sample's input, edited.
sample_with() {
    sed "$1" "$ROOT/cases/$PART/sample-1.in"
}
