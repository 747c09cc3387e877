#!/usr/bin/env bats
# The rules on the code, through the real build and sandbox. tests/unit/rules_test.c has their meaning.

load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p rubrics cases/count submissions/ann/hw/count/lib
    work=submissions/ann/hw/count
    : >cases/count/one.in
    : >cases/count/one.out
    cat >rubrics/hw.yaml <<'END'
format: 1
title: Counting
build: {c: gcc -std=c11, makefile: true}
parts:
  - name: count
    marks: 10
    folder: hw/count
    rules:
      - {name: no-sort, check: forbidden-calls, names: [library-sort], cost: 3}
      - {name: standard, check: standard-headers, cost: 1}
      - {name: recursive, check: recursion, marks: 2}
      - {name: has-down, check: required-functions, names: ["int down(int)"], marks: 4}
      - {name: few-calls, check: allowed-calls, names: ["str*"], cost: 0}
END
}

# Marks ann's work, and sets $outcomes to whether she kept each rule.
mark() {
    run "$CGRADE" grade --assignment hw --valgrind off
    assert_status 0
    outcomes=$(jq -c '[.submissions[0].parts[0].rules[].passed]' reports/hw/report.json)
}

@test "a breach in a source that only the Makefile names has its place and its cost" {
    printf 'count: count.c lib/down.c\n\tgcc -O2 -o count count.c lib/down.c\n' >"$work/Makefile"
    printf 'int down(int);\nint main(void) { return down(3); }\n' >"$work/count.c"
    cat >"$work/lib/down.c" <<'END'
#include <stdlib.h>
static int same(const void *a, const void *b) { return 0; }
int down(int n) {
    qsort(&n, 1, sizeof n, same);
    return n ? down(n - 1) : 0;
}
END
    mark
    assert_equal "$outcomes" '[false,true,true,true,false]'
    assert_equal "$(jq '.submissions[0].score' reports/hw/report.json)" 13
    assert_equal "$(jq -r '.submissions[0].parts[0].rules[0].breaches[] | "\(.file):\(.line)"' \
        reports/hw/report.json)" lib/down.c:4
}

@test "the Makefile's own macros and search path decide what is compiled" {
    printf 'count: count.c\n\tgcc -std=gnu99 -DPLAIN -iquote . -I lib -o count count.c\n' >"$work/Makefile"
    echo 'int down(int n) { return n ? down(n - 1) : 0; }' >"$work/lib/down.h"
    cat >"$work/count.c" <<'END'
#if !defined PLAIN || __STDC_VERSION__ != 201112L
#include <unistd.h>
#endif
#include <down.h>
int main(void) { return down(3); }
END
    mark
    assert_equal "$outcomes" '[true,true,true,true,true]'
}

@test "a header that the build makes is the student's own" {
    printf 'count: count.c\n\techo >config.h\n\tgcc -o count count.c\n' >"$work/Makefile"
    printf '#include "config.h"\n#include "unistd.h"\nint main(void) {}\n' >"$work/count.c"
    mark
    assert_equal "$(jq -c '[.submissions[0].parts[0].rules[1].breaches[].line]' reports/hw/report.json)" '[2]'
}

@test "with unit tests every function is a start, and the course's functions are not the library's" {
    rm cases/count/*
    cat >rubrics/hw.yaml <<'END'
parts:
  - name: count
    marks: 10
    sources: [count.hpp]
    build: {c++: g++, supply: [helper.cpp]}
    tests: {framework: cmocka, sources: [test.cpp]}
    rules:
      - {name: recursive, check: recursion, cost: 1}
      - {name: flat, check: no-recursion, cost: 1}
      - {name: few-calls, check: allowed-calls, names: [puts], cost: 1}
END
    echo 'int helper() { return 0; }' >cases/count/helper.cpp
    cat >cases/count/test.cpp <<'END'
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
extern "C" {
#include <cmocka.h>
}
#include "count.hpp"
int fake() { return 0; }
static void test_down(void **) { assert_int_equal(down(2), 0); }
int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(test_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
END
    mkdir submissions/{bob,cat}
    echo 'int helper(), fake(); static int first = helper();
        inline int down(int n) { return n ? down(n - 1) : helper() + fake(); }' >submissions/ann/count.hpp
    printf '#include <stdlib.h>\ninline int down(int n) { return atoi("0"); }\n' >submissions/bob/count.hpp
    echo 'template <class T> T down(T n) { return n ? down(n - 1) : 0; }' >submissions/cat/count.hpp
    mark
    assert_equal "$(jq -c '[.submissions[] | [.parts[0].rules[:2][].passed]]' reports/hw/report.json)" \
        '[[true,false],[false,true],[null,null]]'
    assert_equal "$(jq -c '[.submissions[:2][].parts[0].rules[2].passed]' reports/hw/report.json)" '[true,false]'
}

@test "work that does not build keeps the marks that its tokens prove" {
    echo 'int down(int n) { return qsort( }' >"$work/count.c"
    mark
    assert_equal "$outcomes" '[null,true,null,true,null]'
}
