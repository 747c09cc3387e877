#!/usr/bin/env bats
# What the CI templates rely on: collecting repositories, and marking one of them with the kit.
load ../support/common
load ../support/course

COLLECT=$ROOT/ci-templates/collect-submissions

setup() {
    make_course
}

# repository NAME [FILE]: commits standard input, by default as sum.c.
repository() {
    git init -q "../$1"
    mkdir -p "$(dirname "../$1/${2-sum.c}")"
    cat >"../$1/${2-sum.c}"
    git -C "../$1" add .
    git -C "../$1" -c user.name=test -c user.email=test@example.invalid commit -qm work
}

@test "each repository's head or tag is marked, and an empty one needs attention" {
    repository ann <<<"$SUM_RIGHT"
    repository ann .gitattributes <<<'*.c export-ignore'
    repository bob <<<"$SUM_RIGHT"
    git -C ../bob tag final
    repository bob <<<'broken since'
    git init -q ../cat
    printf '\xef\xbb\xbfann ../ann\r\n# a comment\r\n\r\nbob\t../bob final\r\ncat ../cat' >list
    run "$COLLECT" list inputs
    assert_status 0
    grade --submissions inputs
    assert_equal "$(jq -c '[.submissions[] | [.id, .score]]' reports/adding/report.json)" \
        '[["ann",10],["bob",10],["cat",null]]'
}

@test "a list in UTF-16 reads the same" {
    repository ann <<<"$SUM_RIGHT"
    echo 'ann ../ann' | iconv -t UTF-16 >list
    "$COLLECT" list inputs
    assert_equal "$(tar -tf inputs/ann.tar)" sum.c
}

@test "a repository that cannot be fetched, or a bad list, fails the job" {
    repository ann <<<"$SUM_RIGHT"
    while IFS='|' read -r list message; do
        printf '%b' "$list" >list
        run "$COLLECT" list inputs
        assert_status 2
        assert_contains "$output" "$message"
    done <<'ROWS'
bob ../gone\nann ../ann\ncat ../lost|could not fetch: bob cat
ann ../ann\nann ../ann|list:2: ann is listed twice
../ann ../ann|list:1: expected an id
ann|list:1: expected an id
# nobody|names no repository
ROWS
}

@test "a push is checked with the kit: a summary, annotations, JUnit and a least score, and nothing hidden" {
    "$CGRADE" kit adding
    mkdir kit
    tar -xzf reports/adding-kit.tar.gz -C kit --strip-components=1
    repository ann src/sum.c <<'C'
#include <stdlib.h>
int main(void) {
    return !malloc(8);
}
C
    git -C ../ann archive --output "$PWD/you.tar" HEAD
    GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY=summary run "$CGRADE" grade --course kit --submissions you.tar \
        --out checked --valgrind off --min-score 5
    assert_status 1
    assert_contains "$output" 'did not reach 5'
    assert_contains "$output" '::warning file=src/sum.c,line=3,'
    assert_contains "$(<summary)" small
    assert_equal "$(xmllint --xpath 'count(//testcase[failure])' checked/adding/junit.xml)" 2
    run prove -e cat checked/adding/results.tap
    assert_contains "$output" 'Failed: 2'
    assert_lacks "$output" 'Parse errors'
    assert_equal "$(grep -rlw 4567 summary checked/adding kit/cases kit/rubrics)" ''
}
