#!/usr/bin/env bats
# cgrade bless, and the kinds of case that it writes files for.
load ../support/common
load ../support/course

# A program that prints the sum, warns, writes the product to a file and exits with 3.
NOISY='#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
    fprintf(stderr, "got %d\n", a);
    FILE *file = fopen("product.txt", "w");
    fprintf(file, "%d\n", a * b);
    return fclose(file) + 3;
}'

@test "bless shows a diff, writes only with --yes, and leaves what already matches" {
    make_course '    limits: {cpu: 10x}'
    printf '\xef\xbb\xbf3  \r\n\r\n' | tee before >cases/sum/small.out
    echo stale >cases/sum/large.out
    echo '5 6' >cases/sum/added.in
    run "$CGRADE" bless </dev/null
    assert_status 1
    assert_contains "$output" $'-stale\n+4567'
    assert_contains "$output" "2 files would change"
    [[ ! -e cases/sum/added.out && $(cat cases/sum/large.out) == stale ]]
    run "$CGRADE" bless adding --yes
    assert_contains "$output" "2 files written, 1 already right."
    assert_equal "$(cat cases/sum/{added,large}.out)" $'11\n4567'
    cmp before cases/sum/small.out
}

@test "on a terminal bless asks first" {
    make_course
    rm cases/sum/small.out
    run script -qec "'$CGRADE' bless" /dev/null <<<n
    assert_contains "$output" "Write 1 file? [y/N]"
    [[ $status == 1 && ! -e cases/sum/small.out ]]
    run script -qec "'$CGRADE' bless" /dev/null <<<y
    assert_equal "$(cat cases/sum/small.out)" 3
}

@test "standard error, written files and the exit status are blessed and then judged" {
    make_course '    exit: 3
    cases: {stdin: "input2_*.txt", expected: "out/*.ans", stderr: "*.err", writes: {product.txt: "*.product"}}'
    rm cases/sum/*
    echo '2 5' >cases/sum/input2_1.txt
    echo "$NOISY" | tee solutions/sum/sum.c | submit right
    "$CGRADE" bless --yes
    assert_equal "$(cat cases/sum/{out/1.ans,1.err,1.product})" $'7\ngot 2\n10'
    submit status <<<"${NOISY/+ 3/}"
    submit errors <<<"${NOISY/got/had}"
    submit content <<<"${NOISY/a \* b/a}"
    submit unwritten <<<"${NOISY/product.txt/other.txt}"
    grade
    assert_equal "$(verdicts right) $(verdicts status)" "passed bad-exit"
    assert_contains "$(cat reports/adding/feedback/errors.txt)" "The standard error is not what"
    assert_contains "$(cat reports/adding/feedback/content.txt)" "The file product.txt is not what"
    assert_contains "$(cat reports/adding/feedback/unwritten.txt)" "did not write the file product.txt"
    assert_equal "$(jq -c '[.submissions[].score] | add' reports/adding/report.json)" 10
}

@test "bless writes nothing from a reference that fails" {
    make_course '    exit: 0
    limits: {cpu: 100ms}
    cases: {writes: {made.txt: "*.made"}}'
    rm cases/sum/*.out
    local faults=(
        '__builtin_abort();' crashed
        'for (;;) {}' 'too much CPU time'
        'return 4;' 'exited with status 4'
        'return 0;' 'did not write the file made.txt'
        'oops' 'does not build'
    )
    for ((n = 0; n < ${#faults[@]}; n += 2)); do
        echo "int main(void) { ${faults[n]} }" >solutions/sum/sum.c
        run "$CGRADE" bless --yes
        assert_status 1
        assert_contains "$output" "${faults[n + 1]}"
    done
    assert_equal "$(echo cases/sum/*)" "cases/sum/cases.yaml cases/sum/large.in cases/sum/small.in"
}

@test "bless keeps an answer that the checker accepts, and passes over 'expected: none'" {
    make_course '    compare: checker'
    echo 'int main(void) { return 42; }' >cases/sum/checker.c
    echo three >cases/sum/small.out
    rm cases/sum/large.out
    echo '  large: {expected: none}' >>cases/sum/cases.yaml
    run "$CGRADE" bless --yes
    assert_contains "$output" "0 files written, 1 already right."
    sed -i s/42/43/ cases/sum/checker.c
    "$CGRADE" bless --yes
    assert_equal "$(cat cases/sum/*.out)" 3
}

@test "bless refuses cases that share a file and disagree about it" {
    make_course '    cases: {expected: answer.txt}'
    rm cases/sum/*.out
    run "$CGRADE" bless --yes
    assert_status 1
    assert_contains "$output" "shares cases/sum/answer.txt with the case large"
    [[ ! -e cases/sum/answer.txt ]]
}

@test "a supplied driver and header replace the student's copies, and their own main is left out" {
    make_course '    sources: [add.c]
    build: {supply: [driver.c, add.h]}'
    echo 'int add(int a, int b);' >cases/sum/add.h
    echo '#include "add.h"' "${SUM_RIGHT/a + b/add(a, b)}" | sed 's/" #/"\n#/' >cases/sum/driver.c
    for id in ann bob; do
        submit $id add.c <<<$'#include "add.h"\nint add(int a, int b) { return a + b; }'
    done
    submit bob add.h <<<'#error mine'
    submit bob driver.c <<<'int main(void) { return 0; }'
    submit bob my_test.c <<<$'#include "add.h"\nint main(void) { return add(1, 2) != 3; }'
    grade
    assert_equal "$(of ann .score) $(of bob .score)" "10 10"
}
