# A value that was never set is reported once, where it came from.

load ../support/common
load corpus

setup_file() {
    enter_class '^unset'
    "$CGRADE" grade
}

@test "each program's feedback opens with the allocation or the declaration" {
    assert_equal "$(check_rows '^unset')" 'checked 4'
}

@test "three uses are one thing to fix, and cost what they did" {
    cd "$BATS_FILE_TMPDIR/course"
    run jq -c '.submissions[] | select(.id == "unset-malloc") | [.score, .parts[0].cases[0].findings[].line]' \
        reports/hw/report.json
    assert_equal "$output" '[18,16,18,22]'
    assert_equal "$(grep -c '^\* ' reports/hw/feedback/unset-malloc.txt)" 1
}
