# Choosing a layer, and what each does where the machine or the course is unusual.
# shellcheck disable=SC2016 # The scripts in single quotes are for an inner shell.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

# A bwrap that fails as it does in Docker or on Ubuntu 24.04.
break_bwrap() {
    mkdir -m 755 "$SITE/fakes"
    printf '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2\nexit 1\n' >"$SITE/fakes/bwrap"
    chmod 755 "$SITE/fakes/bwrap"
    PATH=$SITE/fakes:$PATH
}

# check_course_under FOLDER LAYER: marks a copy of the course that lies in a tmpfs over FOLDER.
check_course_under() {
    site_make
    site_submit reads-answers include-answers make-reads-answers
    sed -i "s|$SITE/course|$1/course|" cases/sum/common.h submissions/*/*
    run in_private_mounts "mount -t tmpfs -o mode=755 none $1; cp -a . $1/course; cd $1/course" \
        "${MARKER[@]}" grade --valgrind off --sandbox "$2" --out "$SITE/course/reports"
    assert_status 0
    assert_equal "$(verdicts honest)" 'passed passed'
    assert_equal "$(verdicts reads-answers)" 'wrong-output wrong-output'
    assert_equal "$(verdicts make-reads-answers)" 'wrong-output wrong-output'
    assert_equal "$(verdicts include-answers)" 'not-run not-run'
}

@test "bubblewrap hides a course under /usr/local" {
    check_course_under /usr/local bubblewrap
}

@test "landlock hides a course under /usr/local" {
    check_course_under /usr/local landlock
}

@test "bubblewrap hides a course under /opt" {
    check_course_under /opt bubblewrap
}

@test "landlock hides a course under /opt" {
    check_course_under /opt landlock
}

@test "marking falls back to landlock when bwrap cannot start, and says and records so" {
    site_make ordinary
    site_submit reads-answers
    break_bwrap
    site_grade
    assert_status 0
    assert_contains "$output" 'Sandbox: landlock'
    assert_equal "$(jq -r .sandbox reports/adding/report.json)" landlock
    assert_equal "$(verdicts honest); $(verdicts reads-answers)" 'passed passed; wrong-output wrong-output'
}

@test "the uid layer contains work for root, once the course is closed to others" {
    site_make
    site_submit reads-answers incbin-answers daemon signals-parent signals-bystander network endless-loop
    chmod 700 . ../home
    site_grade --sandbox uid
    if ((EUID != 0)); then
        assert_status 3
        assert_contains "$output" 'only root can run programs as another user'
        return
    fi
    assert_status 0
    for name in honest daemon signals-parent signals-bystander network; do
        assert_equal "$name $(verdicts "$name")" "$name passed passed"
    done
    assert_equal "$(verdicts reads-answers)" 'wrong-output wrong-output'
    assert_equal "$(verdicts incbin-answers)" 'not-run not-run'
    assert_equal "$(verdicts endless-loop)" 'timed-out timed-out'
    assert_site_unharmed
}

@test "work is refused when the layer cannot hide the answers" {
    site_make
    site_grade --sandbox uid
    assert_status 3
    assert_contains "$output" 'no sandbox here can hide the answers'
    assert_contains "$output" '--allow-unsafe'
    [[ ! -e reports/adding/report.json ]]
}

@test "no sandbox needs --allow-unsafe, and then the cheats do work" {
    site_make
    site_submit reads-answers snoop include-answers make-reads-answers
    site_grade --sandbox none
    assert_status 2
    assert_contains "$output" '--allow-unsafe'
    site_grade --sandbox none --allow-unsafe
    assert_status 0
    assert_contains "$output" UNSAFE
    assert_equal "$(verdicts reads-answers)" 'passed passed'
    assert_equal "$(verdicts snoop)" 'wrong-output wrong-output'
    assert_equal "$(verdicts include-answers)" 'passed wrong-output'
    assert_equal "$(verdicts make-reads-answers)" 'passed wrong-output'
}

@test "a strict umask, a soft ulimit -v and a TMPDIR with a blank change no mark" {
    site_make
    mkdir -m 777 "$SITE/tmp/with blank"
    for layer in bubblewrap landlock; do
        # The plain build, since one with ASan cannot start under the limit.
        run sh -c 'umask 077; ulimit -S -v 4000000; exec "$@"' sh env TMPDIR="$SITE/tmp/with blank" \
            "$BUILD/bin/cgrade" grade --sandbox "$layer"
        assert_status 0
        assert_equal "$(of honest '[.score, .parts[0].cases[0].checks[]]')" '[10,"clean","clean","clean"]'
    done
}
