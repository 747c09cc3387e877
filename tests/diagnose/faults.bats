# The feedback on programs that crash, stick or print the wrong thing.

load ../support/common
load corpus

setup_file() {
    enter_class '^[^u]'
    CGRADE_DIAGNOSE=off "$CGRADE" grade --valgrind off
    cp -r reports/hw undiagnosed
    "$CGRADE" grade --valgrind off
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

@test "each C program's feedback opens with its line, cause and values, and is short" {
    assert_equal "$(check_rows '^[^u].*c$')" 'checked 59'
}

@test "so does each C++ program's" {
    assert_equal "$(check_rows '^[^u].*cpp$')" 'checked 10'
}

@test "the callers are the student's own, and a recursion is told once" {
    assert_contains "$(<reports/hw/feedback/copied-twice.txt)" 'Called from: main at sum.cpp:24'
    assert_contains "$(<reports/hw/feedback/copied-twice.txt)" 'in Bag::~Bag:'
    assert_contains "$(<reports/hw/feedback/slow-recursion.txt)" $'Called from: main at sum.c:12\n'
}

@test "text that was still in the buffer at a crash is shown" {
    assert_lacks "$(<undiagnosed/feedback/buffered.txt)" '│ count 3'
    assert_contains "$(<reports/hw/feedback/buffered.txt)" '│ count 3'
}

@test "explaining changes no mark, status, note, verdict or finding" {
    local judged='.submissions[] | [.id, .score, .status, .notes, (.parts[].cases[] |
        .verdict, (.findings[] | .kind, .tool, .file, .line, .message))]'
    assert_lacks "$(cat undiagnosed/feedback/*.txt)" 'Values in'
    assert_equal "$(jq -c "$judged" reports/hw/report.json)" "$(jq -c "$judged" undiagnosed/report.json)"
    cmp reports/hw/grades.csv undiagnosed/grades.csv
}
