# Nothing that gdb sees of a hidden case reaches a student.

load ../support/common

setup_file() {
    local program name
    cp -r "$ROOT/tests/fixtures/faulty/course" "$BATS_FILE_TMPDIR"
    cd "$BATS_FILE_TMPDIR/course" || return
    echo 'zebrafish 73519' >cases/sum/small.in
    for program in "$ROOT"/tests/fixtures/faulty/leaky/*; do
        name=${program##*/}
        mkdir -p "submissions/${name%.*}"
        cp "$program" "submissions/${name%.*}/sum.${name##*.}"
    done
    "$CGRADE" grade --valgrind off
    cp -r reports/hw visible
    rm -r cases/sum/cases.yaml reports
    "$CGRADE" grade --valgrind off
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

@test "with the case visible, each route does carry its input" {
    assert_contains "$(<visible/feedback/value.txt)" 'word = "zebrafish"'
    assert_contains "$(<visible/feedback/value.txt)" 'number = 73519'
    assert_contains "$(<visible/feedback/what.txt)" 'what() = "zebrafish"'
    assert_contains "$(<visible/feedback/buffered.txt)" '│ zebrafish'
    assert_contains "$(<visible/feedback/forged.txt)" 'Values in small: zebrafish'
    assert_contains "$(<visible/feedback/loop.txt)" 'word = "zebrafish"'
    assert_contains "$(<visible/feedback/printed.txt)" 'word = "zebrafish"'
}

@test "with it hidden, each program still gets its line" {
    local row
    for row in assertion:c:8 buffered:c:9 forged:c:7 loop:c:7 printed:c:7 type:c:9 value:c:8 what:cpp:8; do
        assert_contains "$(<"reports/hw/feedback/${row%%:*}.txt")" " at sum.${row#*:} ("
    done
    assert_contains "$(<reports/hw/feedback/what.txt)" 'of type std::runtime_error'
}

@test "and its input is in no report but the staff's page of that case" {
    run grep -rlE --exclude-dir=cases 'zebrafish|73519' reports/hw
    assert_equal "$output" ''
}

@test "nor is any value of it recorded" {
    run grep -l '"machine":' -r reports/.records
    assert_equal "${#lines[@]}" 8
    assert_contains "$(cat "${lines[@]}")" '"calls"'
    assert_lacks "$(cat "${lines[@]}")" '"values"'
}
