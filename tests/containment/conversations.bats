# A program that talks reaches its own terminal and nothing else: not the marker's terminal, and not
# its interactor's files.

load ../support/common
load ../support/course
load site

teardown() {
    site_remove
}

check_reach() {
    site_make "${2-}"
    rm -r submissions/honest cases/sum/*
    printf 'format: 1\nbuild: {c: gcc}\nparts:\n  - {name: sum, marks: 1, compare: interactor, cases: {%s}}\n' \
        'dialogue: "*.talk", visible: true' >rubrics/adding.yaml
    cp "$FIXTURES/talking/interactor.c" cases/sum
    echo secret >cases/sum/interactor.in
    mkdir submissions/prying
    cp "$FIXTURES/talking/prying.c" submissions/prying/sum.c
    chmod -R a+rX .
    # The wrapper writes the dialogue, since only it knows its terminal's name.
    run /usr/bin/python3 "$ROOT/tests/containment/on_terminal.py" cases/sum/terminal.talk \
        "${MARKER[@]}" grade --assignment adding --valgrind off --sandbox "$1"
    assert_status 0
    assert_contains "$output" "Sandbox: $1"
    assert_contains "$output" "The marker's terminal got: b''"
    [[ $(verdicts prying) == "passed passed" ]] || assert_equal "$(<reports/adding/feedback/prying.txt)" ''
    assert_site_unharmed
}

@test "talking under bubblewrap, as the caller" {
    check_reach bubblewrap
}

@test "talking under bubblewrap, as an ordinary user" {
    check_reach bubblewrap ordinary
}

@test "talking under landlock, as the caller" {
    check_reach landlock
}

@test "talking under landlock, as an ordinary user" {
    check_reach landlock ordinary
}
