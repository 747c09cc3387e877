load ../support/common
load ../support/course

verify() {
    run "$CGRADE" verify --valgrind off "$@"
}

# program PATH STATEMENTS: a program in cases/sum that reads a and b, and then does this.
program() {
    mkdir -p "$(dirname "cases/sum/$1")"
    printf '#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
int main(void) {\n int a = 0, b = 0;\n scanf("%%d %%d", &a, &b);\n %s\n return 0;\n}\n' "$2" \
        >"cases/sum/$1"
}

# checker STATEMENTS: one that has the output's first byte in c.
checker() {
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int c = getchar(); %s }\n' \
        "$1" >cases/sum/checker.c
}

NO_ABS='    rules: [{name: no-abs, check: forbidden-calls, names: [labs]}]'

@test "a sound assignment passes, with remarks on what is weak" {
    make_course
    program wrong/subtracts.c 'printf("%d\n", a - b);'
    run "$CGRADE" verify
    assert_status 0
    assert_contains "$output" "ok      reference: 10 / 10, clean under ASan, UBSan and Valgrind"
    assert_contains "$output" "ok      wrong/subtracts: 0 / 10, fails 2 cases"
    assert_contains "$output" "output 5 B of 1 MB (under 1%)"
    assert_contains "$output" "remark  wrong/: holds 1 program; keep at least 3"
    assert_contains "$output" \
        "remark  constant output: earns 5 / 10 (50%) at best, by printing the answer to large"
    assert_contains "$output" "Verified 1 part, with 2 remarks."
}

@test "each fault of a reference is listed" {
    make_course "$NO_ABS"$'\n    limits: {output: 1KB}'
    program sum.c 'long (*f)(long) = labs; *(int *)malloc(4) = f(a);
        printf("%-*d\n", a == 1 ? 1 : 639, a + b + (a == 1));'
    mv cases/sum/sum.c solutions/sum
    verify
    assert_status 1
    local list=${output#*To put right:}
    assert_contains "$list" "adding/sum, reference: fails the case small."
    assert_contains "$list" "adding/sum, reference: breaks the rule no-abs: sum.c:7"
    assert_contains "$list" "adding/sum, reference: Memory leak at sum.c:7"
    assert_contains "$list" "limits: on the case large the reference takes output 640 B of 1 KB (63%)"
    assert_contains "$list" "4 checks failed"
}

@test "a reference that is slow, or whose memory goes unchecked, fails" {
    make_course '    limits: {cpu: 500ms}'
    program sum.c 'struct rusage used = {0};
        while (a == 1 && used.ru_utime.tv_usec + used.ru_stime.tv_usec < 300000) {
            getrusage(RUSAGE_SELF, &used);
        }
        printf("%d\n", a + b); fflush(stdout); if (a > 1) { execl("/bin/true", "true", NULL); }'
    sed '1i #include <sys/resource.h>' cases/sum/sum.c >solutions/sum/sum.c
    verify
    assert_status 1
    assert_contains "$output" "FAILED  limits: on the case small the reference takes cpu "
    assert_contains "$output" "FAILED  reference: could not be checked for memory errors on large"
}

@test "wrong programs that get away, and right ones that do not, are listed" {
    make_course "$NO_ABS"
    program wrong/half-caught.c 'printf("%d\n", 3);'
    program wrong/unnoticed.c 'printf("%d\n", a + b);'
    program wrong/mistyped.c 'print it'
    program right/unlucky.c 'long (*f)(long) = labs; printf("%ld\n", f(3));'
    echo 'wrong: {half-caught: {fails: [small, large], breaks: [no-abs]}}' >>cases/sum/cases.yaml
    verify
    assert_status 1
    assert_contains "$output" "wrong/half-caught: passes the case small, which it is listed as failing"
    assert_contains "$output" "wrong/half-caught: is not found to break the rule no-abs"
    assert_contains "$output" "wrong/unnoticed: earns full marks"
    assert_contains "$output" "wrong/mistyped: does not build: sum.c:7:2: error"
    assert_contains "$output" "right/unlucky: fails the case large."
    assert_contains "$output" "right/unlucky: breaks the rule no-abs"
    assert_contains "$output" "6 checks failed"
    assert_lacks "$output" "remark  wrong/"
}

@test "a checker that accepts junk fails, but not on a case that expects nothing" {
    make_course '    compare: checker'
    checker 'return c == 0 ? 43 : 42;'
    echo >cases/sum/small.out
    verify
    assert_status 1
    assert_contains "$output" $'checker: gives marks for empty output on large\n'
    assert_contains "$output" $'checker: gives marks for unrelated words on large\n'
    assert_lacks "$output" "binary junk"
    assert_contains "$output" "constant output: earns 10 / 10 (100%) at best, by printing nothing"
}

@test "a checker that crashes on junk fails, and one that does not build is a grader error" {
    make_course '    compare: checker'
    checker 'if (c == 0) { abort(); } return c == 51 || c == 52 ? 42 : 43;'
    verify
    assert_status 1
    assert_contains "$output" "checker: given binary junk, the checker neither accepted"
    assert_contains "$output" "1 check failed"
    checker 'not C'
    verify
    assert_status 3
    assert_contains "$output" "the checker of sum does not build"
}

@test "constant output counts the rules that doing nothing keeps, and no others" {
    make_course '    rules:
      - {name: builds, check: builds, marks: 4}
      - {name: recursive, check: recursion, marks: 2}
      - {name: tidy, check: no-findings, needs: [small], marks: 4}'
    rm -r solutions/sum
    verify
    assert_status 1
    assert_contains "$output" "FAILED  reference: there is none"
    assert_contains "$output" "earns 13 / 20 (65%) at best, by printing the answer to small"
}

@test "an unknown assignment or part is a usage error" {
    make_course
    verify --part product
    assert_status 2
    assert_contains "$output" "there is no part 'product' here; the parts are: sum"
    verify subtracting
    assert_status 2
}
