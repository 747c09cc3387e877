# Solving weighs 25 in all, and input and output 15. checker.c explains each aspect.
# The args are POPULATION and MAX_GENERATIONS. fairness.py measures how often a correct
# program fails all of a case's attempts by chance: run it after changing a puzzle or its args.
format: 1
cases:
  solves-5-blanks:
    weight: 5
    visible: true
    args: ["200", "150"]
    checker_args: ["solution"]
    attempts: 4
    hint: Print the best grid last, and never change a given.
  solves-8-blanks:
    weight: 5
    args: ["200", "150"]
    checker_args: ["solution"]
    attempts: 4
    hint: A lower fitness is better, so the cull keeps the tenth with the lowest.
  solves-11-blanks:
    weight: 5
    args: ["200", "150"]
    checker_args: ["solution"]
    attempts: 5
    hint: Seed the random numbers once, not for each grid, and draw digits from 1 to 9.
  solves-14-blanks:
    weight: 4
    args: ["200", "150"]
    checker_args: ["solution"]
    attempts: 6
    hint: Fitness counts rows, columns and boxes. Change each cell with a chance of 2% to 5%.
  improves-36-blanks:
    weight: 3
    visible: true
    args: ["100", "100"]
    checker_args: ["progress"]
    attempts: 3
    hint: An unsolved grid passes if it has half the fitness of a random one and is not called solved.
  improves-45-blanks:
    weight: 3
    args: ["100", "100"]
    checker_args: ["progress"]
    attempts: 3
    hint: An offspring is a copy of a survivor with a few changes, not a new random grid.

  # The leak marks need these two. The first names the puzzle of the second, so that no fixed
  # output passes both.
  prints-a-grid:
    visible: true
    args: ["20", "3"]
    checker_args:
      ["any-grid", "080574006000203800004689001700008600198000000006700002000020048007000000200035067"]
    hint: Read the puzzle from standard input, and print a grid with its blanks filled.
  shows-a-search:
    visible: true
    args: ["400", "20"]
    checker_args: ["search"]
    hint: A lower fitness is better. Keep the grids with the lowest, and print the best one last.

  echoes-the-puzzle:
    visible: true
    args: ["20", "3"]
    checker_args: ["echo"]
    hint: Print the puzzle before filling its blanks.
  draws-the-grid:
    weight: 2
    visible: true
    args: ["20", "3"]
    checker_args: ["layout"]
    hint: A grid is 13 lines of 25 characters, with a border above and below each three rows.
  reports-the-fitness:
    weight: 2
    visible: true
    args: ["20", "3"]
    checker_args: ["fitness"]
    hint: Count ordered pairs, so that two equal digits in a row cost 2 and three cost 6.
  reports-the-generations:
    args: ["200", "150"]
    checker_args: ["generations", "150"]
    attempts: 3
    hint: Stop as soon as a grid is solved, and print how many generations that took.
  says-solved:
    args: ["200", "150"]
    checker_args: ["outcome"]
    baseline: "prints-a-grid"
    attempts: 3
    hint: End by saying whether the puzzle was solved.
  says-not-solved:
    args: ["20", "3"]
    checker_args: ["outcome"]
    baseline: "solves-5-blanks"
    hint: When the limit is reached first, say that the puzzle was not solved.
  ignores-non-digits:
    visible: true
    args: ["20", "3"]
    checker_args: ["reading"]
    hint: Read one character at a time, and skip every one that is not a digit.
  reads-only-81-digits:
    args: ["20", "3"]
    checker_args: ["reading"]
    hint: Stop reading after the 81st digit.
  stops-at-the-limit:
    args: ["200", "1"]
    checker_args: ["limit", "1"]
    hint: The second argument is the most generations to breed.
  uses-its-arguments:
    args: ["20", "2"]
    checker_args: ["arguments"]
    baseline: "shows-a-search"
    hint: The first argument is the population, and the second the most generations to breed.
  no-debugging-output:
    args: ["20", "100"]
    checker_args: ["quiet"]
    hint: Print the puzzle and the result, and nothing for each generation.

wrong:
  unordered-pairs:
    fails: [reports-the-fitness, draws-the-grid]
  never-inherits:
    fails: [solves-14-blanks, improves-36-blanks, improves-45-blanks, says-not-solved, no-debugging-output]
  reads-one-word:
    fails: [ignores-non-digits, echoes-the-puzzle, improves-45-blanks]
  echoes-only:
    fails: [prints-a-grid, shows-a-search, draws-the-grid, ignores-non-digits, stops-at-the-limit, no-debugging-output]
    breaks: [no-leaks, searches]
  fills-once:
    fails: [shows-a-search, solves-5-blanks]
    breaks: [no-leaks, searches]
  ignores-arguments:
    fails: [stops-at-the-limit, uses-its-arguments, reports-the-generations]
