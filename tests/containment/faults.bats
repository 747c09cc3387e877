# A fault of ours is a grader-error: the mark is withheld, and nothing of it is kept.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

assert_withheld() {
    assert_status 3
    assert_contains "$output" "$1"
    assert_equal "$(of honest '[.status, .score, .parts[0].status]')" '["needs-attention",null,"grader-error"]'
    assert_equal "$(verdicts honest)" 'grader-error grader-error'
}

assert_next_run_marks() {
    site_grade "$@"
    assert_status 0
    assert_equal "$(of honest '[.status, .score]')" '["graded",10]'
    assert_site_unharmed
}

# grade_with_valgrind FILE: marks with FILE in the place of Valgrind.
grade_with_valgrind() {
    run in_private_mounts "mount --bind $1 $(command -v valgrind)" "${MARKER[@]}" grade
}

@test "a checker that crashes gives no verdict" {
    site_make
    echo 'compare: checker' >>rubrics/adding.yaml
    echo 'int main(void) { return *(volatile int *)8; }' >cases/sum/checker.c
    site_grade
    assert_withheld 'signal 11'
    echo 'int main(void) { return 0; }' >cases/sum/checker.c
    site_grade
    assert_withheld 'exited with status 0'
    echo 'int main(void) { return 42; }' >cases/sum/checker.c
    assert_next_run_marks
}

@test "a missing Valgrind is not a clean result" {
    site_make
    grade_with_valgrind /dev/null
    assert_withheld valgrind
    assert_next_run_marks --valgrind on
    assert_equal "$(of honest '.parts[0].cases[0].checks.valgrind')" clean
}

@test "a Valgrind that runs the program and says nothing is not a clean result" {
    site_make
    cat >"$SITE/silent" <<'SCRIPT'
#!/bin/sh
while [ "${1#--}" != "$1" ]; do shift; done
exec "$@"
SCRIPT
    chmod 755 "$SITE/silent"
    grade_with_valgrind "$SITE/silent"
    assert_withheld 'Valgrind does not work here'
    assert_next_run_marks --valgrind on
}

@test "a compiler that cannot run is not the student's failed build" {
    site_make
    run in_private_mounts "mount --bind /bin/false $(gcc -print-prog-name=cc1)" "${MARKER[@]}" grade
    assert_withheld 'the compiler said nothing'
    assert_next_run_marks
}

@test "a full scratch disk blames nobody" {
    site_make
    run in_private_mounts "mount -t tmpfs -o size=12m none $SITE/tmp" \
        "${MARKER[@]}" grade --valgrind off --sandbox landlock
    assert_status 3
    assert_contains "$output" 'is full'
    assert_next_run_marks --sandbox landlock
}

@test "a disk that fills with records loses nothing: the same records serve once there is room" {
    site_make
    mkdir reports
    # shellcheck disable=SC2016 # For the inner shell.
    run in_private_mounts 'mount -t tmpfs -o size=32k none reports' \
        sh -c '"$@"; ended=$?; cp -a reports salvaged; exit $ended' sh "${MARKER[@]}" grade --valgrind off
    assert_status 3
    assert_contains "$output" 'No space left on device'
    rmdir reports
    mv salvaged reports
    [[ -n $(find reports/.records -type f) ]]
    assert_next_run_marks
}

@test "a supervisor that is killed during a run is not the student's crash" {
    site_make
    site_submit endless-sleep
    sed -i 's/wall: 500ms/wall: 2s/' rubrics/adding.yaml
    rm cases/sum/{second.*,cases.yaml} -r submissions/honest
    "${MARKER[@]}" grade --valgrind off --sandbox landlock >"$SITE/log" 2>&1 3>&- &
    local started=$! ended=0
    wait_until pgrep -x "$MARK"
    kill -KILL "$(ps -o ppid= -p "$(pgrep -x "$MARK")" | tr -d ' ')"
    wait "$started" || ended=$?
    assert_equal "$ended $(verdicts endless-sleep)" '3 grader-error'
    assert_site_unharmed
    site_grade --sandbox landlock
    assert_equal "$status $(verdicts endless-sleep)" '0 timed-out'
}
