#!/usr/bin/env bats
# The genetic Sudoku solver, its cases and its checker.
# shellcheck disable=SC2154 # Bats sets $stderr.

load ../support/common

setup_file() {
    export PYTHONDONTWRITEBYTECODE=1
    local flags=(-std=c11 -Wall -Wextra -Werror '-fsanitize=address,undefined' -fno-sanitize-recover=all)
    gcc "${flags[@]}" -static-libasan -static-libubsan -o "$BATS_FILE_TMPDIR/checker" "$ROOT"/cases/ga/checker*.c -lm
    gcc "${flags[@]}" -o "$BATS_FILE_TMPDIR/interfaces" "$BATS_TEST_DIRNAME/ga_interfaces.c" \
        "$ROOT"/solutions/ga/{GeneticAlgorithm,Random,Sudoku*}.c
}

setup() {
    PUZZLE=$(<"$ROOT/cases/ga/improves-36-blanks.in")
}

# Looking for leaks doubles the cost of a short run, so only some checks ask for it.
oracle() {
    cp "$BATS_FILE_TMPDIR/checker" "$BATS_TEST_TMPDIR"
    ASAN_OPTIONS=detect_leaks=${LEAKS:-0} python3 "$ROOT/tests/oracles/ga.py" "$1" "$BATS_TEST_TMPDIR" "$SOLUTIONS/ga"
}

# refuses MESSAGE INPUT ARGUMENT...
refuses() {
    run --separate-stderr "$SOLUTIONS/ga" "${@:3}" <<<"$2"
    assert_status 1
    assert_equal "$output" ""
    assert_equal "$stderr" "solver: $1"
}

@test "ga: the reference passes every case" {
    LEAKS=1 oracle reference
}

@test "ga: both strategies keep the givens and report the true fitness" {
    oracle random_puzzles
}

@test "ga: the default strategy solves 45 blanks" {
    oracle hard_puzzle
}

@test "ga: a seed repeats a run, and another seed changes it" {
    first=$("$SOLUTIONS/ga" 10 2 --seed 1 <<<"$PUZZLE")
    assert_equal "$("$SOLUTIONS/ga" 10 2 --seed 1 <<<"$PUZZLE")" "$first"
    [[ $("$SOLUTIONS/ga" 10 2 --seed 2 <<<"$PUZZLE") != "$first" ]]
}

@test "ga: the same algorithm solves another kind of puzzle" {
    assert_equal "$("$BATS_FILE_TMPDIR/interfaces" word <<<evolved)" evolved
}

@test "ga: a generation keeps the fittest tenth and refills with mutated copies" {
    assert_equal "$("$BATS_FILE_TMPDIR/interfaces" generation)" \
        $'200 grids, 0 repeated\n20 survive, the fittest\n200 grids, 5% changed'
}

@test "ga: a byte-order mark, CRLF, UTF-16 and further digits change nothing" {
    clean=$("$SOLUTIONS/ga" 10 2 --seed 1 <<<"$PUZZLE")
    messy=$'\xef\xbb\xbf'$(fold -w 9 <<<"$PUZZLE" | sed 's/./& /g; s/$/\r/')123
    assert_equal "$(printf %s "$messy" | "$SOLUTIONS/ga" 10 2 --seed 1)" "$clean"
    assert_equal "$(iconv -t UTF-16 <<<"$PUZZLE" | "$SOLUTIONS/ga" 10 2 --seed 1)" "$clean"
}

@test "ga: short input and clashing givens are refused" {
    refuses "expected 81 digits, with 0 for a blank" "${PUZZLE:1}" 10 1
    for clash in '5%07d5%072d' '5%071d5%08d' '5%09d5%070d'; do
        # shellcheck disable=SC2059 # The format is the puzzle.
        refuses "expected no given twice in a row, column or box" "$(printf "$clash" 0 0)" 10 1
    done
}

@test "ga: wrong arguments are refused by name" {
    local whole="must be a whole number from"
    refuses "expected POPULATION MAX_GENERATIONS [--seed N] [--strategy swap|literal] [--mutation PERCENT]" "$PUZZLE" 10
    refuses "POPULATION $whole 1 to 1000000, not '0'" "$PUZZLE" 0 1
    refuses "POPULATION $whole 1 to 1000000, not '1000001'" "$PUZZLE" 1000001 1
    refuses "MAX_GENERATIONS $whole 0 to 2147483647, not '1e3'" "$PUZZLE" 10 1e3
    refuses "--seed $whole 0 to 9223372036854775807, not ''" "$PUZZLE" 10 1 --seed
    refuses "--strategy must be swap or literal, not 'best'" "$PUZZLE" 10 1 --strategy best
    refuses "--mutation needs --strategy literal" "$PUZZLE" 10 1 --mutation 2
    refuses "unknown option '--fast'" "$PUZZLE" 10 1 --fast
}

@test "ga: the folder's own Makefile builds solver and cleans up" {
    cp -R "$ROOT/solutions/ga" "$BATS_TEST_TMPDIR/ga"
    cd "$BATS_TEST_TMPDIR/ga"
    make -s CFLAGS=-std=c11
    assert_contains "$(./solver 10 0 <<<"$PUZZLE")" "Not solved after 0 generations."
    make -s clean
    [[ ! -e solver ]]
}

@test "ga: the inputs are the generator's, and the weights are 25 and 15" {
    (cd "$ROOT" && python3 -B -m cases.ga.generate "$BATS_TEST_TMPDIR")
    for input in "$ROOT"/cases/ga/*.in; do
        cmp "$input" "$BATS_TEST_TMPDIR/${input##*/}"
    done
    oracle weights
}

@test "ga: constant output earns at most 6 of 40, and never both cases that the leak marks need" {
    oracle constant_output
}

@test "ga: the literal C++ program passes every case" {
    oracle literal
}

@test "ga: each wrong program fails the cases listed for it" {
    oracle wrong
}

@test "ga checker: grids are read in any layout, and only the layout case minds" {
    oracle layouts
}

@test "ga checker: the last grid is judged against the givens" {
    oracle results
}

@test "ga checker: solved and not solved are understood in free wording" {
    LEAKS=1 oracle claims
}

@test "ga checker: two wordings of one fitness earn the same" {
    oracle wordings
}

@test "ga checker: marks need a filled grid, a search and arguments that matter" {
    oracle evidence
}

@test "ga checker: fitness, generations, the limit and debugging output" {
    oracle figures
}

@test "ga checker: empty and junk output get a verdict" {
    oracle junk
}

@test "ga checker: an unknown aspect is an error, not a verdict" {
    run "$BATS_FILE_TMPDIR/checker" "$ROOT/cases/ga/says-solved.in" "" "$BATS_TEST_TMPDIR/" speed </dev/null
    assert_status 1
    assert_contains "$output" "checker_args must name an aspect"
}
