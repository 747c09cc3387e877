#!/usr/bin/env bats
load ../support/common
load ../support/course
load ../support/spread

setup_file() {
    share_class
    # One shard marks its share, and the others find theirs in their records.
    for i in 1 3; do
        mkdir "job $i"
        cp -r local/.records "job $i"
    done
    for i in 1 2 3; do
        "$CGRADE" grade --valgrind off --shard $i/3 --out "job $i" >/dev/null 2>&1
        mkdir -p "downloads/artifact-$i"
        cp "job $i/shard-$i-of-3.tar.gz" "downloads/artifact-$i"
    done
}

setup() {
    enter_class
}

# refused TEXT [ARGUMENT...]: merging the downloads fails with this text, and writes no report.
refused() {
    run "$CGRADE" merge downloads "${@:2}"
    assert_status 2
    assert_contains "$output" "$1"
    [[ ! -e reports/adding ]]
}

# reshard OPTION...: marks shard 2 again, from its records where it can, into the downloads.
reshard() {
    grade --shard 2/3 --out 'job 2' "$@"
    cp 'job 2/shard-2-of-3.tar.gz' downloads/artifact-2
}

@test "the merge equals a local run, with no tool to run anything" {
    assert_equal "$(ls 'job 2')" shard-2-of-3.tar.gz
    run env PATH=/nonexistent "$CGRADE" merge downloads
    assert_status 0
    assert_lacks "$output" 'Sandbox:'
    same_as_local reports
    diff -r local/adding/feedback reports/adding/feedback
    assert_equal "$(verdicts wrong)" 'wrong-output wrong-output'
}

@test "shards that share one folder are merged by Make, which applies MIN_SCORE" {
    for i in 2 3; do
        grade --shard $i/3 --out 'job 1'
    done
    run make -s -C "$ROOT" -o tool merge CGRADE="env -C '$PWD' '$CGRADE'" OUT='job 1' MIN_SCORE=5
    assert_contains "$output" '3 submissions of adding did not reach 5'
    same_as_local 'job 1'
}

@test "the merge takes files, the same one twice, and its own weights" {
    sed -i 's/marks: 10/marks: 30/' rubrics/adding.yaml
    run "$CGRADE" merge downloads/*/*.tar.gz 'job 1'
    assert_status 0
    assert_equal "$(of right .score)" 30
}

@test "every missing shard is named" {
    rm -r downloads/artifact-{1,3}
    refused 'missing shards: 1/3, 3/3'
    rm -r downloads/*
    refused 'there is no shard-*-of-*.tar.gz in downloads'
    grade --shard 2/40 --out local
    refused 'missing shards: 1/40, 3/40 to 40/40' local
    refused 'there is no file or folder nowhere' nowhere
}

@test "a shard of another split is refused" {
    grade --shard 1/2 --out local
    refused 'split into 3 and local/shard-1-of-2.tar.gz of one into 2' local
}

@test "a shard of another course is refused" {
    echo 4 >cases/sum/small.out
    refused 'shard-1-of-3.tar.gz was marked with another course'
}

@test "a shard of other submissions is refused" {
    submit late <<<"$SUM_RIGHT"
    reshard
    rm -r submissions/late
    refused 'shard-2-of-3.tar.gz was marked with another set of submissions'
}

@test "a shard of another cgrade is refused" {
    other_build other
    CGRADE=other/bin/cgrade refused 'shard-1-of-3.tar.gz was made by another cgrade'
}

@test "a damaged shard is refused, and so is one of an older format" {
    truncate -s -200 downloads/artifact-3/*
    refused 'shard-3-of-3.tar.gz is damaged'
    echo '{"format": 1, "kind": "shard"}' >manifest.json
    tar -czf downloads/artifact-1/shard-1-of-3.tar.gz manifest.json
    refused 'shard-1-of-3.tar.gz is damaged, or is not a shard of this version of cgrade'
}

@test "a shard's grader errors stay grader errors, even where the merge has records" {
    mkdir tools
    printf '#!/bin/sh\necho the disk is on fire\n' >tools/bats
    chmod +x tools/bats
    PATH=$PWD/tools:$PATH run "$CGRADE" grade --valgrind off --shard 2/3 --out failed
    assert_status 3
    refused 'are different runs of shard 2/3' failed
    run "$CGRADE" merge --out local downloads/artifact-{1,3} failed
    assert_status 3
    assert_contains "$output" 'withheld. Grader error: Bats did not run it: the disk is on fire'
    assert_equal "$(jq -c '[.submissions[] | select(.parts[0].status == "grader-error") | .score] | unique' local/adding/report.json)" '[null]'
}

@test "later runs reuse merged results, and the report names the weakest sandbox" {
    reshard --sandbox none --allow-unsafe
    "$CGRADE" merge downloads
    assert_equal "$(jq -r .sandbox reports/adding/report.json)" none
    grade
    assert_lacks "$output" 'Marked '
    assert_equal "$(jq -r .sandbox reports/adding/report.json)" none
    grade --sandbox "$(jq -r .sandbox local/adding/report.json)"
    assert_contains "$output" 'Marked 1 of 1 part'
    same_as_local reports
}

@test "merged results serve a machine that has no sandbox, until something has to run" {
    mkdir -p bare/bin
    cp "$CGRADE" bare/bin
    bare/bin/cgrade merge downloads
    run bare/bin/cgrade explain --valgrind off wrong
    assert_status 0
    submit late <<<"$SUM_RIGHT // new"
    run bare/bin/cgrade grade --valgrind off
    assert_status 3
    assert_contains "$output" 'no sandbox here'
}

@test "shards that measure the reference differently leave the class one limit" {
    local spin='#define _GNU_SOURCE
#include <sys/resource.h>
static void spin(long ms) {
    for (struct rusage u = {0}; (u.ru_utime.tv_sec + u.ru_stime.tv_sec) * 1000 + (u.ru_utime.tv_usec + u.ru_stime.tv_usec) / 1000 < ms;) getrusage(RUSAGE_SELF, &u);
}'
    rm -r submissions/* cases/sum/large.*
    echo '    limits: {cpu: 10x}' >>rubrics/adding.yaml
    # An odd limit on message queues, which programs inherit, stands for a slow machine.
    echo "$spin
${SUM_RIGHT/return 0;/struct rlimit r; getrlimit(RLIMIT_MSGQUEUE, \&r); spin(r.rlim_cur == 1234 ? 150 : 0); return 0;}" >solutions/sum/sum.c
    submit slow <<<"$spin
${SUM_RIGHT/return 0;/spin(1200); return 0;}"
    grade --shard 1/2 --out fast
    (ulimit -q 1234 && grade --shard 2/2 --out slow)
    "$CGRADE" merge fast slow
    assert_equal "$(of slow .status) $(verdicts slow)" 'needs-attention timed-out'
    assert_contains "$(of slow .notes)" "tighter CPU limit than the class's"
    grade
    assert_equal "$(of slow .status) $(verdicts slow)" 'graded passed'
}

@test "a wrong --shard is a usage error" {
    run "$CGRADE" grade --shard 0/3
    assert_status 2
    assert_contains "$output" 'with i from 1 to n'
    run "$CGRADE" grade --shard 1/3 --student right
    assert_status 2
    assert_contains "$output" 'cannot go with --student'
}
