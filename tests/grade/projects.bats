#!/usr/bin/env bats
# Projects in folders: a root Makefile, CMake, a static library and header-only C++.

load ../support/common
load ../support/course
load ../containment/site

# Line 3 leaks, and the header's line 3 has a global.
ADD='#include <stdlib.h>
#include "sum/add.h"
int add(int a, int b) { int *sum = malloc(4); *sum = a + b; return *sum; }'
HEADER='#pragma once
int add(int a, int b);
static int calls __attribute__((unused));'
MAIN="#include <sum/add.h>
${SUM_RIGHT/a + b/add(a, b)}"
RULES='    rules:
      - {name: build, check: makefile, cost: 1}
      - {name: globals, check: max-globals, limit: 0, cost: 0}'
CMAKE='cmake_minimum_required(VERSION 3.10)
project(sum C)
include_directories(include)'

# library ID: the sources and header of `add`.
library() {
    submit "$1" src/maths/add.c <<<"$ADD"
    submit "$1" include/sum/add.h <<<"$HEADER"
}

# project ID FILE TEXT: those, a main source, a test that does not compile, and this build file.
project() {
    library "$1"
    submit "$1" src/main.c <<<"$MAIN"
    submit "$1" tests/main.c <<<'int main(void) { no_sanitize }'
    printf '%b\n' "$3" | submit "$1" "$2"
}

# The status, the score, and each broken rule with its first place.
outcome() {
    of "$1" '[.status, .score, (.parts[0].rules[] | select(.passed == false) |
        "\(.name)@\(.breaches[0].file):\(.breaches[0].line)")] | join(" ")'
}

# marked ID: in full, with the leak and the global at their own lines.
marked() {
    assert_equal "$1 $(outcome "$1")" "$1 graded 10 globals@include/sum/add.h:3"
    assert_equal "$1 $(findings "$1")" "$1 leak asan src/maths/add.c:3"
}

@test "a Makefile's project builds as it was handed in" {
    make_course "    sources: ['*.c']
$RULES"
    rm -r solutions/sum
    # shellcheck disable=SC2016 # Make's own
    project finds Makefile 'bin/sum: $(shell find src -name "*.c")\n\tmkdir -p bin; cc -Iinclude $^ -o $@\n-include obj/*.d'
    echo 'bin/sum: /home/ann/gone.h' | submit finds obj/main.d
    project nested Makefile 'export CFLAGS = -I../include\nall:\n\tmake -C src'
    printf 'sum: main.o maths/add.o\r\n\tcc *.o */*.o -o sum\r\n' | submit nested src/Makefile
    project shared Makefile 'sum:\n\tcc -Iinclude -shared -fPIC src/maths/add.c -o libadd.so\n\tcc -Iinclude src/main.c -L. -ladd -o sum'
    project no-path Makefile 'sum:\n\tcc src/main.c src/maths/add.c -o sum'
    project no-tool Makefile 'sum:\n\tno-such-generator sum.y'
    cp -r submissions/{nested,typo}
    submit typo src/maths/add.c <<<"${ADD/return/retrun}"
    grade
    marked finds
    marked nested
    marked shared
    assert_equal "$(outcome no-path)" "graded 9 build@Makefile:null globals@include/sum/add.h:3"
    assert_equal "$(outcome no-tool)" "needs-attention 10 globals@include/sum/add.h:3"
    assert_contains "$(of no-tool .notes)" "no-such-generator: No such file"
    assert_equal "$(of typo '[.status, .score]')" '["graded",0]'
    assert_contains "$(cat reports/adding/feedback/typo.txt)" "maths/add.c:3:"
}

