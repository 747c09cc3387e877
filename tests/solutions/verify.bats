load ../support/common

setup_file() {
    export LOG=$BATS_FILE_TMPDIR/log
    "$CGRADE" verify --course "$ROOT" --valgrind off --out "$BATS_FILE_TMPDIR/out" \
        >"$LOG" 2>&1 3>&- || echo "cgrade ended with $?" >>"$LOG"
}

@test "the shipped assignments are verified, with no remark" {
    cat "$LOG"
    assert_equal "$(tail -n 1 "$LOG")" "Verified 9 parts, with 0 remarks."
}

@test "every shipped wrong and right program is marked" {
    local programs=("$ROOT"/cases/*/{wrong,right}/*)
    assert_equal "$(grep -Ec '^  ok +(wrong|right)/' "$LOG")" "${#programs[@]}"
}

@test "constant output earns at most 20% of each of the nine parts" {
    run awk '/constant output: earns/ { print ($5 * 5 <= $7 ? "little" : $0) }' "$LOG"
    assert_equal "${lines[*]}" "little little little little little little little little little"
}
