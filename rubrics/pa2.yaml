# After Rutgers CS 211, assignment 2. Handed in as pa2.tar, through Sakai.
# "Our choice" marks what the course does not state. A rule with no cost is flagged for a person.
format: 1
title: "PA2: hexadoku and house prices"

build:
  # Our choice: a folder without a working Makefile is compiled directly with this command, and
  # flags that a Makefile omits are added, so that ASan judges everyone alike.
  c: gcc -Wall -Werror -fsanitize=address -std=c11
  libraries: -lm
  makefile: true
  # Our choice: work that needs what -std=c11 hides, such as strdup, is run and flagged for a person.
  fallback: {c: -std=gnu11}
limits:
  cpu: 30s
  memory: 1GB # our choice: ASan keeps freed memory for a while
compare: lines # our choice: line ends and blanks at the end of a line do not count
exit: 0
# An error that ASan finds stops the run, and so fails the case. Findings cost nothing more.
memory: {leak: 0, invalid-access: 0, bad-free: 0, uninitialised: 0, undefined-behaviour: 0}

parts:
  - name: first
    marks: 50
    folder: pa2/first
    cases: &grid-cases
      files: {grid.txt: "*.in"}
      args: [grid.txt]
    rules: &rules # the costs of 0 are our choice
      - name: working-makefile
        text: Running make in the part's folder builds the program.
        check: makefile
        cost: 0
      - name: required-flags
        text: The Makefile compiles with -Wall -Werror -fsanitize=address -std=c11.
        check: compiler-flags
        names: [-Wall, -Werror, -fsanitize=address, -std=c11]
        cost: 0
      - name: no-warnings
        text: The program compiles with no warning.
        check: no-warnings
        cost: 0
      - name: standard-headers
        text: Use only the C standard library.
        check: standard-headers

  - name: second
    marks: 25
    extra-credit: true
    folder: pa2/second
    compare: checker # some grids have several solutions
    cases: *grid-cases
    rules: *rules

  - name: third
    marks: 50
    folder: pa2/third
    compare: {numbers: 1}
    cases:
      files: {train.txt: "*.train", test.txt: "*.test"}
      args: [train.txt, test.txt]
    rules: *rules

manual:
  - name: matrix-operations
    question: Does third have its own multiply, transpose and inverse?
    cost: 0
  - name: gauss-jordan
    question: Does third invert by Gauss-Jordan elimination on the augmented matrix, with no row swaps?
    cost: 0

# Nothing is late until there is a deadline:
# late: {deadline: 2027-01-15 23:59, time-zone: America/New_York, percent-per-day: 10}

rounding: {to: 0.01, mode: nearest} # our choice
