"""Times the references for `second` and `third`: make && python3 -m scripts.bench.solvers

`second` and CaDiCaL take turns on each grid of grids/, and every answer is checked. A time is the
CPU time of a whole process, the best of a few runs. Encoding a grid for CaDiCaL is not counted.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from cases import hexadoku
from cases.third import generate as houses
from scripts.bench import cnf

GRIDS = Path(__file__).parent / "grids"
RUNS = 3
TRAINING_SIZES = (10_000, 100_000, 1_000_000)


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str | Path], status: int = 0) -> tuple[float, str]:
    """The CPU seconds and output of a command that must end with `status`."""
    seconds = []
    for _ in range(RUNS):
        before = children_cpu_seconds()
        result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        seconds.append(children_cpu_seconds() - before)
        if result.returncode != status:
            raise RuntimeError(f"{' '.join(map(str, command))}: status {result.returncode}")
    return min(seconds), result.stdout


def race(second: Path, path: Path, solvable: bool, scratch: Path) -> tuple[float, float]:
    """The seconds that `second` and CaDiCaL take on one grid."""
    puzzle = hexadoku.parse(path.read_text())
    ours, answer = measure([second, path])
    if answer == hexadoku.NO_SOLUTION:
        right = not solvable
    else:
        right = solvable and hexadoku.completes(hexadoku.parse(answer), puzzle)
    if not right:
        raise RuntimeError(f"{path}: wrong answer from {second}")
    problem = scratch / "grid.cnf"
    problem.write_text(cnf.encode(puzzle))
    status = cnf.SATISFIABLE if solvable else cnf.UNSATISFIABLE
    return ours, measure(["cadical", "-q", problem], status)[0]


def report_second(second: Path, scratch: Path) -> None:
    print("| 16x16 grids | count | `second`, total | slowest | CaDiCaL, total | slowest |")
    print("|---|--:|--:|--:|--:|--:|")
    times = {kind: [race(second, path, kind == "unique", scratch)
                    for path in sorted(GRIDS.glob(f"{kind}-*.txt"))]
             for kind in ("unique", "unsolvable")}
    times["all"] = times["unique"] + times["unsolvable"]
    for kind, pairs in times.items():
        figures = [f"{sum(seconds):.3f} s | {max(seconds):.3f} s" for seconds in zip(*pairs)]
        print(f"| {kind} | {len(pairs)} | {' | '.join(figures)} |")


def report_third(third: Path, scratch: Path) -> None:
    print("| houses (K = 4) | `third`, total | for each house |")
    print("|--:|--:|--:|")
    known, unknown = houses.market(TRAINING_SIZES[0], 10)(Random(1))
    rows = houses.table(known).partition("\n")[2]
    train, test = scratch / "train.txt", scratch / "test.txt"
    test.write_text(houses.table(unknown))
    # Repeating every house leaves the prices as they were, so one exact answer checks each size.
    exact = houses.predict(known, unknown)
    for size in TRAINING_SIZES:
        train.write_text(f"4\n{size}\n{rows * (size // len(known))}")
        seconds, answer = measure([third, train, test])
        if any(abs(int(got) - want) > 1 for got, want in zip(answer.split(), exact, strict=True)):
            raise RuntimeError(f"wrong prices from {third} for {size} houses")
        print(f"| {size:,} | {seconds:.3f} s | {seconds / size * 1e6:.2f} µs |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solutions", type=Path, default=Path("build/solutions"),
                        help="the folder of optimised references (default: %(default)s)")
    solutions = parser.parse_args().solutions.resolve()
    if not shutil.which("cadical"):
        sys.exit("cadical is missing: install the package cadical")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            report_second(solutions / "second", Path(scratch))
            print()
            report_third(solutions / "third", Path(scratch))
    except (OSError, RuntimeError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
