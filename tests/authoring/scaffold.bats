#!/usr/bin/env bats
# cgrade init and cgrade new.
load ../support/common
load ../support/course

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

course_make() {
    run env -u MAKEFLAGS -u CGRADE make -s "$@"
}

@test "a new assignment passes grade, bless and verify at once, in a folder with an awkward name" {
    "$CGRADE" init "my course's #1"
    cd "my course's #1"
    course_make new ASSIGNMENT=week-1
    assert_status 0
    course_make grade VALGRIND=off
    assert_status 0
    assert_equal "$(REPORT=reports/week-1/report.json of reference .score)" 100
    course_make bless
    assert_contains "$output" "0 files written, 4 already right."
    course_make verify VALGRIND=off
    assert_status 0
}

@test "the Makefile has every target of mk/marking.mk, and finds a cgrade with an awkward path" {
    local tools="$PWD/it's \$a #tool, (really)"
    mkdir -p "$tools/bin"
    cp "$CGRADE" "$tools/bin"
    "$tools/bin/cgrade" init course
    cd course
    course_make
    for target in $(sed -n 's/^\([a-z-]*\):.* ## .*/\1/p' "$ROOT/mk/marking.mk") VALGRIND=off; do
        assert_contains "$output" "  $target "
    done
    course_make new ASSIGNMENT=null
    assert_status 0
    rm -r "$tools"
    PATH=$(dirname "$CGRADE"):$PATH course_make check
    assert_equal "$output" "null: 1 part, 4 cases, 1 rule, 100 marks"
    course_make check CGRADE=missing
    assert_contains "$output" "cgrade is not on PATH"
}

@test "init keeps what is there, and --examples copies assignments that load" {
    mkdir -p course/rubrics
    echo mine >course/Makefile
    ln -s nowhere course/.gitignore
    run "$CGRADE" init --examples course
    assert_status 0
    assert_contains "$output" "Kept your own Makefile."
    assert_equal "$(cat course/Makefile) $(readlink course/.gitignore)" "mine nowhere"
    assert_equal "$("$CGRADE" check --course course)" "$("$CGRADE" check --course "$ROOT")"
    run "$CGRADE" init --examples course
    assert_contains "$output" "0 files written"
    run "$CGRADE" init course/Makefile
    assert_status 2
}

@test "an installed cgrade takes its examples from share/" {
    mkdir -p usr/bin usr/share/cgrade/course/{rubrics,cases,solutions}
    cp "$CGRADE" usr/bin
    echo installed >usr/share/cgrade/course/rubrics/a.yaml
    usr/bin/cgrade init --examples course
    assert_equal "$(cat course/rubrics/*)" installed
}

@test "new refuses a bad name, a name in use and a folder that is no course, and writes nothing" {
    run "$CGRADE" new week1
    assert_status 2
    assert_contains "$output" "cgrade init"
    mkdir -p rubrics solutions/week1
    for name in week1 ../up 'two words' ''; do
        run "$CGRADE" new "$name"
        assert_status 2
    done
    assert_equal "$(find . -type f)" ""
}
