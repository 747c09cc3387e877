format: 1
# A grid with no cover weighs least, because a program that prints nothing passes it.
cases:
  sample-1: {weight: 3, visible: true}
  one-solution: {weight: 3, hint: A piece can lie either way round.}
  two-solutions: {weight: 3, hint: Go on searching after a solution.}
  many-solutions: {weight: 3, hint: "When you take a piece back, free its number and both cells."}
  all-horizontal: {weight: 3, hint: A horizontal piece can reach the last column.}
  mostly-vertical: {weight: 3, hint: A vertical piece can reach the last row.}
  choice-at-first-cell: {weight: 3, hint: Try horizontal before vertical.}
  choice-at-last-cell: {weight: 3, hint: Try vertical even when horizontal led to a solution.}
  pieces-in-order: {weight: 3, hint: Check the piece table against the statement.}
  no-cover: {visible: true, hint: Print a grid only when all of it is covered.}
  no-cover-right-edge: {hint: A piece cannot run off the right edge.}
  no-cover-all-zeros: {hint: Each piece can be used only once.}
  no-cover-last-piece: {hint: "Each piece can be used only once, whichever way round it lies."}
  out-of-range-seven:
    weight: 2
    visible: true
    expected: none
    exit: any
    baseline: no-cover
    also_stdin: {alone: "*.alone", spare: no-cover.spare}
    checker_args: [out-of-range]
    hint: Say that a number is out of range. The zeros after the grid are for a program that asks again.
  out-of-range-negative:
    weight: 2
    expected: none
    exit: any
    baseline: no-cover
    also_stdin: {alone: "*.alone", spare: no-cover.spare}
    checker_args: [out-of-range]
    hint: A number can be too small as well as too large.
  out-of-range-last-cell:
    weight: 2
    expected: none
    exit: any
    baseline: no-cover
    also_stdin: {alone: "*.alone", spare: no-cover.spare}
    checker_args: [out-of-range]
    hint: Read whole numbers and check all 56 of them.
wrong:
  vertical-first: {fails: [sample-1, choice-at-first-cell, choice-at-last-cell]}
  first-solution-only: {fails: [sample-1, two-solutions, many-solutions]}
  runs-off-the-edge: {fails: [no-cover-right-edge]}
  prompts-but-never-checks:
    fails: [out-of-range-seven, out-of-range-negative, out-of-range-last-cell]
  checks-only-the-length:
    fails: [out-of-range-seven, out-of-range-negative, out-of-range-last-cell]
  global-board: {breaks: [one-global]}
  loop-with-a-stack: {breaks: [recursive-search]}
