"""Ranks disguised copies beside sim_c: make && python3 -m scripts.bench.similarity

A class is every solution to one task of corpus/, and some disguised copies of them. Both tools
score all its pairs. docs/similarity.md explains the figures.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, groupby
from pathlib import Path
from random import Random
from statistics import mean

from scripts.bench.disguises import DISGUISES, disguise, parse

CORPUS = Path(__file__).parent / "corpus"
TASKS = sorted(path for path in CORPUS.iterdir() if path.is_dir())
HEAVY = "dead code after every statement"
COMBINED = [kind for kind in DISGUISES if kind != HEAVY]


@dataclass
class Row:
    kinds: list[str]
    copies: tuple[int, ...] = (1, 1, 1, 1)  # made of each of a few originals
    partial: bool = False  # a copy is the copier's own solution and one function of the original
    sharing: float = 0  # this much of the class also has one program of another task


ROWS = {kind: Row([kind]) for kind in DISGUISES} | {
    "all combined": Row(COMBINED),
    "combined, dead code after every statement": Row([HEAVY, *COMBINED[1:]]),
    "combined, a ring of ten": Row(COMBINED, copies=(9, 1, 1)),
    "combined, only the longest function copied": Row(COMBINED, partial=True),
    "combined, most of the class shares other code": Row(COMBINED, sharing=0.8),
}
SIM_OPTIONS = [f"-r{run}{calls}" for run in (6, 8, 12, 16, 24, 32) for calls in ("", " -F")]
# sim_c gives a percentage in each direction.
SIM_JOINS: dict[str, Callable[[float, float], float]] = {
    "max": max,
    "min": min,
    "sum": lambda a, b: a + b,
}
SIM_LIMIT_S = 60

Pair = frozenset[str]
Class = dict[str, dict[str, str]]  # the files of each student


def average_precision(scores: dict[Pair, float], copies: set[Pair], students: list[str]) -> float:
    """Pairs with the same score count as one step, so no tool gains from its order of ties."""
    pairs = [frozenset(pair) for pair in combinations(students, 2)]
    pairs.sort(key=lambda pair: -scores.get(pair, 0))
    total, seen, found = 0.0, 0, 0
    for _, step in groupby(pairs, key=lambda pair: scores.get(pair, 0)):
        hits = [pair in copies for pair in step]
        seen += len(hits)
        found += sum(hits)
        total += sum(hits) * found / seen
    return total / len(copies)


def solutions(task: Path) -> list[str]:
    return [path.read_text() for path in sorted(task.glob("*.c"))]


def longest_function(source: str) -> str:
    longest = max(parse(source).functions, key=len)
    return " ".join(longest)


def make_class(task: Path, row: Row, random: Random) -> tuple[Class, set[Pair]]:
    """The class, and its pairs that have one origin."""
    sources = solutions(task)
    random.shuffle(sources)
    work = []
    for origin, count in enumerate(row.copies):
        copy = sources.pop() + longest_function(sources[origin]) if row.partial else sources[origin]
        work += [(origin, disguise(copy, row.kinds, random)) for _ in range(count)]
    work += [(origin, {"task.c": source}) for origin, source in enumerate(sources)]
    shared = random.choice(solutions(next(other for other in TASKS if other != task)))
    for _, files in random.sample(work, round(row.sharing * len(work))):
        files["task.c"] += shared
    random.shuffle(work)
    copies = {
        frozenset((f"s{a}", f"s{b}"))
        for a, b in combinations(range(len(work)), 2)
        if work[a][0] == work[b][0]
    }
    return {f"s{i}": files for i, (_, files) in enumerate(work)}, copies


def write_course(course: Path, students: Class) -> None:
    """sim_c compares files, not submissions, so it gets each one joined into one file."""
    texts = {"rubrics/bench.yaml": "parts: [{name: task, marks: 1}]\n"}
    texts |= {"cases/task/empty.in": "", "cases/task/empty.out": ""}
    for student, files in students.items():
        texts[f"joined/{student}"] = "".join(files.values())
        texts |= {f"submissions/{student}/{name}": text for name, text in files.items()}
    shutil.rmtree(course, ignore_errors=True)
    for name, text in texts.items():
        (course / name).parent.mkdir(parents=True, exist_ok=True)
        (course / name).write_text(text)


def measure(command: list[str], folder: Path) -> tuple[str, float, float]:
    """The output, CPU seconds and peak MiB of a command."""
    result = subprocess.run(
        ["time", "-f", "%U %S %M", *command], cwd=folder, capture_output=True, text=True, check=True
    )
    user, system, peak = map(float, result.stderr.split()[-3:])
    return result.stdout, user + system, peak / 1024


def sim_command(options: str, students: Class) -> list[str]:
    """-a and -e compare every pair in isolation, which the manual says gives the best figures."""
    return ["sim_c", "-p", "-a", "-e", "-T", "-t1", *options.split(), *students]


def sim_scores(output: str, join: Callable[[float, float], float]) -> dict[Pair, float]:
    lines = re.findall(r"^(\w+) consists for (\d+) % of (\w+) material", output, re.MULTILINE)
    shares = {(a, b): float(share) for a, share, b in lines}
    return {frozenset(key): join(share, shares.get(key[::-1], 0)) for key, share in shares.items()}


def rank_row(cgrade: Path, course: Path, row: str, seeds: range) -> None:
    ours: list[float] = []
    theirs: dict[str, list[float]] = defaultdict(list)
    flagged: list[bool] = []
    all_copies = 0
    for task in TASKS:
        for seed in seeds:
            students, copies = make_class(task, ROWS[row], Random(f"{task.name} {row} {seed}"))
            write_course(course, students)
            measure([str(cgrade), "similarity"], course)
            pairs = json.loads((course / "reports/bench/similarity.json").read_text())["pairs"]
            scores = {frozenset((pair["a"], pair["b"])): pair["score"] for pair in pairs}
            ours.append(average_precision(scores, copies, list(students)))
            flagged += [frozenset((p["a"], p["b"])) in copies for p in pairs if p["stands_out"]]
            all_copies += len(copies)
            for options in SIM_OPTIONS:
                output, _, _ = measure(sim_command(options, students), course / "joined")
                for name, join in SIM_JOINS.items():
                    precision = average_precision(sim_scores(output, join), copies, list(students))
                    theirs[f"{options}, {name}"].append(precision)
    best = max(theirs, key=lambda setting: mean(theirs[setting]))
    print(
        f"| {row} | {mean(ours):.3f} | {mean(theirs[best]):.3f} ({best})"
        f" | {mean(theirs['-r24, max']):.3f} | {sum(flagged)} of {all_copies}"
        f" | {flagged.count(False)} |",
        flush=True,
    )


def time_class(cgrade: Path, course: Path, size: int) -> None:
    """Each submission is three solutions, disguised: far more is shared than in a real class."""
    random = Random(size)
    sources = [source for task in TASKS for source in solutions(task)]
    students = {
        f"s{i}": disguise("".join(random.sample(sources, 3)), COMBINED, random)
        for i in range(size)
    }
    write_course(course, students)
    source_mib = sum(path.stat().st_size for path in course.glob("joined/*")) / 2**20
    _, seconds, peak = measure([str(cgrade), "similarity"], course)
    written = sum(path.stat().st_size for path in course.glob("reports/**/*.*")) / 2**20
    try:
        limit = ["prlimit", f"--cpu={SIM_LIMIT_S}"]
        _, sim_seconds, sim_peak = measure(limit + sim_command("-r24", students), course / "joined")
        theirs = f"{sim_seconds:.2f} s, {sim_peak:.0f} MiB"
    except subprocess.CalledProcessError as failure:
        if failure.returncode != 128 + 9:
            raise
        theirs = f"stopped at {SIM_LIMIT_S} s"
    print(
        f"| {size} | {source_mib:.1f} MiB | {seconds:.2f} s, {peak:.0f} MiB | {theirs}"
        f" | {written:.1f} MiB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cgrade", type=Path, default=Path("build/bin/cgrade"))
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=5, help="classes for each task and row")
    parser.add_argument("--sizes", type=int, nargs="*", default=[100, 1000], help="classes to time")
    arguments = parser.parse_args()
    for tool, package in (("sim_c", "similarity-tester"), ("time", "time")):
        if not shutil.which(tool):
            sys.exit(f"{tool} is missing: install Debian's {package}")
    cgrade = arguments.cgrade.resolve()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    with tempfile.TemporaryDirectory() as scratch:
        course = Path(scratch) / "course"
        print("| disguise | cgrade | sim_c, best | sim_c, default | copies flagged | others |")
        print("|---" * 6 + "|")
        for row in ROWS:
            rank_row(cgrade, course, row, seeds)
        print("\n| submissions | source | cgrade | sim_c | cgrade writes |\n" + "|---" * 5 + "|")
        for size in arguments.sizes:
            time_class(cgrade, course, size)


if __name__ == "__main__":
    main()
