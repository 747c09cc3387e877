#!/usr/bin/env bats
# Memory findings, where the marked build is an ASan build and every Makefile hard-codes it.

load ../support/common
load ../support/course

# faulty ID CODE: a right program that also runs CODE, which is on line 6.
faulty() {
    submit "$1" <<E2
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);
$2
return 0; }
E2
    printf 'sum:\n\tgcc -fsanitize=address sum.c -o sum\nclean:\n' | submit "$1" Makefile
}

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_course "build: {c: gcc -fsanitize=address, makefile: true}
exit: 0
memory: {uninitialised: 2}"
    faulty clean 'static char *kept; kept = malloc(9); fopen("/dev/null", "r");'
    faulty leaks 'for (int i = 0; i < 9; i++) { char *lost = malloc(9); }'
    faulty leaks-in-main 'char *lost = malloc(9); strcpy(lost, "x");'
    faulty leaks-in-libc 'char *line; asprintf(&line, "%d", a); line = 0;'
    faulty trusts-malloc 'int *zero = malloc(400); if (zero[50]) { puts("not zero"); } free(zero);'
    faulty trusts-stack 'int counts[200], sum = 0; for (int i = 0; i < 200; i++) { sum |= counts[i]; } if (sum) { puts("not zero"); }'
    faulty frees-twice 'char *p = malloc(9); free(p); if (a > 9) { free(p); }'
    faulty overflows 'a *= 1000000;'
    faulty null 'if (a > 9) { *(volatile int *)0 = 1; }'
    faulty recurses 'if (a > 9) { void f(void) { f(); } f(); }'
    faulty aborts 'if (a > 9) { abort(); }'
    faulty huge-malloc 'if (malloc(1UL << 60)) { return 1; }'
    faulty big-frame 'volatile char big[3 << 20]; big[a] = 1; if (big[a] != 1) { return 1; }'
    "$CGRADE" grade
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

checks() {
    of "$1" '[.parts[0].cases[].checks | "\(.asan)/\(.valgrind)"] | join(" ")'
}

@test "memory that is still in reach is no leak, and a large frame is no error" {
    for id in clean big-frame huge-malloc; do
        assert_equal "$id $(verdicts "$id") $(checks "$id")" "$id passed passed clean/clean clean/clean"
    done
}

@test "a right program that leaks keeps its marks, and both tools' repeats are one finding" {
    for id in leaks leaks-in-main leaks-in-libc; do
        assert_equal "$id $(of "$id" .score) $(findings "$id")" "$id 10 leak asan sum.c:6"
        assert_equal "$(checks "$id")" "findings/findings findings/findings"
        assert_equal "$(of "$id" '[.parts[0].cases[].findings | length]')" '[1,1]'
    done
}

@test "Valgrind finds an uninitialised read although the Makefile hard-codes ASan" {
    assert_equal "$(verdicts trusts-malloc)" "passed passed"
    assert_equal "$(findings trusts-malloc)" "uninitialised valgrind sum.c:6"
}

@test "an uninitialised local in main gives the same mark every time, and is still found" {
    assert_equal "$(verdicts trusts-stack)" "passed passed"
    assert_equal "$(findings trusts-stack)" "uninitialised valgrind sum.c:6"
}

@test "a kind of finding costs what the rubric says, once" {
    assert_equal "$(of trusts-malloc .score)" 8
}

@test "an error that ASan stops is a memory error in that case alone" {
    assert_equal "$(verdicts frees-twice)" "memory-error passed"
    assert_equal "$(findings frees-twice)" "bad-free asan sum.c:6"
}

@test "UBSan's findings leave the verdict alone" {
    assert_equal "$(verdicts overflows)" "passed passed"
    assert_equal "$(findings overflows)" "undefined-behaviour ubsan sum.c:6"
}

@test "a null pointer and a stack overflow under ASan are crashes, with their line" {
    for id in null recurses; do
        assert_equal "$id $(verdicts "$id")" "$id crashed passed"
        assert_equal "$(findings "$id")" "invalid-access asan sum.c:6"
    done
}

@test "a run that ends before the leak check is not called clean" {
    assert_equal "$(verdicts aborts)" "crashed passed"
    assert_equal "$(checks aborts)" "not-checked/not-checked clean/clean"
}

@test "check-leaks fails on a finding or an unchecked case, and passes clean work" {
    for expected in leaks:1 aborts:1 clean:0; do
        run "$CGRADE" check-leaks --student "${expected%:*}"
        assert_status "${expected#*:}"
    done
}

@test "rerun shows a hidden case's input, output and findings" {
    run "$CGRADE" rerun leaks sum large
    assert_status 0
    assert_contains "$output" $'Standard input (cases/sum/large.in):\n  | 4000 567'
    assert_contains "$output" $'Output:\n  | 4567'
    assert_contains "$output" "Memory leak at sum.c:6"
    run "$CGRADE" rerun leaks sum tiny
    assert_status 2
    assert_contains "$output" "its cases are: large, small"
}
