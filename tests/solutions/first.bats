load ../support/common
load ../support/file_part

setup() {
    PART=first
    SAMPLE=$ROOT/cases/$PART/sample-1
    cd "$BATS_TEST_TMPDIR" || return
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

@test "a bad cell, and a grid of the wrong size, are refused" {
    for edit in '3s/6/G/' '1s/E/10/' '2s/\t/,/g' '16s/-$/\x00/' '5s/\t2$//' d; do
        sed "$edit" "$SAMPLE.in" >grid.txt
        assert_refuses "grid.txt: expected 16 rows of 16 cells, each 0-9, A-F or -" grid.txt
    done
    sed 16p "$SAMPLE.in" >grid.txt
    assert_refuses "grid.txt: expected nothing after 16 rows of 16 cells" grid.txt
}

@test "a missing argument and a missing file are refused" {
    assert_refuses "usage: first FILE"
    assert_refuses "absent: No such file or directory" absent
}
