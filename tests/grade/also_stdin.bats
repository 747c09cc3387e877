#!/usr/bin/env bats
# A case's second input, whose run only the checker sees.

load ../support/common
load ../support/course

# The checker accepts anything, but gives a tenth of the marks for each unit that the second run
# printed, and all of them if it was not shown that run.
setup() {
    make_course '    compare: checker
    limits: {output: 1KB}'
    rm cases/sum/large.*
    echo '2 2' >cases/sum/small.more
    printf 'format: 1\ncases:\n  small: {visible: true, also_stdin: "*.more"}\n' >cases/sum/cases.yaml
    cat >cases/sum/checker.c <<'C'
#include <stdio.h>
int main(void) {
    FILE *also = fopen("feedback/also.stdout", "r");
    int sum = 10;
    if (also && (fscanf(also, "%d", &sum) != 1 || !fopen("feedback/also.stderr", "r"))) {
        return 1;
    }
    fprintf(fopen("feedback/score_multiplier.txt", "w"), "%g", sum / 10.0);
    return 42;
}
C
}

@test "the checker sees the second run, and a change to its input is marked again" {
    submit ann <<<"$SUM_RIGHT"
    grade
    assert_equal "$(of ann .score)" 4
    printf '\xef\xbb\xbf3 4\r\n' >cases/sum/small.more
    grade
    assert_equal "$(of ann .score)" 7
}

@test "a crash or a passed limit in the second run fails nothing, and the checker is not shown it" {
    submit crash <<<"${SUM_RIGHT/return 0/fflush(stdout); if (a == 2) __builtin_trap()}"
    submit flood <<<"${SUM_RIGHT/return 0/while (a == 2) puts(\"1\")}"
    grade
    assert_equal "$(verdicts crash) $(verdicts flood)" "passed passed"
}

@test "the kit holds a visible case's second input" {
    "$CGRADE" kit adding
    tar -xf reports/adding-kit.tar.gz
    cmp cases/sum/small.more adding-kit/cases/sum/small.more
    assert_contains "$(<adding-kit/cases/sum/cases.yaml)" "also_stdin: small.more"
}
