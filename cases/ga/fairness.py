#!/usr/bin/env python3
"""Measures how often a correct literal program loses a case by chance.

Runs right/literal under each fair reading of the assignment, and judges it with the real checker.
Exits 1 unless the chance of losing any case is under 1 in 1,000 for every reading.
"""
import argparse
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from itertools import product
from math import comb
from pathlib import Path

HERE = Path(__file__).resolve().parent
ACCEPT, REJECT = 42, 43
# Mutation percent, whether the old digit is excluded, and whether survivors live on.
READINGS = list(product((2, 5), (0, 1), (0, 1)))
TUNABLE_SETTINGS = """#include <cstdlib>
const int kMutationPercent = std::atoi(std::getenv("PERCENT"));
const bool kExcludeOldDigit = std::atoi(std::getenv("EXCLUDE"));
const bool kKeepSurvivors = std::atoi(std::getenv("KEEP"));
"""
SEEDED_CLOCK = """#include <stdlib.h>
long __wrap_time(long *unused) { return atol(getenv("SEED")); }
"""


@dataclass
class Case:
    name: str
    args: list[str] = field(default_factory=list)
    checker_args: list[str] = field(default_factory=list)
    weight: int = 1
    attempts: int = 1
    baseline: str = ""

    @property
    def input(self) -> Path:
        return HERE / f"{self.name}.in"


def load_cases() -> dict[str, Case]:
    """Reads cases.yaml without a YAML library: the values needed here are written as JSON."""
    section = (HERE / "cases.yaml").read_text().split("\nwrong:")[0]
    cases = {}
    for name, body in re.findall(r"^  ([\w-]+):\n((?:    .*\n)+)", section, re.M):
        values = re.findall(r'(\w+):\s+(\[[^]]*\]|\d+$|"[\w-]+"$)', body, re.M)
        cases[name] = Case(name, **{key: json.loads(value) for key, value in values})
    return cases


def build_checker(folder: Path, flags: list[str]) -> None:
    subprocess.run(["gcc", "-std=c11", *flags, "-o", folder / "checker",
                    *HERE.glob("checker*.c"), "-lm"], check=True)


def build_seeded(command: list[str], program: Path) -> None:
    """Compiles a program whose time() returns the environment's SEED."""
    subprocess.run([*command, "-Wl,--wrap=time", "-o", program, "-x", "c", "-"],
                   input=SEEDED_CLOCK.encode(), check=True)


def build_literal(folder: Path, optimisation: str) -> Path:
    """Builds right/literal as one file, with its settings taken from the environment."""
    source = HERE / "right" / "literal"
    whole = folder / "literal.cpp"
    whole.write_text("#define SETTINGS_H_\n" + TUNABLE_SETTINGS + "".join(
        f'#include "{path}"\n' for path in sorted(source.glob("*.cpp"))))
    build_seeded(["g++", optimisation, str(whole)], folder / "literal")
    return folder / "literal"


def run(program: Path, case: Case, seed: int, reading: tuple[int, ...]) -> bytes:
    settings = dict(zip(("SEED", "PERCENT", "EXCLUDE", "KEEP"), map(str, (seed, *reading))))
    return subprocess.run([str(program), *case.args], input=case.input.read_bytes(), env=settings,
                          capture_output=True, timeout=60, check=False).stdout


def accepts(folder: Path, case: Case, output: bytes, baseline: bytes = b"") -> bool:
    (folder / "baseline.stdout").write_bytes(baseline)
    (folder / "teammessage.txt").write_bytes(b"")
    command = [str(folder / "checker"), str(case.input), "", f"{folder}/", *case.checker_args]
    status = subprocess.run(command, input=output, check=False).returncode
    if status not in (ACCEPT, REJECT):
        raise RuntimeError(f"the checker exited {status} on {case.name}")
    return status == ACCEPT


def upper_rate(failures: int, runs: int) -> float:
    """The one-sided 95% Clopper-Pearson bound on a failure rate, rounded up to 0.1%."""
    for rate in (step / 1000 for step in range(1, 1000)):
        if sum(comb(runs, k) * rate**k * (1 - rate)**(runs - k)
               for k in range(failures + 1)) <= 0.05:
            return rate
    return 1.0


def measure(folder: Path, program: Path, case: Case, runs: int) -> float:
    """Prints a case's failures under each reading, and returns its worst chance of being lost."""
    failures = [sum(not accepts(folder, case, run(program, case, seed, reading))
                    for seed in range(1, runs + 1)) for reading in READINGS]
    chance = upper_rate(max(failures), runs) ** case.attempts
    print(f"{case.name:24} {failures} ^{case.attempts} <= {chance:.1e}", flush=True)
    return chance


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each case and reading")
    runs = parser.parse_args().runs
    print(f"Failures in {runs} runs, by (percent, exclude old digit, keep survivors): {READINGS}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build_checker(folder, ["-O2"])
        program = build_literal(folder, "-O3")
        total = sum(measure(folder, program, case, runs)
                    for case in load_cases().values() if case.attempts > 1)
    print(f"A marking loses some case with a chance of at most {total:.1e}.")
    return 0 if total < 1e-3 else 1


if __name__ == "__main__":
    sys.exit(main())
