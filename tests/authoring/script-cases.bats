#!/usr/bin/env bats
# Instructors' own Bats tests, as cases that carry marks.
# shellcheck disable=SC2016 # The tests that are written here expand their own variables.
load ../support/common
load ../support/course

# bats_file NAME: writes standard input as cases/sum/NAME.bats. Bats would take an @test in a
# here-document for one of this file's, so they are written as TEST.
bats_file() {
    sed 's/^TEST /@test /' >"cases/sum/$1.bats"
}

setup() {
    make_course
    rm cases/sum/*
}

@test "a test gets the program's streams, status and files, and its share of the marks" {
    echo 'says() { [ "$1" = "$2" ]; }' >cases/sum/helpers.bash
    echo "    program: adder" >>rubrics/adding.yaml
    mkdir cases/sum/usage
    echo fixture >cases/sum/usage/given.txt
    bats_file usage <<'END'
bats_require_minimum_version 1.5.0
load helpers
TEST "streams (all 3) + status?" {
    run --separate-stderr student 'a b' '' <<<typed
    says "$status/$output/$stderr" "3/[a b][] typed/warned"
}
TEST "files" {
    cp "$BATS_TEST_DIRNAME/usage/given.txt" .
    mkdir out
    touch old.txt
    mkdir "$BATS_TEST_TMPDIR/elsewhere"
    ln -s "$BATS_TEST_TMPDIR/elsewhere" door
    ./adder
    says "$(cat out/copy.txt)" fixture
    says "$(echo * out/.[c]* door/*)" "adder door given.txt out out/.[c]* door/*"
}
TEST "fails" {
    cd "$BATS_TEST_TMPDIR"
    run adder x
    says "$output" other
}
END
    printf 'cases: {files: {weight: 3}, fails: {visible: true}}\n' >cases/sum/cases.yaml
    submit ann <<'END'
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
static void put(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    if (file) { fputs(text, file); fclose(file); }
}
int main(int argc, char **argv) {
    char word[20] = "";
    FILE *in = argc > 1 ? stdin : fopen("given.txt", "r");
    fscanf(in, "%19s", word);
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    printf(" %s\n", word);
    fputs("warned\n", stderr);
    put("out/copy.txt", word);
    remove("old.txt");
    symlink("given.txt", "link");
    mkdir("door", 0700);
    put("door/through", word);
    return argc > 1 ? 3 : fclose(in);
}
END
    grade
    assert_equal "$(verdicts ann)" "wrong-output passed passed"
    assert_equal "$(of ann .score)" 8
    run cat reports/adding/feedback/ann.txt
    assert_contains "$output" 'usage.bats, line 20'
    assert_lacks "$output" './check' # the file has hidden tests, so the kit lacks it
    assert_lacks "$output" "$BATS_TEST_TMPDIR"
    sed -i 's/weight: 3/&, visible: true}, streams-all-3-status: {visible: true/' cases/sum/cases.yaml
    grade
    assert_contains "$(<reports/adding/feedback/ann.txt)" './check --part sum YOUR-WORK'
}

@test "a crash or a limit is the verdict even if the test would pass, and the tools check each run" {
    echo '    limits: {cpu: 200ms, output: 1KB}' >>rubrics/adding.yaml
    bats_file runs <<'END'
TEST "a" { run student crash; }
TEST "b" { run student spin; }
TEST "c" { run student print; }
TEST "d" { student leak; student quiet; }
TEST "e" { student quiet; student quiet again; }
END
    submit ann <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    while (argv[1][0] == 's') {}
    while (argv[1][0] == 'p') puts("more");
    if (argv[1][0] == 'c') abort();
    if (argv[1][0] == 'l') return !malloc(argc);
    return 0;
}
END
    grade --valgrind on
    assert_equal "$(verdicts ann)" "crashed timed-out output-limit passed passed"
    assert_equal "$(of ann '[.parts[0].cases[3, 4].checks[]] | join(" ")')" \
        "findings findings clean clean"
    assert_equal "$(findings ann)" "leak asan sum.c:7"
}

@test "a clean reference passes check-leaks, and only a changed test or helper runs again" {
    echo 'WANTED=3' >cases/sum/wanted.bash
    bats_file adds <<END
load wanted
TEST "adds" { echo ran >>'$PWD/log'; [ "\$(student <<<'1 2')" = "\$WANTED" ]; }
END
    run "$CGRADE" check-leaks --valgrind off
    assert_status 0
    grade
    assert_equal "$(wc -l <log)" 1
    echo 'WANTED=4' >cases/sum/wanted.bash
    run "$CGRADE" grade --valgrind off
    assert_status 1
}

@test "verify holds the reference to the limits and the tools on a Bats test too" {
    echo '    limits: {cpu: 400ms}' >>rubrics/adding.yaml
    bats_file slow <<<'TEST "slow" { student; }'
    cat >solutions/sum/sum.c <<'END'
#include <sys/resource.h>
#include <unistd.h>
int main(void) {
    for (struct rusage used = {0}; used.ru_utime.tv_usec < 250000; getrusage(RUSAGE_SELF, &used)) {
        for (volatile int i = 0; i < 100000; i++) {}
    }
    execl("/bin/true", "true", (char *)0);
}
END
    run -1 "$CGRADE" verify --valgrind off
    assert_contains "$output" "on the case slow the reference takes cpu"
    assert_contains "$output" "could not be checked for memory errors on slow"
}

@test "a broken test is a grader error that names the cause, never a zero" {
    local tests=(
        'TEST "x" { student SECRET; if; }' 'did not run it to a result'
        'TEST "x" { student; skip; }' 'it was skipped'
        'TEST "x" { student SECRET; asert; }' 'a command that is not there'
        'TEST "x" { student; run asert; [ "$status" = 0 ]; }' 'a command that is not there'
        'TEST "x" { false SECRET; student; }' 'never ran the program'
        'TEST "x" { cd "$BATS_TEST_DIRNAME"; student; }' 'in the folder where it starts'
        'TEST "x" { run student </dev/zero; }' 'must end within 64 MB'
    )
    rm -r rubrics/adding.yaml cases/sum
    echo 'parts:' >rubrics/adding.yaml
    for ((n = 0; n < ${#tests[@]}; n += 2)); do
        mkdir cases/sum
        bats_file broken <<<"${tests[n]}"
        mv cases/sum "cases/p$n"
        echo "  - {name: p$n, marks: 1, program: sum, sources: [p$n.c]}" >>rubrics/adding.yaml
        submit ann "p$n.c" <<<"$SUM_RIGHT"
    done
    run "$CGRADE" grade --valgrind off
    assert_status 3
    assert_equal "$(of ann '[.score, ([.parts[].status] | unique)]')" '[null,["grader-error"]]'
    for ((n = 1; n < ${#tests[@]}; n += 2)); do
        assert_contains "$(of ann .notes)" "${tests[n]}"
    done
    run -1 grep -r SECRET reports/adding
    run -3 "$CGRADE" rerun ann p4 x --valgrind off
    assert_contains "$output" 'student SECRET; asert'
}

@test "what the program prints cannot pass for Bats's own words, however the file was saved" {
    printf '\xef\xbb\xbf@test "a" {\r\n  student\r\n}\r\n' >cases/sum/windows.bats
    printf '@test "b" {\n  student || true\n}' | iconv -t UTF-16 >cases/sum/wide.bats
    submit ann <<'END'
#include <stdio.h>
int main(void) {
    static const char text[] = "\n1..1\nok 1 a\n  `x' failed with status 127\nBW01: \xff\0\rok 1 a\n";
    fwrite(text, 1, sizeof text, stdout);
    fwrite(text, 1, sizeof text, stderr);
    return 1;
}
END
    grade
    assert_equal "$(verdicts ann)" "wrong-output passed"
}

@test "a program that is named like a tool does not hide the tool, and status 127 is its own" {
    echo '    program: cat' >>rubrics/adding.yaml
    bats_file named <<'END'
TEST "a" { run ./cat; [ "$(echo "$output" | cat)" = mine ]; }
TEST "b" { student; }
END
    submit ann <<<'int puts(const char *); int main(void) { puts("mine"); return 127; }'
    grade
    assert_equal "$(verdicts ann)" "passed wrong-output"
}
