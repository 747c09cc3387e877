"""Checks of `first` and its cases; see file_part.py."""

from random import Random

from cases import hexadoku
from cases.hexadoku import parse, render, solve_by_singles
from tests.oracles import file_part


def grids(cases):
    return {name: parse(cases.text(name, "in")) for name in cases.names}


def random_puzzles(rng, solution, blanks):
    """A puzzle for each number of blanks, and the same with one more given that may be wrong."""
    for count in blanks:
        puzzle = hexadoku.blanked(solution, rng.sample(hexadoku.CELLS, count))
        cell, symbols = rng.choice(sorted(hexadoku.candidates(puzzle).items()))
        yield puzzle
        yield hexadoku.changed(puzzle, cell, rng.choice(sorted(symbols)))


def check_both_readings(cases):
    for name, grid in grids(cases).items():
        for hidden in False, True:
            assert render(solve_by_singles(grid, hidden)) == cases.text(name, "out"), name


def check_one_guess(cases):
    counts = {name: hexadoku.count_solutions(grid) for name, grid in grids(cases).items()}
    assert max(counts.values()) == 1, counts
    [name] = [name for name in counts
              if counts[name] and cases.text(name, "out") == hexadoku.NO_SOLUTION]
    assert "visible: true" in cases.settings[name] and 50 * cases.share([name]) <= 2


def check_fair_grids(cases):
    """No grid is handed over solved, and the solvable one with the most blanks is visible."""
    blanks = {name: grid.count(hexadoku.BLANK) for name, grid in grids(cases).items()
              if cases.text(name, "out") != hexadoku.NO_SOLUTION}
    assert min(blanks.values()) > 0
    assert "visible: true" in cases.settings[max(blanks, key=blanks.get)], blanks


def check_clashes(cases):
    kinds = {"row": hexadoku.ROWS, "column": hexadoku.COLUMNS, "box": hexadoku.BOXES}
    named = grids(cases)
    for kind in kinds:
        grid = named[f"clash-in-{kind}"]
        assert [other for other in kinds if hexadoku.clashes(grid, kinds[other])] == [kind]
        assert hexadoku.BLANK not in hexadoku.fill_singles(grid, hidden=False)
    full = named["clash-in-full-grid"]
    assert hexadoku.BLANK not in full and hexadoku.clashes(full)


def check_light(cases):
    for name, grid in grids(cases).items():
        assert hexadoku.plain_search(grid, 2000)[1] <= 2000, name


def check_reference(cases):
    for name in cases.names:
        assert cases.answer(cases.text(name, "in")) == cases.text(name, "out"), name


def check_random(cases):
    kinds = set()
    solution = parse(cases.text("sample-1", "out"))
    for grid in random_puzzles(Random(1), solution, range(100, 140)):
        wanted = solve_by_singles(grid)
        assert cases.answer(render(grid)) == render(wanted), render(grid)
        kinds.add((bool(wanted), bool(solve_by_singles(grid, hidden=False))))
    assert kinds == {(True, True), (True, False), (False, False)}


def check_untidy(cases):
    cases.assert_reads_untidy_files(["in"], "\t")


def check_constant(cases):
    cases.assert_constant_earns_little(lambda name, output: output == cases.text(name, "out"))


if __name__ == "__main__":
    file_part.main("first", globals())
