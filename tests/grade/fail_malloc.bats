#!/usr/bin/env bats
# `fail-malloc: each`.

load ../support/common
load ../support/course

# with ID CODE [FILE]: the right program, which does CODE from line 10 before it returns.
with() {
    submit "$1" "${3-sum.c}" <<<"#include <stdlib.h>
#include <string.h>
void *sturdy(void);
${SUM_RIGHT/return 0;/"$2"}"
}

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_course '    build: {c: gcc -w, c++: g++, supply: [given.c], makefile: true}
    memory: {invalid-access: 3}'
    echo '  large: {fail-malloc: each}' >>cases/sum/cases.yaml
    printf '#include <stdlib.h>\nvoid *sturdy(void) { int *p = (int *)malloc(4); *p = 0; return p; }\n' >cases/sum/given.c
    with careful 'char *p = malloc(4), *q = strdup("a"); if (!p || !q) exit(7); *p = *q; free(q);
        free(realloc(p, 0)); free(sturdy()); fclose(fopen("/dev/null", "r"));'
    with second 'char *p = calloc(1, 4); if (!p) return 1;
        char *q = strdup("a"); *p = *q; free(p); free(q);'
    printf 'sum: sum.o given.o\n' | submit second Makefile
    with late 'for (int i = 0; i < 5000; i++) free(malloc(4));
        for (int i = 0; i < 3; i++) { char *p = malloc(4); if (p || i == 2) *p = 0; free(p); }'
    with loses 'char *p = malloc(4); if (!p) return 1;
        p = realloc(p, 8); if (!p) return 1; free(p);'
    with leaky 'char *p = malloc(4); p = malloc(4); free(p);'
    with child 'fflush(stdout); if (fork() == 0) { char *p = malloc(4); *p = 0; _exit(0); } wait(0);'
    with asserts 'char *p = malloc(4); if (!p) abort(); free(p);'
    with nothrow 'delete new int; int *p = new (std::nothrow) int;
        *p = 0; delete p;' sum.cpp
    sed -i '2s/string.h/new/' submissions/nothrow/sum.cpp
    "$CGRADE" grade --valgrind off >/dev/null
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

# outcome ID: its score, its verdicts and the line of the allocation that is blamed.
outcome() {
    echo "$(of "$1" .score) $(verdicts "$1") $(of "$1" '.parts[0].cases[0].failed_allocation.line')"
}

@test "any clean exit passes, and the allocations of libc and of supplied files never fail" {
    assert_equal "$(outcome careful) $(of careful .status)" '10 passed passed null graded'
}

@test "a crash fails only that case, costs nothing more, and names the allocation" {
    assert_equal "$(outcome second)" '5 crashed passed 11'
    assert_contains "$(tr -s ' \n' ' ' <reports/adding/feedback/second.txt)" \
        'When the allocation at sum.c:11 was made to fail, the program crashed at sum.c:11. This uses a null pointer.'
    assert_contains "$(<reports/adding/feedback/second.txt)" 'A failed allocation is mishandled at sum.c:11'
    assert_equal "$(outcome asserts)" '5 crashed passed 10'
}

@test "a long loop does not hide a later allocation, nor does a child process" {
    assert_equal "$(outcome late)" '5 crashed passed 11'
    assert_equal "$(outcome child)" '5 crashed passed 10'
}

@test "new fails only where it can give a null pointer" {
    assert_equal "$(outcome nothrow)" '5 crashed passed 10'
    assert_contains "$(of nothrow '.parts[0].cases[0].diagnosis.message')" 'crashed at sum.cpp:11'
}

@test "a leak fails the case only if the failure caused it" {
    assert_equal "$(outcome loses)" '5 memory-error passed 11'
    assert_equal "$(outcome leaky) $(findings leaky)" '10 passed passed null leak asan sum.c:10'
}

@test "the kit keeps the setting, and check refuses it for a Bats test, or with another word" {
    cp -r . "$BATS_TEST_TMPDIR/own"
    cd "$BATS_TEST_TMPDIR/own"
    sed -i 's/visible: true/&, fail-malloc: each/' cases/sum/cases.yaml
    "$CGRADE" kit
    assert_contains "$(tar -xzOf reports/adding-kit.tar.gz --wildcards '*/cases.yaml')" 'fail-malloc: each'
    sed -i 's/each/all/' cases/sum/cases.yaml
    echo '    cases: {fail-malloc: each}' >>rubrics/adding.yaml
    printf '@%s "adds" {\n    student\n}\n' test >cases/sum/more.bats
    run "$CGRADE" check
    assert_status 2
    assert_contains "$output" "'fail-malloc' cannot be 'all'"
    assert_contains "$output" "'fail-malloc' cannot apply to the test 'adds'"
}
