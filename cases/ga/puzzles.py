"""Seeded Sudoku puzzles with exactly one solution, as lists of 81 digits with 0 for a blank."""
import random
import sys
from collections.abc import Iterator
from itertools import islice

Grid = list[int]
PEERS = [[b for b in range(81) if b != a and (
    a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3))]
    for a in range(81)]


def candidates(grid: Grid, cell: int) -> list[int]:
    return sorted(set(range(1, 10)) - {grid[peer] for peer in PEERS[cell]})


def solutions(grid: Grid, rng: random.Random) -> Iterator[Grid]:
    """Every completion of the grid, in random order."""
    choices = [(candidates(grid, cell), cell) for cell in range(81) if not grid[cell]]
    if not choices:
        yield grid
        return
    digits, cell = min(choices, key=lambda choice: len(choice[0]))
    rng.shuffle(digits)
    for digit in digits:
        yield from solutions(grid[:cell] + [digit] + grid[cell + 1:], rng)


def make_puzzle(blanks: int, seed: int) -> Grid:
    """Blanks random cells of a random full grid, skipping any that allows a second solution."""
    rng = random.Random(f"{blanks}/{seed}")
    grid = next(solutions([0] * 81, rng))
    for cell in rng.sample(range(81), 81):
        if grid.count(0) == blanks:
            break
        trial = grid[:cell] + [0] + grid[cell + 1:]
        if len(candidates(trial, cell)) == 1 or len(list(islice(solutions(trial, rng), 2))) == 1:
            grid = trial
    if grid.count(0) != blanks:
        raise ValueError(f"seed {seed} allows no puzzle with {blanks} blanks")
    return grid


def as_line(grid: Grid) -> str:
    return "".join(map(str, grid))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: puzzles.py BLANKS COUNT")
    for number in range(int(sys.argv[2])):
        print(as_line(make_puzzle(int(sys.argv[1]), number)))
