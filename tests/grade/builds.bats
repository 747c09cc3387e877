#!/usr/bin/env bats
# Students' Makefiles and sources, wrong in the ordinary ways. One run marks them all.

load ../support/common
load ../support/course

FLAGS='-Wall -Werror -fsanitize=address -std=c11'

# with_makefile ID TEXT [FILE]: the right program with this Makefile.
with_makefile() {
    submit "$1" <<<"$SUM_RIGHT"
    printf '%b\nclean:\n\trm -f sum\n' "$2" | submit "$1" "${3-Makefile}"
}

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_course "    rules:
      - {name: makefile, check: makefile, cost: 1}
      - {name: flags, check: compiler-flags, names: [${FLAGS// /, }], cost: 2}
      - {name: warnings, check: no-warnings, cost: 4}
build: {c: gcc $FLAGS, makefile: true}"
    with_makefile proper "sum: sum.o\n\tgcc -fsanitize=address -o sum sum.o\nsum.o: sum.c\n\tgcc $FLAGS -c sum.c"
    with_makefile more-sanitizers "sum:\n\tcc ${FLAGS/address/undefined,address} -O2 sum.c -o sum" makefile
    with_makefile own-compiler "CC=/opt/homebrew/bin/gcc-14\nsum:\n\t\$(CC) $FLAGS sum.c -o sum"
    with_makefile crlf "sum: sum.c\r\n\tgcc $FLAGS sum.c -o sum\r"
    with_makefile built-in-rule "all: sum\nsun: sum.c\n\tgcc $FLAGS sum.c -o sum"
    with_makefile misnamed "adder:\n\tgcc $FLAGS sum.c -o adder"
    with_makefile spaces "sum:\n    gcc $FLAGS sum.c -o sum"
    with_makefile no-asan "sum:\n\tgcc -Wall -Werror -std=c11 sum.c -o sum"
    submit no-asan <<<"${SUM_RIGHT/return 0;/volatile char s[2]; volatile char *p = s; p[a < 9 ? 0 : 2] = 0; return 0;}"
    with_makefile warns "sum:\n\tgcc $FLAGS sum.c -o sum"
    submit warns <<<"${SUM_RIGHT/int a/int unused, a}"
    with_makefile stale "sum: sum.c\n\tgcc $FLAGS sum.c -o sum"
    cp /bin/true submissions/stale/sum
    touch -d tomorrow submissions/stale/sum
    with_makefile two-programs "all:\n\tgcc -Wall -Werror other.c -o other\n\tgcc $FLAGS sum.c -o sum"
    submit two-programs other.c <<<'int main(void) { int unused; return 0; }'
    submit no-makefile <<<"$SUM_RIGHT"
    with_makefile lax "sum:\n\tgcc -Wall sum.c -o sum"
    submit lax <<<"${SUM_RIGHT/int a/int unused, a}"
    with_makefile empty-folder "sum:\n\tgcc $FLAGS -c sum.c -o obj/sum.o\n\tgcc $FLAGS obj/sum.o -o sum"
    mkdir submissions/empty-folder/obj
    with_makefile hushed "sum:\n\tgcc $FLAGS -w sum.c -o sum"
    with_makefile no-libm "sum:\n\tgcc $FLAGS sum.c -o sum"
    submit no-libm <<<"#include <math.h>
${SUM_RIGHT/a + b/(int)cbrt(a * 0.0 + b - b) + a + b}"
    printf 'sum: src/sum.c\n\tgcc %s -Iinclude src/sum.c -o sum\n' "$FLAGS" | submit project Makefile
    submit project include/sum/all.h <<<'#include <stdio.h>'
    submit project src/sum.c <<<"${SUM_RIGHT/<stdio.h>/\"sum/all.h\"}"
    cp -r submissions/{project,top-source}
    mv submissions/top-source/{src/,}sum.c
    sed -i 's,src/,,g' submissions/top-source/Makefile
    cp -r submissions/{top-source,folder-in-the-way}
    rm submissions/folder-in-the-way/Makefile
    with_makefile broken "sum:\n\tgcc $FLAGS sum.c -o sum"
    submit broken <<<"${SUM_RIGHT/return 0;/return 0}"
    "$CGRADE" grade --valgrind off
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

# The score, and then the rules that were broken.
outcome() {
    of "$1" '[.score, (.parts[0].rules[] | select(.passed == false) | .name)] | join(" ")'
}

@test "a Makefile that uses the flags keeps every rule, however it is written" {
    for id in proper more-sanitizers own-compiler crlf stale project top-source; do
        assert_equal "$id $(outcome "$id") $(of "$id" '[.parts[0].cases[].checks.asan] | unique')" "$id 10 [\"clean\"]"
    done
}

@test "another program's warnings and flags are not held against the part" {
    assert_equal "$(outcome two-programs)" 10
}

@test "flags are judged on what really ran, not on the Makefile's text" {
    assert_equal "$(outcome built-in-rule)" "8 flags"
    assert_contains "$(of built-in-rule .notes)" "compiles without $FLAGS"
}

@test "flags that a Makefile omits are added, so ASan judges everyone alike" {
    assert_equal "$(verdicts no-asan)" "memory-error passed"
    assert_equal "$(outcome no-asan)" "3 flags"
}

@test "work with a missing, broken or misnamed Makefile is marked, and keeps no flags unseen" {
    assert_equal "$(outcome misnamed)" "9 makefile"
    assert_contains "$(of misnamed .notes)" "names the program adder instead of sum"
    assert_equal "$(outcome no-makefile)" "7 makefile flags"
    assert_equal "$(outcome folder-in-the-way)" "7 makefile flags"
    assert_equal "$(of spaces '[.status, .score, .parts[0].rules[].passed]')" '["needs-attention",9,false,null,true]'
}

@test "the makefile rule goes by plain make, not by what marking adds or drops" {
    assert_equal "$(outcome no-libm)" "9 makefile"
    assert_contains "$(of warns .notes)" "Plain 'make' fails: -Werror"
    assert_equal "$(outcome lax)" "4 flags warnings"
}

@test "a Makefile that writes into an empty folder is not called broken" {
    assert_equal "$(of empty-folder '[.status, .score, .parts[0].rules[0].passed]')" '["needs-attention",10,null]'
}

@test "warnings that a Makefile silences are unknown" {
    assert_equal "$(of hushed '[.status, .parts[0].rules[2].passed]')" '["needs-attention",null]'
}

@test "work that fails only through -Werror is marked, and flagged at its line" {
    assert_equal "$(outcome warns)" "5 makefile warnings"
    assert_equal "$(of warns '.parts[0].rules[2].breaches[0] | [.file, .line]')" '["sum.c",3]'
}

@test "a build error runs no case and shows the compiler's words" {
    assert_equal "$(of broken '[.status, .score, .parts[0].status]')" '["graded",0,"build-failed"]'
    assert_equal "$(verdicts broken)" "not-run not-run"
    assert_contains "$(cat reports/adding/feedback/broken.txt)" "sum.c:7:13: error: expected ';'"
}

@test "work that needs the fallback standard loses the build marks and is still run" {
    make_course "    rules: [{name: builds, check: builds, marks: 3}]
build: {c++: g++ -std=c++11, fallback: {c++: -std=c++17}}"
    submit newer sum.cpp <<<"int only_warns() {}
namespace a::b { inline auto f() { return 1; } }
$SUM_RIGHT"
    submit older sum.cpp <<<"$SUM_RIGHT"
    grade
    assert_equal "$(outcome newer), $(outcome older)" "10 builds, 13"
    assert_equal "$(of newer '.parts[0].rules[0].breaches[0].line')" 2
}

@test "each fallback standard is tried in turn, since the newest refuses some older work" {
    make_course "build: {c++: g++ -std=c++11, fallback: {c++: -std=c++14 -std=c++17}}"
    submit 14 sum.cpp <<<"auto f() throw(int) { return 1; }
$SUM_RIGHT"
    submit 17 sum.cpp <<<"int f() { int a[] = {1}; auto [b] = a; return [](auto c) { return c; }(b); }
template <auto N> struct S {};
$SUM_RIGHT"
    grade
    for id in 14 17; do
        assert_equal "$(of "$id" '[.score, .notes]')" "[10,[\"sum: It builds only with -std=c++$id.\"]]"
    done
}

@test "a function that the strict standard hides is built with the fallback, not left to crash" {
    make_course "build: {c: gcc $FLAGS, makefile: true, fallback: {c: -std=gnu11}}"
    with_makefile posix "sum:\n\tgcc -Wall -Werror sum.c -o sum"
    submit posix <<<"#include <string.h>
${SUM_RIGHT/scanf(\"%d %d\"/scanf(strdup(\"%d %d\")}"
    submit forgets <<<"${SUM_RIGHT/a + b/abs(a + b)}"
    grade
    assert_equal "$(of posix '[.status, .score, .notes]')" \
        '["needs-attention",10,["sum: It builds only with -std=gnu11."]]'
    assert_equal "$(of forgets '[.score, (.notes | any(contains("gnu11")))]')" '[10,false]'
}

@test "warnings break their rule with no -Werror, and a long log hides nothing" {
    make_course "    rules: [{name: warnings, check: no-warnings, cost: 4}]
build: {c: gcc -std=c11 -Wall, fallback: {c: -std=gnu11}}"
    many=$(printf 'static int unused_%d(void) { int never_used; return 0; }\n' {1..90})
    submit clean <<<"$SUM_RIGHT"
    submit noisy <<<"#include <string.h>
$many
${SUM_RIGHT/scanf(\"%d %d\"/scanf(strdup(\"%d %d\")}"
    submit broken <<<"$many
${SUM_RIGHT/return 0;/return 0}"
    grade
    assert_equal "$(outcome clean), $(outcome noisy)" "10, 6 warnings"
    assert_equal "$(of noisy '.parts[0].rules[0].breaches[0] | [.file, .line]')" '["sum.c",2]'
    assert_contains "$(cat reports/adding/feedback/broken.txt)" "sum.c:97:13: error: expected ';'"
}

@test "a rubric's command that can build nothing is a grader error, not a zero" {
    make_course "build: {c: gcc --no-such-flag}"
    submit ann <<<"$SUM_RIGHT"
    run "$CGRADE" grade --valgrind off
    assert_status 3
    assert_contains "$output" "cannot build even an empty program"
    assert_equal "$(of ann '[.status, .score]')" '["needs-attention",null]'
}

@test "a precompiled header hides no missing include" {
    make_course "build: {c++: g++ -std=c++11}"
    for id in 1 2 3 4; do
        submit "uses-$id" sum.cpp <<<"#include <iostream>
#include <iostream>
int main() { int a, b$id; std::cin >> a >> b$id; std::cout << a + b$id; }"
    done
    submit forgets sum.cpp <<<'int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }'
    grade
    run jq -c '[.submissions[] | .score]' reports/adding/report.json
    assert_equal "$output" '[0,10,10,10,10]'
}

@test "a tool's build with the headers in another order finds a fault at the same line" {
    make_course "build: {c++: g++ -std=c++11}"
    for id in 1 2 3 4; do
        submit "uses-$id" sum.cpp <<<"#include <cmath>
#include <iostream>
int main() { int a, b$id; std::cin >> a >> b$id;
    new int(std::floor(0.5));
    std::cout << a + b$id; }"
    done
    submit forgets sum.cpp <<<'#include <cmath>
int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }'
    grade
    assert_equal "$(of uses-4 '[.parts[0].cases[0].findings[] | [.kind, .line]]')" '[["leak",4]]'
    assert_equal "$(of forgets .score)" 0
}

@test "a sanitizer's build that only ld can link is still checked" {
    make_course "build: {c: gcc -z nostart-stop-gc}"
    submit ann <<<"$SUM_RIGHT"
    grade
    assert_equal "$(of ann '[.parts[0].cases[].checks.asan] | unique')" '["clean"]'
}
