#!/usr/bin/env bats
# Slow work: what is not started, what waits for what, and what can be seen meanwhile.

load ../support/common
load ../support/course

teardown() {
    [[ -z ${MARKER-} ]] || kill "$MARKER" 2>/dev/null || true
}

add_cases() {
    for number; do
        echo "$number 0" >"cases/sum/n$number.in"
        echo "$number" >"cases/sum/n$number.out"
    done
}

endless() {
    echo "int main(void) { for (volatile int i = $2;; i = 0) {} }" | submit "$1"
}

# How many recorded jobs of Valgrind's hold the start of its log but not the end.
valgrind_runs_cut_short() {
    grep -arl '<valgrindoutput>' reports/.records | xargs grep -aL '</valgrindoutput>' | wc -l
}

@test "a part too slow for Valgrind spends two of its limits at most, on the cheapest cases" {
    make_course 'limits: {cpu: 5s, valgrind-cpu: 500ms}
memory: {leak: 1}'
    add_cases 1001 1002 1003
    # Slow on all but the last case, which the others must not keep from being checked.
    submit ann <<'C'
#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);
    for (volatile long i = 0; a > 1 && i < 150000000; i++) {}
    printf("%d\n", a + b);
}
C
    grade --valgrind on --jobs 4
    assert_equal "$(of ann '[.status, .score]')" '["graded",10]'
    assert_equal "$(of ann '[.parts[0].cases[] | select(.checks.valgrind == "clean") | .name]')" '["small"]'
    assert_equal "$(of ann '[.parts[0].cases[].checks.asan] | unique')" '["clean"]'
    assert_contains "$(of ann .notes)" 'the slower ones would pass its limit of 0.5 s, and were not started'
    (($(valgrind_runs_cut_short) <= 2))
}

@test "a slow part is shared among idle cores, with the result that one core gives" {
    make_course 'limits: {cpu: 500ms, wall: 1s}'
    add_cases 5 6 7
    # Its output says when it ran, by the real clock.
    echo 'clock: real' >>rubrics/adding.yaml
    submit ann <<'C'
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
    int a = 0, b = 0;
    struct timespec now;
    scanf("%d %d", &a, &b);
    clock_gettime(CLOCK_REALTIME, &now);
    fprintf(stderr, "started at %lld\n", now.tv_sec * 1000LL + now.tv_nsec / 1000000);
    if (a > 1) pause();
    printf("%d\n", a + b);
}
C
    grade --jobs 4 --fresh
    assert_equal "$(verdicts ann)" 'timed-out timed-out timed-out timed-out passed'
    # Each waits for a second, so two that started less than that apart ran side by side.
    local gaps
    gaps=$(grep -arhoP 'started at \K\d+' reports/.records | sort -u | awk 'NR > 1 && $1 - last < 900; {last = $1}' | wc -l)
    ((gaps >= 2))
    grade --jobs 1 --out alone
    assert_equal "$(REPORT=alone/adding/report.json of ann '[.score, .notes, .parts[0].cases[].verdict]')" \
        "$(of ann '[.score, .notes, .parts[0].cases[].verdict]')"
}

@test "quick work finishes first and can be read meanwhile, and progress counts the limits to come" {
    make_course 'limits: {cpu: 1s}'
    add_cases $(seq 100 199)
    endless slow-1 1
    endless slow-2 2
    echo "$SUM_RIGHT" | submit ann
    "$CGRADE" grade --valgrind off --jobs 1 >log 2>&1 3>&- &
    MARKER=$!
    # A hundred limits are still to be spent, twice over.
    local line='Marked 1 of 3 parts, about [3-9] min .* left; waiting for sum of slow-'
    for _ in $(seq 300); do
        ! grep -q "$line" log || [[ ! -e reports/adding/incomplete/source/ann.html ]] || break
        sleep 0.2
    done
    kill "$MARKER"
    wait "$MARKER" || true
    cat log
    grep "$line" log
    assert_contains "$(<log)" 'finished so far is in reports/adding/incomplete/index.html'
    assert_contains "$(<reports/adding/incomplete/index.html)" 'INCOMPLETE, 1 of 3 marked so far'
    assert_contains "$(<reports/adding/incomplete/feedback/ann.txt)" 'INCOMPLETE'
    assert_equal "$(cd reports/adding && find . -type f | sort | paste -sd ' ')" \
        './incomplete/feedback/ann.html ./incomplete/feedback/ann.txt ./incomplete/index.html ./incomplete/source/ann.html ./incomplete/students/ann.html'
    rm -r submissions/slow-*
    grade
    assert_equal "$(of ann .score)" 10
    [[ ! -e reports/adding/incomplete ]]
}
