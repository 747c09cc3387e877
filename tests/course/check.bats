#!/usr/bin/env bats

load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p rubrics cases/sum
    echo '1 2' >cases/sum/small.in
    echo 3 >cases/sum/small.out
    echo 'parts: [{name: sum, marks: 10}]' >rubrics/week1.yaml
}

@test "check sums up each assignment" {
    echo 'parts: [{name: sum, marks: 4, extra-credit: true}]' >rubrics/bonus.yml
    run "$CGRADE" check
    assert_status 0
    assert_equal "$output" "bonus: 1 part, 1 case, 0 rules, 0 marks and 4 of extra credit
week1: 1 part, 1 case, 0 rules, 10 marks"
}

@test "a faulty rubric is a usage error and hides no other" {
    printf 'parts:\n  - {name: sum, marks: ten}\n' >rubrics/faulty.yaml
    run --separate-stderr "$CGRADE" check
    assert_status 2
    assert_contains "$output" "week1: 1 part"
    # shellcheck disable=SC2154 # set by run
    assert_contains "$stderr" "rubrics/faulty.yaml:2: 'marks' must be a number"
    run "$CGRADE" check week1
    assert_status 0
}

@test "an unknown assignment gets the nearest name" {
    run "$CGRADE" check week
    assert_status 2
    assert_contains "$output" "there is no assignment 'week'; did you mean 'week1'?"
    run "$CGRADE" check ../rubrics/week1
    assert_status 2
}

@test "a rubric needs one plain name" {
    cp rubrics/week1.yaml 'rubrics/week1 copy.yaml'
    run "$CGRADE" check
    assert_status 2
    assert_contains "$output" "rubrics/week1 copy.yaml:1: rename this rubric"
    mv 'rubrics/week1 copy.yaml' rubrics/week1.yml
    run "$CGRADE" check
    assert_status 2
    assert_contains "$output" "there is also a week1.yaml"
}

@test "a folder with no rubric says how to make one" {
    run "$CGRADE" check --course cases
    assert_status 2
    assert_contains "$output" "cgrade init"
}

@test "the example in docs/rubric.md is a working rubric" {
    awk '/^```yaml/ { copying = 1; next } copying && /^```/ { exit } copying' \
        "$ROOT/docs/rubric.md" >rubrics/week1.yaml
    run "$CGRADE" check
    assert_status 0
    assert_equal "$output" "week1: 1 part, 1 case, 1 rule, 100 marks"
}
