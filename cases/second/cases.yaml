# Weights total 50, so each is half a mark. The three cases that a solver for first also passes are
# light, and it earns 6 of the 50.
format: 1
cases:
  sample-1: {visible: true}
  one-guess:
    visible: true
    weight: 4
    hint: When no cell is certain, try each symbol that fits one, and undo it if that fails.
  guess-then-singles:
    weight: 4
    hint: When a guess fails, undo everything that you filled because of it.
  guess-inside-a-guess:
    weight: 4
    hint: A wrong guess can lead to more guesses before it fails. Each needs its own way back.
  blank-corners:
    weight: 3
    hint: Check that your search reaches the first and the last cell.
  blank-first-row: {weight: 3}
  blank-last-box: {weight: 3}
  late-dead-ends:
    weight: 4
    hint: A guess can fail long after it was made. Blank its cell again before you return.
  deep-backtracking:
    weight: 4
    hint: Place only symbols that fit, so that a wrong guess fails early.
  two-solutions:
    visible: true
    weight: 3
    hint: Any one solution is right. Stop at the first that you find.
  nearly-blank-rows:
    weight: 3
    hint: Any one solution is right. Stop at the first that you find.
  empty-grid:
    weight: 3
    hint: A grid can have no givens at all.
  symbols-never-given:
    weight: 3
    hint: Try all 16 symbols, from 0 to F. A 0 is a symbol, and only - is a blank.
  many-solutions:
    weight: 3
    hint: Any one solution is right. Stop at the first that you find.
  clashing-givens:
    weight: 2
    hint: Check the givens against each other before you search.
  every-guess-fails:
    visible: true
    weight: 3
    hint: Print no-solution once every symbol has failed in the first cell that you guessed.
wrong:
  unchecked-givens:
    fails: [clashing-givens]
  never-undoes:
    fails: [late-dead-ends, deep-backtracking]
  one-copy-for-all-guesses:
    fails: [guess-inside-a-guess]
  prints-every-solution:
    fails: [two-solutions, nearly-blank-rows, many-solutions]
  spaces-for-tabs:
    fails: [sample-1, one-guess, two-solutions]
