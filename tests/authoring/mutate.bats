load ../support/common
load ../support/course

# The last line of the output, with single blanks.
counts() {
    tr -s ' ' <<<"${lines[-1]}"
}

@test "every fate is counted, survivors are listed, and a new case catches one" {
    make_course
    cat >solutions/sum/sum.c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int a, b, spare, *p = &b;
    if (scanf("%d %d", &a, &b) == EOF) {
        puts("no input");
    }
    spare = a;
    while (a > *p - p[p - p]) {
        a--;
        ++b;
    }
    printf("%d\n", b);
    if (b == EOF) puts("minus one");
}
C
    run --separate-stderr "$CGRADE" mutate --jobs 2
    assert_status 0
    assert_contains "$output" "solutions/sum/sum.c: no case reaches line 6"
    assert_contains "$output" 'solutions/sum/sum.c:14: if (b == EOF) [puts("minus one") -> nothing];'
    assert_equal "$(counts)" "sum 14 1 1 1 10 2 1 90.9%"

    echo '0 -1' >cases/sum/negative.in
    printf -- '-1\nminus one\n' >cases/sum/negative.out
    run --separate-stderr "$CGRADE" mutate --jobs 1
    assert_status 0
    assert_lacks "$output" "sum.c:14"
    assert_equal "$(counts)" "sum 14 1 1 1 11 2 0 100.0%"
}

@test "a line that only a failed allocation reaches is not called unreached" {
    make_course '    cases: {fail-malloc: each}'
    rm cases/sum/large.*
    cat >solutions/sum/sum.c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char *p = calloc(sizeof *p, sizeof "3");
    if (p) goto enough;
    exit(EXIT_FAILURE);
enough:
    return puts("3"), *p = EOF, free(p), EXIT_SUCCESS;
}
C
    run -0 --separate-stderr "$CGRADE" mutate --valgrind off
    assert_lacks "$output" "no case reaches"
}

@test "a survivor with a memory finding of its own is told apart, and is not called caught" {
    make_course
    cat >solutions/sum/sum.c <<'C'
#include <stdio.h>
#include <stdlib.h>
int *volatile kept;
int main(void) {
    int a, b;
    kept = malloc(sizeof a);
    kept = malloc(sizeof b);
    *kept = EOF;
    if (*kept == EXIT_FAILURE) puts("never");
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
    free(kept);
    kept = NULL;
}
C
    run --separate-stderr "$CGRADE" mutate
    assert_status 0
    assert_contains "$output" "sum.c:8: [*kept = EOF -> nothing];  (memory finding)"
    assert_contains "$output" "sum.c:12: [free(kept) -> nothing];  (memory finding)"
    assert_contains "$output" $'sum.c:13: [kept = NULL -> nothing];\n' # line 6 leaks anyway
    assert_contains "$(tr -s ' ' <<<"$output")" "sum 10 0 0 0 4 0 6 40.0%"
    assert_equal "$(counts)" " sum 10 4 2 4 60.0%"

    run --separate-stderr "$CGRADE" mutate --valgrind off
    assert_contains "$output" $'sum.c:8: [*kept = EOF -> nothing];\n'
    assert_equal "$(counts)" " sum 10 4 1 5 50.0%"
}

@test "a leak that the optimiser would remove is not called identical" {
    make_course
    echo "${SUM_RIGHT/return 0/void *unused = __builtin_malloc(sizeof a); __builtin_free(unused)}" \
        >solutions/sum/sum.c
    run --separate-stderr "$CGRADE" mutate --valgrind off
    assert_contains "$output" "[__builtin_free(unused) -> nothing];  (memory finding)"
}

@test "a reference that fails a case is not mutated" {
    make_course
    echo 4 >cases/sum/small.out
    run "$CGRADE" mutate
    assert_status 1
    assert_contains "$output" "the reference solution of sum fails the case small"
}

@test "--right mutates each known-right program in place of the reference" {
    make_course
    rm cases/sum/large.*
    run "$CGRADE" mutate --right
    assert_status 2
    assert_contains "$output" "sum is left out: it has no known-right program"

    mkdir -p cases/sum/{wrong,right/folder}
    echo 'int puts(const char *); int main(void) { puts("3"); }' |
        tee cases/sum/wrong/constant.c >cases/sum/right/folder/sum.c
    echo 'int puts(const char *); int main(void) { puts("3"); puts(""); }' >cases/sum/right/alone.c
    run --separate-stderr "$CGRADE" mutate --right --valgrind off
    assert_status 0
    assert_contains "${lines[0]}" 'cases/sum/right/alone.c:1: '
    assert_contains "${lines[0]}" '[puts("") -> nothing]'
    assert_equal "$(tail -n 2 <<<"$output" | tr -s ' ')" \
        $'sum/alone 2 0 0 0 1 0 1 50.0%\nsum/folder 1 0 0 0 1 0 0 100.0%'

    echo 4 >cases/sum/small.out
    run "$CGRADE" mutate --right
    assert_status 1
    assert_contains "$output" "right/alone of sum fails the case small"
}

@test "a part whose cases allow for chance is left out unless it is named" {
    make_course '    cases: {attempts: 2}'
    echo 'int puts(const char *); int main(void) { puts("3"); }' >solutions/sum/sum.c
    rm cases/sum/large.*
    run "$CGRADE" mutate
    assert_status 2
    assert_contains "$output" "sum is left out: its cases allow for chance"
    run --separate-stderr "$CGRADE" mutate --part sum
    assert_status 0
    assert_equal "$(counts)" "sum 1 0 0 0 1 0 0 100.0%"
}

@test "an instructor's Bats tests catch mutants, and are verified, like any case" {
    make_course
    rm cases/sum/*
    echo 'int puts(const char *); int main(void) { puts("3"); }' >solutions/sum/sum.c
    # shellcheck disable=SC2016 # The test's own variables.
    printf '@%s "%s" {\n    run student\n    [[ %s ]]\n}\n' \
        test prints '$output == 3' test ends '$status == 0' >cases/sum/more.bats
    run --separate-stderr "$CGRADE" mutate
    assert_status 0
    assert_contains "$output" "gcov cannot measure this part, so every line counts as reached"
    assert_equal "$(counts)" "sum 1 0 0 0 1 0 0 100.0%"
    run "$CGRADE" verify --valgrind off
    assert_status 0
    assert_contains "$output" "constant output: earns 5 / 10 (50%) at best, by printing nothing"
}
