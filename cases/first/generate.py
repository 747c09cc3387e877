"""Writes the cases of `first`, all but the sample: python3 -m cases.first.generate"""

from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random

from cases import hexadoku
from cases.hexadoku import BLANK, BOXES, CELLS, COLUMNS, ROWS, Grid, random_solution

Maker = Callable[[Random], Grid]

MOST_STEPS = 2_000


def dug(grid: Grid, cells: list[int], blanks: int) -> Grid:
    """Blanks up to so many of the cells, skipping those that naked singles could not refill.

    The grid also stays light for a backtracker, which should lose only the case that needs a guess.
    """
    for cell in cells:
        if grid.count(BLANK) == blanks:
            break
        fewer = hexadoku.changed(grid, cell, BLANK)
        if (BLANK not in hexadoku.fill_singles(fewer, hidden=False)
                and hexadoku.plain_search(fewer, MOST_STEPS)[1] <= MOST_STEPS):
            grid = fewer
    return grid


def scattered(blanks: int) -> Maker:
    return lambda rng: dug(random_solution(rng), hexadoku.shuffled_cells(rng), blanks)


def without(cells: list[int]) -> Maker:
    return lambda rng: dug(random_solution(rng), cells, len(cells))


def symbol_never_given(rng: Random) -> Grid:
    """No 0 is given, and F only once: the ends of the range, where conversions slip."""
    solution = random_solution(rng)
    cells = [cell for symbol in (0, 15) for cell in CELLS if solution[cell] == symbol]
    return dug(solution, cells + hexadoku.shuffled_cells(rng), 40)


def clash(these: list[int], those: list[int], blanks: int) -> Maker:
    """Swaps two sets of cells. A solver that does not check the givens fills all the blanks."""
    def make(rng: Random) -> Grid:
        grid = hexadoku.swapped(random_solution(rng), these, those)
        sound = [cell for cell in hexadoku.shuffled_cells(rng)
                 if all(grid[peer] != grid[cell] for peer in hexadoku.PEERS[cell])]
        return dug(grid, sound, blanks)
    return make


def last_cell_wrong(rng: Random) -> Grid:
    solution = random_solution(rng)
    return hexadoku.changed(solution, 255, solution[254])


def dead_end(at_once: bool) -> Maker:
    """A wrong given clashes with no other, but leaves a cell no candidate, now or later."""
    def make(rng: Random) -> Grid:
        puzzle = scattered(60)(rng)
        grids = (hexadoku.changed(puzzle, cell, symbol)
                 for cell, symbols in hexadoku.candidates(puzzle).items()
                 for symbol in sorted(symbols))
        return next(grid for grid in grids
                    if all(hexadoku.candidates(grid).values()) != at_once
                    and hexadoku.count_solutions(grid) == 0)
    return make


def wrong_given(solution: Grid, rng: Random) -> Grid:
    """Sixty blanks, of which one then gets a symbol that fits but is wrong."""
    puzzle = hexadoku.blanked(solution, rng.sample(CELLS, 60))
    wrong = [(cell, symbol) for cell, symbols in hexadoku.candidates(puzzle).items()
             for symbol in sorted(symbols) if symbol != solution[cell]]
    return hexadoku.changed(puzzle, *rng.choice(wrong))


def fill_hidden_singles(grid: Grid) -> Grid:
    """The grid once no hidden single is left, with naked ones passed over."""
    options = hexadoku.candidates(grid)
    in_units = list(hexadoku.choices(options))[len(options):]
    found = dict(only[0] for only in in_units if len(only) == 1)
    return fill_hidden_singles([found.get(cell, grid[cell]) for cell in CELLS]) if found else grid


def one_way_in(rng: Random) -> Grid:
    """Only the first cell is certain at the start, and only because one symbol fits it."""
    solution = random_solution(rng)
    grid = solution
    for cell in hexadoku.shuffled_cells(rng):
        fewer = hexadoku.changed(grid, cell, BLANK)
        grid = fewer if hexadoku.solve_by_singles(fewer) else grid
    for cell in hexadoku.shuffled_cells(rng):
        easier = fill_hidden_singles(hexadoku.changed(grid, cell, solution[cell]))
        grid = easier if BLANK in easier else grid
    certain = [cell for cell, symbols in hexadoku.candidates(grid).items() if len(symbols) == 1]
    if len(certain) != 1 or not hexadoku.solve_by_singles(grid, hidden=False):
        return one_way_in(rng)
    return [grid[cell ^ certain[0]] for cell in CELLS]  # this keeps rows, columns and boxes whole


def stalls(grid: Grid, height: int, width: int) -> bool:
    """Whether no blank is certain to a solver that sees only so much of each box."""
    for cell in (cell for cell in CELLS if grid[cell] == BLANK):
        row, column = divmod(cell, 16)
        box = [(row - row % 4 + i) * 16 + column - column % 4 + j
               for i in range(height) for j in range(width)]
        if len({grid[peer] for peer in ROWS[row] + COLUMNS[column] + box} - {BLANK}) == 15:
            return False
    return True


def needs_whole_boxes(rng: Random) -> Grid:
    """Two rectangles of blanks: one needs a box's last row, and the other its last column."""
    while True:
        solution = random_solution(rng)
        swaps = [[top + left, top + right, bottom + left, bottom + right]
                 for top, bottom in combinations(range(0, 256, 16), 2)
                 for left, right in combinations(range(16), 2)
                 if solution[top + left] == solution[bottom + right]
                 and solution[top + right] == solution[bottom + left]]
        found = [[cells for cells in swaps if stalls(hexadoku.blanked(solution, cells), *size)
                  and not stalls(hexadoku.blanked(solution, cells), 4, 4)]
                 for size in ((3, 4), (4, 3))]
        if all(found):
            return hexadoku.blanked(solution, found[0][0] + found[1][0])


MAKERS: dict[str, Maker] = {
    "four-corners": without([0, 15, 240, 255]),
    "blank-row-and-column": without(ROWS[15] + COLUMNS[0]),
    "blank-boxes": without(BOXES[1] + BOXES[6] + BOXES[11] + BOXES[12]),
    "symbol-never-given": symbol_never_given,
    "sixty-blanks": scattered(60),
    "ninety-blanks": scattered(90),
    "many-passes": scattered(256),
    "one-way-in": one_way_in,
    "whole-boxes": needs_whole_boxes,
    "clash-in-row": clash([239], [255], blanks=6),
    "clash-in-column": clash([0], [1], blanks=6),
    "clash-in-box": clash(ROWS[11], ROWS[12], blanks=6),
    "clash-in-full-grid": last_cell_wrong,
    "no-candidate": dead_end(at_once=True),
    "no-candidate-later": dead_end(at_once=False),
    # The first seed whose grid fools a solver that fills a cell again for a second symbol.
    "two-symbols-one-cell": lambda rng: wrong_given(random_solution(rng), Random(77)),
    "needs-a-guess": hexadoku.needing_a_guess,
}

if __name__ == "__main__":
    hexadoku.write_cases(Path(__file__).parent, MAKERS, hexadoku.solve_by_singles)
