load ../support/common
load ../support/file_part

setup() {
    PART=first
    NO_CELL="expected one of 0-9, A-F or -; a grid is 16 rows of 16, with tabs between"
    SAMPLE=$ROOT/cases/$PART/sample-1
    cd "$BATS_TEST_TMPDIR" || return
}

# assert_grid_refused SED_SCRIPT LINE_AND_FAULT: the sample, so edited, is refused.
assert_grid_refused() {
    sed "$1" "$SAMPLE.in" >grid.txt
    assert_refuses "grid.txt:$2" grid.txt
}

@test "every case has its expected answer with and without hidden singles" {
    check both_readings
}

@test "no grid has two solutions, and one cheap, visible case needs a guess" {
    check one_guess
}

@test "every solvable grid has a blank, and the one with the most is visible" {
    check fair_grids
}

@test "each clash case shows only to a solver that checks that kind of unit" {
    check clashes
}

@test "a backtracker finishes every case quickly" {
    check light
}

@test "constant output earns at most 20%" {
    check constant
}

@test "the reference passes every case" {
    check reference
}

@test "the reference agrees with the oracle on random grids, hidden singles included" {
    check random
}

@test "CRLF, a byte-order mark, stray blanks and no last newline change nothing" {
    check untidy
}

@test "the folder builds alone, with the course's flags" {
    assert_makefile_works "$SAMPLE.in"
}

@test "a bad cell is named by line and column" {
    assert_grid_refused '3s/6/G/' "3:5: $NO_CELL"
    assert_grid_refused '1s/E/10/' "1:1: $NO_CELL"
    assert_grid_refused '2s/\t/,/g' "2:1: $NO_CELL"
    assert_grid_refused '16s/-$/\x00/' "16:31: the file is not plain text; save it as UTF-8"
    assert_grid_refused 's/$/\r\n\r/; 2s/4/?/' "3:3: $NO_CELL"
}

@test "a grid of the wrong shape is refused" {
    assert_grid_refused '5s/\t2$//' "5:30: $NO_CELL"
    assert_grid_refused '5s/$/\t1/' "5:33: the row has more than 16 cells"
    assert_grid_refused '16d' "16:1: $NO_CELL"
    assert_grid_refused '16p' "17:1: the grid has more than 16 rows"
    assert_grid_refused 'd' "1:1: $NO_CELL"
}

@test "UTF-16 and a broken byte-order mark are refused" {
    assert_grid_refused '1s/^/\xff\xfe1\x00/' "1:4: the file is not plain text; save it as UTF-8"
    assert_grid_refused '1s/^/\xef\xbb/' "1:1: $NO_CELL"
}

@test "a file of 10000 bytes is refused, and one byte fewer is read" {
    printf '%9999s' "$(<"$SAMPLE.in")" >grid.txt
    "$SOLUTIONS/first" grid.txt | cmp - "$SAMPLE.out"
    echo >>grid.txt
    assert_refuses "grid.txt:1:1: the file must be under 10000 bytes" grid.txt
}

@test "a missing argument, a missing file and a folder are refused" {
    assert_refuses "usage: first FILE"
    assert_refuses "absent: No such file or directory" absent
    assert_refuses ".: Is a directory" .
}
