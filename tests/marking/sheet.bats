#!/usr/bin/env bats
# The sheet that a person fills in, across runs.

load ../support/common
load ../support/marking

setup() {
    make_platform_course
    hand_in submissions/0042/sum.c '*'
}

@test "an override outlives the reports, and is flagged while the source under it differs" {
    cgrade sheet
    enter 0042 override 18
    sed -i 's/^0042/42/' marks/hw.csv
    cp marks/hw.csv saved.csv
    rm -r reports
    cgrade grade
    assert_equal "$(standings)" '0042 graded 18'
    cmp marks/hw.csv saved.csv

    hand_in submissions/0042/sum.c +
    cgrade sheet
    cgrade grade
    assert_equal "$(standings)" '0042 needs-attention 18'

    enter 42 source ''
    cgrade sheet
    cgrade grade
    assert_equal "$(standings)" '0042 graded 18'
}

@test "a sheet with mistakes stops the run, names the rows and is left as it is" {
    printf 'id,style,extension\n0042,9,01/02/2027\n' >marks/hw.csv
    cp marks/hw.csv saved.csv
    for command in grade sheet; do
        run cgrade "$command"
        assert_status 2
        assert_contains "$output" "marks/hw.csv: row 2: style: '9' is not from 0 to 5"
        assert_contains "$output" "marks/hw.csv: row 2: extension: '01/02/2027'"
    done
    cmp marks/hw.csv saved.csv
    [[ ! -e reports/hw/report.json ]]
}

@test "a link to a shared sheet stays a link, and a broken one is an error" {
    ln -s ../shared.csv marks/hw.csv
    run cgrade grade
    assert_status 2
    assert_contains "$output" 'cannot read marks/hw.csv'

    printf 'id,marker\n' >shared.csv
    run cgrade sheet
    assert_status 0
    assert_contains "$output" 'kept but not read: marker'
    [[ -L marks/hw.csv ]]
    assert_contains "$(cat shared.csv)" '0042,,,10,'
}
