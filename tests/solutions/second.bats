load ../support/common
load ../support/file_part

setup_file() {
    gcc -std=c11 -fsanitize=address,undefined -fno-sanitize-recover=all \
        -o "$BATS_FILE_TMPDIR/checker" "$ROOT/cases/second/checker.c"
}

setup() {
    PART=second
    SAMPLE=$ROOT/cases/$PART/sample-1
    cd "$BATS_TEST_TMPDIR" || return
}

# judge CASE: runs the checker on the file `printed`. CASE is a path without its ending.
judge() {
    rm -f teammessage.txt
    run "$BATS_FILE_TMPDIR/checker" "$1.in" "$1.out" ./ <printed
}

# assert_rejected CASE MESSAGE
assert_rejected() {
    judge "$1"
    assert_status 43
    assert_equal "$(<teammessage.txt)" "$2"
}

# assert_edit_rejected CASE_NAME SED_SCRIPT MESSAGE: the expected output, so edited, is wrong.
assert_edit_rejected() {
    sed "$2" "$ROOT/cases/second/$1.out" >printed
    assert_rejected "$ROOT/cases/second/$1" "$3"
}

@test "expected outputs are solutions, or the oracle finds none either" {
    check expected
}

@test "every case is light work for a reading-order backtracker" {
    check work
}

@test "a solver for first earns at most 20%" {
    check first_earns_little
}

@test "constant output earns at most 20%" {
    check constant
}

@test "the reference passes every case" {
    check reference
}

@test "the reference solves or refutes random grids" {
    check random
}

@test "the reference solves or refutes the benchmark's hard grids" {
    check hard
}

@test "CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check untidy
}

@test "the folder builds alone, with the course's flags" {
    assert_makefile_works "$SAMPLE.in"
}

@test "malformed input is refused by the same reader as in first" {
    cmp "$ROOT"/solutions/{first,second}/grid.h
    sed '5s/$/\t1/' "$SAMPLE.in" >grid.txt
    assert_refuses "grid.txt: expected nothing after 16 rows of 16 cells" grid.txt
    assert_refuses "usage: second FILE"
}

@test "the checker accepts the reference on every case" {
    for input in "$ROOT"/cases/second/*.in; do
        "$SOLUTIONS/second" "$input" >printed
        judge "${input%.in}"
        assert_status 42
    done
}

@test "the checker accepts a solution other than the expected one" {
    tac "$ROOT/cases/second/empty-grid.out" >printed
    judge "$ROOT/cases/second/empty-grid"
    assert_status 42
}

@test "the checker ignores line ends, trailing blanks and empty last lines" {
    for path in "$SAMPLE" "$ROOT/cases/second/clashing-givens"; do
        for edit in 's/$/\r/' 's/$/\t \r/' '$ s/$/\n\n \t\r\n/'; do
            sed "$edit" "$path.out" >printed
            judge "$path"
            assert_status 42
        done
        printf %s "$(<"$path.out")" >printed
        judge "$path"
        assert_status 42
    done
}

@test "the checker allows no other change of layout" {
    assert_edit_rejected sample-1 's/\t/ /g' "Line 1 needs a tab after cell 1, not a space."
    assert_edit_rejected sample-1 's/\t//g' "Line 1 needs a tab after cell 1."
    assert_edit_rejected sample-1 '2s/^/ /' "Line 2, cell 1 is not one of 0-9 or A-F."
    assert_edit_rejected sample-1 '3s/D/d/' "Line 3, cell 4 is not one of 0-9 or A-F."
    assert_edit_rejected sample-1 '1s/^/\n/' "Line 1 has fewer than 16 cells."
    assert_edit_rejected sample-1 '4s/$/\t0/' "Line 4 has more than 16 cells."
    assert_edit_rejected sample-1 '4s/$/\x00/' "Line 4 has more than 16 cells."
    assert_edit_rejected sample-1 '16d' "The output ends after 15 of the grid's 16 lines."
    assert_edit_rejected sample-1 '16s/$/\n\ndone/' "The output goes on after the grid."
}

@test "the checker rejects a blank, a changed given and a repeat in each kind of unit" {
    assert_edit_rejected sample-1 '1s/8/-/' "Line 1, cell 2 is not one of 0-9 or A-F."
    assert_edit_rejected sample-1 'y/EF/FE/' "Row 1, column 1 was given as E, but holds F."
    assert_edit_rejected sample-1 '1s/8/E/' \
        "Row 1 holds E twice; the second is at row 1, column 2."
    assert_edit_rejected sample-1 '1y/84/48/' \
        "Column 2 holds 4 twice; the second is at row 2, column 2."
    for row in {0..15}; do
        for column in {0..15}; do
            printf '%X\t' $(((row + column) % 16))
        done
        echo
    done >printed
    assert_rejected "$ROOT/cases/second/empty-grid" \
        "Box 1 holds 1 twice; the second is at row 2, column 1."
}

@test "the checker wants no-solution exactly where there is none" {
    echo no-solution >printed
    assert_rejected "$SAMPLE" "The program printed no-solution, but there is a solution."
    for edit in 's/-/ /' 's/^/ /' 's/$/./' p; do
        assert_edit_rejected clashing-givens "$edit" \
            "This grid cannot be completed: print only no-solution."
    done
}

@test "the checker rejects empty output, NULs, binary and a huge line" {
    : >empty
    head -c 600 /dev/zero >nuls
    head -c 5000 "$BATS_FILE_TMPDIR/checker" >binary
    head -c 5000000 /dev/zero | tr '\0' 7 >huge
    for junk in empty nuls binary huge; do
        mv "$junk" printed
        for path in "$SAMPLE" "$ROOT/cases/second/every-guess-fails"; do
            judge "$path"
            assert_status 43
        done
    done
}

@test "the checker reads a case that was saved with a byte-order mark and CRLF" {
    for ending in in out; do
        sed '1s/^/\xef\xbb\xbf/; s/$/\r/' "$SAMPLE.$ending" >"saved.$ending"
    done
    cp "$SAMPLE.out" printed
    judge saved
    assert_status 42
}

@test "a broken case is the checker's error, never a verdict" {
    cp "$SAMPLE.out" printed
    cp "$SAMPLE.in" broken.in
    judge broken
    assert_status 1
    assert_equal "$output" "checker: cannot read broken.out: No such file or directory"
    echo no-solution >broken.out
    judge broken
    assert_status 1
    assert_contains "$output" "expects no-solution, but the program found a solution"
    sed '1s/8/E/' "$SAMPLE.out" >broken.out
    judge broken
    assert_status 1
    assert_contains "$output" "expected output is no solution. Row 1 holds E twice"
    sed 16d "$SAMPLE.in" >broken.in
    judge broken
    assert_status 1
    assert_contains "$output" "input is not 256 cells"
}
