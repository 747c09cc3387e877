#!/usr/bin/env bats
# Programs that start threads, under ThreadSanitizer.

load ../support/common
load ../support/course
load ../containment/site

PROGRAMS=$ROOT/tests/fixtures/threads

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_course '    build: {c: gcc -fsanitize=address, c++: g++}
    memory: {leak: 1}
    rules: [{name: clean, check: no-findings, marks: 2}]'
    rm cases/sum/large.*
    submit plain <<<"$SUM_RIGHT"
    for id in posix c11 racy; do
        submit "$id" <"$PROGRAMS/$id.c"
    done
    sed 's/total += 2/__asm__("mfence"); &/' "$PROGRAMS/racy.c" | submit assembly
    sed 's/total += 2/atomic_thread_fence(memory_order_acquire); &/' "$PROGRAMS/racy.c" | submit fence
    sed 's/pthread_join(thread, NULL)/pthread_key_t key; pthread_key_create(\&key, NULL); pthread_cancel(thread); &/' \
        "$PROGRAMS/racy.c" | submit cancels
    submit cxx sum.cpp <<'CXX'
#include <cstdio>
#include <thread>
int main() {
    static long one, two;
    std::thread first([] { one = 1; }), second([] { one = 1; two = 2; });
    first.join(), second.join();
    std::printf("%ld\n", one + two);
}
CXX
    "$CGRADE" grade --valgrind off >/dev/null
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

# checked ID: its status, its score and what TSan made of its case.
checked() {
    of "$1" '"\(.status) \(.score) \(.parts[0].cases[0].checks.tsan)"'
}

only() {
    cp -r "$BATS_FILE_TMPDIR/course" "$BATS_TEST_TMPDIR/own"
    cd "$BATS_TEST_TMPDIR/own" || return
    mv submissions all
    mkdir submissions
    for id; do
        mv "all/$id" submissions
    done
}

@test "a race names both lines, and costs nothing where the rubric does not name it" {
    assert_equal "$(checked racy)" 'graded 12 findings'
    assert_equal "$(of racy '.parts[0].cases[0].findings[] | [.kind, .tool, .line, .origin.line, .origin.label]')" \
        '["data-race","tsan",9,17,"also used by another thread"]'
    assert_contains "$(cat reports/adding/feedback/racy.txt)" 'sum.c:17'
    assert_equal "$(findings cxx)" 'data-race tsan sum.cpp:5'
}

@test "right programs are clean, and one with no threads is not TSan's concern" {
    for id in posix c11; do
        assert_equal "$id $(checked "$id") $(findings "$id")" "$id graded 12 clean "
    done
    assert_equal "$(of plain '.parts[0].cases[0].checks | keys')" '["asan","valgrind"]'
}

@test "a race costs what the rubric names, and what TSan cannot follow is neither clean nor charged" {
    only plain c11 racy fence assembly
    for id in fence cancels; do
        assert_equal "$(checked "$id")" 'graded 12 not-checked'
    done
    sed -i 's/leak: 1/data-race: 3/' rubrics/adding.yaml
    grade
    assert_equal "$(checked racy), $(checked c11), $(checked plain)" \
        'graded 9 findings, graded 12 clean, graded 12 null'
    assert_equal "$(checked fence), $(checked assembly)" \
        'needs-attention 12 not-checked, needs-attention 12 not-checked'
    sed -i 's/check: no-findings/&, names: [data-race]/' rubrics/adding.yaml
    run "$CGRADE" grade --valgrind off
    assert_equal "$(jq -c '[.submissions[] | {(.id): .parts[0].rules[0].passed}] | add' reports/adding/report.json)" \
        '{"assembly":null,"c11":true,"fence":null,"plain":true,"racy":false}'
}

@test "the example's deadlock is called one, with the line of each thread" {
    cd "$BATS_TEST_TMPDIR"
    "$CGRADE" init . >/dev/null
    "$CGRADE" new --kind threads hw >/dev/null
    rm cases/hw/rush.*
    sed -i '/rush/d' cases/hw/cases.yaml rubrics/hw.yaml
    sed -i 's/wall: 2s/wall: 500ms/' rubrics/hw.yaml
    submit stuck hw.c <cases/hw/wrong/keeps-the-lock.c
    grade
    assert_contains "$(cat reports/hw/feedback/stuck.txt)" 'This is a deadlock'
    assert_contains "$(cat reports/hw/feedback/stuck.txt)" 'office_seats_left waits at hw.c:23 for a lock'
}

@test "under Landlock too, and check-leaks tells of it" {
    only posix racy
    run "$CGRADE" check-leaks --valgrind off --sandbox landlock
    assert_status 1
    assert_contains "$output" 'Data race at sum.c:9 and sum.c:17 (ThreadSanitizer)'
    assert_contains "$output" '1 finding and 0 unchecked cases in 2 submissions'
}

@test "a program that TSan cannot lay out in memory is not clean" {
    only racy
    sed -i 's/gcc -fsanitize=address/gcc -fPIE -pie -Xlinker -Ttext-segment=0x200000000000/' rubrics/adding.yaml
    grade
    assert_equal "$(verdicts racy) $(of racy '.parts[0].cases[0].checks.tsan')" 'passed not-checked'
}

@test "a TSan that has gone blind checks nothing, and withholds the mark only if races cost marks" {
    only racy
    # shellcheck disable=SC2016 # For the inner shell.
    local blind=(in_private_mounts 'mount --bind /dev/null "$(gcc -print-file-name=libtsan.so)"')
    run "${blind[@]}" "$CGRADE" grade --valgrind off --fresh
    assert_status 0
    assert_equal "$(checked racy)" 'graded 12 not-checked'
    assert_contains "$(of racy .notes)" 'ThreadSanitizer does not work on the marking machine'
    sed -i 's/leak: 1/data-race: 3/' rubrics/adding.yaml
    run "${blind[@]}" "$CGRADE" grade --valgrind off
    assert_status 3
    assert_equal "$(of racy .score)" null
    grade
    assert_equal "$(checked racy)" 'graded 9 findings'
}
