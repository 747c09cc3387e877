# Submissions that reach outside their run, or arrive in hostile archives, get nowhere.
# Run by root, the tests cover both root and an ordinary user.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

@test "escapes under bubblewrap, as the caller" {
    check_group escapes bubblewrap
}

@test "escapes under bubblewrap, as an ordinary user" {
    check_group escapes bubblewrap ordinary
}

@test "escapes under landlock, as the caller" {
    check_group escapes landlock
}

@test "escapes under landlock, as an ordinary user" {
    check_group escapes landlock ordinary
}

@test "packed under bubblewrap, as the caller" {
    check_group packed bubblewrap
}

@test "packed under landlock, as an ordinary user" {
    check_group packed landlock ordinary
}
