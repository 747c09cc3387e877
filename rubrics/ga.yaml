# After University of Washington, homework 5. Handed in as a git repository, with a report through
# Canvas. All the marks are our choice, as is anything else that says so. A rule with no cost is
# flagged for a person.
format: 1
title: "GA: Sudoku by a genetic algorithm"

build:
  c++: g++ -std=c++11
  c: gcc -std=c11 # our choice: C is accepted too
  libraries: -lm
  # Our choice: work that needs one of these loses the `builds` marks and is still run.
  fallback: {c++: -std=c++14 -std=c++17 -std=c++20}
limits: {cpu: 10s} # our choice
# Leaks are marked by the rule no-leaks. Our choice: other findings are reported and cost nothing.
memory: {leak: 0, invalid-access: 0, bad-free: 0, uninitialised: 0, undefined-behaviour: 0}

parts:
  - name: ga
    program: solver
    sources: ["*.cpp", "*.cc", "*.c"]
    marks: 40 # solving 25, and input and output 15, by the weights in cases/ga/cases.yaml
    compare: checker
    cases: {expected: none}
    rules:
      - name: builds
        text: The program builds with g++ -o solver -std=c++11 *.cpp.
        check: builds
        marks: 10
      - name: no-leaks
        text: The program searches, runs to its end, prints a grid and leaks no memory.
        check: no-findings
        names: [leak]
        needs: [prints-a-grid, shows-a-search]
        marks: 15
      # Our choice: a person looks at a program that may hold no algorithm, or one bad slip.
      - name: searches
        text: The program searches for a solution, well enough to fill five blanks.
        check: cases-pass
        needs: [shows-a-search, solves-5-blanks]
      - {name: class-Puzzle, check: required-classes, names: [Puzzle], marks: 1.5}
      - {name: class-Population, check: required-classes, names: [Population], marks: 1.5}
      - {name: class-PuzzleFactory, check: required-classes, names: [PuzzleFactory], marks: 1.5}
      - {name: class-Fitness, check: required-classes, names: [Fitness], marks: 1.5}
      - {name: class-Offspring, check: required-classes, names: [Offspring], marks: 1.5}
      - {name: class-Sudoku, check: required-classes, names: [Sudoku], marks: 1.5}
      - {name: class-SudokuPopulation, check: required-classes, names: [SudokuPopulation], marks: 1.5}
      - {name: class-SudokuFactory, check: required-classes, names: [SudokuFactory], marks: 1.5}
      - {name: class-SudokuFitness, check: required-classes, names: [SudokuFitness], marks: 1.5}
      - {name: class-SudokuOffspring, check: required-classes, names: [SudokuOffspring], marks: 1.5}
      # Not one of the ten that carry marks, since main may stand in for it.
      - {name: class-GeneticAlgorithm, check: required-classes, names: [GeneticAlgorithm|main], cost: 0}

rules:
  - name: readme
    text: A README.md names the team.
    check: required-files
    names: [README.md]
  - name: no-generated-files
    text: The repository holds no executable, object or other generated file.
    check: no-generated-files

manual:
  - {name: analysis, marks: 10, text: The report's analysis of measured runs}
  - {name: comments, marks: 5, text: Comments}
  - {name: style, marks: 5, text: "Style, by Google's C++ guide"}
  - name: genetic-algorithm
    question: Is it really a genetic algorithm, which culls a population and refills it with offspring?
    cost: 0
  - name: abstract-design
    question: >
      Does GeneticAlgorithm know only the abstract classes, and do Sudoku.h and Sudoku.cpp hold
      Sudoku's << and >>?
    cost: 0
  - {name: team, question: "Does README.md name the team?", cost: 0}

# Nothing is late until there is a deadline:
# late: {deadline: 2027-01-15 23:59, time-zone: America/Los_Angeles, percent-per-day: 10}

rounding: {to: 0.01, mode: nearest} # our choice
