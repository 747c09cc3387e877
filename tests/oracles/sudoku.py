"""The sudoku answer by filling all naked singles at once, so that order plays no part."""

CELLS = [(r, c) for r in range(9) for c in range(9)]
SEEN = {(r, c): [(y, x) for y, x in CELLS
                 if y == r or x == c or (y // 3, x // 3) == (r // 3, c // 3)]
        for r, c in CELLS}


def show(board):
    row = "{} {} {} | {} {} {} | {} {} {} \n"
    layout = "------+-------+-------\n".join([3 * row] * 3)
    return layout.format(*(board[cell] or "x" for cell in CELLS))


def answer(text):
    start = dict(zip(CELLS, map(int, text.split()), strict=True))
    board = dict(start)
    while True:
        options = {cell: set(range(1, 10)) - {board[other] for other in SEEN[cell]}
                   for cell in CELLS if not board[cell]}
        assert all(options.values()), "a cell has no digit, so the order of filling could matter"
        singles = {cell: min(digits) for cell, digits in options.items() if len(digits) == 1}
        if not singles:
            return f"Input Sudoku board:\n{show(start)}\nFinal Sudoku board:\n{show(board)}"
        board.update(singles)


def is_fair(text):
    return "0" in text


def random_input(rng):
    def lines():
        return [3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)]

    digits, columns, kept = rng.sample("123456789", 9), lines(), rng.uniform(0.3, 0.6)
    return "".join(" ".join(digits[(3 * r + r // 3 + c) % 9] if rng.random() < kept else "0"
                            for c in columns) + "\n" for r in lines())
