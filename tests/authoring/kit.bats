#!/usr/bin/env bats
# The student kit: what it holds, what it must not, and its ./check.
load ../support/common
load ../support/course

# unpack_kit: makes the tiny course's kit and unpacks it as $KIT.
unpack_kit() {
    run "$CGRADE" kit
    assert_status 0
    mkdir "../home folder"
    tar -xzf reports/adding-kit.tar.gz -C "../home folder"
    KIT="$BATS_TEST_TMPDIR/home folder/adding-kit"
}

check() {
    PATH=$(dirname "$CGRADE"):$PATH run "$KIT/check" --valgrind off "$@"
}

@test "no shipped kit holds a hidden case or a solution, and each loads" {
    cd "$BATS_TEST_TMPDIR"
    "$CGRADE" kit --course "$ROOT" --out .
    for rubric in "$ROOT"/rubrics/*.yaml; do
        name=$(basename "$rubric" .yaml)
        tar -xzf "$name-kit.tar.gz"
        "$CGRADE" check --course "$name-kit"
        python3 -B "$BATS_TEST_DIRNAME/audit_kit.py" "$ROOT" "$name" "$name-kit"
    done
    cp "$ROOT/solutions/luhn/4.c" basics-kit/cgrade/extra.txt
    cp "$ROOT/cases/first/ninety-blanks.in" pa2-kit/extra.txt
    echo says-solved >>ga-kit/README.md
    for name in basics pa2 ga; do
        run python3 -B "$BATS_TEST_DIRNAME/audit_kit.py" "$ROOT" $name $name-kit
        assert_status 1
        assert_contains "$output" "gives away"
    done
}

@test "the kit is the same whenever and wherever it is made" {
    make_course
    "$CGRADE" kit adding --out ../first
    cp -r . ../moved
    touch -d 2001-01-01 ../moved/cases/sum/*
    chmod 700 ../moved/cases/sum/*
    TZ=Asia/Tokyo "$CGRADE" kit --course ../moved
    cmp ../first/adding-kit.tar.gz ../moved/reports/adding-kit.tar.gz
    assert_equal "$(od -An -tx1 -j4 -N4 ../first/adding-kit.tar.gz)" " 00 00 00 00" # gzip's time
}

@test "./check marks a folder or an archive with each case at its real worth" {
    make_course '    folder: hw/sum
    limits: {cpu: 10x}
late: {deadline: 2001-01-01 00:00 UTC, percent-per-day: 10}'
    unpack_kit
    assert_contains "$(cat "$KIT/rubrics/adding.yaml")" "cpu: 1000ms"
    assert_contains "$(cat "$KIT/README.md")" "| 1 of 2 | 5 of 10 |"
    mkdir -p hw/sum
    echo "$SUM_RIGHT" >hw/sum/sum.c
    tar -cf hw.tar hw
    for work in hw.tar hw; do
        check $work
        assert_status 0
        assert_contains "$output" "5 / 5"
        assert_lacks "$output" "should be"
    done
    mkdir flat
    echo "${SUM_RIGHT/a + b/a - b}" >flat/sum.c
    check flat
    assert_status 1
    assert_contains "$output" "it should be hw/sum/sum.c"
    assert_contains "$output" "1 of 1 case failed"
    head -c 600 hw.tar >cut.tar
    check cut.tar
    assert_status 1
    check missing
    assert_status 2
    check "$KIT"
    assert_status 2
}

@test "./check --part judges that part alone" {
    make_course '  - {name: other, marks: 4, cases: {folder: cases/sum}}
rules: [{name: both, check: required-files, names: [sum.c, other.c]}]'
    unpack_kit
    submit ann <<<"$SUM_RIGHT"
    submit ann draft.c <<<'int main(void) {}'
    check --part sum submissions/ann
    assert_status 0
    assert_contains "$output" "Passed 1 of 1 visible case"
    check --part other submissions/ann
    assert_status 1
    submit ann other.c <<<"${SUM_RIGHT/+/-}"
    check --part sum submissions/ann
    assert_status 0
    check submissions/ann
    assert_status 1
}

# in_image ARGUMENT...: follows the kit's Dockerfile, with the folder image/ for its root, and runs its
# entry point on the work in image/work.
in_image() {
    local image=$PWD/image word rest entry
    while read -r word rest; do
        rest=${rest//\/kit/$image/kit}
        case $word in
        COPY) mkdir -p "$image/kit" && cp -r "$KIT/${rest% *}" "${rest#* }" ;;
        RUN) sh -c "$rest" ;;
        WORKDIR) cd "$image$rest" ;;
        ENTRYPOINT) mapfile -t entry < <(jq -r '.[]' <<<"$rest") ;;
        esac || return 99
    done <"$KIT/Dockerfile"
    "${entry[@]}" "$@"
}

@test "with no cgrade installed, the container's recipe builds the one in the kit and checks work" {
    make_course '    rules: [{name: no-globals, check: max-globals, limit: 0, cost: 0}]'
    unpack_kit
    mkdir -p bin image/work
    printf '#!/bin/sh\necho cgrade 0.0.1\n' >bin/cgrade
    chmod +x bin/cgrade
    echo "$SUM_RIGHT int global;" >image/work/sum.c
    INSTALL_DEPS=no PATH=$PWD/bin:$PATH run in_image --valgrind off .
    assert_status 1
    assert_contains "$output" "Building cgrade"
    assert_contains "$output" "0 of 1 case failed, 1 rule broken"
    assert_equal "$(ls -A image/work)" sum.c
}

@test "the kit installs what its assignment needs, and warns of what it cannot" {
    make_course 'build: {cmake: true, c: clang, libraries: -lm -lncurses -lrare}'
    mv rubrics/{adding,Hw_1..B}.yaml
    run -0 "$CGRADE" kit
    assert_contains "$output" "No package is known for -lrare"
    assert_lacks "$output" ncurses
    tar -xzf reports/Hw_1..B-kit.tar.gz
    assert_contains "$(cat Hw_1..B-kit/README.md)" "docker build -t check-hw-1-b ."
    run -0 comm -13 <("$ROOT/scripts/install-deps" --list grade | sort) \
        <(sh Hw_1..B-kit/cgrade/scripts/install-deps --list grade | sort)
    assert_equal "$(grep -v libclang-rt <<<"$output" | xargs)" "clang cmake libncurses-dev"
}

@test "a visible case that leans on a hidden one is left out, and 'needs' loses hidden names" {
    make_course '    compare: checker # large is the hard one
    rules: [{name: hard, check: cases-pass, needs: [large], marks: 1},
      {name: tidy, check: no-findings, names: [leak], needs: [small, large], marks: 2}]'
    echo 'int main(void) { return 42; }' >cases/sum/checker.c
    cp cases/sum/small.in cases/sum/leaning.in
    printf '@test "%s" { student; }\n' shown secret >cases/sum/mixed.bats
    printf '@test "%s" { student; }\n' open >cases/sum/public.bats
    echo 'load private' >>cases/sum/mixed.bats
    printf '# Do not load private.\nload outer\n' >>cases/sum/public.bats
    echo 'load "inner.bash"' >cases/sum/outer.bash
    echo true >cases/sum/inner.bash
    echo ': secret' >cases/sum/private.bash
    mkdir cases/sum/{mixed,public}
    echo secret | tee cases/sum/mixed/data >cases/sum/notes.txt
    touch cases/sum/public/data
    cat >>cases/sum/cases.yaml <<'END'
  leaning: {visible: true, baseline: large, expected: none}
  shown: {visible: true}
  open: {visible: true, hint: "null"}
END
    unpack_kit
    assert_contains "$output" "leaning of sum is left out: its baseline large is hidden"
    assert_contains "$output" "shown of sum is left out: mixed.bats also holds the hidden test secret"
    assert_equal "$(cd "$KIT/cases/sum" && find . -type f | sort | xargs)" \
        "./cases.yaml ./checker.c ./inner.bash ./outer.bash ./public.bats ./public/data ./small.in ./small.out"
    run -1 grep -rE 'large|secret' "$KIT"/{README.md,rubrics,cases}
    assert_contains "$(cat "$KIT/rubrics/adding.yaml")" "needs: [small]"
    check solutions/sum
    assert_status 0
    assert_contains "$output" "Passed 2 of 2 visible cases"
}

@test "a part with no visible case is refused" {
    make_course
    rm cases/sum/cases.yaml
    run "$CGRADE" kit
    assert_status 2
    assert_contains "$output" "give one 'visible: true' in cases/sum/cases.yaml"
}
