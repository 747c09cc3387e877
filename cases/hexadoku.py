"""16x16 grids, for the generators, oracles and benchmark of `first` and `second`.

A grid is a list of 256 symbols in reading order. Nothing here runs the reference solutions.
"""

import itertools
import random
from collections.abc import Callable, Iterator
from pathlib import Path

Grid = list[int]

BLANK = -1
CELLS = range(256)
SYMBOLS = frozenset(range(16))
NO_SOLUTION = "no-solution\n"
ROWS = [[16 * row + i for i in range(16)] for row in range(16)]
COLUMNS = [[16 * i + column for i in range(16)] for column in range(16)]
BOXES = [[cell for cell in CELLS if cell // 64 * 4 + cell % 16 // 4 == box] for box in range(16)]
UNITS = ROWS + COLUMNS + BOXES
UNITS_OF = [[number for number, unit in enumerate(UNITS) if cell in unit] for cell in CELLS]
PEERS = [{peer for unit in UNITS_OF[cell] for peer in UNITS[unit]} - {cell} for cell in CELLS]


def parse(text: str) -> Grid:
    grid = [BLANK if word == "-" else int(word, 16) for word in text.split()]
    if len(grid) != len(CELLS):
        raise ValueError(f"a grid has 256 cells, not {len(grid)}")
    return grid


def render(grid: Grid | None) -> str:
    """The text of an input or an answer; None is the answer that there is no solution."""
    if grid is None:
        return NO_SOLUTION
    words = ["-" if symbol == BLANK else f"{symbol:X}" for symbol in grid]
    return "".join("\t".join(words[cell] for cell in row) + "\n" for row in ROWS)


def changed(grid: Grid, cell: int, symbol: int) -> Grid:
    return grid[:cell] + [symbol] + grid[cell + 1:]


def clashes(grid: Grid, units: list[list[int]] = UNITS) -> bool:
    filled = ([grid[cell] for cell in unit if grid[cell] != BLANK] for unit in units)
    return any(len(set(symbols)) < len(symbols) for symbols in filled)


def completes(answer: Grid, puzzle: Grid) -> bool:
    kept = all(given in (BLANK, symbol) for given, symbol in zip(puzzle, answer))
    return kept and BLANK not in answer and not clashes(answer)


def candidates(grid: Grid) -> dict[int, set[int]]:
    """The symbols that each blank cell's peers leave it."""
    free = [set(SYMBOLS).difference(grid[cell] for cell in unit) for unit in UNITS]
    return {cell: free[row] & free[column] & free[box]
            for cell, (row, column, box) in enumerate(UNITS_OF) if grid[cell] == BLANK}


def choices(options: dict[int, set[int]], hidden: bool = True) -> Iterator[list[tuple[int, int]]]:
    """Lists of (cell, symbol) of which a solution holds exactly one: cells', then units'."""
    for cell, symbols in options.items():
        yield [(cell, symbol) for symbol in sorted(symbols)]
    for unit in UNITS if hidden else []:
        places: dict[int, list[tuple[int, int]]] = {}
        for cell in unit:
            for symbol in sorted(options.get(cell, ())):
                places.setdefault(symbol, []).append((cell, symbol))
        yield from places.values()


def open_choices(options: dict[int, set[int]]) -> list[list[tuple[int, int]]] | None:
    """All the choices, or None if a cell has no candidate or a missing symbol has no place."""
    groups = list(choices(options))
    # Each blank needs a symbol, and leaves its row, its column and its box one more to place.
    return groups if all(groups) and len(groups) == 4 * len(options) else None


def fill_singles(grid: Grid, hidden: bool = True) -> Grid:
    """The grid once no naked single is left, nor a hidden one if `hidden`."""
    grid = list(grid)
    while singles := [only[0] for only in choices(candidates(grid), hidden) if len(only) == 1]:
        for cell, symbol in singles:
            if grid[cell] == BLANK and all(grid[peer] != symbol for peer in PEERS[cell]):
                grid[cell] = symbol
    return grid


def solve_by_singles(grid: Grid, hidden: bool = True) -> Grid | None:
    """The answer to `first`."""
    filled = fill_singles(grid, hidden)
    return filled if completes(filled, grid) else None


def solutions(grid: Grid) -> Iterator[Grid]:
    """Every solution. Too slow for hard grids."""
    if clashes(grid):
        return
    grid = fill_singles(grid)
    if BLANK not in grid:
        yield grid
        return
    for cell, symbol in min(choices(candidates(grid)), key=len):
        yield from solutions(changed(grid, cell, symbol))


def count_solutions(grid: Grid) -> int:
    """0, 1, or 2 for several."""
    return len(list(itertools.islice(solutions(grid), 2)))


def plain_search(grid: Grid, limit: int) -> tuple[Grid | None, int]:
    """A reading-order backtracker's result and steps, a step being one symbol placed.

    It does not look for clashing givens, and gives up on passing `limit` steps.
    """
    grid = list(grid)
    blanks = [cell for cell in CELLS if grid[cell] == BLANK]
    used = [sum({1 << grid[cell] for cell in unit if grid[cell] != BLANK}) for unit in UNITS]
    steps = 0

    def extend(depth: int) -> bool:
        nonlocal steps
        if depth == len(blanks):
            return True
        row, column, box = UNITS_OF[blanks[depth]]
        free = 0xFFFF & ~(used[row] | used[column] | used[box])
        while free and steps <= limit:
            steps += 1
            bit = free & -free
            free ^= bit
            grid[blanks[depth]] = bit.bit_length() - 1
            for unit in row, column, box:
                used[unit] ^= bit
            if extend(depth + 1):
                return True
            for unit in row, column, box:
                used[unit] ^= bit
        return False

    return (grid if extend(0) else None), steps


def shuffled_cells(rng: random.Random) -> list[int]:
    return rng.sample(CELLS, len(CELLS))


def random_solution(rng: random.Random) -> Grid:
    """A full grid with no pattern to it: random guesses, started afresh at a dead end."""
    grid = [BLANK] * len(CELLS)
    while options := candidates(grid):
        cell = min(options, key=lambda cell: len(options[cell]))
        if options[cell]:
            grid = fill_singles(changed(grid, cell, rng.choice(sorted(options[cell]))))
        else:
            grid = [BLANK] * len(CELLS)
    return grid


def blanked(grid: Grid, cells: list[int]) -> Grid:
    return [BLANK if cell in cells else grid[cell] for cell in CELLS]


def needing_a_guess(rng: random.Random) -> Grid:
    """A puzzle with one solution, on which singles stall, and with few blanks."""
    solution = random_solution(rng)
    puzzle = list(solution)
    for cell in shuffled_cells(rng):
        dug = changed(puzzle, cell, BLANK)
        if solve_by_singles(dug):
            puzzle = dug
        elif count_solutions(dug) == 1:
            puzzle = fill_singles(dug)
            break
    for cell in shuffled_cells(rng):
        if puzzle[cell] == BLANK:
            easier = fill_singles(changed(puzzle, cell, solution[cell]))
            puzzle = easier if BLANK in easier else puzzle
    return puzzle if BLANK in puzzle else needing_a_guess(rng)


def swapped(grid: Grid, these: list[int], those: list[int]) -> Grid:
    partner = dict(zip(these + those, those + these))
    return [grid[partner.get(cell, cell)] for cell in CELLS]


def write_cases(folder: Path, makers: dict[str, Callable[[random.Random], Grid]],
                answer: Callable[[Grid], Grid | None]) -> None:
    """Writes NAME.in and NAME.out for each maker, seeded by the name alone."""
    for name, make in makers.items():
        puzzle = make(random.Random(f"{folder.name}/{name}"))
        (folder / f"{name}.in").write_text(render(puzzle))
        (folder / f"{name}.out").write_text(render(answer(puzzle)))
