"""Checks of `second` and its cases; see file_part.py."""

from random import Random

from cases import hexadoku
from cases.hexadoku import NO_SOLUTION, parse, render
from tests.oracles import file_part
from tests.oracles.first import grids, random_puzzles

# right/plain-backtracking.c, at -O0 with ASan, takes about 350,000 steps in the 0.3 s that admit a
# grid. The cases stay far below that, because they also run under Valgrind.
MOST_STEPS = 10_000
USUAL_STEPS = 2_000


def is_right(output, grid, solvable):
    if not solvable or output in ("", NO_SOLUTION):
        return not solvable and output == NO_SOLUTION
    return render(parse(output)) == output and hexadoku.completes(parse(output), grid)


def passes(cases, name, output):
    return is_right(output, parse(cases.text(name, "in")), cases.text(name, "out") != NO_SOLUTION)


def check_expected(cases):
    counts = {name: hexadoku.count_solutions(grid) for name, grid in grids(cases).items()}
    for name, grid in grids(cases).items():
        assert is_right(cases.text(name, "out"), grid, counts[name] > 0), name
        assert hexadoku.BLANK in grid, name
    assert set(counts.values()) == {0, 1, 2}


def check_work(cases):
    steps = {name: hexadoku.plain_search(grid, MOST_STEPS)[1]
             for name, grid in grids(cases).items()}
    *usual, heaviest = sorted(steps.values())
    assert max(usual) <= USUAL_STEPS < heaviest <= MOST_STEPS, steps


def check_first_earns_little(cases):
    passed = [name for name in cases.names
              if passes(cases, name, cases.answer(cases.text(name, "in"), part="first"))]
    assert 0 < cases.share(passed) <= 0.2, passed


def check_reference(cases):
    for name in cases.names:
        assert passes(cases, name, cases.answer(cases.text(name, "in"))), name


def check_random(cases):
    solution = parse(cases.text("sample-1", "out"))
    outcomes = set()
    for grid in random_puzzles(Random(2), solution, [*range(110, 140, 2), 180, 220, 250]):
        output = cases.answer(render(grid))
        solvable = output != NO_SOLUTION or hexadoku.count_solutions(grid) > 0
        assert is_right(output, grid, solvable), render(grid)
        outcomes.add(solvable)
    assert outcomes == {False, True}


def check_hard(cases):
    paths = list((file_part.ROOT / "scripts/bench/grids").glob("*.txt"))
    assert paths
    for path in paths:
        text = path.read_text()
        assert is_right(cases.answer(text), parse(text), path.name.startswith("unique")), path


def check_untidy(cases):
    cases.assert_reads_untidy_files(["in"], "\t")


def check_constant(cases):
    cases.assert_constant_earns_little(lambda name, output: passes(cases, name, output))


if __name__ == "__main__":
    file_part.main("second", globals())
