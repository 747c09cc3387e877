"""Seeded classes of distinct submissions, and timed runs of `make grade` on them."""

import json
import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CORES = len(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Part:
    name: str
    source: str  # a right program under cases/<name>/right/
    path: str  # where a student puts it
    command: str  # the rubric's
    arguments: str = ""  # as baseline.sh takes them: endings of the case's files


CXX = "g++ -pedantic-errors -std=c++11"
PA2 = "gcc -Wall -Werror -fsanitize=address -std=c11"
ASSIGNMENTS = {
    "basics": [
        Part("pokemon", "own-sort.cpp", "1.cpp", CXX),
        Part("sudoku", "crossing-out.cpp", "2.cpp", CXX),
        Part("morse", "map.cpp", "3.cpp", CXX),
        Part("luhn", "subtracts-nine.c", "4.c", "gcc -pedantic-errors -std=c11"),
    ],
    "pa2": [
        Part("first", "naked-singles-only.c", "pa2/first/first.c", PA2, "in"),
        Part("second", "plain-backtracking.c", "pa2/second/second.c", PA2, "in"),
        Part("third", "left-to-right.c", "pa2/third/third.c", PA2, "train test"),
    ],
    "domino": [Part("domino", "asks-for-the-row.c", "domino.c", "gcc -std=c11 -Wall")],
}

# What goes at the start of main, and how many parts in twenty have it.
FAULTS = {
    "clean": (12, ""),
    "leak": (5, "char *volatile lost = (char *)malloc(salt % 99 + 1); lost[0] = 1; lost = 0;"),
    "crash": (2, "int *volatile nowhere = 0; *nowhere = salt;"),
    "wrong": (1, 'printf("Answer %d\\n", salt);'),
}


@dataclass(frozen=True)
class Unit:
    student: str
    part: Part
    fault: str


def plant(text: str, code: str, salt: int) -> str:
    """The salt makes every source and executable different, so no record serves two students."""
    opening = f"\n    volatile int salt = {salt}; (void)salt;\n    {code}"
    main = re.search(r"^int main\(.*\{", text, re.MULTILINE)
    if not main:
        raise ValueError("a right program has no main")
    headers = "#include <stdio.h>\n#include <stdlib.h>\n"
    return text[:main.start()] + headers + main.group() + opening + text[main.end():]


def right_program(part: Part) -> Path:
    return ROOT / "cases" / part.name / "right" / part.source


def program(part: Part, fault: str, salt: int) -> str:
    return plant(right_program(part).read_text(), FAULTS[fault][1], salt)


def hand_in(folder: Path, unit: Unit, text: str) -> None:
    part = unit.part
    path = folder / unit.student / part.path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    if part.command == PA2:
        recipe = f"{PA2} -o {part.name} {path.name}"
        (path.parent / "Makefile").write_text(
            f"{part.name}: {path.name}\n\t{recipe}\nclean:\n\trm -f {part.name}\n")


def write_class(folder: Path, assignment: str, students: int, seed: int) -> list[Unit]:
    random = Random(seed)
    deck: list[str] = []
    units: list[Unit] = []
    for number in range(students):
        for part in ASSIGNMENTS[assignment]:
            if not deck:
                deck = [fault for fault, (share, _) in FAULTS.items() for _ in range(share)]
                random.shuffle(deck)
            unit = Unit(f"s{number:04d}", part, deck.pop())
            hand_in(folder, unit, program(part, unit.fault, seed * 100_000 + len(units)))
            units.append(unit)
    return units


def timed(command: list[str], given: str = "") -> float:
    """The wall time of a command that must succeed."""
    started = time.monotonic()
    done = subprocess.run(command, input=given, text=True, capture_output=True, cwd=ROOT)
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return time.monotonic() - started


def make_grade(submissions: Path, out: Path, jobs: int = CORES) -> float:
    return timed(["make", "grade", f"SUBMISSIONS={submissions}", f"OUT={out}", f"JOBS={jobs}"])


def marked_cases(out: Path, assignment: str) -> dict[tuple[str, str], Any]:
    """The report's cases, by student and part."""
    report = json.loads((out / assignment / "report.json").read_text())
    return {(student["id"], part["name"]): part["cases"]
            for student in report["submissions"] for part in student["parts"]}


def check_marks(out: Path, assignment: str, units: list[Unit]) -> None:
    """A fast run counts only if both tools ran on every case and saw what was planted."""
    parts = marked_cases(out, assignment)
    for unit in units:
        cases = parts[unit.student, unit.part.name]
        checks = {check for case in cases for check in case["checks"].values()}
        passed = all(case["verdict"] == "passed" for case in cases)
        wanted = "findings" if unit.fault in ("leak", "crash") else "clean"
        if checks != {wanted} or (unit.fault != "wrong" and passed == (unit.fault == "crash")):
            raise RuntimeError(f"{unit} was marked wrongly: {checks}, passed={passed}")
