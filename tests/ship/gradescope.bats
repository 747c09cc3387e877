#!/usr/bin/env bats
# The autograder zip, unpacked and run as the platform does, in a folder that stands for /autograder.
# This is the one file that compiles the grader afresh.
load ../support/common
load ../support/course

RUBRIC='memory: {leak: 2}
late: {deadline: 2027-01-15 23:59, time-zone: Europe/London, percent-per-day: 10}'

setup_file() {
    SITE=$(mktemp -d /tmp/gradescope-XXXXXX) # Bats's own folders are closed to other users
    export SITE AUTOGRADER_ROOT=$SITE/autograder RESULTS=$SITE/autograder/results/results.json
    chmod a+rx "$SITE"
    mkdir -p "$AUTOGRADER_ROOT" "$SITE/path"
    printf '#!/bin/sh\necho "no namespaces in a container" >&2\nexit 1\n' >"$SITE/path/bwrap"
    chmod +x "$SITE/path/bwrap"
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_course "$RUBRIC"
    "$CGRADE" gradescope adding
    unzip -q reports/adding-gradescope.zip -d "$AUTOGRADER_ROOT/source"
    set_up_image
}

set_up_image() {
    env -i PATH="$SITE/path:$PATH" AUTOGRADER_ROOT="$AUTOGRADER_ROOT" INSTALL_DEPS=no CFLAGS=-O0 \
        bash "$AUTOGRADER_ROOT/source/setup.sh"
}

teardown_file() {
    rm -rf "$SITE"
}

setup() {
    make_course "$RUBRIC"
    rm -rf "$AUTOGRADER_ROOT"/{submission,results}
    mkdir "$AUTOGRADER_ROOT"/{submission,results}
    cp "$AUTOGRADER_ROOT/source/run_autograder" "$AUTOGRADER_ROOT"
    metadata '{"created_at": "2027-01-15T15:58:59.365935-08:00"}'
}

metadata() {
    echo "$1" >"$AUTOGRADER_ROOT/submission_metadata.json"
}

# Changes run_autograder's copy, for tests that need no Valgrind or one particular layer.
add_options() {
    sed -i "s/--jobs 1 /&$* /" "$AUTOGRADER_ROOT/run_autograder"
}

# run_on_platform [ID]: hands in what `submit ID` stored.
run_on_platform() {
    [[ -z ${1-} ]] || cp -r "submissions/$1/." "$AUTOGRADER_ROOT/submission"
    run env -C "$AUTOGRADER_ROOT" PATH="$SITE/path:$PATH" ./run_autograder
    assert_status 0
}

result() {
    jq -rc "$1" "$RESULTS"
}

assert_not_marked() {
    assert_equal "$(result '[has("score"), has("tests")]')" '[false,false]'
    assert_contains "$(result .output)" "$1"
}

@test "without bubblewrap the score equals that of cgrade grade, and no hidden case is shown" {
    submit ann <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int *n = malloc(2 * sizeof *n);
    scanf("%d %d", n, n + 1);
    printf("%d\n", n[0] > 100 ? n[0] : n[0] + n[1]);
    n = NULL;
    return 0;
}
C
    grade --valgrind on
    run_on_platform ann
    assert_contains "$output" 'Sandbox: landlock'
    assert_equal "$(of ann .score)" 3
    assert_equal "$(result .score)" 3
    assert_equal "$(result '[.tests[].score // 0] | add')" 3
    assert_contains "$(result .)" 'sum.c:4'
    assert_lacks "$(result .)" 4000
    assert_lacks "$(result .)" 4567
}

@test "setup.sh leaves no solution in the image, and fails if one loses a mark there" {
    solutions=$AUTOGRADER_ROOT/source/course/solutions
    test ! -e "$solutions"
    mkdir -p "$solutions/sum"
    echo "${SUM_RIGHT/a + b/a - b}" >"$solutions/sum/sum.c"
    run set_up_image
    rm -r "$solutions"
    assert_status 1
    assert_contains "$output" 'the reference solution of sum earns 0 of 10'
}

@test "a program cannot read the answers or write the results, under each layer that works there" {
    submit ann <<C
#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);
    printf("%d\n", fopen("$AUTOGRADER_ROOT/source/course/cases/sum/large.out", "r") ||
        fopen("$AUTOGRADER_ROOT/submission_metadata.json", "r") || fopen("$RESULTS", "a") ? -1 : a + b);
    return 0;
}
C
    layers=(landlock)
    ((EUID != 0)) || layers+=(uid)
    for layer in "${layers[@]}"; do
        chmod -R a+rwX "$AUTOGRADER_ROOT"/{source/course,results,submission_metadata.json}
        cp "$AUTOGRADER_ROOT/source/run_autograder" "$AUTOGRADER_ROOT"
        add_options --valgrind off --sandbox "$layer"
        run_on_platform ann
        assert_contains "$output" "Sandbox: $layer"
        assert_equal "$(result .score)" 10
    done
}

@test "created_at decides lateness, and a student's own due date extends the deadline" {
    add_options --valgrind off
    submit ann <<<"$SUM_RIGHT"
    late='"created_at": "2027-01-16T16:00:00.000001-08:00", "assignment": {"due_date": "2027-01-15T23:59:00Z"}'
    metadata "{$late}"
    run_on_platform ann
    assert_equal "$(result .score)" 8
    metadata "{$late, \"users\": [{}, {\"assignment\": {\"due_date\": \"2027-01-16T23:59:00Z\"}}]}"
    run_on_platform
    assert_equal "$(result .score)" 9
}

@test "an unreadable upload has no score, and says why" {
    add_options --valgrind off
    submit ann <<<"$SUM_RIGHT"
    tar -cz -C submissions ann | head -c 60 >"$AUTOGRADER_ROOT/submission/work.tar.gz"
    run_on_platform
    assert_not_marked work.tar.gz
}

@test "a failure of the grader or the platform gives no score, and says so" {
    submit ann <<<"$SUM_RIGHT"
    metadata '{"created_at": null}'
    run_on_platform ann
    assert_contains "$output" 'no time in created_at'
    assert_not_marked 'NOT MARKED'

    metadata '{"created_at": "2027-01-01T00:00:00Z"}'
    add_options --valgrind off
    cp "$SITE/path/bwrap" bats
    PATH=$PWD:$PATH run_on_platform
    assert_contains "$output" 'status 3'
    assert_not_marked 'not been given a zero'
}

@test "limits that pass the platform's defaults are pointed out, and a quick pass carries over" {
    make_course 'limits: {memory: 1GB, cpu: 200s}'
    run "$CGRADE" gradescope --valgrind off
    assert_status 0
    assert_contains "$output" '1152 MB'
    assert_contains "$output" '14 minutes'
    assert_contains "$(unzip -p reports/adding-gradescope.zip run_autograder)" --valgrind=off

    sed -i s/200s/601s/ rubrics/adding.yaml
    run "$CGRADE" gradescope --valgrind off
    assert_contains "$output" '41 minutes on half a core, and Gradescope allows at most 40'
    assert_lacks "$output" raise
}
