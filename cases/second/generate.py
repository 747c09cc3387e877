"""Writes the cases of `second`, all but the sample: python3 -m cases.second.generate

A grid is admitted by a plain backtracker's steps, never by its blanks. The bound also holds with
the grid transposed, turned round or its symbols reversed, so no one order of search is favoured.
"""

from collections.abc import Callable
from pathlib import Path
from random import Random

from cases import hexadoku
from cases.hexadoku import BLANK, BOXES, CELLS, COLUMNS, ROWS, Grid, blanked, random_solution

Maker = Callable[[Random], Grid]

USUAL_STEPS = 2_000
MOST_STEPS = 10_000


def is_light(grid: Grid, steps: int = USUAL_STEPS) -> bool:
    views = [grid, grid[::-1], [grid[cell] for column in COLUMNS for cell in column],
             [symbol if symbol == BLANK else 15 - symbol for symbol in grid]]
    return all(hexadoku.plain_search(view, steps)[1] <= steps for view in views)


def first_that(test: Callable[[Grid], bool], make: Maker) -> Maker:
    def retry(rng: Random) -> Grid:
        while not test(grid := make(rng)):
            pass
        return grid
    return retry


def light_core(rng: Random) -> Grid:
    return first_that(is_light, hexadoku.needing_a_guess)(rng)


def unique(blanks: int, steps: int = USUAL_STEPS, first: list[int] | None = None) -> Maker:
    """One solution that singles do not reach, with up to so many blanks, `first` tried first."""
    def make(rng: Random) -> Grid:
        grid = light_core(rng)
        for cell in (first or []) + hexadoku.shuffled_cells(rng):
            if grid.count(BLANK) >= blanks:
                break
            fewer = hexadoku.changed(grid, cell, BLANK)
            if is_light(fewer, steps) and hexadoku.count_solutions(fewer) == 1:
                grid = fewer
        return grid
    return make


def several(pick: Callable[[Grid, Random], list[int]]) -> Maker:
    """Several solutions, from blanking the cells that `pick` names in a full grid."""
    def make(rng: Random) -> Grid:
        solution = random_solution(rng)
        return blanked(solution, pick(solution, rng))
    return first_that(lambda grid: is_light(grid) and hexadoku.count_solutions(grid) > 1, make)


def rectangle(grid: Grid, rng: Random) -> list[int]:
    """Four cells whose two symbols can change places, if the grid has them."""
    corners = ([cell, other, cell + 16, other + 16] for row in ROWS[::2]
               for cell in row for other in row if cell < other)
    return next((four for four in corners
                 if [grid[cell] for cell in four] == [grid[cell] for cell in four[::-1]]), [])


def looks_solvable(grid: Grid) -> bool:
    """Whether every cell has a candidate and every missing symbol a place."""
    return hexadoku.open_choices(hexadoku.candidates(grid)) is not None


def refuted_by_search(rng: Random) -> Grid:
    """Adds givens that singles find no fault with, until some cell can take none."""
    grid = blanked(random_solution(rng), rng.sample(CELLS, 170))
    while options := hexadoku.candidates(grid):
        cell = min(options, key=lambda cell: len(options[cell]))
        guesses = (hexadoku.fill_singles(hexadoku.changed(grid, cell, symbol))
                   for symbol in rng.sample(sorted(options[cell]), len(options[cell])))
        fuller = next(filter(looks_solvable, guesses), None)
        if fuller is None:
            break
        grid = fuller
    return grid


def undo_depth(grid: Grid, hidden: bool) -> int:
    """How many guesses in a row, each with singles that followed from it, are taken back at most by
    a solver that guesses the lowest symbol of the first cell with the fewest."""
    def search(grid: Grid) -> tuple[bool, int]:
        grid = hexadoku.fill_singles(grid, hidden)
        options = hexadoku.candidates(grid)
        if not options or not (looks_solvable(grid) if hidden else all(options.values())):
            return not options, 0
        cell = min(options, key=lambda cell: len(options[cell]))
        most = 0
        for symbol in sorted(options[cell]):
            guess = hexadoku.changed(grid, cell, symbol)
            solved, depth = search(guess)
            most = max(most, depth + (not solved and hexadoku.fill_singles(guess, hidden) != guess))
            if solved:
                return True, most
        return False, most
    return search(grid)[1]


def is_nested(grid: Grid) -> bool:
    return all(undo_depth(grid, hidden) >= 2 for hidden in (True, False))


def nested_guesses(rng: Random) -> Grid:
    """One solution, and a wrong guess that only further guesses show to be wrong."""
    while True:
        solution = random_solution(rng)
        for _ in range(25):
            grid = hexadoku.fill_singles(blanked(solution, rng.sample(CELLS, 135)))
            if not is_light(grid, MOST_STEPS) or not is_nested(grid):
                continue
            found = next(hexadoku.solutions(grid))
            for cell in hexadoku.shuffled_cells(rng):
                fuller = hexadoku.changed(grid, cell, found[cell])
                grid = fuller if fuller != grid and is_nested(fuller) else grid
            if is_light(grid) and hexadoku.count_solutions(grid) == 1:
                return grid


def clashing(rng: Random) -> Grid:
    """Two givens have changed places, yet a search that does not check them fills every blank."""
    def make(rng: Random) -> Grid:
        grid = hexadoku.swapped(random_solution(rng), [84], [101])
        return blanked(grid, rng.sample(CELLS[128:], 30))
    return first_that(lambda grid: hexadoku.plain_search(grid, USUAL_STEPS)[0] is not None
                      and hexadoku.clashes(grid) and is_light(grid), make)(rng)


MAKERS: dict[str, Maker] = {
    "one-guess": light_core,
    "guess-then-singles": unique(70),
    "blank-corners": unique(60, first=[0, 15, 240, 255]),
    "blank-first-row": unique(70, first=ROWS[0]),
    "blank-last-box": unique(70, first=BOXES[15]),
    "late-dead-ends": unique(90),
    "deep-backtracking": unique(110, MOST_STEPS),
    # The first seed whose grid also fails a search that keeps forced moves past a dead end.
    "guess-inside-a-guess": lambda _: nested_guesses(Random(3)),
    "two-solutions": several(rectangle),
    # A search that overlooks the given in the corner would put the lower symbol there.
    "nearly-blank-rows": several(lambda grid, rng: ROWS[0][1:] + ROWS[1] if grid[0] > grid[16]
                                 else []),
    "empty-grid": lambda rng: [BLANK] * len(CELLS),
    "symbols-never-given": several(
        lambda grid, rng: [cell for cell in CELLS if grid[cell] in (0, 10, 15)]),
    "many-solutions": several(lambda grid, rng: rng.sample(CELLS, 95)),
    "clashing-givens": clashing,
    "every-guess-fails": first_that(lambda grid: BLANK in grid and is_light(grid),
                                    refuted_by_search),
}

if __name__ == "__main__":
    hexadoku.write_cases(Path(__file__).parent, MAKERS,
                         lambda puzzle: next(hexadoku.solutions(puzzle), None))
