#!/usr/bin/env bats
# No entry goes unread: workbooks, a sheet for each marker, stray copies and encodings.

load ../support/common
load ../support/marking

WORKBOOKS=$ROOT/tests/fixtures/workbooks

# The class is marked once, and each test starts from a copy that has its records.
setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_platform_course
    for id in ann bob cy 0042; do
        hand_in "submissions/$id/sum.c" +
    done
    echo '/* mine */' >>submissions/cy/sum.c
    cgrade grade
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -a "$BATS_FILE_TMPDIR"/{rubrics,cases,submissions,marks,reports} .
    printf 'Student,ID,SIS Login ID,Section,hw (7)\nPoints Possible,,,,25\nAnn,1,ann,A,\n' >canvas.csv
}

# Prints the ids in a sheet.
ids() {
    tail -n +2 "$1" | cut -d, -f1 | grep -vxF '(default)' | xargs
}

@test "workbooks that a spreadsheet saved are the marks sheet, the roster and the groups" {
    cp "$WORKBOOKS/marks.xlsx" marks/hw.xlsx
    cp "$WORKBOOKS"/{roster,groups}.xlsx .
    run cgrade sheet
    assert_status 0
    assert_contains "$output" 'marks/hw.xlsx: is read, but cgrade never changes it'
    cmp marks/hw.xlsx "$WORKBOOKS/marks.xlsx"
    cgrade grade
    # 0042 is late, and ann would be but for an extension; di is in cy's team.
    assert_equal "$(standings)" '0042 graded 12.5
ann graded 23.5
bob excused null
cy graded 18
di graded 18'
    assert_contains "$(<reports/hw/grades.csv)" 李明

    run cgrade export roster.xlsx
    assert_status 2
    assert_contains "$output" 'roster.xlsx: is a workbook'
}

@test "the class is dealt out with teams whole, and a later student moves nobody" {
    printf 'team,members\ncy,cy,di\n' >groups.csv
    cgrade sheet --split 'pat, lee'
    assert_equal "$(ids marks/hw/pat.csv) / $(ids marks/hw/lee.csv)" '0042 bob / ann cy di'
    assert_equal "$(ids marks/hw.csv)" '0042 ann bob cy di'

    cp -r submissions/ann submissions/abe
    run cgrade sheet
    assert_contains "$output" "No marker's sheet has 1 of the rows"
    cgrade sheet --split pat,lee,kim
    assert_equal "$(ids marks/hw/pat.csv) / $(ids marks/hw/lee.csv) / $(ids marks/hw/kim.csv)" \
        '0042 bob / ann cy di / abe'

    # A marker's defaults are for their own share.
    sed -i 's/^\((default),[^,]*,\),/\1,3/' marks/hw/pat.csv
    cgrade grade
    assert_equal "$(standings | cut -d' ' -f1,3 | xargs)" '0042 23 abe 20 ann 20 bob 23 cy 20 di 20'

    for names in ../pat pat,PAT ',' "$(printf 'x%.0s' {0..64})"; do
        run cgrade sheet --split "$names"
        assert_status 2
        assert_contains "$output" --split
    done
}

@test "markers' entries are merged, each with its own fingerprint" {
    mkdir marks/hw
    printf 'id,style,deduction\nann,4.5,\n0042,,1\n(default),1,\n' >marks/hw.csv
    printf 'id;style;override\nANN;4,50;\n42;3;\ncy;;7\n' >marks/hw/pat.csv
    touch "marks/hw/~\$pat.xlsx" marks/hw/.~lock.pat.csv#
    cgrade sheet
    cp submissions/{ann,cy}/sum.c
    cgrade sheet
    cgrade grade
    assert_equal "$(standings)" '0042 graded 22
ann graded 24.5
bob graded 21
cy needs-attention 7'
}

@test "an entry that is saved during the run is exported" {
    echo '/* again */' >>submissions/ann/sum.c
    cgrade export canvas.csv --automatic 2>&1 | while read -r line; do
        [[ $line != Sandbox:* ]] || printf 'id,handed in\nann,2027-01-16 12:00\n' >marks/hw.csv
    done
    assert_contains "$(<"$UPLOAD/canvas.csv")" ann,A,10
}

@test "two different entries for one cell name both" {
    mkdir marks/hw
    printf 'id,style,excused\n(default),1\nbob,,yes\n0042,2\n' >marks/hw/lee.csv
    printf 'id,style,override\n42,3\nbob,,9\n(default),2\n' >marks/hw/pat.csv
    run cgrade grade
    assert_status 2
    assert_contains "$output" \
        "marks/hw/pat.csv: row 2: '42' has '3' under 'style', but '2' in marks/hw/lee.csv, row 4"
    assert_contains "$output" "row 3: 'bob' has '9' under 'override', but is excused by 'yes' in"
    assert_contains "$output" "row 4: '(default)' has '2' under 'style', but '1' in"
}

@test "a stray copy is named, and stops the export while it may hold an entry that is not in effect" {
    cgrade sheet
    enter ann deduction 4
    mkdir -p marks/hw/returned
    strays=('hw (1).csv' 'Copy of HW.csv' final.csv hw.ods hw/pat.numbers hw/returned/pat.csv)
    for name in "${strays[@]}"; do
        cp marks/hw.csv "marks/$name"
    done
    enter ann deduction ''
    run cgrade grade
    assert_status 0
    named=$output
    run cgrade export canvas.csv --automatic
    assert_status 2
    for name in "${strays[@]}"; do
        assert_contains "$named" "marks/$name looks like a copy"
        assert_contains "$output" "marks/$name looks like a copy"
    done
    assert_contains "$output" "gives 'ann' the deduction '4', which is not in effect"
    [[ ! -e $UPLOAD ]]

    rm marks/hw.ods marks/hw/pat.numbers
    mv 'marks/hw (1).csv' marks/hw/
    run cgrade export canvas.csv --automatic
    assert_status 0
    assert_contains "$output" 'final.csv looks like a copy of the marks sheet, and is not read. It holds no'
}

@test "another assignment's sheet, a platform's and a lock file are no copies" {
    cp rubrics/hw.yaml rubrics/hw-2.yaml
    for name in hw-2.csv 'hw-2 (1).csv' hwk.csv "~\$hw.xlsx" .~lock.hw.csv#; do
        printf 'id,deduction\nann,4\n' >"marks/$name"
    done
    cp canvas.csv marks/hw-canvas.csv
    echo 'Mark the style kindly.' >marks/hw-notes.txt
    run cgrade export canvas.csv --assignment hw --automatic
    assert_status 0
    assert_lacks "$output" 'looks like a copy'
}

@test "the encoding that is assumed is said, and another can be named" {
    printf 'id,name\nann,李明\n' | iconv -f UTF-8 -t GBK >roster.csv
    run cgrade grade
    assert_contains "$output" 'roster.csv: is not UTF-8 or UTF-16, so Windows-1252 is assumed'
    run cgrade grade --encoding gbk
    assert_lacks "$output" assumed
    assert_contains "$(<reports/hw/grades.csv)" 李明
    printf 'id,comment\nbob,Z\xe9ro\n' >marks/hw.csv
    printf 'id,name\nann,李明\nbob,Bob\n' >roster.csv
    run cgrade sheet
    assert_contains "$output" 'marks/hw.csv: is now UTF-8'
    assert_contains "$(<marks/hw.csv)" Zéro
    for name in klingon GBK//IGNORE; do
        run cgrade grade --encoding "$name"
        assert_status 2
        assert_contains "$output" "not '$name'"
    done
}
