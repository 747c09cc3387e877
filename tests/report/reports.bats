#!/usr/bin/env bats
# The reports of a real run. tests/unit covers their details on made-up results.

load ../support/common

# student NAME STATEMENTS: a program that reads a and b, then runs STATEMENTS.
student() {
    mkdir -p "submissions/$1"
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '/* </pre><img src=x>' ' */ int main(void) {' \
        '    int a = 0, b = 0;' '    if (scanf("%d %d", &a, &b) != 2) return 1;' "    $2" '}' \
        >"submissions/$1/sum.c"
}

setup_file() {
    mkdir -p "$BATS_FILE_TMPDIR"/course/{rubrics,cases/sum}
    cd "$BATS_FILE_TMPDIR/course" || return
    printf 'title: Sums\nbuild: {c: gcc}\nparts: [{name: sum, marks: 100}]\n' >rubrics/hw.yaml
    printf 'cases: {small: {visible: true, weight: 9}, large: {weight: 91}}\n' >cases/sum/cases.yaml
    echo '1 2' >cases/sum/small.in
    echo 3 >cases/sum/small.out
    echo '71717 20000' >cases/sum/large.in
    echo 91717 >cases/sum/large.out
    student Zoë 'char *lost = malloc(9); sprintf(lost, "%d", a + b); puts(lost); lost = 0;'
    student bob 'printf("%d\n", a < 9 ? 3 : a);'
    student "<img src=x onerror=\"document.title=1\">#'" 'printf("<script>document.title=1</script>\n%d\n", a);'
    head -c 40 < <(tar -czf - submissions/bob) >submissions/torn.tar.gz
    "$CGRADE" grade --valgrind off >"$BATS_FILE_TMPDIR/log" 2>&1 3>&-
}

setup() {
    cp -a "$BATS_FILE_TMPDIR/course" "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR/course" || return
}

@test "the pages sort, search and keep students' text as text in Chromium" {
    "$CGRADE" similarity
    python3 -B "$ROOT/tests/report/pages.py" reports/hw 3>&-
}

@test "a hidden case's input, answer and echo reach nothing that a student may see" {
    assert_contains "$(cat reports/hw/feedback/bob.txt)" 'large (hidden)'
    run grep -rlE '71717|91717' reports/hw/{feedback,junit.xml,results.tap,report.json}
    assert_status 1
}

@test "the commands in the feedback reproduce the output" {
    sed -n '/To run small yourself/,/^$/s/^      //p' reports/hw/feedback/*img*.txt >again.sh
    cp submissions/*img*/sum.c .
    run sh -e again.sh
    assert_equal "$output" $'<script>document.title=1</script>\n1'
}

@test "a regrade says whose mark moved and why" {
    echo 71717 >cases/sum/large.out
    run "$CGRADE" grade --valgrind off
    assert_status 0
    assert_contains "$output" $'- bob: 9 -> 100 (+91)\n    - part sum: case large went from wrong-output to passed'
    assert_contains "$(cat reports/hw/changes.txt)" '- Zoë: 100 -> 9 (-91)'
}

@test "marking leaves the similarity page alone" {
    "$CGRADE" similarity
    "$CGRADE" grade --valgrind off
    assert_contains "$(<reports/hw/similarity.html)" 'By submission'
}

@test "explain traces a mark to its cases and leaves the reports alone" {
    before=$(cat reports/hw/report.json)
    run "$CGRADE" explain --valgrind off bob
    assert_status 0
    assert_contains "$output" 'case large   0 / 91  wrong output'
    assert_contains "$output" 'The whole mark: 9 / 100'
    assert_lacks "$output" Zoë
    assert_equal "$(cat reports/hw/report.json)" "$before"
}

@test "explain knows a team's member and a student who handed nothing in" {
    printf 'id,name\nm1,Member\nm2,Absent\n' >roster.csv
    printf 'team,id\nbob,m1\n' >groups.csv
    run "$CGRADE" explain --valgrind off m1
    assert_contains "$output" 'The whole mark: 9 / 100'
    run "$CGRADE" explain --valgrind off m2
    assert_contains "$output" 'Status: not submitted'
}

@test "explain refuses an unknown id" {
    run "$CGRADE" explain --valgrind off nobody
    assert_status 2
    assert_contains "$output" nobody
}
