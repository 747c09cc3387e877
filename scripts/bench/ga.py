#!/usr/bin/env python3
"""Measures the reference genetic algorithm and writes solutions/ga/ANALYSIS.md.

Exits 1 when the default strategy solves under 95% of 45-blank puzzles at 1000 x 1000.
"""
import argparse
import platform
import re
import resource
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import mean, median

ROOT = Path(__file__).resolve().parents[2]
GOAL = 0.95
UNITS = ([[row * 9 + i for i in range(9)] for row in range(9)]
         + [[i * 9 + column for i in range(9)] for column in range(9)]
         + [[box // 3 * 27 + box % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)]
            for box in range(9)])

PAGE = """# Analysis

`scripts/bench/ga.py` writes this page from runs of the solver on {machine}.
Each row takes seeded puzzles with one solution each and runs each puzzle once, with its number as
the seed, so only the times vary when it is run again. The script checks every grid itself.
Generations are the median of the solved runs; fitness and CPU time are means over all runs.

## Difficulty

{difficulty}

The literal algorithm soon reaches a grid that no single change improves. Two digits in each
other's places are such a trap: mending one alone trades a clash for another, and the survivors are
much alike. More blanks make more traps. The swap strategy can mend such a pair in one step,
never breaks a box, and starts afresh instead of waiting. At 45 blanks it solves {headline}.

## Population

{population}

A larger population tries more changes in a generation and keeps more different survivors, so it
solves more puzzles in fewer generations, each of which costs more.

## Generations

{generations}

Most of the literal algorithm's progress comes early; after that it waits for a rare double change.
Fresh starts let the swap strategy turn more generations into more tries.

## Mutation rate

{mutation}

At a low rate most offspring equal their parents and a double change is very rare. At a high rate
nearly every offspring breaks more than it mends. The best rate changes a few cells a grid.
"""


@dataclass(frozen=True)
class Setting:
    strategy: str
    blanks: int
    population: int = 1000
    generations: int = 1000
    mutation: int = 5
    puzzles: int = 20


@dataclass(frozen=True)
class Outcome:
    fitness: int
    generations: int
    seconds: float


HEADLINE = Setting("swap", 45, puzzles=200)
STRATEGIES = ("literal", "swap")
TABLES = {
    "difficulty": [*(Setting("literal", blanks) for blanks in (14, 25, 36, 45)),
                   *(Setting("swap", blanks) for blanks in (14, 25, 36)),
                   HEADLINE, Setting("swap", 52)],
    "population": [Setting(strategy, 36, population=size)
                   for strategy in STRATEGIES for size in (10, 100, 1000)],
    "generations": [Setting(strategy, 45, generations=limit)
                    for strategy in STRATEGIES for limit in (10, 30, 100, 300)],
    "mutation": [Setting("literal", 30, population=200, mutation=percent, puzzles=40)
                 for percent in (1, 2, 5, 10, 20, 40)],
}


@cache
def make_puzzles(blanks: int, count: int) -> list[str]:
    command = [sys.executable, str(ROOT / "cases/ga/puzzles.py"), str(blanks), str(count)]
    return subprocess.check_output(command, text=True).split()


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solve(solver: Path, setting: Setting, puzzle: str, seed: int) -> Outcome:
    command = [str(solver), str(setting.population), str(setting.generations),
               "--seed", str(seed), "--strategy", setting.strategy]
    if setting.strategy == "literal":
        command += ["--mutation", str(setting.mutation)]
    before = children_cpu()
    output = subprocess.check_output(command, input=puzzle, text=True)
    seconds = children_cpu() - before
    grid = re.findall(r"\d", "".join(re.findall(r"^\|.*", output, re.M)))[81:]
    if any(digit == "0" or given not in ("0", digit)
           for given, digit in zip(puzzle, grid, strict=True)):
        raise ValueError(f"{command} left a blank or changed a given of {puzzle}")
    fitness = sum(a != b and grid[a] == grid[b] for unit in UNITS for a in unit for b in unit)
    return Outcome(fitness, int(re.findall(r"after (\d+)", output)[0]), seconds)


@cache
def measure(solver: Path, setting: Setting) -> list[Outcome]:
    return [solve(solver, setting, puzzle, seed)
            for seed, puzzle in enumerate(make_puzzles(setting.blanks, setting.puzzles))]


def table_row(setting: Setting, outcomes: list[Outcome]) -> str:
    solved = [outcome.generations for outcome in outcomes if outcome.fitness == 0]
    name = f"literal, {setting.mutation}%" if setting.strategy == "literal" else setting.strategy
    return (f"| {name} | {setting.blanks} | {setting.population} x {setting.generations} "
            f"| {len(solved)} of {len(outcomes)} | {round(median(solved)) if solved else '-'} "
            f"| {mean(outcome.fitness for outcome in outcomes):.1f} "
            f"| {1000 * mean(outcome.seconds for outcome in outcomes):.0f} |")


def table(solver: Path, settings: list[Setting]) -> str:
    return "\n".join([
        "| strategy | blanks | population x limit | solved | generations | fitness | CPU ms |",
        "|---|---:|---:|---:|---:|---:|---:|",
        *(table_row(setting, measure(solver, setting)) for setting in settings)])


def machine() -> str:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"one core ({models[0] if models else platform.machine()})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solver", type=Path, default=ROOT / "build/solutions/ga")
    parser.add_argument("--out", type=Path, default=ROOT / "solutions/ga/ANALYSIS.md")
    parser.add_argument("--goal-only", action="store_true", help="check the 95%% and write nothing")
    options = parser.parse_args()
    solver = options.solver.resolve()
    if not solver.is_file():
        parser.error(f"{solver} is missing: run make first")
    solved = sum(outcome.fitness == 0 for outcome in measure(solver, HEADLINE))
    headline = f"{solved / HEADLINE.puzzles:.1%}"
    print(f"ga: {solved} of {HEADLINE.puzzles} puzzles of 45 blanks solved at 1000 x 1000 "
          f"({headline}; the goal is {GOAL:.0%})")
    if not options.goal_only:
        tables = {name: table(solver, settings) for name, settings in TABLES.items()}
        options.out.write_text(PAGE.format(machine=machine(), headline=headline, **tables))
    return 0 if solved >= GOAL * HEADLINE.puzzles else 1


if __name__ == "__main__":
    sys.exit(main())
