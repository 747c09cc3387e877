"""Writes the cases' inputs, here or into FOLDER: python3 -m cases.ga.generate [FOLDER]"""
import sys
from pathlib import Path

from cases.ga.puzzles import Grid, as_line, make_puzzle

# These share their blanks and differ in every given, so that no grid can belong to two of them.
RELABELLED = ["echoes-the-puzzle", "draws-the-grid", "reports-the-fitness", "says-not-solved",
              "ignores-non-digits", "reads-only-81-digits", "no-debugging-output"]
# The number of blanks and the seed of each other puzzle. Even with 8 blanks, most puzzles have a
# near-solution that can trap the literal algorithm; the easy ones here seldom do (fairness.py).
SEEDED = {
    "prints-a-grid": (50, 1), "shows-a-search": (50, 2), "uses-its-arguments": (50, 2),
    "says-solved": (6, 1), "reports-the-generations": (7, 1),
    "solves-5-blanks": (5, 1), "solves-8-blanks": (8, 5),
    "solves-11-blanks": (11, 19), "solves-14-blanks": (14, 382),
    "improves-36-blanks": (36, 1), "improves-45-blanks": (45, 1),
}


def relabel(grid: Grid, shift: int) -> Grid:
    return [(digit - 1 + shift) % 9 + 1 if digit else 0 for digit in grid]


def input_text(name: str, grid: Grid) -> str:
    rows = [as_line(grid[start:start + 9]) for start in range(0, 81, 9)]
    if name == "ignores-non-digits":
        return "Today's puzzle:\r\n" + "".join(
            f"| {','.join(row[:3])} |\t{row[3:6]}x-{'.'.join(row[6:])} |\r\n" for row in rows)
    if name == "reads-only-81-digits":
        return as_line(grid) + as_line(make_puzzle(50, 4)) + "\n"
    return as_line(grid) + "\n"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    hard = make_puzzle(50, 3)
    grids = {name: relabel(hard, shift) for shift, name in enumerate(RELABELLED)}
    grids |= {name: make_puzzle(*recipe) for name, recipe in SEEDED.items()}
    grids["stops-at-the-limit"] = relabel(grids["solves-8-blanks"], 1)
    for name, grid in grids.items():
        (folder / f"{name}.in").write_bytes(input_text(name, grid).encode())


if __name__ == "__main__":
    main()
