#!/usr/bin/env bats
# A case's further input, whose run only the checker sees.

load ../support/common
load ../support/course

# The checker accepts anything, but gives a tenth of the marks for each unit that the second run
# printed, and all of them if it was not shown that run.
setup() {
    make_course '    compare: checker
    limits: {output: 1KB}'
    rm cases/sum/large.*
    echo '2 2' >cases/sum/small.also.in
    printf 'format: 1\ncases:\n  small: {visible: true, also_stdin: {more: "*.also.in"}}\n' \
        >cases/sum/cases.yaml
    cat >cases/sum/checker.c <<'C'
#include <stdio.h>
int main(void) {
    FILE *also = fopen("feedback/also.more.stdout", "r");
    int sum = 10;
    if (also && (fscanf(also, "%d", &sum) != 1 || !fopen("feedback/also.more.stderr", "r"))) {
        return 43;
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
    assert_equal "$(of ann '[.parts[0].cases[].name]')" '["small"]'
    run "$CGRADE" rerun ann sum small
    assert_contains "$output" "also run on small.also.in, where it exited with status 0. What it printed starts: 4"
    printf '\xef\xbb\xbf3 4\r\n' >cases/sum/small.also.in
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
    cmp cases/sum/small.also.in adding-kit/cases/sum/small.also.in
    assert_contains "$(<adding-kit/cases/sum/cases.yaml)" "more: small.also.in"
}

@test "a second input that is a hidden case's is in neither the kit nor the feedback" {
    cp cases/sum/{small,secret}.in
    cp cases/sum/{small,secret}.out
    cp cases/sum/{small,leaning}.in
    echo '  leaning: {visible: true, expected: none, also_stdin: {more: secret.in}}' >>cases/sum/cases.yaml
    run "$CGRADE" kit adding
    assert_contains "$output" "leaning of sum is left out: it also runs the input of secret, which is hidden"
    assert_lacks "$(tar -tf reports/adding-kit.tar.gz)" secret
    echo '-7331 7334' >cases/sum/secret.in
    submit ann <<<"${SUM_RIGHT/return 0/fprintf(stderr, \"got %d\", a)}"
    grade
    assert_equal "$(of ann '.parts[0].cases[0] | [.name, .verdict]')" '["leaning","wrong-output"]'
    assert_contains "$(<reports/adding/feedback/ann.txt)" 'run on small.also.in'
    run -1 grep -rE '7331|secret\.in' reports/adding/{feedback,report.json,junit.xml,results.tap}
}

@test "verify and mutate allow for what the reference does in the second run" {
    sed -i 's/output: 1KB/output: 300KB/' rubrics/adding.yaml
    echo '5 5' >cases/sum/small.also.in
    cat >solutions/sum/sum.c <<'C'
#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
    if (a == b) {
        printf("%200000s", "");
    }
}
C
    sed -i 's/int sum = 10;/int sum = 0;/' cases/sum/checker.c
    run "$CGRADE" verify --valgrind off
    assert_contains "$output" "on the case small the reference takes output 195.3 KB of 300 KB"
    run "$CGRADE" mutate --valgrind off
    assert_status 0
    assert_contains "$output" 'sum.c:7: [printf("%200000s", "") -> nothing];'
}
