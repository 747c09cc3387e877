#!/usr/bin/env bats
# Only changed work runs again, and a narrowed run loses nothing.

load ../support/common
load ../support/course

setup() {
    make_course
    submit ann <<<"$SUM_RIGHT"
    submit bob <<<"${SUM_RIGHT/a + b/3}"
}

add_second_part() {
    printf '  - {name: again, marks: 5, cases: {folder: cases/sum}}\n' >>rubrics/adding.yaml
    submit ann again.c <<<"$SUM_RIGHT /* again */"
}

records() {
    find reports/.records -type f | wc -l
}

@test "with nothing changed, or only weights, hints and policy, nothing runs" {
    grade
    before=$(records)
    printf '  large: {weight: 3, hint: Add them.}\n' >>cases/sum/cases.yaml
    printf 'memory: {leak: 1}\ncap: 9\n' >>rubrics/adding.yaml
    grade
    assert_lacks "$output" "Marked"
    assert_equal "$(records)" "$before"
    assert_equal "$(of ann .score) $(of bob .score)" "9 2.5"
}

@test "a new case runs only that case" {
    rm -r submissions/bob
    grade --valgrind on
    before=$(records)
    echo '2 2' >cases/sum/equal.in
    echo 4 >cases/sum/equal.out
    grade --valgrind on
    assert_equal "$(verdicts ann)" "passed passed passed"
    assert_equal $(($(records) - before)) 5 # its three runs, the part's result, the run's list
}

@test "a changed expected file is judged again with no new run" {
    export CGRADE_DIAGNOSE=off # which would run the wrong output under gdb
    grade
    before=$(records)
    echo 3 >cases/sum/large.out
    grade
    assert_equal "$(verdicts ann), $(verdicts bob)" "wrong-output passed, passed passed"
    assert_equal $(($(records) - before)) 4 # two results, the wrong output, the run's list
}

@test "a resubmission runs only the part that changed" {
    add_second_part
    grade
    submit ann again.c <<<"${SUM_RIGHT/a + b/0}"
    grade
    assert_contains "$output" "Marked 1 of 1 part "
    assert_equal "$(of ann '[.parts[].score]')" "[10,0]"
}

@test "a changed limit or compiler flag is never answered from old records" {
    submit bob <<<"${SUM_RIGHT/a + b/a + b + OFFSET}
__attribute__((constructor)) static void fill(void) { static char big[64 << 20]; __builtin_memset(big, 1, sizeof big); }"
    for offset in 0 1; do
        sed -i '/^build/d' rubrics/adding.yaml
        echo "build: {c: gcc -DOFFSET=$offset}" >>rubrics/adding.yaml
        grade --student bob
        assert_equal "$(of bob .score)" $((10 - 10 * offset))
    done
    echo 'limits: {memory: 32MB}' >>rubrics/adding.yaml
    grade --student bob
    assert_equal "$(verdicts bob)" "out-of-memory out-of-memory"
}

@test "damaged records are made again" {
    grade
    cp reports/adding/report.json before.json
    find reports/.records -type f -exec truncate -s 50 {} +
    grade
    cmp before.json reports/adding/report.json
}

@test "--student runs one student, and keeps the others' earlier marks in the report" {
    grade --student bob
    assert_equal "$(jq -c '[.submissions[].id]' reports/adding/report.json)" '["bob"]'
    grade --student ann
    assert_lacks "$(grep -E '^[0-9]' <<<"$output")" bob
    assert_equal "$(jq -c '[.submissions[].score]' reports/adding/report.json)" '[10,5]'
    run "$CGRADE" grade --student cy
    assert_status 2
    assert_contains "$output" "no submission has the id 'cy'"
}

@test "--part runs one part, and never passes its marks off as a total" {
    add_second_part
    grade --part again --student ann
    assert_equal "$(of ann '[.score, (.parts[] | .name, .score)]')" '[null,"again",5]'
    run "$CGRADE" grade --part third
    assert_status 2
    assert_contains "$output" "the parts are: sum, again"
}

@test "--min-score fails a run with a mark below it" {
    grade --min-score 5
    run "$CGRADE" grade --valgrind off --min-score 5.5
    assert_status 1
    run "$CGRADE" grade --min-score half
    assert_status 2
}

@test "a CPU limit can be a multiple of the reference's time" {
    echo 'limits: {cpu: 10x}' >>rubrics/adding.yaml
    submit bob <<<"${SUM_RIGHT/return 0;/for (volatile long i = 0; i < (a > 9) * 20000000000; i++); return 0;}"
    grade
    assert_equal "$(verdicts ann), $(verdicts bob)" "passed passed, timed-out passed"
    assert_contains "$(cat reports/adding/feedback/bob.txt)" "the limit is 1 s"
}

@test "a seed from the clock is the same on every marking, and new for each case and attempt" {
    printf '#include <stdio.h>\n#include <time.h>\nint main(void) { printf("%%ld\\n", (long)time(0)); }\n' | submit bob
    seen() {
        "$CGRADE" rerun --valgrind off bob sum "$1" 2>/dev/null | sed -n '/^Output:/{n;s/[^0-9]//gp}'
    }
    first=$(seen small)
    assert_equal "$(seen small)" "$first"
    [[ $first -gt 0 && $(seen large) != "$first" ]]
    submit bob <<<"#include <time.h>
${SUM_RIGHT/a + b/time(0) == $first ? 0 : a + b}"
    grade --student bob
    assert_equal "$(verdicts bob)" "passed wrong-output"
    sed -i 's/visible: true/attempts: 2/' cases/sum/cases.yaml
    grade --student bob
    assert_equal "$(verdicts bob)" "passed passed"
}

@test "the submissions folder is never changed, and cannot hold the reports" {
    before=$(find submissions -printf '%p %T@ %s\n' | sort)
    grade
    run "$CGRADE" grade --out submissions/out
    assert_status 2
    assert_equal "$(find submissions -printf '%p %T@ %s\n' | sort)" "$before"
}
