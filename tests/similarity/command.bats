#!/usr/bin/env bats
# shellcheck disable=SC2016,SC2154 # hostile names hold '$'; Bats sets $stderr

load ../support/common

CORPUS=$BATS_TEST_DIRNAME/../../scripts/bench/corpus
JSON=reports/hw/similarity.json

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p rubrics cases/maze cases/words
    echo 'parts: [{name: maze, marks: 1}, {name: words, marks: 1}]' >rubrics/hw.yaml
    touch cases/{maze,words}/one.{in,out}
    hand_in ann maze/wave
    hand_in bob maze/dijkstra
    hand_in cat maze/wave
}

# hand_in STUDENT PART/SOLUTION
hand_in() {
    mkdir -p "submissions/$1"
    cat "$CORPUS/$2.c" >>"submissions/$1/${2%/*}.c"
}

compare() {
    run --separate-stderr "$CGRADE" similarity "$@"
    assert_status 0
}

flagged() {
    jq -r '[.pairs[] | select(.stands_out) | "\(.part):\(.a)+\(.b)"] | join(" ")' "$JSON"
}

@test "pairs of all parts are listed highest first, with groups and pages, and nothing is marked" {
    hand_in ann words/trie
    hand_in bob words/trie
    sed -i 's/free(t);/t->hits = 0, depth--;/' submissions/bob/words.c
    compare
    assert_contains "$output" '3 submissions, 2 pairs standing out'
    assert_equal "$(flagged)" 'maze:ann+cat words:ann+bob'
    jq -e '.format == 1 and ([.pairs[].score] | . == (sort | reverse) and max == 1)' "$JSON"
    assert_equal "$(jq -c '[.groups[].members]' "$JSON")" '[["ann","cat"],["ann","bob"]]'
    assert_contains "$(<reports/hw/similarity.html)" "href='similarity/maze-1.html'"
    assert_equal "$(grep -c 'int touches(int i' reports/hw/similarity/maze-1.html)" 2
    assert_equal "$(cd reports && echo ./* hw/*)" './hw hw/similarity hw/similarity.html hw/similarity.json'
}

@test "a copy is found in a tarball, split over files and saved as UTF-16" {
    rm -r submissions/cat
    mkdir work
    sed '/^int main/,$d' "$CORPUS/maze/wave.c" | sed 's/$/\r/' | iconv -t UTF-16 >work/help.h
    { echo '#include "help.h"' && sed -n '/^int main/,$p' "$CORPUS/maze/wave.c"; } >work/maze.c
    tar czf submissions/dan.tar.gz work
    compare
    assert_equal "$(jq -c '.pairs[0] | [.a, .b, .share_of_a, .share_of_b]' "$JSON")" '["ann","dan",1,1]'
}

@test "a template does not count, and the pages of an earlier run go" {
    compare
    [[ -e reports/hw/similarity/maze-1.html ]]
    mkdir cases/maze/template
    cp "$CORPUS/maze/wave.c" cases/maze/template/maze.c
    compare
    assert_equal "$(jq -c .pairs "$JSON")" '[]'
    [[ ! -e reports/hw/similarity/maze-1.html ]]
}

@test "supplied code does not count" {
    cp "$CORPUS/maze/wave.c" cases/maze/given.h
    echo 'parts: [{name: maze, marks: 1, build: {supply: [given.h]}}]' >rubrics/hw.yaml
    compare
    assert_equal "$(jq -c .pairs "$JSON")" '[]'
}

@test "teammates are never a pair, whether work is named after a member or the team" {
    hand_in red maze/wave
    hand_in dan maze/wave
    printf 'team,member\nred,ANN\nred,cat\nblue,dan\n' >groups.csv
    compare
    assert_equal "$(flagged)" 'maze:ann+dan maze:cat+dan maze:dan+red'
}

@test "an archive may hold loose solutions, folders and tarballs" {
    mkdir -p past/2026/eve past/web
    cp "$CORPUS"/maze/{dijkstra,parents}.c past/web
    cp "$CORPUS/maze/dijkstra.c" past/found.c
    cp "$CORPUS/maze/dijkstra.c" past/2026/eve/any.c
    tar czf past/2025.tgz -C past/2026 eve
    compare --archive past
    assert_equal "$(jq -r '.pairs[] | select(.archive and .score == 1) | .a + " " + .b' "$JSON")" \
        "$(printf 'bob archive/%s\n' 2025.tgz/eve 2026/eve web/dijkstra.c found.c)"
}

