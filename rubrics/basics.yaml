# After HKU ENGG1340 / COMP2113, assignment 2. Handed in as <uid>.zip, through Moodle.
# "Our choice" marks what the course does not state. A rule with no cost is flagged for a person.
format: 1
title: "Basics: sorting, Sudoku, Morse code and Luhn's check"

build:
  c++: g++ -pedantic-errors -std=c++11
  c: gcc -pedantic-errors -std=c11 # our choice: C is accepted where the course asks for C++
  libraries: -lm
limits: {cpu: 2s} # our choice
compare: lines # our choice: line ends and blanks at the end of a line do not count
# A right answer from the plain build earns its marks, whatever ASan and Valgrind find.
memory: {leak: 0, invalid-access: 0, bad-free: 0, uninitialised: 0, undefined-behaviour: 0}

parts:
  - name: pokemon
    marks: 20
    sources: [1.cpp, 1.c]
    rules:
      - name: no-library-sort
        text: Write the sort yourself.
        check: forbidden-calls
        names: [library-sort]
      - name: no-containers
        text: Use no STL containers.
        check: forbidden-types
        names: [stl-containers]
      - &allowed-types
        name: allowed-types
        text: Use only char, bool, int, double, strings and arrays.
        check: allowed-types
        names: [char, bool, int, double, strings, arrays]

  - name: sudoku
    marks: 25
    sources: [2.cpp, 2.c]
    rules:
      - *allowed-types
      - name: required-functions
        text: Keep the template's ReadBoard, PrintBoard and SolveBoard.
        check: required-functions
        names:
          - void ReadBoard(int[][9])
          - void PrintBoard(int[][9])
          - void SolveBoard(int[][9])

  - name: morse
    marks: 25
    sources: [3.cpp, 3.c]
    rules:
      - name: required-functions
        text: Keep the template's morseCodeToText.
        check: required-functions
        names: [string morseCodeToText(string)]

  - name: luhn
    marks: 25
    sources: [4.c]
    build: {c++: none}

# These tell the person who fills in `layout` what to look at; they cost nothing themselves.
rules:
  - name: only-the-sources
    text: The archive holds one folder with the four source files and nothing else.
    check: only-files
    names: [1.cpp|1.c, 2.cpp|2.c, 3.cpp|3.c, 4.c]
    cost: 0

manual:
  - {name: style, marks: 5, text: "Comments, indentation and use of functions"}
  - {name: layout, deduct: 5, text: The archive is not one folder with the source files alone}
  - {name: selection-sort, question: "Does pokemon use a selection sort written by hand?", cost: 0}

late:
  # Nothing is late until there is a deadline:
  # deadline: 2027-01-15 23:59
  # time-zone: Asia/Hong_Kong
  steps:
    - {within: 3 days, percent: 50} # and later work scores 0

rounding: {to: 0.01, mode: nearest} # our choice
