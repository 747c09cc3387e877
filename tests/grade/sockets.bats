#!/usr/bin/env bats
# network: loopback, with the course's client or server beside the student's program.

load ../support/common
load ../support/course

# The example, whose part "sum" is a server that sends back what it is sent, in capitals.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
    "$CGRADE" init . >/dev/null
    "$CGRADE" new --kind sockets sum >/dev/null
    rm cases/sum/long-line.*
    sed -i '/long-line/d' cases/sum/cases.yaml
    rm cases/sum/wrong/one-read.c
    # shellcheck disable=SC2034 # `of` reads it.
    REPORT=reports/sum/report.json
}

# changed ID SED-SCRIPT: hands in the reference with a change.
changed() {
    sed "$2" solutions/sum/sum.c | submit "$1"
}

# The student is the client: it sends its input to the course's server, and prints the answer.
turn_round() {
    mv solutions/sum/sum.c cases/sum/server.c
    mv cases/sum/client.c solutions/sum/sum.c
    sed -i 's/client: client.c/server: server.c/' rubrics/sum.yaml
}

@test "a server that never ends is checked by both tools" {
    changed plain ''
    changed leaks 's/char text\[256\];/char *text = malloc(256);/; s/sizeof text/256/'
    changed unset 's/write(client, text, size);/& if (text[200] == 7) puts("");/'
    grade --valgrind on
    assert_equal "$(of plain '[.status, .score, (.parts[0].cases[].checks | .asan, .valgrind)]')" \
        '["graded",100,"clean","clean","clean","clean"]'
    assert_equal "$(of leaks .score) $(findings leaks)" '95 leak asan sum.c:9; leak valgrind sum.c:9'
    assert_equal "$(findings unset)" 'uninitialised valgrind sum.c:14'
}

@test "a server is waited for by its state, and one that fails is told how" {
    changed slow-to-start 's/int listener = /sleep(1); &/'
    changed chatty 's/for (;;) {/& puts("waiting"); fflush(stdout);/'
    changed daemon 's/int listener = /if (fork()) return 0; usleep(300000); &/'
    changed never-waits 's/SOCK_STREAM/& | SOCK_NONBLOCK/'
    changed no-listen 's/listen(listener, 8)/1/'
    changed crashes 's/close(client);/*(volatile int *)0 = 0;/'
    changed other-port 's/atoi(argv\[1\])/9001/'
    grade
    for id in slow-to-start chatty daemon never-waits; do
        assert_equal "$id $(verdicts "$id")" "$id passed passed"
    done
    assert_equal "$(verdicts no-listen)" 'wrong-output wrong-output'
    assert_contains "$(<reports/sum/feedback/no-listen.txt)" 'never listened on a port'
    assert_equal "$(verdicts crashes)" 'crashed crashed'
    assert_equal "$(of crashes '.parts[0].cases[0].diagnosis.calls[0] | [.function, .line]')" '["serve",16]'
    assert_contains "$(<reports/sum/feedback/other-port.txt)" 'the client cannot connect'
}

@test "a student's client finds the course's server, by any of this machine's names" {
    turn_round
    changed plain ''
    changed by-name 's/#include <stdio.h>/#include <netdb.h>\n&/
        s/for (char line/char host[99]; gethostname(host, 99); struct addrinfo *all;\
        if (getaddrinfo("localhost", "9000", NULL, \&all)) return 2; freeaddrinfo(all);\
        memcpy(\&address.sin_addr, gethostbyname(host)->h_addr, 4); &/'
    changed deaf 's/fwrite.*//'
    grade
    assert_equal "$(of plain '[.status, .score, .parts[0].cases[].checks.asan]')" '["graded",100,"clean","clean"]'
    assert_equal "$(of by-name .score)" 100
    assert_equal "$(verdicts deaf)" 'wrong-output wrong-output'
}

@test "a script can be the client, and its faults are never the student's" {
    sed -i 's/client: client.c/client: talk.sh/' rubrics/sum.yaml
    changed plain ''
    # shellcheck disable=SC2016 # The $ are the script's.
    printf '%s\r\n' '#!/bin/bash' 'while read -r line; do' 'exec 3<>"/dev/tcp/localhost/$1"' \
        'echo "$line" >&3; head -n 1 <&3; exec 3>&-' 'done' >cases/sum/talk.sh
    grade
    assert_equal "$(of plain .score)" 100
    # It has the program's clock, whose date is before 2023, and what it is refused is not noted.
    # shellcheck disable=SC2016 # The $ is the script's.
    printf '#!/bin/sh\ncat /etc/passwd\n[ "$(date +%%Y)" -lt 2023 ] && echo HELLO\n' >cases/sum/talk.sh
    grade
    assert_equal "$(verdicts plain)" 'passed wrong-output'
    assert_lacks "$(of plain .notes)" refused
    for script in 'no-such-command' 'kill -SEGV $$'; do
        printf '#!/bin/sh\n%s\n' "$script" >cases/sum/talk.sh
        run "$CGRADE" grade --valgrind off
        assert_status 3
        assert_equal "$(of plain .score)" null
        assert_contains "$(of plain .notes)" 'talk.sh c'
    done
}

@test "a server of the course's that does not build or listen withholds the mark" {
    turn_round
    changed plain ''
    echo 'int main(void) { return 0; }' >cases/sum/server.c
    run "$CGRADE" grade --valgrind off
    assert_status 3
    assert_contains "$(of plain '[.score, .notes]')" '[null,["sum: '
    assert_contains "$output" 'server.c never listened on a port'
    echo 'int main(void) { return }' >cases/sum/server.c
    run "$CGRADE" check
    assert_contains "$output" 'server.c does not build'
    sed -i '/^network/d' rubrics/sum.yaml
    run "$CGRADE" check
    assert_status 2
    assert_contains "$output" "'client' and 'server' need 'network: loopback'"
}

@test "a layer that cannot confine sockets withholds the mark, and Gradescope is refused" {
    changed plain ''
    run "$CGRADE" grade --valgrind off --sandbox landlock
    assert_status 3
    assert_equal "$(of plain .score)" null
    assert_contains "$output" "'network: loopback' needs the bubblewrap sandbox"
    run "$CGRADE" doctor --valgrind off --sandbox landlock
    assert_status 1
    assert_contains "$output" 'would not work here without sockets'
    run "$CGRADE" gradescope --valgrind off
    assert_status 2
    assert_contains "$output" "Gradescope's containers cannot"
}

@test "bless and rerun run the client too" {
    rm cases/sum/sample.out
    run "$CGRADE" bless --yes --valgrind off
    assert_equal "$(<cases/sum/sample.out)" HELLO
    changed plain ''
    run "$CGRADE" rerun --valgrind off plain sum two-clients
    assert_contains "$output" 'SECOND!'
}
