# Which runs are made under gdb, for which kinds of case, and in which sandboxes.

load ../support/common
load ../support/course
load ../containment/site

NULL_IN_GET='static int get(int *p) {
    return *p;
}'

teardown() {
    [[ -z ${SITE-} ]] || site_remove
}

feedback() {
    cat "reports/adding/feedback/$1.txt"
}

# Only the record of a gdb job has the log that the script writes.
debugger_jobs() {
    grep -rla debugger reports/.records | wc -l
}

@test "a right and clean program costs no job" {
    make_course
    submit ann <<<"$SUM_RIGHT"
    CGRADE_DIAGNOSE=off grade --out off
    grade --out on
    assert_equal "$(find on/.records -type f -printf '%P\n' | sort)" "$(find off/.records -type f -printf '%P\n' | sort)"
}

@test "cases with one cause share a run, and cases with two causes do not share a line" {
    make_course
    for n in 5 6 7; do
        echo "$n 1" >"cases/sum/more-$n.in"
        echo $((n + 1)) >"cases/sum/more-$n.out"
    done
    submit ann <<<"$NULL_IN_GET"$'\nint main(void) { return get(0); }'
    grade
    assert_equal "$(debugger_jobs)" 1
    assert_contains "$(feedback ann)" 'Values in small: p is NULL'
    submit bob <<'END'
#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);
    if (a % 2 == 1 && a < 7)
        printf("%d\n", a);
    else
        printf("%d\n", b);
}
END
    grade
    assert_equal "$(of bob '[.parts[0].cases[] | .diagnosis.calls[0].line]')" '[8,6,8,8,6]'
}

@test "one bug that prints wrongly at many lines is told briefly after the first two" {
    make_course
    local program='#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);' word n=0
    for word in one two three four five six; do
        echo "$((++n)) 1" >"cases/sum/$word.in"
        echo "$word $((n + 1))" >"cases/sum/$word.out"
        echo "  $word: {visible: true}" >>cases/sum/cases.yaml
        program+=$'\n'"    if (a == $n) printf(\"$word %d\\n\", a - b);"
    done
    rm cases/sum/{small,large}.*
    sed -i /small/d cases/sum/cases.yaml
    submit ann <<<"$program }"
    grade
    assert_equal "$(of ann '[.fixes[].line] | sort')" '[5,6,7,8,9,10]'
    assert_equal "$(feedback ann | grep -c 'Values in')" 2
    (($(feedback ann | wc -l) <= 80))
}

@test "output that fails a comparison with no first difference is blamed on no line" {
    make_course '    compare: contains'
    submit ann <<<"${SUM_RIGHT/a + b/a - b}"
    grade
    assert_equal "$(of ann '[.fixes[].line]') $(debugger_jobs)" '[null] 0'
}

@test "a fault, an exit or a wrong answer in a supplied driver is traced to the student's function" {
    make_course '    build: {supply: [driver.c]}'
    cat >cases/sum/driver.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int add(int a, int b);
char *name(void);
int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);
    printf("%d\n", add(a, b));
    free(name());
}
END
    rm cases/sum/large.*
    local add=$'#include <stdlib.h>\nint add(int a, int b) {\n' name=$'}\nchar *name(void) {\n'
    submit literal <<<"$add"$'return a + b;\n'"$name"$'return "sum";\n}'
    submit wrong <<<"$add"$'return a - b;\n'"$name"$'return NULL;\n}'
    submit exits <<<"$add"$'exit(a);\n'"$name"$'return NULL;\n}'
    grade
    assert_contains "$(feedback literal)" 'at sum.c:6 ('
    assert_contains "$(feedback literal)" 'calls this function, and then frees a pointer that did not come from malloc'
    assert_contains "$(feedback wrong)" 'Wrong output at sum.c:3 ('
    assert_contains "$(feedback exits)" 'at sum.c:3 ('
    assert_contains "$(feedback exits)" 'Values in small: a = 1'
}

