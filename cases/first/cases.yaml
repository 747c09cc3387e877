# Weights total 50, so each is a mark. The cases without a solution are light, so that printing
# no-solution every time earns 8 of them.
format: 1
cases:
  sample-1: {visible: true, weight: 4}
  four-corners:
    visible: true
    weight: 4
    hint: Check that your loops reach the first and the last row and column.
  blank-row-and-column:
    weight: 5
    hint: A row or a column can be wholly blank. Use all three of a cell's row, column and box.
  blank-boxes:
    weight: 5
    hint: The box of row r and column c starts at row r / 4 * 4 and column c / 4 * 4.
  symbol-never-given:
    visible: true
    weight: 5
    hint: One symbol is not among the givens at all. Each of its cells is certain once the other 15 are ruled out.
  one-way-in:
    weight: 4
    hint: A cell is certain when its row, column and box together leave it one symbol.
  sixty-blanks: {weight: 3}
  whole-boxes:
    weight: 2
    hint: Look at all 16 cells of a box.
  ninety-blanks:
    weight: 5
    hint: Filling one cell can make an earlier cell certain.
  many-passes:
    visible: true
    weight: 5
    hint: Go on until a whole pass fills nothing, however many passes that takes.
  clash-in-row:
    visible: true
    hint: Check the givens against each other before you fill anything.
  clash-in-column:
    hint: Check the givens in each column as well as in rows and boxes.
  clash-in-box:
    hint: Check the givens in each box as well as in rows and columns.
  clash-in-full-grid:
    hint: The givens need checking even when there is nothing to fill.
  no-candidate:
    visible: true
    hint: Stop when a pass fills nothing, and exit with status 0 whatever the answer.
  no-candidate-later:
    hint: Stop when a pass fills nothing, and exit with status 0 whatever the answer.
  two-symbols-one-cell:
    hint: In a grid with no solution, two symbols can both need one cell. Fill a cell only once.
  needs-a-guess:
    visible: true
    hint: This part fills only cells that are certain. Guessing belongs in second.
wrong:
  unchecked-givens:
    fails: [clash-in-row, clash-in-column, clash-in-box, clash-in-full-grid]
  one-pass:
    fails: [sixty-blanks, ninety-blanks, many-passes]
  guesses:
    fails: [needs-a-guess]
  exits-with-failure:
    fails: [clash-in-row, no-candidate, needs-a-guess]
