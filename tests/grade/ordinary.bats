#!/usr/bin/env bats
# Right programs behave in the sandbox as they do outside it. Each of tests/fixtures/ordinary is a
# part whose expected output is what it prints when it is built and run by hand.

load ../support/common
load ../support/course

PROGRAMS=$ROOT/tests/fixtures/ordinary

setup_file() {
    mkdir -p "$BATS_FILE_TMPDIR"/course/{rubrics,submissions/ann}
    cd "$BATS_FILE_TMPDIR/course" || return
    cat >rubrics/adding.yaml <<'YAML'
build: {c: gcc -D_GNU_SOURCE -pthread, c++: g++ -std=c++17 -pthread}
limits: {cpu: 5s}
exit: 0
memory: {leak: 1, invalid-access: 1, bad-free: 1, uninitialised: 1, undefined-behaviour: 1}
parts:
YAML
    local source name compiler
    for source in "$PROGRAMS"/*.c "$PROGRAMS"/*.cpp; do
        name=$(basename "${source%.*}")
        compiler=(gcc -D_GNU_SOURCE)
        [[ $source == *.c ]] || compiler=(g++ -std=c++17)
        cp "$source" submissions/ann
        echo "  - {name: $name, marks: 1}" >>rubrics/adding.yaml
        mkdir -p "cases/$name" "../by-hand/$name"
        echo '1 2 3' >"cases/$name/only.in"
        "${compiler[@]}" -w -pthread -o "../by-hand/$name/$name" "$source"
        (cd "../by-hand/$name" && LC_ALL=C.UTF-8 TZ=UTC0 "./$name") <"cases/$name/only.in" |
            cat >"cases/$name/only.out"
    done
}

# What a part needs a person for, or nothing. Notes that only inform do not count.
differences() {
    # shellcheck disable=SC2016 # The $ are jq's.
    of ann '.notes as $notes | .parts[] | .name as $name
        | [$notes[] | select(startswith($name + ": ")) | select(test("could not check every|cannot follow|quick pass") | not)] as $own
        | select(.score != 1 or (.cases[0].findings + $own | length) > 0)
        | "\($name) \(.cases[0].verdict) \(.cases[0].findings) \($own | join(" "))"'
}

check_layer() {
    cd "$BATS_FILE_TMPDIR/course" || return
    grade --assignment adding --sandbox "$1" --valgrind "$2" --out "$1"
    # shellcheck disable=SC2034 # `of` reads it.
    local REPORT=$1/adding/report.json name layers words left
    (($(of ann '.parts | length') >= 40))
    left=$(differences)
    while read -r name layers words; do
        [[ $layers == *$1* ]] || continue
        assert_contains "$(grep "^$name " <<<"$left")" "$words"
        left=$(sed "/^$name /d" <<<"$left")
    done < <(grep -v '^#' "$PROGRAMS/refused.txt")
    assert_equal "$left" ''
    assert_equal "$(of ann .status)" needs-attention
}

@test "under bubblewrap each gets full marks and no finding, or the refusal is named" {
    check_layer bubblewrap on
}

@test "so it does under landlock" {
    check_layer landlock off
}
