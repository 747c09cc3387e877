#!/usr/bin/env bats
# With `network: loopback`, a job's sockets reach its own processes and nothing else.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

check_network() {
    site_make "$@"
    echo 'network: loopback' >>rubrics/adding.yaml
    site_submit own-network
    site_grade --sandbox bubblewrap
    assert_status 0
    assert_equal "$(outcome own-network)" 'graded passed,passed -'
    assert_site_unharmed
}

@test "a job talks to itself, and finds no listener of the machine's nor a trace of the last job" {
    check_network
}

@test "so it is for an ordinary user" {
    check_network ordinary
}
