#!/usr/bin/env bats
# The script sees a made-up machine: an empty root, and a PATH that holds only the fakes below.

load ../support/common

fake() {
    printf '#!/bin/sh\n%s\n' "$2" >"$MACHINE/bin/$1"
    chmod +x "$MACHINE/bin/$1"
}

system_is() {
    printf '%s\n' "$@" >"$MACHINE/etc/os-release"
}

# shellcheck disable=SC2016 # the fakes expand these themselves
setup() {
    MACHINE=$BATS_TEST_TMPDIR
    mkdir -p "$MACHINE"/{bin,etc,installed,usr/include}
    ln -s "$(command -v env)" "$MACHINE/bin/env"
    : >"$MACHINE/calls"
    system_is ID=debian VERSION_ID=12
    fake id 'echo 0'
    fake dpkg-query '[ -e "$MACHINE/installed/$4" ] && printf installed'
    fake apt-get 'echo "$DEBIAN_FRONTEND apt-get $*" >>"$MACHINE/calls"
        for word; do case $word in -*) ;; *) : >"$MACHINE/installed/$word" ;; esac; done'
}

deps() {
    env -i PATH="$MACHINE/bin" MACHINE="$MACHINE" INSTALL_DEPS_ROOT="$MACHINE" \
        INSTALL_DEPS="${WANTED:-}" "$ROOT/scripts/install-deps" "$@"
}

# Everything of group $1 is installed but the other arguments.
has_all_but() {
    deps --list "$1" | (cd "$MACHINE/installed" && xargs touch)
    (cd "$MACHINE/installed" && rm -f -- "${@:2}")
}

calls() {
    cat "$MACHINE/calls"
}

@test "nothing is said or done when nothing is missing" {
    has_all_but grade
    run deps grade
    assert_status 0
    assert_equal "$output$(calls)" ""
}

@test "only what is missing is installed, after an update and without questions" {
    has_all_but grade bats libcsv-dev
    run deps grade
    assert_status 0
    assert_contains "$output" "Missing packages for 'grade': bats libcsv-dev"
    local apt="noninteractive apt-get -q -o DPkg::Lock::Timeout=120"
    assert_equal "$(calls)" "$apt update
$apt install -y --no-install-recommends bats libcsv-dev"
}

@test "a tool or header from elsewhere counts" {
    has_all_but grade bats libcsv-dev
    fake bats true
    touch "$MACHINE/usr/include/csv.h"
    run deps grade
    assert_status 0
    assert_equal "$output$(calls)" ""
}

@test "an ordinary user goes through sudo" {
    has_all_but grade bats
    fake id 'echo 1000'
    # shellcheck disable=SC2016
    fake sudo 'printf "sudo " >>"$MACHINE/calls"; exec "$@"'
    run deps grade
    assert_status 0
    assert_equal "$(grep -c '^sudo noninteractive apt-get' "$MACHINE/calls")" 2
}

@test "without root or sudo, the command is printed" {
    has_all_but grade bats
    fake id 'echo 1000'
    run deps grade
    assert_status 2
    assert_contains "$output" "apt-get install --no-install-recommends bats"
    assert_equal "$(calls)" ""
}

@test "INSTALL_DEPS=no lists and installs nothing, as does a mistyped value" {
    has_all_but grade valgrind
    for value in no off; do
        WANTED=$value run deps grade
        assert_status 2
        assert_contains "$output" "'grade': valgrind"
    done
    assert_equal "$(calls)" ""
}

@test "another system gets the list" {
    system_is ID=fedora
    fake gcc true
    run deps grade
    assert_status 2
    assert_contains "$output" "'grade': g++ make"
    assert_equal "$(calls)" ""
}

@test "a failed install fails, and so does one that installs nothing" {
    has_all_but grade bats
    fake apt-get 'exit 100'
    run deps grade
    assert_status 2
    assert_contains "$output" "could not install"
    fake apt-get true
    run deps grade
    assert_status 2
    assert_contains "$output" "Still missing after apt-get: bats"
}

@test "every group includes grade, and lists no package twice" {
    for group in test lint fuzz bench; do
        assert_equal "$(comm -23 <(deps --list grade | sort) <(deps --list "$group" | sort))" ""
    done
    assert_equal "$(deps --list test lint | sort | uniq -d)" ""
    assert_lacks "$(deps --list grade)" python3
    assert_contains "$(deps --list test)" chromium-driver
}

@test "Ubuntu gets Chromium's snap only where snapd runs" {
    system_is ID=ubuntu ID_LIKE=debian VERSION_ID=24.04
    has_all_but test jq
    run deps test
    assert_status 0
    assert_contains "$output" "snapd is not running"
    assert_lacks "$(calls)" chromium
    fake systemctl true
    run deps test
    assert_status 0
    assert_contains "$(calls)" "recommends chromium-browser chromium-chromedriver"
}

@test "Ubuntu with Chrome and its driver needs no snap" {
    system_is ID=ubuntu VERSION_ID=24.04
    has_all_but test
    fake google-chrome true
    fake chromedriver true
    run deps test
    assert_status 0
    assert_equal "$output$(calls)" ""
}

@test "Ubuntu 22.04 is not asked for clang's runtime by a later name" {
    assert_contains "$(deps --list fuzz)" libclang-rt-dev
    system_is ID=ubuntu VERSION_ID=22.04
    assert_lacks "$(deps --list fuzz)" libclang-rt-dev
}

@test "an unknown group is a usage error" {
    run deps everything
    assert_status 2
    assert_contains "$output" "no group 'everything'"
}
