#!/usr/bin/env bats
# The shipped course through its Makefile, with nothing in submissions/.

load ../support/common
load ../support/course

# A copy of the course, with the records of one cold run, so that each test runs only what it changes.
setup_file() {
    mkdir -p "$BATS_FILE_TMPDIR/course/submissions"
    cd "$BATS_FILE_TMPDIR/course" || return
    cp -r "$ROOT"/{Makefile,mk,rubrics,cases,solutions} .
    ln -s "$ROOT"/{grader,scripts} .
    make_target grade >cold.log 2>&1 || { cat cold.log && false; }
}

setup() {
    cp -r "$BATS_FILE_TMPDIR/course" "$BATS_TEST_TMPDIR/the course"
    cd "$BATS_TEST_TMPDIR/the course" || return
}

make_target() {
    make --old-file=tool CGRADE="$CGRADE" "$@"
}

@test "the references earn every automatic mark, and say that they are references" {
    assert_contains "$(cat cold.log)" "the reference solutions are marked"
    run jq -r '"\(.assignment) \(.submissions[] | "\(.status) \(.score)/\(.max_score)")"' reports/*/report.json
    assert_equal "$output" "basics graded 95/100
domino graded 90/100
ga graded 80/100
pa2 graded 125/100"
    assert_equal "$(cat reports/*/grades.csv | grep -c reference)" 0
}

@test "both tools check every case of every reference, and check-leaks passes" {
    run jq -sc '[.[].submissions[].parts[].cases[].checks[]] | unique' reports/*/report.json
    assert_equal "$output" '["clean"]'
    run make_target check-leaks
    assert_status 0
}

@test "each of the nine parts has at least 12 cases" {
    run jq -s '[.[].submissions[].parts[] | select(.cases | length >= 12)] | length' reports/*/report.json
    assert_equal "$output" 9
}

@test "a broken reference fails make grade" {
    sed -i 's/"invalid"/"not valid"/' solutions/luhn/4.c
    run make_target grade PART=luhn VALGRIND=off
    assert_status 2
    assert_contains "$output" "the reference solution of luhn earns"
    assert_contains "$output" "Error 1"
}

@test "a broken expected file fails make grade" {
    echo SOT >cases/morse/sample-1.out
    run make_target grade
    assert_status 2
    assert_contains "$output" "the reference solution of morse earns"
}

@test "a checker that rejects a right answer fails make grade" {
    echo 'int main(void) { return 43; }' >cases/second/checker.c
    run make_target grade ASSIGNMENT=pa2
    assert_status 2
    assert_contains "$output" "the reference solution of second earns 0 of 25"
}

@test "a checker that exits 0 is a grader error, not a pass" {
    echo 'int main(void) { return 0; }' >cases/second/checker.c
    run make_target grade ASSIGNMENT=pa2
    assert_contains "$output" "Error 3"
    export REPORT=reports/pa2/report.json
    assert_equal "$(of reference '[.status, .score, .parts[].status]')" \
        '["needs-attention",null,"built","grader-error","built"]'
}

@test "a leak in a reference fails check-leaks and names its line" {
    sed -i '1i #include <stdlib.h>\n__attribute__((constructor)) static void lose(void) { for (int i = 0; i < 9; i++) { malloc(9); } }' \
        solutions/luhn/4.c
    run make_target check-leaks PART=luhn
    assert_contains "$output" "4.c:2"
    assert_contains "$output" "Error 1"
}

@test "a bare pa2.tar and a student's zip are told apart and marked" {
    mkdir -p work/pa2 work/3035123456
    cp -r solutions/{first,third} work/pa2
    cp solutions/{pokemon,sudoku,morse,luhn}/*.c work/3035123456
    tar -C work -cf submissions/pa2.tar pa2
    (cd work && zip -qr ../submissions/3035123456.zip 3035123456)
    head -c 300 submissions/3035123456.zip >submissions/3035999999.zip
    run make_target grade VALGRIND=off
    assert_status 0
    assert_equal "$(REPORT=reports/pa2/report.json of pa2 '[.status, .score]')" '["graded",100]'
    assert_equal "$(REPORT=reports/basics/report.json of 3035123456 '[.status, .score, .pending]')" '["graded",95,5]'
    assert_equal "$(jq -c '.submissions[] | select(.id == "3035999999") | [.status, .score]' reports/*/report.json)" \
        '["needs-attention",null]'
}

@test "a SUBMISSIONS that is blank, empty or missing is an error" {
    for value in '' submissions "no such 'folder'"; do
        run make_target grade SUBMISSIONS="$value"
        assert_contains "$output" "Error 2"
    done
    assert_contains "$output" "no such 'folder' does not exist"
}

@test "make help lists each target once" {
    run make help
    for target in grade check-leaks demo test; do
        assert_equal "$(grep -c "^  $target " <<<"$output")" 1
    done
    assert_contains "$output" "VALGRIND=off"
}
