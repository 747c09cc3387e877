#!/usr/bin/env bats
# Sets up a fifth assignment from the code blocks of docs/authoring.md and nothing else.
load ../support/common
load ../support/course

@test "the tutorial runs as written, and gives the marks that it states" {
    cd "$BATS_TEST_TMPDIR"
    awk -f "$BATS_TEST_DIRNAME/replay.awk" "$ROOT/docs/authoring.md" >tutorial.sh
    run env -u MAKEFLAGS -u CGRADE LOG="$PWD/log" PATH="$(dirname "$CGRADE"):$PATH" \
        bash -ex tutorial.sh </dev/null
    [[ $status == 0 ]] || cat log
    assert_status 0

    export REPORT=c-course/reports/list/report.json
    local stated
    # shellcheck disable=SC2016 # Markdown's backquotes
    stated=$(sed -n 's/^| `\([a-z]*\)` | \([0-9]*\) |.*/\1 \2/p' "$ROOT/docs/authoring.md")
    assert_equal "$stated" $'greedy 70\nleaky 85\nright 100'
    assert_equal "$(jq -r '.submissions[] | "\(.id) \(.score)"' "$REPORT")" "$stated"
    assert_equal "$(jq -c '[.submissions[].status] | unique' "$REPORT")" '["graded"]'
    assert_equal "$(verdicts greedy)" "passed wrong-output passed passed passed"
    assert_equal "$(findings leaky)" "leak asan list.c:9"
    assert_equal "$(of right '[.parts[].cases[].checks[]] | unique')" '["clean"]'
}
