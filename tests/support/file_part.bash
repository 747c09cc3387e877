# For the parts that read named files. The test file sets PART.
# shellcheck disable=SC2154 # Bats sets $output and $stderr.

# check NAME: runs check_NAME of tests/oracles/$PART.py.
check() {
    (cd "$ROOT" && python3 -B -m "tests.oracles.$PART" "$1" "$SOLUTIONS" "$BATS_TEST_TMPDIR")
}

# assert_refuses MESSAGE ARGUMENT...: the reference prints only MESSAGE, on stderr, and exits 1.
assert_refuses() {
    run --separate-stderr "$SOLUTIONS/$PART" "${@:2}"
    assert_equal "$stderr" "$1"
    assert_equal "$output" ""
    assert_status 1
}

# assert_makefile_works ARGUMENT...: the folder alone builds with the course's flags, solves the
# sample and cleans up.
assert_makefile_works() {
    cp -r "$ROOT/solutions/$PART" alone
    run env -u MAKEFLAGS make -C alone --always-make
    assert_status 0
    assert_contains "$output" "-Wall -Werror -fsanitize=address -std=c11"
    "alone/$PART" "$@" | cmp - "$ROOT/cases/$PART/sample-1.out"
    make -C alone clean
    [[ ! -e alone/$PART ]]
}