@test "a CMake project builds, whatever its editor left in it" {
    make_course "$RULES
build: {cmake: true}"
    rm -r solutions/sum
    project clion CMakeLists.txt "${CMAKE/3.10/99.1}\nset(CMAKE_C_COMPILER /opt/homebrew/bin/gcc-14)
set(CMAKE_BUILD_TYPE Release)\nconfigure_file(notes.txt notes.txt)\nadd_subdirectory(src)\nadd_executable(tests tests/main.c)"
    echo notes | submit clion notes.txt
    printf 'add_library(add SHARED maths/add.c)\nadd_executable(sum main.c)\ntarget_link_libraries(sum add)\n' |
        submit clion src/CMakeLists.txt
    echo 'CMAKE_HOME_DIRECTORY:INTERNAL=/home/ann' | tee submissions/clion/CMakeCache.txt | submit clion build/CMakeCache.txt
    submit clion build/sum.c <<<'int main(void) {}'
    project misspelt CMakeLists.txt "$CMAKE\nadd_executable(sum src/mian.c)"
    project no-package CMakeLists.txt "$CMAKE\nfind_package(NoSuchPackage REQUIRED)"
    submit no-package src/main.c <<<'#include <no-such-package.h>
int main(void) {}'
    project typo CMakeLists.txt "$CMAKE\nadd_executable(sum src/main.c src/maths/add.c)"
    submit typo src/maths/add.c <<<"${ADD/return/retrun}"
    grade
    marked clion
    assert_equal "$(outcome misspelt)" "graded 9 build@CMakeLists.txt:4 globals@include/sum/add.h:3"
    assert_equal "$(of no-package .status)" needs-attention
    assert_contains "$(of no-package .notes)" "something that marking lacks"
    assert_equal "$(of typo '[.status, .score]')" '["graded",0]'
    assert_contains "$(cat reports/adding/feedback/typo.txt)" " src/maths/add.c:3:"
}

@test "a library is linked to the supplied driver, and Valgrind checks it too" {
    make_course "$RULES
build: {library: libadd.a, makefile: true, cmake: true, supply: [driver.c]}"
    rm -r solutions/sum
    echo "$MAIN" >cases/sum/driver.c
    for id in make cmake misnamed runtimes; do library $id; done
    printf 'libadd.a:\n\tcc -O2 -Iinclude -c src/*/*.c\n\tar rcs libadd.a *.o\n' | submit make Makefile
    submit make src/io/unused.c <<<'int never_called;'
    printf '%s\nadd_library(add src/maths/add.c)\n' "$CMAKE" | submit cmake CMakeLists.txt
    sed s/libadd/libplus/ submissions/make/Makefile | submit misnamed Makefile
    sed 's/-O2/-flto --coverage -fsanitize=address/' submissions/make/Makefile | submit runtimes Makefile
    grade
    marked cmake
    marked runtimes
    assert_equal "$(of make '[.score, [.parts[0].rules[1].breaches[].file]]')" \
        '[10,["include/sum/add.h","src/io/unused.c"]]'
    assert_contains "$(of misnamed .notes)" "names the library libplus.a instead of libadd.a"
    submit make src/maths/add.c <<<"${ADD/\*sum = a + b;/if (*sum == 77) abort(); *sum = a + b;}"
    grade --valgrind on --student make
    assert_contains "$(findings make)" "uninitialised valgrind src/maths/add.c:3"
}

@test "a library with no driver, or with another kind of name, is refused" {
    make_course 'build: {library: libadd.a}'
    run -2 "$CGRADE" check
    assert_contains "$output" "needs a source in 'supply' to link to libadd.a"
    make_course 'build: {library: libadd.so}'
    run -2 "$CGRADE" check
    assert_contains "$output" "a static library's name"
}

@test "header-only C++ keeps its folders, and the course's header replaces the student's copy" {
    make_course "    sources: ['*.hpp']
build: {c++: g++, supply: [driver.cpp, given.h]}"
    rm -r solutions/sum
    echo "${MAIN/add.h/add.hpp}" >cases/sum/driver.cpp
    echo '#define PLUS +' >cases/sum/given.h
    submit ann include/sum/add.hpp <<<'#include "sum/detail/box.hpp"
inline int add(int a, int b) { return box(a PLUS b); }'
    submit ann include/sum/detail/box.hpp <<<'#include "given.h"
template <class T> T box(T value) { return *new T(value); }'
    submit ann include/sum/detail/given.h <<<'#define PLUS -'
    grade
    assert_equal "$(outcome ann) $(findings ann)" "graded 10 leak asan include/sum/detail/box.hpp:2"
}

@test "a missing cmake is named by check and doctor, and marks are withheld" {
    make_course 'build: {cmake: true}'
    submit ann <<<"$SUM_RIGHT"
    local hide
    hide="mount --bind /dev/null $(realpath "$(PATH=/usr/local/bin:/usr/bin command -v cmake)")"
    run -2 in_private_mounts "$hide" "$CGRADE" check
    assert_contains "$output" "sum needs cmake"
    run -3 in_private_mounts "$hide" "$CGRADE" grade --valgrind off
    assert_equal "$(of ann '[.status, .score]')" '["needs-attention",null]'
    run -1 in_private_mounts "$hide" "$CGRADE" doctor --valgrind off
    assert_contains "$output" "fix: sudo apt-get install --reinstall cmake"
}
