# A tiny course for the tests that take a class from a download to its upload.
# shellcheck disable=SC2034 # Test files read the paths.

UPLOAD=reports/hw/upload

# The assignment hw: 20 marks from two cases, 5 from a person; late work loses half.
make_platform_course() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p rubrics cases/sum submissions marks download
    cat >rubrics/hw.yaml <<'END'
format: 1
title: Adding up
build: {c: gcc}
parts:
  - {name: sum, marks: 20}
manual:
  - {name: style, marks: 5}
late:
  deadline: 2027-01-15 23:59
  time-zone: Asia/Hong_Kong
  steps: [{within: 3 days, percent: 50}]
END
    echo '2 2' >cases/sum/same.in
    echo 4 >cases/sum/same.out
    echo '2 5' >cases/sum/other.in
    echo 7 >cases/sum/other.out
}

# hand_in FILE OPERATOR: '+' earns 20 and '*' earns 10.
hand_in() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' '#include <stdio.h>' \
        "int main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a $2 b); }" >"$1"
}

zip_download() {
    (cd download && python3 -m zipfile -c ../submissions/download.zip ./*)
}

# platform_sheet PLATFORM [ANN BOB CY] prints the platform's sheet with these grades.
platform_sheet() {
    sed "s/@ann/${2-}/; s/@bob/${3-}/; s/@cy/${4-}/" "$ROOT/tests/fixtures/platforms/$1.csv"
}

cgrade() {
    "$CGRADE" "$1" --valgrind off --jobs 1 "${@:2}"
}

# enter ID HEADING VALUE fills a cell of the marks sheet, and saves it as a German Excel would.
enter() {
    python3 - "$@" <<'END'
import csv
import sys

who, heading, value = sys.argv[1:]
with open("marks/hw.csv", encoding="utf-8-sig", newline="") as file:
    lines = list(file)
rows = list(csv.reader(lines, delimiter=";" if ";" in lines[0] else ","))
column = [name.split(" (")[0] for name in rows[0]].index(heading)
[row for row in rows if row[0] == who][0][column] = value
with open("marks/hw.csv", "w", encoding="utf-8-sig", newline="") as file:
    csv.writer(file, delimiter=";").writerows(rows)
END
}

# Prints "id status score" for each student in the report.
standings() {
    jq -r '.submissions[] | "\(.id) \(.status) \(.score)"' reports/hw/report.json
}

# Python takes a name as UTF-8 only if the zip says that it is, as the platforms do.
zip_names() {
    python3 -X utf8 -c 'import sys, zipfile
print(*zipfile.ZipFile(sys.argv[1]).namelist(), sep="\n")' "$1"
}

zip_member() {
    python3 -X utf8 -c 'import sys, zipfile
sys.stdout.buffer.write(zipfile.ZipFile(sys.argv[1]).read(sys.argv[2]))' "$@"
}