@test "a missing or empty archive, or no submissions, is a usage error" {
    mkdir empty
    run "$CGRADE" similarity --archive nowhere
    assert_status 2
    assert_contains "$output" 'nowhere does not exist'
    run "$CGRADE" similarity --archive empty
    assert_status 2
    assert_contains "$output" 'holds no C or C++ source'
    run "$CGRADE" similarity --submissions empty
    assert_status 2
    assert_contains "$output" empty
}

@test "a broken archive and half-written source are notes" {
    tar cz submissions/bob | head -c 200 >broken
    mv broken submissions/dan.tar.gz
    sed -i '$d' submissions/cat/maze.c
    compare
    assert_equal "$(flagged)" 'maze:ann+cat'
    assert_contains "$(jq -r '.notes[]' "$JSON")" 'cat: maze.c looks unfinished'
    assert_contains "$(<reports/hw/similarity.html)" '<li>dan: '
}

@test "a solution that most of a large class shares is named in a note" {
    for student in s{1..12}; do
        hand_in "$student" maze/wave
    done
    compare
    assert_equal "$(flagged)" ''
    assert_contains "$(jq -r '.notes[]' "$JSON")" 'may share one solution: ann, cat, s1'
}

@test "hostile names and source stay text" {
    local name=$'<img src=x>\'"$(id)\e[31m'
    hand_in "$name" maze/wave
    mv "submissions/$name/maze.c" "submissions/$name/<img>.h"
    echo '#include "<img>.h"' >"submissions/$name/maze.c"
    sed -i $'s|int step = 0;|& // </pre><script>alert(1)</script>\e[2J|' "submissions/$name/<img>.h"
    compare
    assert_lacks "$output" $'\e'
    local pages
    pages=$(cat reports/hw/similarity.html reports/hw/similarity/*)
    assert_contains "$pages" '&lt;img src=x&gt;&#39;&quot;$(id)'
    assert_contains "$pages" '&lt;img&gt;.h:'
    assert_contains "$pages" '&lt;script&gt;alert(1)'
    assert_lacks "$pages" '<img'
    assert_lacks "$pages" '<script'
    assert_lacks "$pages" $'\e'
    assert_contains "$(flagged)" '<img src=x>'
}

@test "a pair leads to its passages and the next pair, and no figure is minus zero" {
    compare "$CORPUS/words"
    cd reports/words
    jq -e '.parts[0].median as $median | any(.pairs[]; .page and .deviations == 0 and .score < $median)' \
        similarity.json
    assert_lacks "$(<similarity.html)" '>-0.0<'
    assert_lacks "$(<similarity.html)" index.html
    page=$(<similarity/all-1.html)
    assert_contains "$page" "href='#passage-1'"
    assert_contains "$page" "id='passage-1'"
    assert_contains "$page" "'neighbours'><a href='../similarity/all-2.html'>Next pair"
    assert_lacks "$page" source/
}

@test "a folder of loose files, folders and archives is compared with no rubric" {
    rm -r rubrics cases
    mkdir -p loose/eve/src
    cp "$CORPUS/maze/wave.c" loose/try_1.c
    cp "$CORPUS/maze/wave.c" loose/try_2.c
    cp "$CORPUS/maze/dijkstra.c" loose/eve/src
    tar czf loose/bob.tgz submissions/bob
    echo 'not code' >loose/notes.txt
    compare loose/
    JSON=reports/loose/similarity.json
    assert_contains "$output" 'loose: 4 submissions, 2 pairs standing out'
    assert_contains "$output" 'notes.txt: It has no C or C++ source'
    assert_equal "$(flagged)" 'all:bob.tgz+eve all:try_1.c+try_2.c'
    cp -r submissions/ann loose/template
    cd loose
    compare .
    compare .
    assert_equal "$(flagged)" 'all:bob.tgz+eve'
    assert_lacks "$output" 'reports: '
}

@test "a folder that cannot be compared is a usage error" {
    mkdir empty
    for row in 'nowhere:does not exist' 'rubrics/hw.yaml:is not a folder' 'empty:holds no C or C++' \
        'submissions/ann:only one program'; do
        run "$CGRADE" similarity "${row%:*}"
        assert_status 2
        assert_contains "$output" "${row#*:}"
    done
    run "$CGRADE" similarity submissions --assignment hw
    assert_status 2
    assert_contains "$output" 'use --submissions submissions'
    [[ ! -e reports ]]
}
