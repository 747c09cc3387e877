# After Ben-Gurion Programming 1, exercise 3. Handed in as one C file of any name.
# "Our choice" marks what the course does not state. A rule with no cost is flagged for a person.
format: 1
title: "Domino: every way to cover a grid"

build:
  c: gcc -std=c11 -Wall # our choice
  libraries: -lm
limits: {cpu: 2s} # our choice
# Our choice: memory findings are reported and cost nothing.
memory: {leak: 0, invalid-access: 0, bad-free: 0, uninitialised: 0, undefined-behaviour: 0}

parts:
  - name: domino
    marks: 90 # our choice
    sources: ["*.c"]
    compare: checker # prompts, labels, padding and an echo of the input are allowed
    rules:
      - name: recursive-search
        text: The search is recursive.
        check: recursion
      - name: one-global
        text: The only global variable is the 7x7 table of pieces.
        check: max-globals
        limit: 1
        names: ["[7][7]"]

manual:
  - {name: style, marks: 10, text: "Comments, names and presentation"} # the marks are our choice

# Nothing is late until there is a deadline:
# late: {deadline: 2027-01-15 23:59, time-zone: Asia/Jerusalem, percent-per-day: 10}

rounding: {to: 0.01, mode: nearest} # our choice
