#!/usr/bin/env bats
# The demo class. demo/README.md says what is wrong with each submission.

load ../support/common

setup_file() {
    cd "$ROOT" || return
    make --old-file=tool demo CGRADE="$CGRADE" OUT="$BATS_FILE_TMPDIR/out" >"$BATS_FILE_TMPDIR/log" 2>&1
}

setup() {
    cd "$BATS_FILE_TMPDIR" || return
}

all() {
    jq -sc "[.[].submissions[].parts[].cases[] | $1] | unique" out/*/report.json
}

@test "each submission gets exactly its marks, verdicts, findings and broken rules" {
    jq -rf "$BATS_TEST_DIRNAME/demo.jq" out/*/report.json | diff -u "$BATS_TEST_DIRNAME/demo.expected" -
}

@test "between them they earn every student verdict, kind of finding and tool" {
    assert_equal "$(all .verdict)" \
        '["bad-exit","crashed","memory-error","not-run","out-of-memory","output-limit","passed","timed-out","wrong-output"]'
    assert_equal "$(all '.findings[].kind')" '["bad-free","invalid-access","leak","undefined-behaviour","uninitialised"]'
    assert_equal "$(all '.findings[].tool')" '["asan","ubsan","valgrind"]'
}

@test "progress comes as plain lines with the time left" {
    grep -Eq '^Marked 1 of [0-9]+ parts, about .* left(; waiting for .*)?$' log
    assert_lacks "$(cat log)" $'\r'
    assert_lacks "$(cat log)" $'\033'
}

@test "feedback shows the first difference, the compiler's error and a finding in plain words" {
    assert_contains "$(cat out/basics/feedback/off-by-one.txt)" "cacturne"
    assert_contains "$(cat out/basics/feedback/crashes.txt)" "error: expected ';' before 'SolveBoard'"
    assert_contains "$(cat out/pa2/feedback/trusts-malloc.txt)" "is used before it is given a value."
}

@test "every command in the feedback shows the failure that it is printed for" {
    for assignment in basics pa2 domino; do
        python3 -B "$ROOT/tests/support/run_printed.py" "$ROOT" "$ROOT/demo/submissions" "out/$assignment"
    done >printed || assert_equal "$(<printed)" 'all the same'
    assert_equal "$(wc -l <printed)" "$(cat out/*/feedback/*.txt | grep -cE '^  (To run|No case could run)')"
    assert_contains "$(<printed)" 'trusts-malloc: Uninitialised value'
}

# A cold start for every case would take minutes, so this keeps up to three cases a part.
# `make bench BENCH=stability` compares the two on all of them.
@test "a cold Valgrind gives the whole class the same report as the warm one" {
    mkdir few
    cp -r "$ROOT"/{rubrics,cases} few
    for part in few/cases/*/; do
        rm -rf "$part"{wrong,right}
        [[ -e $part/cases.yaml ]] || continue
        /usr/bin/python3 -B "$ROOT/tests/support/keep_cases.py" "$part" sample-1 zero thirty-nines prints-a-grid shows-a-search \
            solves-5-blanks
    done
    cp -r out warm
    "$CGRADE" grade --course few --submissions "$ROOT/demo/submissions" --out warm
    cp -r warm cold
    "$CGRADE" grade --course few --submissions "$ROOT/demo/submissions" --out cold --cold-valgrind
    assert_equal "$(jq -s '[.[].submissions[].parts[].cases[].checks | select(.valgrind == "findings")] | length > 8' cold/*/report.json)" true
    for assignment in basics pa2 domino ga; do
        cmp {warm,cold}/"$assignment/report.json"
    done
}
