# Submissions that pass a limit get its verdict.
# Run by root, the tests cover both root and an ordinary user.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

@test "limits under bubblewrap, as the caller" {
    check_group limits bubblewrap
}

@test "limits under bubblewrap, as an ordinary user" {
    CGRADE_DIAGNOSE=off check_group limits bubblewrap ordinary
}

@test "limits under landlock, as the caller" {
    CGRADE_DIAGNOSE=off check_group limits landlock
}

@test "limits under landlock, as an ordinary user" {
    CGRADE_DIAGNOSE=off check_group limits landlock ordinary
}
