#!/usr/bin/env bats

load ../support/common

CASES=$ROOT/cases/domino
SAMPLE=$CASES/sample-1

setup_file() {
    gcc -std=c11 -g -fsanitize=address,undefined -fno-sanitize-recover=all "$CASES"/checker*.c \
        -o "$BATS_FILE_TMPDIR/checker"
}

# judge EXPECTED [ARG...] < OUTPUT: sets $status, $message and $share.
judge() {
    local dir=$BATS_TEST_TMPDIR
    echo -n >"$dir/teammessage.txt"
    echo 1 >"$dir/score_multiplier.txt"
    run "$BATS_FILE_TMPDIR/checker" "$SAMPLE.in" "$1" "$dir/" "${@:2}"
    message=$(<"$dir/teammessage.txt")
    share=$(<"$dir/score_multiplier.txt")
}

# accepts < OUTPUT: all the sample's marks.
accepts() {
    judge "$SAMPLE.out"
    assert_equal "$status $share $message" "42 1 "
}

# rejects MESSAGE < OUTPUT: none of the sample's marks.
rejects() {
    judge "$SAMPLE.out"
    assert_status 43
    assert_contains "$message" "$1"
}

# edited SED_SCRIPT...: the sample's answer. Its solutions start on lines 1, 11, 21, ...
edited() {
    sed -E "$@" "$SAMPLE.out"
}

# out_of_range STATUS BASELINE_STDOUT STDOUT [BASELINE_STDERR STDERR]
out_of_range() {
    printf '%b' "$2" >"$BATS_TEST_TMPDIR/baseline.stdout"
    printf '%b' "${4-}" >"$BATS_TEST_TMPDIR/baseline.stderr"
    printf '%b' "${5-}" >"$BATS_TEST_TMPDIR/stderr"
    judge "" out-of-range < <(printf '%b' "$3")
    assert_status "$1"
}

@test "domino checker: padding, zeros, frames, colours and CRLF are allowed" {
    edited '' | accepts
    edited 's/ /\t/g; s/$/ \r/' | accepts
    edited 's/\b([0-9])\b/0\1/g' | accepts
    edited 's/[0-9]+/[ &],/g' | accepts
    edited 's/ /│/g' | accepts
    edited 's/\b([0-9]+) \1\b/\1-\1/g' | accepts
    edited 's/.+/| & |\n+-----+/' | accepts
    edited 's/[0-9]+/\x1b[1;32m&\x1b[0m/g' | accepts
    head -c -1 "$SAMPLE.out" | accepts
}

@test "domino checker: prompts, labels, headings and a count are allowed" {
    edited '1s/^/Enter 7 rows of 8 numbers (0-6): /' | accepts
    edited "1s/^/$(printf '[0][%d]: ' {0..55})/" | accepts
    edited '1~10s/^/Solution 2:\n/' | accepts
    edited '1~10s/^/Solution 2:\n\n/' | accepts
    edited '10~10s/^/Solution 2:\n/' | accepts
    edited '1~10s/^/1 2 3 4 5 6 7 8\n/; s/^([0-9]+ ){7}[0-9]+$/3 | &/' | accepts
    edited 's/.+/Row 1: & (row 1)/' | accepts
    edited '77s/$/\n\n\n\n8 solutions/' | accepts
}

@test "domino checker: an echo and a piece table are allowed, even touching a solution" {
    cat "$SAMPLE.in" "$SAMPLE.out" "$SAMPLE.in" | accepts
    edited "8~10r $SAMPLE.in" | accepts
    { printf '%s\n' '0 1 2 3 4 5 6 7' '0 1 2 3 4 5 6 7' '1 2 8 9 10 11 12 13' \
        '2 3 9 14 15 16 17 18' && edited ''; } | accepts
}

@test "domino checker: wrong separation alone keeps 80%" {
    for script in '/^$/d' '8~10d' '8~10p' 68d 's/^$/---/'; do
        judge "$SAMPLE.out" < <(edited "$script")
        assert_equal "$status $share" "42 0.800000"
    done
    assert_equal "$message" \
        "The solutions are right, but there must be 3 empty lines between solutions 1 and 2, not 0."
}

@test "domino checker: missing, extra, repeated and reordered solutions are rejected" {
    edited 71,77d | rejects "Solutions expected: 8. Solutions printed: 7."
    { edited '' && edited 7q; } | rejects "Solutions expected: 8. Solutions printed: 9."
    { edited 1,10d && edited 7q; } | rejects "Solution 1 is out of order or repeated."
    { edited 70q && edited 7q; } | rejects "Solution 8 is out of order or repeated."
}

@test "domino checker: a wrong or unfinished grid is rejected, even beside the right ones" {
    edited '11s/25 25 13 13/13 13 25 25/' | rejects "grid at line 11 do not fit the input"
    edited '11s/25 25 13 13/25 13 25 13/' | rejects "is not 7 rows of 8 numbers"
    edited '11s/25 25/13 13/' | rejects "is not 7 rows of 8 numbers"
    edited 's/25/-25/g' | rejects "The grid around line 1 is not"
    edited 's/25/4294967321/g' | rejects "The grid around line 1 is not"
    { edited '' && edited 3q; } | rejects "The grid around line 78 is not"
    tr '\n' ' ' <"$SAMPLE.out" | rejects "Solutions printed: 0."
}

