"""Times classes with endless loops and slow programs: make bench BENCH=realistic

The shares follow real coursework. Of 52 pa2 parts, 7 ran for over a second, on 20 cases in all and
at most 7 each; half of those looked at again were right but slow. Of 46 right programs, 21 leaked.
19 ga programs took 48 CPU minutes, mostly in Valgrind; here a third are too slow for it.
Crashes and wrong output have the shares of the ordinary benchmark.
"""

import argparse
import os
import re
import shlex
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from scripts.bench.classes import (ASSIGNMENTS, CORES, FAULTS, ROOT, Part, Unit, hand_in,
                                   marked_cases, plant, right_program, timed)
from scripts.bench.marking import print_stages

VALGRIND_CPU_S = 30  # cgrade's default
ASAN_FACTOR = 5  # as in grader/tools/asan.c
GA = Part("ga", "literal", "", "g++ -std=c++11")


@dataclass(frozen=True)
class Plan:
    parts: list[Part]
    divisor: int  # of every CPU limit
    deck: list[tuple[str, int]]  # each part's fault, and how many cases it picks (0: any)


PLANS = {
    "pa2": Plan(ASSIGNMENTS["pa2"], 10,
                [("endless", 7), ("endless", 1), ("slow", 2), ("slow", 2), ("wrong", 0)]
                + [("crash", 0)] * 3 + [("leak", 0)] * 10 + [("clean", 0)] * 12),
    "ga": Plan([GA], 5, [("slow", 0)] * 2 + [("leak", 0)] * 2 + [("crash", 0), ("clean", 0)]),
}

# A pa2 program knows a picked case by a hash of its first file. `slow` takes about 0.6 s.
ON_PICKED = """unsigned picked = 0;
    FILE *peek = fopen(argv[1], "r");
    for (int i = 0, c; i < 600 && (c = getc(peek)) != EOF; i++) picked = picked * 31 + (unsigned)c;
    fclose(peek);
    if (%s) { %s }"""
DELAYS = {
    "endless": "for (;;) salt = salt;",
    "slow": "static unsigned seen[256];"
            " for (unsigned i = 0; i < 250000000; i++) seen[i & 255] += i; salt = (int)seen[1];",
}
# A slow ga program works each fitness out six times.
FITNESS = "members_.back()->setFitness("
SLOW_FITNESS = "for (int again = 0; again < 6; ++again) " + FITNESS


@dataclass(frozen=True)
class Planted:
    unit: Unit
    picked: list[str]  # the cases that are endless or slow


def first_files(part: Part) -> list[Path]:
    return sorted((ROOT / "cases" / part.name).glob("*." + part.arguments.split()[0]))


def file_hash(path: Path) -> int:
    value = 0
    for byte in path.read_bytes()[:600]:
        value = (value * 31 + byte) % 2**32
    return value


def write_pa2(folder: Path, unit: Unit, picks: list[Path], salt: int) -> None:
    test = " || ".join(f"picked == {file_hash(path)}U" for path in picks)
    code = ON_PICKED % (test, DELAYS[unit.fault]) if picks else FAULTS[unit.fault][1]
    hand_in(folder, unit, plant(right_program(unit.part).read_text(), code, salt))


def write_ga(folder: Path, unit: Unit, salt: int) -> None:
    work = folder / unit.student
    shutil.copytree(right_program(GA), work)
    main, fitness = work / "main.cpp", work / "SudokuEvolution.cpp"
    slow = unit.fault == "slow"
    main.write_text(plant(main.read_text(), "" if slow else FAULTS[unit.fault][1], salt))
    if slow:
        before, after = fitness.read_text().split(FITNESS)
        fitness.write_text(before + SLOW_FITNESS + after)


def write_class(folder: Path, plan: Plan, seed: int) -> list[Planted]:
    random = Random(seed)
    planted = []
    for index, (fault, count) in enumerate(random.sample(plan.deck, len(plan.deck))):
        number, place = divmod(index, len(plan.parts))
        unit = Unit(f"s{number:04d}", plan.parts[place], fault)
        picks = random.sample(first_files(unit.part), count) if count else []
        if unit.part == GA:
            write_ga(folder, unit, seed * 100_000 + index)
        else:
            write_pa2(folder, unit, picks, seed * 100_000 + index)
        planted.append(Planted(unit, [path.stem for path in picks]))
    return planted


def write_course(course: Path, assignment: str, divisor: int) -> dict[str, int]:
    """A copy with smaller limits. Returns them as baseline.sh takes them."""
    for name in ("rubrics", "cases", "solutions"):
        shutil.copytree(ROOT / name, course / name)
    rubric = course / "rubrics" / f"{assignment}.yaml"
    before, indent, seconds, after = re.split(r"(\{|  )cpu: (\d+)s", rubric.read_text())
    cpu, valgrind = int(seconds) // divisor, VALGRIND_CPU_S // divisor
    joint = ", " if indent == "{" else "\n  "
    rubric.write_text(f"{before}{indent}cpu: {cpu}s{joint}valgrind-cpu: {valgrind}s{after}")
    # Where the rubric builds with ASan, the script's ASan run is its marked run.
    factor = 1 if "-fsanitize=address" in before else ASAN_FACTOR
    return {"MARKED_CPU": cpu, "ASAN_CPU": cpu * factor, "VALGRIND_CPU": valgrind}


