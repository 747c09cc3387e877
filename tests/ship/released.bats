#!/usr/bin/env bats
# A course that version 1.0.0 marked still opens whole, and keeps its marks and its reports' fields.

load ../support/common

RELEASED=$ROOT/tests/fixtures/released

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    cp -r "$RELEASED"/{rubrics,cases,marks,submissions,roster.csv,groups.csv} .
    mkdir -p reports/lab
    cp "$RELEASED"/stored/{report.json,grades.csv,similarity.json} reports/lab/
    "$CGRADE" grade --valgrind off --jobs 1
}

setup() {
    cd "$BATS_FILE_TMPDIR" || return
}

# differences FILE FREE-FIELD...: each field of the stored FILE that today's has lost or changed. A
# free field has only to keep its type.
differences() {
    jq -nr --slurpfile old "$RELEASED/stored/$1" --slurpfile new "reports/lab/$1" '
        def free($path): any($path[]; IN($ARGS.positional[]));
        $old[0] | paths as $path | getpath($path) as $was | select(free($path[:-1]) | not)
        | ($new[0] | getpath($path[:-1])) as $parent | $parent[$path[-1]] as $is
        | select(($parent | has($path[-1]) | not) or ($was | type) != ($is | type)
            or ((free($path) | not) and ($was | scalars) != $is))
        | "\($path | join(".")): was \($was), is \($is)"' --args "${@:2}"
}

@test "report.json keeps every field, mark, verdict and finding" {
    run differences report.json sandbox notes reason message
    assert_status 0
    assert_equal "$output" ''
    assert_equal "$(jq '.submissions | length' reports/lab/report.json)" 8
}

@test "the stored report is read, and no mark is said to have changed" {
    assert_equal "$(<reports/lab/changes.txt)" "$(<"$RELEASED/stored/changes.txt")"
    [[ ! -e reports/lab/report.previous.json ]]
}

@test "grades.csv keeps its columns and marks" {
    python3 - "$RELEASED/stored/grades.csv" reports/lab/grades.csv <<'END'
import csv
import sys

old, new = (list(csv.DictReader(open(path, encoding="utf-8-sig"))) for path in sys.argv[1:])
assert len(old) == len(new) == 8
for was, now in zip(old, new):
    assert was.keys() <= now.keys()
    del was["notes"]
    assert was.items() <= now.items(), (was, now)
END
}

@test "similarity.json keeps every field and pair" {
    "$CGRADE" similarity
    run differences similarity.json notes score share_of_{a,b} percentile deviations median spread
    assert_status 0
    assert_equal "$output" ''
}

@test "the rubric, the cases and the sheets pass unchanged" {
    "$CGRADE" check
    "$CGRADE" sheet --valgrind off
    for path in rubrics cases marks roster.csv groups.csv; do
        diff -r "$RELEASED/$path" "$path"
    done
}
