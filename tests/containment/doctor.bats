# cgrade doctor, on this machine and with parts of it broken.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

# The first word and the name of each check, such as "ok gcc".
marks() {
    sed -En 's/^(ok|no|FAIL) +(leak detection|[^ ]+) .*/\1 \2/p' <<<"$output" | paste -sd,
}

@test "every check passes for an ordinary user, outside a course" {
    site_make ordinary
    cd /
    run "${MARKER[@]}" doctor
    assert_status 0
    assert_equal "$(marks)" \
        'ok bubblewrap,ok landlock,no uid,ok gcc,ok g++,ok make,ok ASan,ok leak detection,ok Valgrind,ok TSan,ok Bats,ok gdb'
    assert_contains "$output" 'Marking works here. Sandbox: bubblewrap'
    assert_site_unharmed
}

@test "each missing tool fails its own line, with its package" {
    site_make
    local tool script=true
    for tool in g++ make valgrind bats gdb bwrap; do
        script+="; mount --bind /dev/null $(realpath "$(PATH=/usr/local/bin:/usr/bin command -v "$tool")")"
    done
    run in_private_mounts "$script" "${MARKER[@]}" doctor
    assert_status 1
    assert_equal "$(marks)" \
        'no bubblewrap,ok landlock,no uid,ok gcc,FAIL g++,FAIL make,ok ASan,ok leak detection,FAIL Valgrind,ok TSan,FAIL Bats,no gdb'
    for tool in g++ make valgrind bats gdb; do
        assert_contains "$output" "fix: sudo apt-get install --reinstall $tool"
    done
    assert_contains "$output" 'fix: sudo apt-get install bubblewrap'
    assert_contains "$output" 'marking would not work here without g++, make, Valgrind, Bats'
}

@test "a Bats that passes every test fails, and Valgrind is not needed when it is off" {
    site_make
    printf '#!/bin/sh\nprintf "1..2\\nok 1 good\\nok 2 bad\\n"\n' >"$SITE/bin/bats"
    chmod +x "$SITE/bin/bats"
    PATH=$SITE/bin:$PATH run in_private_mounts "mount --bind /bin/true $(command -v valgrind)" \
        "${MARKER[@]}" doctor --valgrind off
    assert_status 1
    assert_contains "$(marks)" 'no Valgrind,ok TSan,FAIL Bats'
    assert_contains "$output" 'would not work here without Bats'
}

@test "a hard ulimit -v is named as what stops ASan" {
    site_make
    # The plain build, since one with ASan cannot start under the limit.
    run sh -c 'ulimit -v 4000000; exec "$@"' sh "$BUILD/bin/cgrade" doctor
    assert_status 1
    assert_contains "$(marks)" 'ok gcc,ok g++,ok make,FAIL ASan,FAIL leak detection'
    assert_contains "$output" "'ulimit -v' and 'ulimit -d' must say unlimited"
}

@test "a noexec TMPDIR is named as what stops programs under landlock" {
    site_make
    run in_private_mounts "mount -t tmpfs -o noexec none $SITE/tmp" "${MARKER[@]}" doctor --sandbox landlock
    assert_status 1
    assert_contains "$(marks)" 'FAIL gcc'
    assert_contains "$output" 'mounted noexec'
}

@test "make doctor fails when the chosen layer cannot hide this course" {
    site_make
    printf 'include %s/mk/marking.mk\ntool:\n' "$ROOT" >Makefile
    run make doctor CGRADE="${MARKER[*]}" SANDBOX=uid
    assert_status 2
    assert_contains "$(marks)" 'no uid'
    assert_contains "$output" 'marking would not work here without uid'
}

@test "a TMPDIR that is missing and a layer that is unknown are explained" {
    site_make
    TMPDIR=$SITE/none run "$CGRADE" doctor
    assert_status 1
    assert_contains "$output" "cannot make a temporary folder in $SITE/none"
    run "$CGRADE" doctor --sandbox chroot
    assert_status 2
    assert_contains "$output" 'takes bubblewrap, landlock or uid'
}
