"""Writes the boards of the cases other than the samples, beside this file.

Every board is part of a solved grid, so the order in which singles are filled cannot change the
answer. Each case is the first random board that has the property that it is named for.
"""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

Board = list[int]
ROWS = [[9 * r + c for c in range(9)] for r in range(9)]
COLUMNS = [[9 * r + c for r in range(9)] for c in range(9)]
BOXES = [[27 * (b // 3) + 3 * (b % 3) + 9 * (i // 3) + i % 3 for i in range(9)] for b in range(9)]
UNITS = ROWS + COLUMNS + BOXES
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} for cell in range(81)]


def allowed(board: Board, cell: int) -> set[int]:
    return set() if board[cell] else set(range(1, 10)) - {board[peer] for peer in PEERS[cell]}


def solved_grid(rng: random.Random) -> Board:
    board = [0] * 81

    def fill(cell: int) -> bool:
        if cell == 81:
            return True
        digits = sorted(allowed(board, cell))
        rng.shuffle(digits)
        for board[cell] in digits:
            if fill(cell + 1):
                return True
        board[cell] = 0
        return False

    fill(0)
    return board


def keep(grid: Board, cells: Sequence[int]) -> Board:
    return [digit if cell in cells else 0 for cell, digit in enumerate(grid)]


def passes(start: Board) -> tuple[Board, list[int]]:
    """The final board, and how many cells each pass in reading order fills."""
    board = start[:]
    filled: list[int] = []
    while not filled or filled[-1]:
        filled.append(0)
        for cell in range(81):
            if len(digits := allowed(board, cell)) == 1:
                board[cell] = digits.pop()
                filled[-1] += 1
    return board, filled[:-1]


def has_hidden_single(board: Board) -> bool:
    options = [allowed(board, cell) for cell in range(81)]
    return any(sum(digit in options[cell] for cell in unit) == 1
               for unit in UNITS for digit in range(1, 10))


def find(rng: random.Random, givens: int, wanted: Callable[[Board, list[int]], bool]) -> Board:
    grid = solved_grid(rng)
    while True:
        board = keep(grid, rng.sample(range(81), givens))
        if wanted(*passes(board)):
            return board


def boards(rng: random.Random) -> dict[str, Board]:
    return {
        "diagonal-empty": keep(solved_grid(rng), [cell for cell in range(81) if cell % 10]),
        "empty-board": [0] * 81,
        "first-cell-empty": keep(solved_grid(rng), range(1, 81)),
        "last-cell-empty": keep(solved_grid(rng), range(80)),
        "single-by-row": keep(solved_grid(rng), ROWS[7][1:]),
        "single-by-column": keep(solved_grid(rng), COLUMNS[5][1:]),
        "single-by-box": keep(solved_grid(rng), BOXES[5][:4] + BOXES[5][5:]),
        "every-nine-missing": [digit % 9 for digit in solved_grid(rng)],
        "many-passes": find(rng, 33, lambda end, filled: all(end) and len(filled) >= 11),
        "one-cell-in-a-pass": find(rng, 35, lambda end, filled: all(end) and 1 in filled[:-2]),
        "hidden-singles-stay": find(
            rng, 28, lambda end, filled: not filled and has_hidden_single(end)),
        "stops-part-way": find(
            rng, 33, lambda end, filled: sum(filled) >= 15 and has_hidden_single(end)),
        "only-a-guess-would-help": find(
            rng, 45, lambda end, filled: end.count(0) == 4 and not has_hidden_single(end)),
    }


def main() -> None:
    for name, board in boards(random.Random(1)).items():
        text = "".join(" ".join(str(board[cell]) for cell in row) + "\n" for row in ROWS)
        Path(__file__).with_name(f"{name}.in").write_text(text)


if __name__ == "__main__":
    main()
