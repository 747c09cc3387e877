#!/usr/bin/env bats
# Each fault is found and charged once, and what a tool could not finish is never taken as clean.

load ../support/common
load ../support/course

# with ID CODE [FILE]: the right program, which does CODE on line 11 before it returns.
with() {
    local more=''
    [[ ${3-} != *.cpp ]] || more='#include <vector>'
    submit "$1" "${3-sum.c}" <<<"#include <stdlib.h>
#include <string.h>
$more
static int dive(int left) { int near[2] = {1, left}; return left ? dive(near[1] - 1) + near[0] : 0; }
${SUM_RIGHT/return 0;/$2}"
}

one_case_course() {
    make_course "    build: {c: gcc, c++: g++}
$1"
    rm cases/sum/large.*
}

@test "each fault gives one finding" {
    one_case_course ''
    with capacity 'std::vector<int> v; v.reserve(8); v[a] = 1;' sum.cpp
    with literal 'char *text = "abc"; free(text);'
    with huge 'volatile int n = 3000000; int all[n]; memset(all, 0, sizeof all);'
    with deep 'static char name[4]; dive(100000); strcpy(name, a ? "four" : "");'
    with unset-letter 'char *letter = malloc(1); putchar(*letter); free(letter);'
    with reachable 'static char *kept; kept = malloc(1); fopen("log", "w");'
    grade --valgrind on
    assert_equal "$(findings capacity)" 'invalid-access asan sum.cpp:11'
    assert_equal "$(findings literal)" 'bad-free valgrind sum.c:11'
    assert_equal "$(findings huge)" 'invalid-access asan sum.c:11'
    assert_lacks "$(cat reports/adding/feedback/huge.txt)" 'does not point at valid memory'
    assert_equal "$(findings deep)" 'invalid-access asan sum.c:11'
    assert_contains "$(findings unset-letter)" 'uninitialised valgrind'
    assert_equal "$(findings reachable)" ''
}

@test "leaks: all counts what is still reachable and unclosed files, but not the libraries' own" {
    one_case_course '    leaks: all'
    with global 'static char *kept; kept = malloc(1);'
    with exits 'char *kept = malloc(1); exit(!kept);'
    with unclosed 'fopen("log", "w");'
    with tidy 'fclose(fopen("log", "w")); free(strdup(strerror(2)));'
    submit streams sum.cpp <<'CXX'
#include <iostream>
#include <thread>
int main() {
    std::ios::sync_with_stdio(false);
    std::thread([] { int a, b; std::cin >> a >> b; std::cout << a + b << "\n"; }).join();
}
CXX
    grade --valgrind on
    for id in global exits unclosed; do
        assert_equal "$(findings "$id")" 'leak valgrind sum.c:11'
    done
    assert_equal "$(findings tidy)$(findings streams) $(of streams .score)" ' 10'
}

@test "an overrun that stops the leak check does not earn the marks for no leaks" {
    one_case_course '    limits: {valgrind-cpu: 1ms}
    rules: [{name: no-leaks, check: no-findings, names: [leak], marks: 5}]'
    local slow='for (volatile int i = 0; i < 100000000; i++) {}'
    with clean "$slow"
    with leaks "$slow malloc(8);"
    with hides "$slow char *block = malloc(8); block[8] = 0;"
    grade --valgrind on
    assert_equal "$(of clean .score) $(of leaks .score) $(of hides .score)" '15 10 null'
    assert_contains "$(of hides .notes)" "The rule 'no-leaks' carries marks and could not be checked"
}

@test "a rule on unset values is not kept when Valgrind has not looked for them" {
    one_case_course '    rules: [{name: set, check: no-findings, names: [uninitialised], marks: 5}]'
    with clean ''
    grade
    assert_equal "$(of clean .score)" null
    grade --valgrind on
    assert_equal "$(of clean .score)" 15
}

@test "a student whose answer rests on new memory being zero is told so" {
    one_case_course ''
    with lucky 'int *count = malloc(sizeof *count); if (*count) puts("oops"); free(count);'
    with careful 'int *count = calloc(1, sizeof *count); if (*count) puts("oops"); free(malloc(1)); free(count);'
    for compiler in gcc 'gcc -fsanitize=address'; do
        sed -i "s/{c: [^,]*,/{c: $compiler,/" rubrics/adding.yaml
        grade
        assert_equal "$(of lucky .score) $(of careful .score) $(of careful .notes)" '10 10 []'
        assert_contains "$(of lucky .notes)" 'right only because new memory'
    done
    # That run only explains, so a checker that cannot read its output withholds nothing.
    echo '    compare: checker' >>rubrics/adding.yaml
    cat >cases/sum/checker.c <<'C'
#include <stdio.h>
int main(void) { for (int c; (c = getchar()) != EOF;) if (c == 'o') return 1; return 42; }
C
    grade
    assert_equal "$(of lucky .score)" 10
}
