"""Writes the grids of the cases other than the sample, beside this file.

A grid is made by laying the 28 pieces at random. Each case is the first such grid that has the
property that it is named for.
"""

import random
from collections.abc import Callable
from pathlib import Path

Grid = list[int]
Tiling = list[tuple[int, int]]
PIECES = [(low, high) for low in range(7) for high in range(low, 7)]
CELLS = 56
ACROSS = [(cell, cell + 1) for cell in range(0, CELLS, 2)]
DOWN = [(cell, cell + 8) for cell in range(48) if cell // 8 % 2 == 0] + ACROSS[-4:]
# Not a real tiling: two pieces run off the right edge into the next row.
WRAPPED = ([(cell, cell + 1) for cell in (0, 2, 4, 7, 9, 11, 15, 17, 19, 22)]
           + [(6, 14), (13, 21)] + ACROSS[12:])

# Follows a grid with a number out of range. Whatever a program asks for again, it then holds too
# many zeros to have a cover. It is three grids long because checker_message.c tells asking again
# from reading to the end of the input by how often the prompts repeat.
SPARE = [0] * (3 * CELLS)


def count_covers(grid: Grid) -> int:
    def count(covered: int, used: int) -> int:
        cell = (~covered & (covered + 1)).bit_length() - 1
        total = int(cell == CELLS)
        for other in ([cell + 1] if cell % 8 < 7 else []) + [cell + 8]:
            if other < CELLS and not covered >> other & 1:
                piece = 1 << (7 * min(grid[cell], grid[other]) + max(grid[cell], grid[other]))
                if not used & piece:
                    total += count(covered | 1 << cell | 1 << other, used | piece)
        return total

    return count(0, 0)


def random_tiling(rng: random.Random) -> Tiling:
    """Turns random pairs of side-by-side pieces through a right angle."""
    tiling = set(ACROSS)
    for cell in rng.choices([cell for cell in range(48) if cell % 8 < 7], k=600):
        across = {(cell, cell + 1), (cell + 8, cell + 9)}
        down = {(cell, cell + 8), (cell + 1, cell + 9)}
        if across <= tiling or down <= tiling:
            tiling ^= across | down
    return sorted(tiling)


def find(rng: random.Random, wanted: Callable[[Grid], bool], tiling: Tiling | None = None) -> Grid:
    while True:
        grid = [0] * CELLS
        for (first, second), piece in zip(tiling or random_tiling(rng), rng.sample(PIECES, 28)):
            grid[first], grid[second] = rng.sample(piece, 2)
        if wanted(grid):
            return grid


def changed(grid: Grid, cell: int, pips: int) -> Grid:
    return grid[:cell] + [pips] + grid[cell + 1:]


def shuffled_until_no_cover(rng: random.Random) -> Grid:
    grid = list(range(7)) * 8
    while True:
        rng.shuffle(grid)
        if count_covers(grid) == 0:
            return grid


def grids(rng: random.Random) -> dict[str, Grid]:
    return {
        "one-solution": find(rng, lambda g: count_covers(g) == 1),
        "two-solutions": find(rng, lambda g: count_covers(g) == 2),
        "many-solutions": find(rng, lambda g: 100 < count_covers(g) < 130),
        "all-horizontal": find(rng, lambda g: count_covers(g) <= 4, ACROSS),
        "mostly-vertical": find(rng, lambda g: count_covers(g) <= 4, DOWN),
        "choice-at-first-cell": find(rng, lambda g: g[1] == g[8] and count_covers(g) <= 8,
                                     ACROSS),
        "choice-at-last-cell": find(rng, lambda g: g[46] == g[55] and count_covers(g) <= 8,
                                    ACROSS),
        "pieces-in-order": [pips for piece in PIECES for pips in piece],
        "no-cover": shuffled_until_no_cover(rng),
        "no-cover-right-edge": find(rng, lambda g: count_covers(g) == 0, WRAPPED),
        "no-cover-all-zeros": [0] * CELLS,
        "no-cover-last-piece": changed(find(rng, lambda g: g[55] == 2), 55, 3),
        "out-of-range-seven": changed(find(rng, lambda g: g[19] == 6), 19, 7) + SPARE,
        "out-of-range-negative": changed(find(rng, lambda g: g[0] == 1), 0, -1) + SPARE,
        "out-of-range-last-cell": changed(find(rng, lambda g: g[55] == 1), 55, 12) + SPARE,
    }


def write(name: str, grid: Grid) -> None:
    rows = (" ".join(map(str, grid[at:at + 8])) + "\n" for at in range(0, len(grid), 8))
    Path(__file__).with_name(name).write_text("".join(rows))


def main() -> None:
    for name, grid in grids(random.Random(1)).items():
        write(f"{name}.in", grid)
        if len(grid) > CELLS:
            write(f"{name}.alone", grid[:CELLS])
        if name == "no-cover":
            write(f"{name}.spare", grid + SPARE)


if __name__ == "__main__":
    main()
