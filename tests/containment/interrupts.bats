# However a run is ended, it leaves nothing behind but whole files, and the next run goes on from it.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

prepare() {
    site_make ordinary
    site_submit "${1-stops-itself}" returns-139
    rm cases/sum/{second.*,cases.yaml}
}

# A run that is to be ended waits long for stops-itself, so that it cannot finish first.
set_wall() {
    sed -i "s/wall: [0-9a-z]*/wall: $1/" rubrics/adding.yaml
}

# Well before a process that was left behind would end by itself.
await_quiet() {
    PATIENCE_S=15 wait_until site_is_quiet
}

# start COMMAND...: runs it as the leader of a process group, as a terminal's shell does.
start() {
    set -m
    env --default-signal=INT "$@" >"$SITE/log" 2>&1 3>&- </dev/null &
    STARTED=$!
    set +m
}

# The moments at which a run is ended.
starting() {
    [[ -d reports ]]
}
proving_tools() {
    compgen -G "$SITE/tmp/*/private" >/dev/null
}
first_unit() {
    compgen -G "$SITE/tmp/*/private/*.error" >/dev/null
}
student_running() {
    pgrep -x "$MARK" -r T >/dev/null
}

# stop_at MOMENT SIGNAL TARGET: the target is the process, or with "-" before it the group.
stop_at() {
    local ended=0
    wait_until "$1"
    kill "-$2" -- "$3"
    wait "$STARTED" || ended=$?
    assert_equal "$ended" $((128 + $(kill -l "$2")))
    await_quiet
    assert_site_unharmed
    [[ ! -e reports/adding/report.json ]]
}

assert_marks_are_right() {
    assert_equal "$(verdicts honest) $(verdicts returns-139) $(verdicts stops-itself)" 'passed bad-exit timed-out'
}

# check_interrupts LAYER SIGNAL [-]
check_interrupts() {
    prepare
    set_wall 25s
    for moment in starting proving_tools first_unit student_running; do
        start "${MARKER[@]}" grade --valgrind off --jobs 2 --sandbox "$1"
        stop_at "$moment" "$2" "${3-}$STARTED"
    done
    set_wall 500ms
    site_grade --sandbox "$1"
    assert_status 0
    assert_marks_are_right
}

@test "Ctrl-C under bubblewrap" {
    check_interrupts bubblewrap INT -
}

@test "Ctrl-C under landlock" {
    check_interrupts landlock INT -
}

@test "kill -9 of cgrade under bubblewrap" {
    check_interrupts bubblewrap KILL
}

@test "kill -9 of cgrade under landlock" {
    check_interrupts landlock KILL
}

@test "kill -9 of the process group under bubblewrap" {
    check_interrupts bubblewrap KILL -
}

@test "kill -9 of the process group under landlock" {
    check_interrupts landlock KILL -
}

@test "kill -9 of make" {
    prepare
    # The project's own target, in the tiny course and with nothing to build.
    printf 'include %s/mk/marking.mk\ntool:\n' "$ROOT" >Makefile
    set_wall 25s
    for moment in first_unit student_running; do
        start make grade CGRADE="${MARKER[*]}" VALGRIND=off SANDBOX=landlock
        stop_at "$moment" KILL "$STARTED"
    done
    set_wall 500ms
    site_grade --sandbox landlock
    assert_marks_are_right
}

@test "a killed run leaves the last reports whole, and the next makes no record again" {
    prepare segfault
    site_grade
    cp -r reports/adding "$SITE/before"
    site_submit stops-itself
    set_wall 25s
    start "${MARKER[@]}" grade --valgrind off
    wait_until student_running
    kill -KILL "$STARTED"
    await_quiet
    diff -r "$SITE/before" reports/adding
    find reports/.records/?? -type f -printf '%p %i %T@\n' | sort >"$SITE/kept"
    set_wall 500ms
    site_grade
    assert_marks_are_right
    assert_equal "$(find reports/.records/?? -type f -printf '%p %i %T@\n' | sort | comm -13 - "$SITE/kept")" ''
}

@test "two runs on one folder both finish, with the marks that one gives" {
    prepare
    start "${MARKER[@]}" grade --valgrind off
    site_grade
    assert_status 0
    wait "$STARTED"
    assert_marks_are_right
    assert_equal "$(find reports -name '.draft-*')" ''
    cp reports/adding/grades.csv "$SITE/together.csv"
    rm -r reports
    site_grade
    diff "$SITE/together.csv" reports/adding/grades.csv
    assert_site_unharmed
}
