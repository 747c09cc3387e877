"""Writes the benchmark's hard grids: python3 -m scripts.bench.grids.generate

Seed N gives unique-N.txt, which has one solution and would have more without any one given, and
unsolvable-N.txt, the same with a wrong given added. CaDiCaL only answers whether a grid has a
solution: no grid is chosen for how long any solver takes on it.
"""

import random
import subprocess
from pathlib import Path

from cases import hexadoku
from cases.hexadoku import BLANK, Grid
from scripts.bench import cnf

SEEDS = range(1, 31)


def is_needed(puzzle: Grid, cell: int) -> bool:
    """Whether a puzzle with one solution gains another when it loses this given."""
    without = hexadoku.fill_singles(hexadoku.changed(puzzle, cell, BLANK))
    if without[cell] != BLANK:
        return False
    problem = cnf.encode(without, forbidden=(cell, puzzle[cell]))
    status = subprocess.run(["cadical", "-q", "-n"], input=problem, text=True,
                            stdout=subprocess.DEVNULL, check=False).returncode
    if status not in (cnf.SATISFIABLE, cnf.UNSATISFIABLE):
        raise RuntimeError(f"cadical ended with status {status}")
    return status == cnf.SATISFIABLE


def minimal(solution: Grid, rng: random.Random) -> Grid:
    puzzle = list(solution)
    for cell in hexadoku.shuffled_cells(rng):
        if not is_needed(puzzle, cell):
            puzzle[cell] = BLANK
    return puzzle


def spoiled(puzzle: Grid, solution: Grid) -> Grid:
    """The puzzle with the wrong given that gives least away: most candidates outlast singles."""
    options = hexadoku.candidates(hexadoku.fill_singles(puzzle))
    grids = [hexadoku.changed(puzzle, cell, symbol)
             for cell in options for symbol in sorted(options[cell] - {solution[cell]})]
    return max(grids, key=lambda grid: sum(
        map(len, hexadoku.candidates(hexadoku.fill_singles(grid)).values())))


def main() -> None:
    folder = Path(__file__).parent
    for seed in SEEDS:
        rng = random.Random(seed)
        solution = hexadoku.random_solution(rng)
        puzzle = minimal(solution, rng)
        for kind, grid in ("unique", puzzle), ("unsolvable", spoiled(puzzle, solution)):
            (folder / f"{kind}-{seed:02}.txt").write_text(hexadoku.render(grid))


if __name__ == "__main__":
    main()
