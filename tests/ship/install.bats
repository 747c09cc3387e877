#!/usr/bin/env bats
# Installing and packaging. Nothing here compiles the grader: each source tree gets a copy of $BUILD.
load ../support/common
load ../support/course

setup_file() {
    make -s -C "$ROOT" dist BUILD="$BUILD" DIST="$BATS_FILE_TMPDIR"
    TARBALL=$(echo "$BATS_FILE_TMPDIR"/cgrade-*.tar.gz)
    export TARBALL INSTALL_DEPS=no
}

setup() {
    SITE=$(mktemp -d /tmp/install-XXXXXX) # Bats's own folders are closed to other users
    chmod a+rx "$SITE"
    mkdir -m 777 "$SITE/home"
    cd "$SITE" || return
}

teardown() {
    cd / && rm -rf "$SITE"
}

unpack() {
    mkdir "$1"
    tar -xzf "$TARBALL" -C "$1" --strip-components=1
}

# lend_build SOURCE: makes that tree look freshly built.
lend_build() {
    mkdir "$1/build"
    cp -r "$BUILD"/{objects,assets,engine-digest,libcgrade.a,libexec,bin} "$1/build"
    find "$1/build" -name '*.d' -delete
    find "$1" -type f -exec touch --date=@1700000000 {} +
}

# ordinary_user_marks PREFIX: from an empty home folder to a mark, with no other cgrade in reach.
ordinary_user_marks() {
    local as=(env)
    ((EUID != 0)) || as=(setpriv --reuid 60591 --regid 60591 --clear-groups)
    mkdir -p work/pa2/third
    cp "$ROOT"/solutions/third/* work/pa2/third
    tar -czf home/ab123.tar.gz -C work pa2
    chmod a+r home/ab123.tar.gz
    run "${as[@]}" env -i PATH="$1/bin:/usr/local/bin:/usr/bin:/bin" HOME="$SITE/home" sh -ec '
        cd && cgrade init --examples "C course 2027" && cd "C course 2027"
        cp ../ab123.tar.gz submissions && make grade ASSIGNMENT=pa2 VALGRIND=off'
    assert_status 0
    export REPORT="$SITE/home/C course 2027/reports/pa2/report.json"
    assert_equal "$(of ab123 '.parts[] | select(.name == "third") | [.cases[].verdict] | unique')" '["passed"]'
    diff -r --exclude=__pycache__ --exclude=.clang-format "$ROOT/cases" "$SITE/home/C course 2027/cases"
}

@test "installed from a clone that is then deleted, an ordinary user marks a tarball" {
    unpack origin
    git -C origin init -q
    git -C origin add --force .
    git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm source
    (umask 077 && git clone -q "file://$SITE/origin" clone && lend_build clone &&
        make -s -C clone install PREFIX="$SITE/the prefix" BUILD=build)
    rm -rf origin clone
    ordinary_user_marks "$SITE/the prefix"
    assert_equal "$(find 'the prefix' ! -perm -o=r -o -perm /go=w)" ''
}

@test "unpacked from the package, an ordinary user marks a tarball" {
    unpack source && lend_build source
    make -s -C source deb DIST="$SITE" BUILD=build
    rm -rf source
    dpkg-deb --extract cgrade_*.deb root
    ordinary_user_marks "$SITE/root/usr"
    assert_equal "cgrade $(dpkg-deb --field cgrade_*.deb Version)" "$(root/usr/bin/cgrade --version)"
    assert_equal "$(dpkg-deb --contents cgrade_*.deb | awk '{print $2}' | sort -u)" root/root
    depends=" $(dpkg-deb --field cgrade_*.deb Depends),"
    for package in 'libarchive13' 'libseccomp2 (' {gcc,g++,make,libc6-dev,valgrind,bats,bubblewrap,tzdata}','; do
        assert_contains "$depends" " $package"
    done
    assert_lacks "${depends/libc6-dev/}" -dev
    assert_equal "$(dpkg-deb --field cgrade_*.deb Recommends)" parallel
}

@test "DESTDIR stages it, installing again drops old files, and uninstall leaves only what is not ours" {
    unpack source && lend_build source
    mkdir -p "it's staged/opt/bin"
    touch "it's staged/opt/bin/other"
    place=(-s -C source BUILD=build DESTDIR="$SITE/it's staged" PREFIX=/opt)
    make "${place[@]}" install
    for path in bin/cgrade libexec/cgrade/cgrade-supervisor share/cgrade/course/rubrics/pa2.yaml \
        share/cgrade/source/LICENSE share/doc/cgrade/{docs/ci.md,ci-templates/github-class.yml} \
        share/man/man1/cgrade.1 share/bash-completion/completions/cgrade; do
        test -s "it's staged/opt/$path"
    done
    make "${place[@]}" install EXAMPLES=no
    assert_equal "$(ls "it's staged/opt/share/cgrade")" source
    make "${place[@]}" uninstall
    assert_equal "$(find "it's staged" ! -type d -o -name '*cgrade*')" "it's staged/opt/bin/other"
}

@test "an installed cgrade packs the same Gradescope zip as the checkout's" {
    (cd "$ROOT" && scripts/install-tree "$SITE/prefix" "$BUILD" no)
    make_course
    "$SITE/prefix/bin/cgrade" gradescope --out installed
    "$CGRADE" gradescope --out checkout
    cmp {installed,checkout}/adding-gradescope.zip
}

@test "a prefix that cannot be written is refused with the fix" {
    touch file
    cd "$ROOT"
    run scripts/install-tree "$SITE/file/prefix" "$BUILD"
    assert_status 2
    assert_contains "$output" "cannot write in $SITE/file; use sudo"
}

@test "without git, with other modes and beside students' work, the tarball packs itself byte for byte" {
    (umask 077 && mkdir source && tar -xzf "$TARBALL" -C source --strip-components=1 --no-same-permissions)
    mkdir -p source/{marks,reports,build}
    touch source/{marks/pa2.csv,reports/grades.csv,submissions/ab123.c,roster.csv,build/old.o}
    make -s -C source dist BUILD=build
    cmp "$TARBALL" source/build/cgrade-*.tar.gz
}
