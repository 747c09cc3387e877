#!/usr/bin/env bats
# The marker's shell and the machine's tools: neither decides a mark, and no record outlives them.

load ../support/common
load ../support/course
load ../containment/site

teardown() {
    [[ -z ${TOOLS-} ]] || rm -rf "$TOOLS"
}

@test "a hard limit below what a job is promised stops marking, and nothing is recorded" {
    make_course
    submit ann <<<"${SUM_RIGHT/int a = 0/volatile char room[3000000]; room[0] = 0; int a = room[0]}"
    for limit in '-s 2048' '-f 3000' '-t 20' '-v 4000000' '-d 4000000' '-n 100'; do
        # The plain build, since one with ASan cannot start under some of these.
        run bash -c "ulimit $limit"'; exec "$@"' bash "$BUILD/bin/cgrade" grade --valgrind off
        assert_status 3
        assert_contains "$output" "(ulimit ${limit% *}) is ${limit#* },"
    done
    grade
    assert_equal "$(of ann .score)" 10
    run bash -c 'ulimit -s 2048; exec "$@"' bash "$CGRADE" doctor --valgrind off
    assert_status 1
    assert_contains "$output" "FAIL  limits          this shell's hard limit on stack size"
}

@test "so does one that is too low only for this rubric" {
    make_course '    limits: {cpu: 10m}'
    submit ann <<<"$SUM_RIGHT"
    run bash -c 'ulimit -t 300; exec "$@"' bash "$CGRADE" grade --valgrind off
    assert_status 3
    assert_equal "$(of ann .score)" null
}

@test "a refusal is named only beside a case that failed" {
    make_course
    submit tries <<<"#include <sys/socket.h>
${SUM_RIGHT/return 0;/socket(AF_UNIX, SOCK_STREAM, 0);}"
    submit needs <<<"#include <sys/socket.h>
${SUM_RIGHT/return 0;/if (socket(AF_UNIX, SOCK_STREAM, 0) < 0) puts(\"no\");}"
    submit wrong <<<"${SUM_RIGHT/return 0;/if (!fopen(\"/home/me/in.txt\", \"r\")) puts(\"no\");}"
    grade
    assert_equal "$(of tries .status) $(of needs .status) $(of wrong .status)" 'graded needs-attention graded'
    assert_contains "$(of needs .notes)" 'refused the program a socket'
}

@test "a UTF-8 locale that the machine lacks is stood in for" {
    make_course
    submit ann <<<"#include <locale.h>
#include <stdlib.h>
${SUM_RIGHT/return 0;/if (!setlocale(LC_ALL, \"kl_GL.UTF-8\") || mblen(\"é\", 2) != 2) puts(\"no\");}"
    grade
    assert_equal "$(of ann .score) $(of ann .status)" '10 graded'
}

@test "a compiler outside /usr can be named, reports give its version, and a change to it counts" {
    TOOLS=$(mktemp -d /var/tmp/tools-XXXXXX)
    make_course "    build: {c: $TOOLS/bin/gcc}"
    mkdir "$TOOLS"/{bin,include}
    cat >"$TOOLS/bin/gcc" <<SH
#!/bin/sh
[ "\$1" != --version ] || exec echo 'gcc (ours) 99.1'
exec gcc -I$TOOLS/include "\$@"
SH
    echo '#define JOIN(a, b) a + b' >"$TOOLS/include/join.h"
    chmod -R a+rx "$TOOLS"
    submit ann <<<"#include <join.h>
${SUM_RIGHT/a + b/JOIN(a, b)}"
    grade --sandbox landlock
    assert_equal "$(of ann .score)" 10
    grade --valgrind on
    assert_equal "$(of ann .score)" 10
    assert_equal "$(jq -c .tools reports/adding/report.json)" "[\"gcc (ours) 99.1\",\"$(valgrind --version)\"]"
    assert_contains "$(cat reports/adding/feedback/ann.txt)" 'gcc (ours) 99.1'
    assert_contains "$(cat reports/adding/*.html)" 'gcc (ours) 99.1'
    echo '#define JOIN(a, b) (a - b)' >"$TOOLS/include/join.h"
    grade --valgrind on
    assert_equal "$(of ann .score)" 0
}

@test "a new system header, library or Bats makes the work run again" {
    make_course '    build: {libraries: -ljoin}'
    submit ann <<<"#include <join.h>
${SUM_RIGHT/a + b/join(a, b) + EXTRA}"
    mkdir -p ../local/{include,lib} ../bin
    printf '#!/bin/sh\nexec %s "$@"\n' "$BATS_ROOT/bin/bats" >../bin/bats
    chmod +x ../bin/bats
    install_join() {
        echo "int join(int a, int b) { return $1; }" | gcc -x c -c -o ../join.o -
        ar rcs ../local/lib/libjoin.a ../join.o
        chmod -R a+rX ../local
    }
    mark() {
        PATH=$BATS_TEST_TMPDIR/bin:$PATH run in_private_mounts 'mount --bind ../local /usr/local' \
            "$CGRADE" grade --valgrind off
        assert_status 0
    }
    printf 'int join(int, int);\n#define EXTRA 10\n' >../local/include/join.h
    install_join 'a + b'
    mark
    assert_equal "$(of ann .score)" 0
    printf 'int join(int, int);\n#define EXTRA 0\n' >../local/include/join.h
    mark
    assert_equal "$(of ann .score)" 10
    install_join 'a > 100 ? a + b : a * b * b * b'
    touch -d tomorrow ../local/lib/libjoin.a
    mark
    assert_equal "$(of ann .score)" 5
    mark
    assert_lacks "$output" 'Marked 1 of 1'
    echo '# newer' >>../bin/bats
    mark
    assert_contains "$output" 'Marked 1 of 1'
}

@test "records that the last ten runs did not use are dropped, and all others kept" {
    make_course
    sed 's/marks: 10/marks: 20/' rubrics/adding.yaml >rubrics/other.yaml
    submit steady <<<"$SUM_RIGHT"
    submit changing <<<"$SUM_RIGHT /* only-in-other */"
    grade --assignment other
    for round in {0..10}; do
        submit changing <<<"#error round-$round-ends"
        grade --assignment adding
    done
    run grep -rl round-0-ends reports/.records
    assert_equal "$output" ''
    grep -rq round-1-ends reports/.records
    # The other assignment's record is there, and so are the steady student's builds and runs.
    submit changing <<<"$SUM_RIGHT /* only-in-other */"
    grade --assignment other
    assert_lacks "$output" Marked
    find reports/.records -type f -size +10k -printf '%p %i\n' | sort >../programs
    echo 4 >cases/sum/small.out
    grade --assignment adding
    assert_equal "$(find reports/.records -type f -size +10k -printf '%p %i\n' | sort)" "$(<../programs)"
}

@test "System V memory that no process holds counts against the limit" {
    make_course '    limits: {memory: 24MB}'
    rm cases/sum/large.*
    submit ann <<<"#define _GNU_SOURCE
#include <string.h>
#include <sys/shm.h>
#include <unistd.h>
${SUM_RIGHT/return 0;/for (int i = 0; i < 40; i++) shmdt(memset(shmat(shmget(IPC_PRIVATE, 1 << 20, 0600), 0, 0), 1, 1 << 20)); sleep(3);}"
    grade --sandbox bubblewrap
    assert_equal "$(verdicts ann)" out-of-memory
}
