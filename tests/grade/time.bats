#!/usr/bin/env bats
# Clocks and time limits. tests/grade/ordinary.bats has the programs that measure and wait.

load ../support/common
load ../support/course

# spin(ms) works until the process has had that much CPU time.
SPIN='#include <sys/resource.h>
static void spin(long ms) {
    for (struct rusage u = {0}; (u.ru_utime.tv_sec + u.ru_stime.tv_sec) * 1000 + (u.ru_utime.tv_usec + u.ru_stime.tv_usec) / 1000 < ms;) getrusage(RUSAGE_SELF, &u);
}'

# counted NAME BODY: a right program that logs its run, which only --sandbox none allows, and does BODY.
# The debugger's run, for the feedback, is not logged.
counted() {
    submit "$1" <<<"$SPIN
#include <stdio.h>
#include <stdlib.h>
static int earlier_runs(void) {
    FILE *status = fopen(\"/proc/self/status\", \"r\");
    int tracer = 0;
    for (char line[99]; fgets(line, sizeof line, status);) sscanf(line, \"TracerPid: %d\", &tracer);
    fclose(status);
    if (tracer) return 0;
    FILE *log = fopen(\"$LOG\", \"a+\");
    int count = 0;
    for (char line[40]; fgets(line, sizeof line, log);) count += *line == *\"$1\";
    fputs(\"$1\\n\", log);
    fclose(log);
    return count;
}
${SUM_RIGHT/return 0;/int earlier = earlier_runs(); $2; return earlier < 0;}"
}

setup() {
    LOG=$(mktemp /tmp/runs-XXXXXX)
    chmod 666 "$LOG"
}

teardown() {
    [[ -z ${BUSY-} ]] || kill "$BUSY"
    rm -f "$LOG"
}

@test "the first reading of each clock is fixed, so a seeded program keeps its output" {
    make_course
    rm cases/sum/large.*
    submit ann <<'C'
#include <stdio.h>
#include <sys/time.h>
#include <time.h>
int main(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    printf("%ld %ld %ld\n", (long)now.tv_sec, (long)now.tv_usec, (long)clock());
}
C
    echo '1621759384 212571 212581' >cases/sum/small.out # what version 1.0.0 gave
    grade
    assert_equal "$(verdicts ann)" passed
}

@test "clock: real gives today's date, and is a reason to run again" {
    make_course
    submit ann <<<"#include <time.h>
${SUM_RIGHT/return 0;/if (time(NULL) < $(date +%s)) puts(\"in the past\");}"
    grade
    assert_equal "$(verdicts ann)" 'wrong-output wrong-output'
    echo '    clock: real' >>rubrics/adding.yaml
    grade
    assert_equal "$(verdicts ann)" 'passed passed'
}

@test "a run just over its limit is tried again, and is then too slow; an endless one runs once" {
    make_course '    limits: {cpu: 300ms}'
    rm cases/sum/large.*
    counted endless 'spin(1000000)'
    counted slow 'spin(400)'
    counted unlucky 'spin(earlier == 0 ? 400 : 0)'
    grade --sandbox none --allow-unsafe
    assert_equal "$(verdicts endless) $(grep -c endless "$LOG")" 'timed-out 1'
    assert_contains "$(cat reports/adding/feedback/endless.txt)" 'never ends'
    assert_equal "$(verdicts slow) $(grep -c slow "$LOG")" 'timed-out 3'
    assert_contains "$(cat reports/adding/feedback/slow.txt)" 'too slow'
    assert_lacks "$(cat reports/adding/feedback/slow.txt)" 'never ends'
    assert_equal "$(verdicts unlucky)" passed
}

@test "beside a process that runs between the kernel's ticks, an endless loop times out once" {
    make_course '    limits: {cpu: 2900ms}
    build: {c: gcc -fsanitize=address}'
    rm cases/sum/large.*
    counted endless 'for (volatile int i = 0;; i = 1) {}'
    gcc -O -o "$BATS_TEST_TMPDIR/busy" "$ROOT/tests/fixtures/between-ticks.c"
    local core
    core=$(awk '/^Cpus_allowed_list/ {print $2 + 0}' /proc/self/status)
    taskset -c "$core" "$BATS_TEST_TMPDIR/busy" 3>&- &
    BUSY=$!
    run taskset -c "$core" "$CGRADE" grade --valgrind off --sandbox none --allow-unsafe
    assert_status 0
    assert_equal "$(verdicts endless) $(grep -c endless "$LOG")" 'timed-out 1'
}

@test "--fresh runs the chosen work again, and nobody else's" {
    make_course
    rm cases/sum/large.*
    counted ann 'if (earlier == 0) puts("unlucky")'
    counted bob ''
    grade --sandbox none --allow-unsafe
    grade --sandbox none --allow-unsafe
    assert_equal "$(verdicts ann)" wrong-output
    local before
    before=$(grep -c bob "$LOG")
    grade --sandbox none --allow-unsafe --fresh --student ann
    assert_equal "$(verdicts ann) $(grep -c bob "$LOG")" "passed $before"
    grade --sandbox none --allow-unsafe
    assert_equal "$(verdicts ann)" passed
}

@test "a child that outlives the program is waited for, up to the limits" {
    make_course '    limits: {cpu: 600ms, wall: 600ms}'
    rm cases/sum/large.*
    submit late <<<'#include <unistd.h>
        int main(void) { if (!fork()) { usleep(300000); write(1, "3\n", 2); for (;;); } }'
    submit silent <<<'#include <unistd.h>
        int main(void) { if (!fork()) pause(); }'
    grade
    assert_equal "$(verdicts late) $(verdicts silent)" 'passed wrong-output'
    assert_contains "$(<reports/adding/feedback/silent.txt)" 'A child process outlived'
}
