#!/usr/bin/env bats
# The example that `cgrade new --kind` writes for each kind of assignment.
load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    "$CGRADE" init . >/dev/null
}

# The reference and the right programs earn full marks, and each wrong one is caught.
replay() {
    "$CGRADE" new --kind "$1" hw
    compgen -G 'cases/hw/wrong/*'
    compgen -G 'cases/hw/right/*'
    run "$CGRADE" verify
    assert_status 0
}

@test "an unknown kind is refused, with those that there are" {
    run "$CGRADE" new --kind essay hw
    assert_status 2
    assert_contains "$output" "'essay' is not a kind of assignment; the kinds are output"
    assert_equal "$(ls rubrics)" ""
}

@test "sockets" {
    replay sockets
}

@test "dialogue" {
    replay dialogue
}

@test "the example of a project" {
    replay project
}

@test "the example of unit tests is sound" {
    replay unit-tests
}

@test "threads" {
    replay threads
}