def write_ga_cases(folder: Path) -> None:
    """The script takes each case's arguments from a file."""
    folder.mkdir()
    text = (ROOT / "cases/ga/cases.yaml").read_text()
    pattern = r'^  ([\w-]+):\n(?:    .*\n)*?    args: \["(\d+)", "(\d+)"\]'
    arguments = {name: " ".join(words) for name, *words in re.findall(pattern, text, re.MULTILINE)}
    for path in (ROOT / "cases/ga").glob("*.in"):
        shutil.copy(path, folder)
        (folder / f"{path.stem}.args").write_text(arguments[path.stem] + "\n")


def is_right(planted: Planted, case: Any) -> bool:
    """Only an endless or slow case may go unchecked, and a slow one only by Valgrind."""
    fault, verdict, checks = planted.unit.fault, case["verdict"], case["checks"]
    picked = case["name"] in planted.picked
    if fault == "endless" and picked:
        return bool(verdict == "timed-out")
    if fault == "slow" and (picked or planted.unit.part == GA):
        return bool(verdict == "passed" and checks["asan"] == "clean"
                    and checks["valgrind"] != "findings")
    verdicts = {"crash": ("crashed", "memory-error"), "wrong": ("wrong-output",)}
    return (verdict in verdicts.get(fault, ("passed",))
            and set(checks.values()) == {"findings" if fault in ("leak", "crash") else "clean"})


def check_marks(out: Path, assignment: str, everyone: list[Planted]) -> int:
    """Returns the number of cases that ran to their end and that Valgrind did not check."""
    parts = marked_cases(out, assignment)
    unchecked = 0
    for planted in everyone:
        cases = parts[planted.unit.student, planted.unit.part.name]
        wrong = [(case["name"], case["verdict"], case["checks"])
                 for case in cases if not is_right(planted, case)]
        if wrong or all(case["checks"]["valgrind"] == "not-checked" for case in cases):
            raise RuntimeError(f"{planted} was marked wrongly: {wrong or 'Valgrind checked none'}")
        unchecked += sum(case["verdict"] == "passed" and case["checks"]["valgrind"] == "not-checked"
                         for case in cases)
    return unchecked


def baseline(mode: str, folder: Path, everyone: list[Planted], limits: dict[str, int]) -> float:
    lines = []
    for unit in (planted.unit for planted in everyone):
        cases = folder / "ga-cases" if unit.part == GA else ROOT / "cases" / unit.part.name
        source = folder / "class" / unit.student / unit.part.path
        lines.append(shlex.join([mode, str(cases), str(source), unit.part.arguments,
                                 *unit.part.command.split()]))
    return timed(["env", *(f"{name}={seconds}" for name, seconds in limits.items()),
                  "xargs", "-L1", f"-P{CORES}", "scripts/bench/baseline.sh"], "\n".join(lines))


def compare(folder: Path, assignment: str, seed: int, with_baseline: bool) -> None:
    plan, out = PLANS[assignment], folder / "out"
    limits = write_course(folder / "course", assignment, plan.divisor)
    everyone = write_class(folder / "class", plan, seed)
    write_ga_cases(folder / "ga-cases")
    print(f"\n{assignment}: {len(everyone)} parts, {CORES} cores. CPU limits are 1/{plan.divisor}"
          f" of the rubric's: {limits['MARKED_CPU']} s, Valgrind {limits['VALGRIND_CPU']} s",
          flush=True)
    grade = [str(ROOT / os.environ.get("BUILD", "build") / "bin/cgrade"), "grade",
             f"--course={folder / 'course'}", f"--assignment={assignment}",
             f"--submissions={folder / 'class'}", f"--out={out}", f"--jobs={CORES}"]
    ours = timed(grade)
    unchecked = check_marks(out, assignment, everyone)
    print(f"  cgrade grade{ours:7.1f} s  ({unchecked} slow cases not checked by Valgrind)")
    print_stages(out, ours)
    again = timed(grade)
    print(f"  unchanged   {again:7.2f} s  ({again / ours:.1%} of cold)", flush=True)
    if with_baseline:
        theirs = baseline("full", folder, everyone, limits)
        floor = baseline("marked", folder, everyone, limits)
        print(f"  baseline    {theirs:7.1f} s\n  floor       {floor:7.1f} s")
        print(f"  above the floor, ours is {(ours - floor) / (theirs - floor):.0%} of theirs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", default=list(PLANS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-baseline", action="store_true", help="time and profile ours alone")
    options = parser.parse_args()
    for assignment in options.assignments:
        with tempfile.TemporaryDirectory() as temporary:
            compare(Path(temporary), assignment, options.seed, not options.no_baseline)


if __name__ == "__main__":
    main()
