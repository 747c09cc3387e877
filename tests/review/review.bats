#!/usr/bin/env bats
# The review page in a real browser. tests/unit/journal_test.c covers what its changes do to a mark.

load ../support/common
load ../support/marking

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_platform_course
    sed -i 's/marks: 5}/marks: 5, text: Clear names}\n  - {name: layout, deduct: 2}/
        s/marks: 20}/marks: 20, rules: [{name: no-globals, check: max-globals, limit: 0, cost: 0}]}/' rubrics/hw.yaml
    local hostile='<img src=x onerror="document.title=1">'
    hand_in submissions/bob/sum.c '*'
    printf '\n\n' >>submissions/bob/sum.c
    hand_in submissions/red/sum.c +
    printf 'team,members\nred,cy,di\n' >groups.csv
    hand_in "submissions/$hostile/sum.c" +
    echo "/* </code>$hostile */" >>"submissions/$hostile/sum.c"
    echo "<script>document.title=1</script>$hostile" |
        tee "submissions/$hostile/"{"$hostile.txt",page.html} >"submissions/$hostile/logo.svg"
    mkdir submissions/ann
    printf '%s\n' '#include <stdio.h> /* by Ann */' '#include <stdlib.h>' 'int calls;' 'int main(void) {' \
        '    int a = 0, b = 0;' '    char *lost = malloc(20);' '    calls = scanf("%d %d", &a, &b);' \
        '    sprintf(lost, "%d", a + b); puts(lost); lost = 0;' '}' >submissions/ann/sum.c
    echo 'It adds two numbers.' >submissions/ann/README.md
    { echo '%PDF-1.4' && head -c 3000 /dev/zero; } >submissions/ann/report.pdf
    { echo '%PDF-1.4' && head -c 2000 /dev/zero; } >notes.pdf
    python3 -m zipfile -c submissions/bob/more.zip notes.pdf
    printf 'Student,ID,SIS Login ID,Section,hw (7)\nPoints Possible,,,,25\nAnn,1,ann,A,\n' >canvas.csv
    cgrade grade
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -a "$BATS_FILE_TMPDIR"/{rubrics,cases,submissions,marks,reports,*.csv,notes.pdf} .
}

# journal MARKER STUDENT STYLE prints a line.
journal() {
    printf '{"format": 1, "change": "entry", "at": "2027-01-20T10:00:00Z", "by": "%s", "student": "%s", ' "$1" "$2"
    printf '"column": "style", "value": "%s", "id": "%s"}\n' "$3" "$1-$2"
}

@test "markers use the page in Chromium" {
    CGRADE=$CGRADE PYTHONPATH=$ROOT/tests/report python3 -B "$ROOT/tests/review/uses.py" 3>&-
}

@test "export stops for a journal that is in the wrong place or speaks of nobody" {
    journal lee ann 4 >marks/hw-lee.jsonl
    run cgrade export canvas.csv
    assert_status 2
    assert_contains "$output" "marks/hw-lee.jsonl looks like a marker's journal"

    mkdir marks/hw
    mv marks/hw-lee.jsonl marks/hw/lee.jsonl
    journal pat zed 1 >marks/hw/pat.jsonl
    run cgrade export canvas.csv
    assert_status 2
    assert_contains "$output" "the student 'zed' are not in effect"

    rm marks/hw/pat.jsonl
    cgrade export canvas.csv
    assert_contains "$(<"$UPLOAD/canvas.csv")" ann,A,24
}