@test "a dialogue keeps its terminal, and a Bats test its arguments" {
    make_course
    rm cases/sum/*
    printf '< First:\n> 4\n< Second:\n> 0\n< 4\n' >cases/sum/talk.talk
    printf 'format: 1\ncases:\n  talk: {dialogue: talk.talk, visible: true}\n  script: {visible: true}\n' \
        >cases/sum/cases.yaml
    printf '@%s\n' $'test "script" {\n    student "two words" more\n}' >cases/sum/checks.bats
    submit ann <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int argc, char **argv) {
    int a = 0, b = 0;
    if (!isatty(1))
        argv[argc][0] = argv[1][0];
    printf("First: ");
    scanf("%d", &a);
    printf("Second: ");
    scanf("%d", &b);
    printf("%d\n", a / b);
}
END
    grade
    assert_contains "$(feedback ann)" 'Values in talk: a = 4; b = 0'
    assert_contains "$(feedback ann)" 'argv[1] = "two words"'
}

@test "a unit test's crash and endless loop have their lines and values" {
    make_course $'    limits: {cpu: 200ms}\n    tests: {framework: cmocka, sources: [checks.c]}'
    rm cases/sum/*
    printf 'int first(int *p) { return p ? *p : 0; }\nint halve(int n) { return n / 2; }\n' >solutions/sum/sum.c
    printf 'format: 1\ncases:\n  reads: {visible: true}\n  halves: {visible: true}\n' >cases/sum/cases.yaml
    cat >cases/sum/checks.c <<'END'
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <cmocka.h>
int first(int *p);
int halve(int n);
static void reads(void **state) { assert_int_equal(first(NULL), 0); }
static void halves(void **state) { assert_int_equal(halve(7), 3); }
int main(void) {
    const struct CMUnitTest all[] = {cmocka_unit_test(reads), cmocka_unit_test(halves)};
    return cmocka_run_group_tests(all, NULL, NULL);
}
END
    submit ann <<'END'
int first(int *p) {
    return *p;
}
int halve(int n) {
    while (n % 2 == 1) {
    }
    return n / 2;
}
END
    grade
    assert_contains "$(feedback ann)" 'p is NULL'
    assert_contains "$(feedback ann)" 'Timed out at sum.c:5 ('
    assert_contains "$(feedback ann)" 'n = 7'
}

# gdb would leave at once if it ran the script that this program carries.
submit_crash_with_script() {
    submit "$1" <<END
$NULL_IN_GET
__asm__(".pushsection .debug_gdb_scripts, \"MS\", @progbits, 1\n.byte 4\n"
        ".asciz \"leave\\\\nimport os; os._exit(0)\\\\n\"\n.popsection");
int main(void) { return get(0); }
END
}

@test "gdb works for an ordinary user under each layer, and runs no script of the program's" {
    site_make ordinary
    printf 'format: 1\ncases:\n  first: {visible: true}\n' >cases/sum/cases.yaml
    rm -r submissions/honest
    submit_crash_with_script ann
    chmod -R a+rX submissions
    for layer in bubblewrap landlock; do
        site_grade --sandbox "$layer"
        assert_contains "$output" "Sandbox: $layer"
        assert_contains "$(feedback ann)" 'Values in first: p is NULL'
    done
    assert_site_unharmed
}

@test "with a gdb that does not work, the feedback is as it is without one" {
    make_course
    submit ann <<<"$NULL_IN_GET"$'\nint main(void) { return get(0); }'
    CGRADE_DIAGNOSE=off grade --out off
    run in_private_mounts "mount --bind /bin/false $(realpath "$(command -v gdb)")" \
        "$CGRADE" grade --valgrind off
    assert_status 0
    assert_contains "$(feedback ann)" 'at sum.c:2 ('
    cmp reports/adding/feedback/ann.txt off/adding/feedback/ann.txt
}