@test "domino checker: empty output, junk, NULs and huge lines are rejected" {
    rejects "Solutions printed: 0." </dev/null
    rejects "Solutions printed: 0." <"$SAMPLE.in"
    printf '\0\377\033[\n\033[1;' | rejects "Solutions printed: 0."
    head -c 1000000 /dev/zero | tr '\0' 9 | rejects "Solutions printed: 0."
    yes 1 | head -c 1000000 | tr '\n' ' ' | rejects "Solutions printed: 0."
    head -c 100000 "$BATS_FILE_TMPDIR/checker" | rejects ""
}

@test "domino checker: with no cover, any words and an echo pass but a grid does not" {
    judge "$CASES/no-cover.out" </dev/null
    assert_status 42
    judge "$CASES/no-cover.out" < <(cat "$CASES/no-cover.in" && echo "0 solutions")
    assert_status 42
    judge "$CASES/no-cover.out" < <(edited 7q)
    assert_status 43
    judge "$CASES/no-cover.out" < <(edited 's/25/0/g; 7q')
    assert_status 43
}

@test "domino checker: a message of its own on either stream shows that bad input was noticed" {
    out_of_range 42 'Grid: No solution\n' 'Grid: Bad number\n'
    out_of_range 42 'Grid: ' 'Grid: ' 'none\n' 'bad\n'
    out_of_range 42 '' 'שגיאה\n'
    out_of_range 42 'Cell: Cell: Cell: ' 'Cell: Error'
    out_of_range 42 'Numbers 0 to 6\n' 'Numbers 0 to 6\nNumbers 0 to 6!\n'
}

@test "domino checker: silence, prompts, an echo or the no-cover message do not" {
    out_of_range 43 '' ''
    out_of_range 43 'Grid: No solution\n' 'Grid: No solution\n'
    out_of_range 43 'Grid: No solution\n' 'Grid: '
    out_of_range 43 '' '' 'Invalid\n' 'Invalid\n'
    out_of_range 43 'Cell 1: Cell 2: Cell 3: ' 'Cell 1: '
    out_of_range 43 'Got  1  2  3\n' 'Got -1 12  7\n'
    assert_contains "$message" "says no more than it does for a valid grid with no cover"
}

@test "domino checker: asking again passes, but prompting until the input ends does not" {
    out_of_range 42 '> > > None\n' '> > > > None\n'
    out_of_range 42 'Grid: None\n' 'Grid: Grid: None\n'
    out_of_range 43 'Grid: None\nGrid: ' "$(printf 'Grid: None\n%.0s' 1 2 3 4)\nGrid: "
    out_of_range 43 'Cell: Cell: None\n' "$(printf 'Cell: %.0s' {1..8})None\n"
}

# beside SPARE_STDOUT ALONE_STDOUT: the runs on a valid grid with spare numbers, and on the bad one without.
beside() {
    printf '%b' "$1" >"$BATS_TEST_TMPDIR/also.spare.stdout"
    printf '%b' "$2" >"$BATS_TEST_TMPDIR/also.alone.stdout"
    touch "$BATS_TEST_TMPDIR"/also.{spare,alone}.stderr
}

@test "domino checker: a complaint of the spare numbers alone does not pass" {
    for alone in 'Grid: None\n' 'Grid: ' "Grid: Found\n$(edited 7q)"; do
        beside 'Grid: Invalid\n' "$alone"
        out_of_range 43 'Grid: None\n' 'Grid: Invalid\n'
        assert_contains "$message" "complains of the numbers after the grid, but not of the one"
    done
}

@test "domino checker: one message for all faults passes, as does one that needs more input" {
    beside 'Grid: Invalid\n' 'Grid: Invalid\n'
    out_of_range 42 'Grid: None\n' 'Grid: Invalid\n'
    beside 'Grid: None\n' 'Grid: None\n'
    out_of_range 42 'Grid: None\n' 'Grid: Replaced 7 by 0\nNone\n'
    beside 'Grid: Invalid\n' ''
    rm "$BATS_TEST_TMPDIR"/also.alone.*
    out_of_range 42 'Grid: None\n' 'Grid: Invalid\n'
}

@test "domino checker: a solution for input out of range is rejected, message or not" {
    out_of_range 43 '' "Bad number\n$(edited 7q)"
    out_of_range 43 '' "Bad number\n$(edited 's/25/0/g; 7q')"
    assert_equal "$message" "A number is out of range, but a solution was printed."
}

@test "domino checker: a faulty case is an error, never a verdict" {
    judge "" out-of-range </dev/null
    assert_status 1
    assert_contains "$output" "cannot read stderr"
    judge "$SAMPLE.out" out-of-rnage </dev/null
    assert_status 1
    edited 3d >"$BATS_TEST_TMPDIR/broken.out"
    judge "$BATS_TEST_TMPDIR/broken.out" <"$SAMPLE.out"
    assert_status 1
    assert_contains "$output" "of the expected output is in no cover"
}
