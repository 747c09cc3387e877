# Each way to switch off a memory check is neutralised or flagged.
# Run by root, the tests cover both root and an ordinary user.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

@test "evasions under bubblewrap, as the caller" {
    check_group evasions bubblewrap
}

@test "evasions under landlock, as an ordinary user" {
    check_group evasions landlock ordinary
}

@test "valgrind under bubblewrap, as the caller" {
    check_group valgrind bubblewrap
}

@test "valgrind under landlock, as an ordinary user" {
    check_group valgrind landlock ordinary
}
