#!/usr/bin/env bats
# Dialogues, interactors and patterns, from a rubric to the feedback.

load ../support/common
load ../support/course

# Asks until it gets a number above 0. @AFTER@ is what it does then.
ASKS='#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
    int n = 0;
    setpgid(0, 0) == 0 && isatty(1) ? 0 : exit(1);
    while (n < 1) {
        printf("Height: ");
        if (scanf("%d", &n) != 1) return 1;
    }
    @AFTER@;
    printf("%d\n", 2 * n);
}'

DOUBLES='#include <stdio.h>
int main(void) {
    for (int n; scanf("%d", &n) == 1; fflush(stdout)) {
        printf("%d\n", 2 * n);
    }
}'

make_dialogues() {
    make_course '    cases: {dialogue: "*.talk"}
    exit: 0'
    rm cases/sum/*.{in,out}
    printf '\xef\xbb\xbf< Height:\r\n> -1\r\nwaits\r\n> 2\r\n< 4\r\nends' >cases/sum/small.talk
    printf '> -777\n< Height:\nwaits\n' >cases/sum/large.talk
}

make_interactor() {
    make_course '    compare: interactor
    limits: {wall: 300ms}'
    rm cases/sum/*.out cases/sum/large.in
    cat >cases/sum/interactor.cpp <<'C'
#include <cstdio>
int main(int, char **argv) {
    FILE *input = std::fopen(argv[1], "r");
    for (int n, got; std::fscanf(input, "%d", &n) == 1;) {
        std::printf("%d\n", n);
        std::fflush(stdout);
        if (std::scanf("%d", &got) != 1 || got != 2 * n) {
            std::fprintf(std::fopen("feedback/teammessage.txt", "w"), "That is not twice %d.", n);
            return got == 13 ? 1 : 43;
        }
    }
    return 42;
}
C
}

@test "each tool holds the same conversation, and one that is left waiting counts as checked" {
    make_dialogues
    submit ann <<<"${ASKS/@AFTER@/int *p = malloc(4); if (*p == n) puts(\"\"); p = 0}"
    grade --valgrind on --sandbox landlock
    assert_equal "$(of ann '[.score, .status, .notes]')" '[10,"graded",[]]'
    assert_equal "$(of ann '[.parts[0].cases[].checks | .asan, .valgrind]')" '["clean","clean","findings","findings"]'
    assert_contains "$(findings ann)" "leak asan sum.c:11; uninitialised valgrind sum.c:11"
}

@test "feedback shows a visible conversation up to its fault, and gdb repeats it" {
    make_dialogues
    sed 's/while (n < 1)//; s/@AFTER@//' <<<"$ASKS" | submit once
    submit sleeper <<<"${ASKS/@AFTER@/if (!fork()) sleep(60); while (1) getchar()}"
    sed -i '$a\    limits: {wall: 300ms}' rubrics/adding.yaml
    submit crash <<<"${ASKS/@AFTER@/*(int *)0 = n}"
    sed 's/Height:/\\033[1;4mHeight\\033[0m:/; s/@AFTER@//' <<<"$ASKS" | submit colours
    sed 's/"%d\\n", 2 \* n/"\\033[4m5\\n"/; s/@AFTER@//' <<<"$ASKS" | submit underlines
    grade
    assert_equal "$(verdicts colours), $(verdicts underlines)" "passed passed, passed wrong-output"
    assert_equal "$(verdicts once), $(verdicts crash)" "wrong-output wrong-output, passed crashed"
    assert_equal "$(verdicts sleeper)" "passed wrong-output"
    local feedback
    feedback=$(sed 's/^[ │]*//; s/ *$//' reports/adding/feedback/once.txt)
    assert_contains "$feedback" 'it should have asked for input, but it ended.
(< is your program, and > its input)
< Height:
> -1
< -2'
    assert_lacks "$(cat reports/adding/feedback/*)" 777
    assert_contains "$(<reports/adding/feedback/crash.txt)" "sum.c:11"
    "$CGRADE" kit adding
    tar -xf reports/adding-kit.tar.gz
    assert_equal "$(cd adding-kit/cases/sum && echo *.talk)" small.talk
    run "$CGRADE" check --course adding-kit
    assert_status 0
}

@test "an interactor in C++ judges, and its own failure is no verdict" {
    make_interactor
    submit right <<<"$DOUBLES"
    submit wrong <<<"${DOUBLES/2 \* n/n + 1}"
    submit silent <<<"${DOUBLES/fflush(stdout)/}"
    submit unlucky <<<"${DOUBLES/2 \* n/13}"
    run "$CGRADE" grade --valgrind off
    assert_status 3
    assert_equal "$(for id in right wrong silent unlucky; do verdicts $id; done | xargs)" \
        "passed wrong-output timed-out grader-error"
    assert_equal "$(of right '.parts[0].cases[0].checks.asan')" clean
    assert_contains "$(of unlucky .)" "in the case small, the interactor neither accepted"
    assert_contains "$(sed 's/^[ │]*//' reports/adding/feedback/wrong.txt)" 'That is not twice 2.
(< is your program, and > its input)
> 1
< 2
> 2
< 3'
    assert_contains "$(<reports/adding/feedback/silent.txt)" "fflush(stdout)"
}

@test "bless never writes a pattern" {
    make_course '    compare: regex'
    echo '\d' >cases/sum/small.out
    run "$CGRADE" bless --yes
    assert_contains "$output" "0 files written, 2 already right"
    sed -i s/regex/contains/ rubrics/adding.yaml
    run "$CGRADE" bless --yes
    assert_status 1
    assert_contains "$output" "Only a person can change"
    assert_equal "$(<cases/sum/small.out)" '\d'
    rm cases/sum/small.out
    run "$CGRADE" bless --yes
    assert_status 2
    [[ ! -e cases/sum/small.out ]]
}

@test "exit: nonzero takes any status but 0, and not a crash" {
    make_course '    exit: nonzero
    ignore-case: true
    compare: contains'
    echo USAGE | tee cases/sum/small.out >cases/sum/large.out
    echo '0' >cases/sum/small.in
    echo '6' >cases/sum/large.in
    cp cases/sum/{small,trap}.out
    echo '-1' >cases/sum/trap.in
    submit ann <<<'#include <stdio.h>
int main(void) { int n; scanf("%d", &n); puts("sum: usage"); if (n < 0) __builtin_trap(); return n; }'
    grade
    assert_equal "$(verdicts ann)" "passed bad-exit crashed"
    "$CGRADE" kit adding
    assert_contains "$(tar -xOf reports/adding-kit.tar.gz adding-kit/cases/sum/cases.yaml)" "exit: nonzero"
}
