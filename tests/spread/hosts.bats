#!/usr/bin/env bats
load ../support/common
load ../support/course
load ../support/spread

setup_file() {
    share_class
}

setup() {
    enter_class
    prepare_hosts
}

teardown() {
    [[ -z ${GRADING-} ]] || kill "$GRADING" 2>/dev/null || true
    stop_hosts
}

# start_grading HOSTS: in the background, where Ctrl-C's signal would otherwise be ignored.
start_grading() {
    env --default-signal=INT "$CGRADE" grade --valgrind off --hosts "$1" >said 2>&1 3>&- &
    GRADING=$!
}

# finish_grading: sets $status and $output.
finish_grading() {
    status=0
    wait "$GRADING" || status=$?
    GRADING=
    output=$(<said)
}

last_worker() {
    tail -n 1 "$HOSTS_DIR/$1/workers" | cut -d ' ' -f 1
}

has_ended() {
    [[ $(ps -o stat= -p "$1") != [^Z]* ]]
}

is_empty() {
    [[ -z $(ls -A "$1") ]]
}

@test "the marks equal a local run's although a worker dies and a host is unreachable" {
    start_host sound
    start_host doomed
    stall_host doomed
    name_host off
    start_grading 1/sound,1/doomed,1/off
    eventually test -s "$HOSTS_DIR/doomed/stalled"
    stop_host doomed
    kill -9 "$(last_worker doomed)"
    finish_grading
    assert_status 0
    assert_contains "$output" 'Host sound: ready for 1 at once; sandbox '
    assert_contains "$output" 'Host off: ssh: connect to host 127.0.0.1'
    same_as_local reports
    diff -r local/adding/feedback reports/adding/feedback
    assert_lacks "$(cat "$HOSTS_DIR"/*/workers)" pwned
    eventually is_empty "$HOSTS_DIR/doomed/tmp"
    is_empty "$HOSTS_DIR/sound/tmp"

    grade
    assert_lacks "$output" 'Marked '
    grade --hosts 1/off
    assert_lacks "$output" 'Host '
    same_as_local reports
}

@test "Ctrl-C leaves nothing on a host" {
    start_host busy
    stall_host busy
    start_grading 1/busy
    eventually test -s "$HOSTS_DIR/busy/stalled"
    kill -INT "$GRADING"
    finish_grading
    assert_status 130
    eventually has_ended "$(last_worker busy)"
    eventually has_ended "$(<"$HOSTS_DIR/busy/stalled")"
    eventually is_empty "$HOSTS_DIR/busy/tmp"
}

@test "another build is refused, and work that no host can mark is a grader error" {
    start_host old
    other_build "$HOSTS_DIR/other"
    run "$CGRADE" grade --valgrind off --hosts 1/old --remote-cgrade "$HOSTS_DIR/other/bin/cgrade"
    assert_status 3
    assert_contains "$output" 'Host old: cgrade: this host has another cgrade'
    assert_equal "$(of right '[.score, .parts[0].status]')" '[null,"grader-error"]'
}

@test "a host's own fault is the cause of the grader error" {
    start_host faulty
    printf '#!/bin/sh\necho the disk is on fire\n' >"$HOSTS_DIR/faulty/bin/bats"
    chmod +x "$HOSTS_DIR/faulty/bin/bats"
    rm -r submissions/{wrong,broken,it*}
    run "$CGRADE" grade --valgrind off --hosts faulty
    assert_status 3
    assert_contains "$output" '2 parts could not be marked'
    assert_contains "$output" 'Grader error: Bats did not run it: the disk is on fire'
}

@test "':' is this very cgrade, and a limit is derived through it" {
    echo '    limits: {cpu: 10x}' >>rubrics/adding.yaml
    grade --hosts 1/: --remote-cgrade /nonexistent --student right
    assert_equal "$(of right .score)" 10
    grade --student right
    assert_lacks "$output" 'Marked '
}

@test "a host proves the unit tests with the reference" {
    cat >rubrics/adding.yaml <<'END'
parts: [{name: sum, marks: 10, tests: {framework: cmocka, sources: [test.c]}}]
END
    rm cases/sum/*
    printf '#include <%s.h>\n' setjmp stdarg stddef cmocka >cases/sum/test.c
    cat >>cases/sum/test.c <<'END'
void mistyped(void);
static void test_sum(void **state) { mistyped(); }
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_sum)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
END
    run "$CGRADE" grade --valgrind off --hosts 1/: --student right
    assert_status 3
    assert_contains "$output" 'calls a function that is not there'
}

@test "a worker that shares the sender's files must hide the sender's course" {
    mkdir -m 755 "$HOSTS_DIR/open"
    cp -r . "$HOSTS_DIR/open"
    chmod -R a+rX "$HOSTS_DIR/open"
    HOME=$PWD run "$CGRADE" grade --course "$HOSTS_DIR/open" --hosts 1/: --sandbox uid --student right
    assert_status 3
    # Only root has another uid to give, so for anyone else that layer fails on the worker's own folder.
    assert_contains "$output" "$([[ $EUID == 0 ]] && echo "could read $HOSTS_DIR/open" || echo uid:)"
}

@test "--hosts says that it needs parallel" {
    run env PATH=/nonexistent "$CGRADE" grade --hosts :
    assert_status 2
    assert_contains "$output" 'needs GNU parallel'
}
