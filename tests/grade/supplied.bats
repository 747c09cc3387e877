#!/usr/bin/env bats
# The course's own code: what it can supply, and that its mistakes cost no student a mark.

load ../support/common
load ../support/course

ADD='int add(int a, int b) { return a + b; }'
DRIVER="int add(int a, int b);
${SUM_RIGHT/a + b/add(a, b)}"

# supply FILE TEXT [YAML]: a course that supplies this file, and has no reference solution.
supply() {
    make_course "${3-    build: {supply: [$1]\}}"
    rm -r solutions/sum
    printf '%s\n' "$2" >"cases/sum/$1"
}

standing() {
    of "$1" '"\(.status) \(.score)"'
}

# refused TEXT: check and grade both say so, and ann's mark is withheld.
refused() {
    run "$CGRADE" check
    assert_status 2
    assert_contains "$output" "$1"
    run "$CGRADE" grade --valgrind off
    assert_status 3
    assert_contains "$output" "$1"
    assert_equal "$(standing ann)" "needs-attention null"
}

@test "a checker that does not build is found before any work is built" {
    make_course '    compare: checker'
    echo '#include "../checker.h"' >cases/sum/checker.c
    submit ann <<<'not C'
    refused "the checker of sum does not build"
}

@test "a supplied source or Makefile with a mistake of its own is refused" {
    supply driver.c "${DRIVER/return 0;/return 0}"
    submit ann <<<"$ADD"
    refused "the supplied file driver.c of sum does not build"
    supply Makefile $'sum:\n    gcc sum.c -o sum' '    build: {makefile: true, supply: [Makefile]}'
    refused "missing separator"
}

@test "a driver that needs the student's header is checked with the reference solution's" {
    supply driver.c "#include \"sum.h\"
${DRIVER/return 0;/return 0}"
    submit ann <<<"$ADD"
    submit ann sum.h <<<'int add(int, int);'
    run "$CGRADE" check
    assert_status 0
    assert_contains "$output" "warning: part 'sum': There is no reference solution"
    cp -r submissions/ann solutions/sum
    refused "the supplied file driver.c of sum does not build"
}

@test "a build that fails in a driver needs attention until some work builds with it" {
    supply driver.c "$DRIVER"
    submit ann <<<"${ADD/add/plus}"
    submit typo <<<"${ADD/;/}"
    grade
    assert_equal "$(standing ann), $(standing typo)" "needs-attention 0, graded 0"
    assert_contains "$(of ann .notes)" "No work is known to build with the files that the course supplies"
    submit bob <<<"$ADD"
    grade
    assert_equal "$(standing ann), $(standing bob)" "graded 0, graded 10"
    mv submissions/bob solutions/sum
    rm -r reports submissions/typo
    grade
    assert_equal "$(standing ann)" "graded 0"
}

@test "a student's header with the name of a system header does not fault the driver" {
    supply driver.c "#include \"time.h\"
${SUM_RIGHT/a + b/PLUS(a, b) + zero}"
    submit ann <<<'int zero;'
    submit ann time.h <<<$'extern int zero;\n#define PLUS(a, b) a + b'
    grade
    assert_equal "$(standing ann)" "graded 10"
}

@test "a failed build needs attention if the reference solution fails too" {
    make_course '    build: {supply: [sum.h]}'
    echo '#define MISPELT 0' >cases/sum/sum.h
    submit ann <<<"#include \"sum.h\"
${SUM_RIGHT/return 0/return MISSPELT}"
    cp submissions/ann/sum.c solutions/sum
    run "$CGRADE" check
    assert_contains "$output" "The reference solution does not build with the supplied files"
    grade
    assert_equal "$(standing ann)" "needs-attention 0"
}

@test "a driver's warning is not the student's" {
    supply driver.c "${DRIVER/int a = 0/int unused, a = 0}" '    build: {c: gcc -Wall -Werror, supply: [driver.c]}
    rules: [{name: builds, check: builds, marks: 1}, {name: quiet, check: no-warnings, marks: 2}]'
    submit ann <<<"$ADD"
    submit bob <<<"${ADD/return/int unused; return}"
    grade
    assert_equal "$(standing ann), $(standing bob)" "graded 13, graded 10"
}

@test "a C++ driver tests work in C, each built by its own command" {
    supply driver.cc '#include <cstdio>
#include <string>
extern "C" int add(int, int);
int main() { int a, b; std::scanf("%d %d", &a, &b); std::puts(std::to_string(add(a, b) + ZERO).c_str()); }' \
        '    build: {c: gcc -std=c11 -Werror, c++: g++ -DZERO=0, supply: [driver.cc]}
    sources: [sum.c]'
    submit ann <<<'#include <stdlib.h>
int add(int a, int b) { int *new = malloc(4); *new = a + b; return *new; }'
    grade
    assert_equal "$(standing ann) $(findings ann)" "graded 10 leak asan sum.c:2"
}

@test "a header can be the only source, but needs a supplied one to build" {
    supply driver.cpp "#include \"sum.h\"
${SUM_RIGHT/a + b/add(a, b)}" '    build: {c: gcc, c++: g++, supply: [driver.cpp]}
    sources: [sum.h]
    rules: [{name: add, check: required-functions, names: [add], marks: 1}]'
    submit ann sum.h <<<'template <class T> T add(T a, T b) { return a + b; }'
    cp -r submissions/{ann,bob}
    submit bob sum.cpp <<<'#include "sum.h"'
    grade
    assert_equal "$(standing ann), $(standing bob)" "graded 11, graded 11"
    sed -i 's/, supply: .driver.cpp.//' rubrics/adding.yaml
    refused "the sources of sum are all headers"
}

@test "a supplied Makefile builds the work, in place of the student's" {
    supply Makefile $'sum: sum.c\n\tgcc -DPLUS=+ sum.c -o sum' '    build: {supply: [Makefile]}
    rules: [{name: make, check: makefile, marks: 1}]'
    submit ann <<<"${SUM_RIGHT/+/PLUS}"
    submit ann GNUmakefile <<<$'sum:\n\tgcc -DPLUS=- sum.c -o sum'
    submit typo <<<"${SUM_RIGHT/+ b/PLUS c}"
    grade
    assert_equal "$(standing ann), $(standing typo)" "graded 11, graded 0"
    assert_contains "$(cat reports/adding/feedback/typo.txt)" "'c' undeclared"
}

@test "a supplied Makefile that is empty is refused, and one that builds nobody's work is in doubt" {
    supply Makefile '# to do' '    build: {makefile: true, supply: [Makefile]}'
    submit ann <<<"${SUM_RIGHT/+/PLUS}"
    refused "the supplied Makefile of sum is empty"
    echo 'all:' >cases/sum/Makefile
    grade
    assert_equal "$(standing ann)" "needs-attention 0"
}

@test "a case that was saved with CR alone at its line ends marks as a clean one does" {
    make_course
    printf '1\r2\r' >cases/sum/small.in
    printf '1\r2\r' >cases/sum/small.out
    printf 'wait\rdone' | tee cases/sum/large.in >cases/sum/large.out
    local copy='#include <stdio.h>
int main(void) { for (char line[99]; fgets(line, 99, stdin);) puts(strtok(line, "\n")); }'
    submit ann <<<"#include <string.h>
$copy"
    submit bob <<<"#include <string.h>
${copy/strtok/\"1 2\" ?: strtok}"
    grade
    assert_equal "$(verdicts ann)" "passed passed"
    assert_equal "$(of bob .score)" 0
}
