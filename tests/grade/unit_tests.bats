#!/usr/bin/env bats
# Unit tests as cases. In the fixture, every framework has the same eight tests, and the work called
# faulty fails five of them, each in its own way.
# shellcheck disable=SC2034 # `of` reads $REPORT.

load ../support/common
load ../support/course

setup_file() {
    cp -r "$ROOT/tests/fixtures/unit-tests" "$BATS_FILE_TMPDIR/course"
    cd "$BATS_FILE_TMPDIR/course" || return
    "$CGRADE" grade --assignment calc --student faulty --valgrind off
    "$CGRADE" grade --assignment shape
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

# The example of `cgrade new`, in a course of its own.
example() {
    cd "$BATS_TEST_TMPDIR" || return
    "$CGRADE" init . >/dev/null
    "$CGRADE" new --kind unit-tests hw >/dev/null
    REPORT=reports/hw/report.json
}

refused() {
    run "$CGRADE" check
    assert_status 2
    assert_contains "$output" "$1"
}

@test "a crash, a loop, an exit or a missing function costs only its own test" {
    REPORT=reports/calc/report.json
    local each='[.cases[] | "\(.name | sub(".*[._]"; "")) \(.verdict)"] | sort | join(", ")'
    assert_equal "$(of faulty "[.parts[] | $each] | unique | .[]")" "crashes crashed, \
exits wrong-output, leaks passed, loops timed-out, missing wrong-output, more passed, right passed, \
wrong wrong-output"
    assert_equal "$(of faulty '[.parts[].score]')" "[3,3,3,3,3,3]"
}

@test "only the student's own leak and crash are findings" {
    REPORT=reports/calc/report.json
    local each='[.cases[].findings[] | "\(.kind) \(.file):\(.line)"] | unique | join("; ")'
    assert_equal "$(of faulty "[.parts[] | $each] | unique | .[]")" \
        "invalid-access calc.c:6; leak calc.c:9"
}

@test "each framework's failed assertion reaches the student" {
    local feedback said
    feedback=$(<reports/calc/feedback/faulty.txt)
    for said in "unity_tests.c:7:FAIL: Expected 6 Was 23" "Assertion '*box == 6' failed" \
        "actual: 23" "23 is not within the range 6-6" "Which is: 23" "REQUIRE( *box == 6 )" \
        "Nothing defines missing" "exited before the test had finished"; do
        assert_contains "$feedback" "$said"
    done
}

@test "a test that does not compile costs only itself, and a hidden one is not quoted" {
    REPORT=reports/shape/report.json
    assert_equal "$(of faulty '[.parts[0].cases[] | select(.score > 0) | .name]')" \
        '["test_area","test_area-2"]'
    assert_equal "$(of faulty '[.score, .parts[0].cases[0].checks.valgrind]')" '[6,"clean"]'
    assert_contains "$(<reports/shape/feedback/faulty.txt)" "has no member named 'edge'"
    assert_contains "$(<reports/shape/feedback/faulty.txt)" "shape.h:4 does not compile"
    assert_contains "$(<reports/shape/feedback/broken.txt)" "expected ';'"
    run grep -rE 'SECRET|7331|secret_tests' reports/shape/{feedback,report.json,junit.xml}
    assert_status 1
}

@test "the kit holds only the visible tests, and marks them" {
    "$CGRADE" kit --assignment shape
    tar -xzf reports/shape-kit.tar.gz -C "$BATS_TEST_TMPDIR"
    local kit=$BATS_TEST_TMPDIR/shape-kit
    run grep -rE 'SECRET|secret_tests' "$kit"/{cases,rubrics,README.md}
    assert_status 1
    PATH=$(dirname "$CGRADE"):$PATH run "$kit/check" --valgrind off submissions/faulty
    assert_contains "$output" "3 / 4"
}

@test "no kit is made if a visible file's main lists a hidden test" {
    example
    sed -i 's/^static //; /^int main/,$d' cases/hw/hidden_tests.c
    sed -i 's/^int main/void test_empty(void **), test_last_in_first_out(void **);\n&/
        s/_test(test_one_number)/&, cmocka_unit_test(test_empty), cmocka_unit_test(test_last_in_first_out)/' \
        cases/hw/sample_tests.c
    run -2 "$CGRADE" kit
    assert_contains "$output" "needs sample_tests.c, which uses test_empty from the hidden tests of hidden_tests.c"
}

@test "Gradescope's set-up installs the framework" {
    "$CGRADE" gradescope calc --valgrind off
    unzip -q reports/calc-gradescope.zip -d "$BATS_TEST_TMPDIR"
    run sh "$BATS_TEST_TMPDIR/cgrade/scripts/install-deps" --list grade
    local package
    for package in check libcriterion-dev libcmocka-dev libgtest-dev catch2; do
        assert_contains "$output" "$package"
    done
    "$CGRADE" gradescope shape --valgrind off
    assert_contains "$(unzip -l reports/shape-gradescope.zip)" secret_tests.cpp
}

@test "rerun, bless, mutate and shards work, and rules see only the student's code" {
    example
    cat >>rubrics/hw.yaml <<<'    rules:
      - {name: globals, check: max-globals, limit: 0, cost: 1}
      - {name: calls, check: allowed-calls, names: [malloc, free], cost: 1}'
    submit ann hw.c <cases/hw/wrong/pops-when-empty.c
    submit bob hw.c <cases/hw/wrong/holds-one-number.c
    grade --shard 1/1 --out shard
    "$CGRADE" merge shard
    assert_equal "$(of ann .score) $(of bob .score)" "75 49"
    run "$CGRADE" rerun ann hw test_empty --valgrind off
    assert_contains "$output" "hw.c:19"
    run "$CGRADE" bless
    assert_status 0
    printf '#include "stack.h"\nint twice(int n) { return n + n; }\n' >solutions/hw/hw.c
    echo 'int twice(int); void test_twice(void **s) { assert_true(twice(3) == 6); }' |
        sed '1i #include <stdarg.h>\n#include <stddef.h>\n#include <setjmp.h>\n#include <cmocka.h>' \
            >cases/hw/sample_tests.c
    rm -r cases/hw/{cases.yaml,right,wrong}
    sed -i 's/, hidden_tests.c//' rubrics/hw.yaml
    run "$CGRADE" mutate --valgrind off
    assert_status 0
    assert_contains "$output" caught
}

@test "a file of tests that cannot compile does not stop the main that adds them" {
    example
    rm -r cases/hw/{cases.yaml,right,wrong}
    sed -i 's/cmocka #/check #/; s/sample_tests.c, hidden_tests.c/all.c, a.h, b.c/' rubrics/hw.yaml
    echo 'START_TEST(a) { ck_assert(1); } END_TEST' >cases/hw/a.h
    printf '%s\r\n' '#include <check.h>' '#include "a.h"' 'void add(TCase *);' \
        'int main(void) { TCase *t = tcase_create(""); add(t); tcase_add_test(t, a);' \
        'srunner_run_all(srunner_create(0), CK_NORMAL); }' | iconv -t UTF-16 >cases/hw/all.c
    printf '%s\n' '#include <check.h>' '#include "own.h"' 'static item held;' \
        'START_TEST(b) { ck_assert(!held); } END_TEST' \
        'void add(TCase *t) { tcase_add_test(t, b); }' >cases/hw/b.c
    echo 'typedef int item;' >solutions/hw/own.h
    submit ann hw.c <solutions/hw/hw.c
    submit ann own.h <<<'typedef int thing;'
    grade
    assert_equal "$(verdicts ann)" "passed wrong-output"
}

@test "a hidden file that holds the main and cannot compile costs only its own tests" {
    example
    rm -r cases/hw/{cases.yaml,right,wrong}
    sed -i 's/cmocka #/criterion #/' rubrics/hw.yaml
    printf '%s\n' '#include <criterion/criterion.h>' 'Test(s, a) {}' >cases/hw/sample_tests.c
    printf '%s\n' '#include <criterion/criterion.h>' '#include "own.h"' 'static item held;' \
        'Test(s, b) { cr_assert(!held); }' 'int main(void) { return 0; }' >cases/hw/hidden_tests.c
    echo 'typedef int item;' >solutions/hw/own.h
    submit ann hw.c <solutions/hw/hw.c
    submit ann own.h <<<'typedef int thing;'
    grade
    assert_equal "$(verdicts ann)" "passed wrong-output"
    sed -i 's/Test(s, b)/Test(s, a)/' cases/hw/hidden_tests.c
    refused "hidden_tests.c:4: sample_tests.c also has a test 's.a'"
}

@test "a tool's build that lacks a function, which the marked one has, is not clean" {
    example
    sed -i 's/supply:/c: gcc -std=c11 -O2, &/' rubrics/hw.yaml
    { echo 'inline int twice(int n) { return 2 * n; } int four(void) { return twice(2); }' &&
        cat solutions/hw/hw.c; } | submit ann hw.c
    grade
    assert_equal "$(of ann '[.parts[0].cases[] | "\(.verdict) \(.checks.asan)"] | unique')" '["passed not-checked"]'
    assert_contains "$(of ann .notes)" "does not build for AddressSanitizer"
}

@test "a mistake in the tests is the course's, and holds marks back" {
    example
    submit ann hw.c <solutions/hw/hw.c
    cp cases/hw/hidden_tests.c sound.c
    sed 's/assert_false(/assert_false(nonsense, /' sound.c >cases/hw/hidden_tests.c
    refused "the test test_empty in cases/hw/hidden_tests.c does not compile"
    run "$CGRADE" grade --valgrind off
    assert_status 3
    assert_equal "$(of ann .score)" null
    assert_contains "$(<reports/hw/feedback/ann.txt)" "does not compile; 'cgrade check' says more"
    sed 's/cmocka_unit_test(test_empty),/& {"by_hand", test_empty},/' sound.c >cases/hw/hidden_tests.c
    refused "cmocka has the test 'by_hand' of hw, which would not be marked"
    sed 's/return cmocka_run.*/return 0;/' sound.c >cases/hw/hidden_tests.c
    refused "is never run"
}

@test "check names a framework's package that is missing" {
    grep -E -A1 '^format|name: criterion' rubrics/calc.yaml | sed 's/^--$/parts:/' >rubrics/lacking.yaml
    # shellcheck disable=SC2016 # $@ belongs to the inner shell.
    run unshare --user --map-root-user --mount sh -c \
        'mount -t tmpfs none /usr/include/criterion && exec "$@"' hidden "$CGRADE" check lacking
    assert_status 2
    assert_contains "$output" "need Criterion, which is not installed; run: sudo apt-get install libcriterion-dev"
}

@test "settings that cannot work are refused" {
    example
    cp rubrics/hw.yaml sound.yaml
    sed 's/cmocka #/gtests #/' sound.yaml >rubrics/hw.yaml
    refused "unknown framework 'gtests'"
    sed 's/cmocka #/catch2 #/' sound.yaml >rubrics/hw.yaml
    refused "there is no Catch2 test in sample_tests.c, hidden_tests.c"
    sed 's/cmocka #/unity #/; s/\[stack.h\]/[sample_tests.c], makefile: true/' sound.yaml >rubrics/hw.yaml
    refused "the course supplies Unity itself"
    refused "take sample_tests.c out of 'supply'"
    refused "use no Makefile"
    cp sound.yaml rubrics/hw.yaml
    touch cases/hw/a.{in,out}
    refused "the case 'a' is not a unit test"
    printf 'format: 1\ncases:\n  test_empty: {also_stdin: {again: a.in}}\n' >cases/hw/cases.yaml
    refused "case 'test_empty' is a unit test, so it cannot have"
}

@test "Criterion tests in supply are refused, and nobody gets a zero for them" {
    make_course '    build: {libraries: -lcriterion, supply: [t.c]}'
    printf '#include <criterion/criterion.h>\nTest(s, t) {}\n' >cases/sum/t.c
    submit ann <<<'int one(void) { return 1; }'
    refused "'tests: {framework: criterion, sources: [t.c]}'"
    run "$CGRADE" grade --valgrind off
    assert_equal "$(of ann .score)" null
    run "$CGRADE" rerun ann sum small
    assert_contains "$output" "holds Criterion tests"
}
