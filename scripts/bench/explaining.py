"""The CPU time that diagnosis adds to a failing part: make bench BENCH=explaining

Each part is marked with diagnosis off, and then again with it on. The second run finds every build
and run in the records. A third, which judges the part once more, finds gdb's runs there too, so the
difference between those two is the cost.
"""

import argparse
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from random import Random
from typing import Iterator

from scripts.bench.classes import ASSIGNMENTS, ROOT, Part, program

TARGET_S = 2


def failing_programs(part: Part, count: int, random: Random) -> Iterator[tuple[str, str]]:
    """A crash, and some of the part's known wrong programs."""
    yield "crash", program(part, "crash", 1)
    wrong = sorted((ROOT / "cases" / part.name / "wrong").glob("*" + Path(part.path).suffix))
    for path in random.sample(wrong, min(count, len(wrong))):
        yield path.stem, path.read_text()


def cpu_seconds(folder: Path, assignment: str, diagnose: str) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    for record in (folder / "out" / ".records").glob("*/*"):
        if re.match(rb'\w+\n\{.*"machine":', record.read_bytes()):  # a part's result
            record.unlink()
    before = spent()
    subprocess.run([ROOT / os.environ.get("BUILD", "build") / "bin/cgrade", "grade",
                    "--course", ROOT, "--assignment", assignment, "--jobs", "1",
                    "--submissions", folder / "class", "--out", folder / "out"],
                   env={**os.environ, "CGRADE_DIAGNOSE": diagnose}, capture_output=True, check=True)
    return spent() - before


def measure(folder: Path, assignment: str, part: Part, source: str) -> tuple[float, float, int]:
    """The CPU time of marking and of explaining, and the number of failed cases."""
    shutil.rmtree(folder / "class", ignore_errors=True)
    path = folder / "class" / "student" / part.path
    path.parent.mkdir(parents=True)
    path.write_text(source)
    marking, explaining, judging = (cpu_seconds(folder, assignment, diagnose)
                                    for diagnose in ("off", "on", "on"))
    report = json.loads((folder / "out" / assignment / "report.json").read_text())
    marked, = (each for each in report["submissions"][0]["parts"] if each["name"] == part.name)
    return marking, explaining - judging, sum(
        case["verdict"] not in ("passed", "not-run") for case in marked["cases"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", default=list(ASSIGNMENTS))
    parser.add_argument("--wrong", type=int, default=3, help="known wrong programs for each part")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    costs = []
    print(f"{'CPU seconds':44}failed cases  marking  explaining")
    with tempfile.TemporaryDirectory() as folder:
        for assignment in options.assignments:
            for part in ASSIGNMENTS[assignment]:
                for name, source in failing_programs(part, options.wrong, random):
                    marking, explaining, failed = measure(Path(folder), assignment, part, source)
                    print(f"{part.name:10}{name:34}{failed:12}{marking:9.2f}{explaining:12.2f}",
                          flush=True)
                    costs += [explaining] if failed else []
    print(f"\n{len(costs)} parts with a failed case: median {statistics.median(costs):.2f} s, "
          f"mean {statistics.mean(costs):.2f} s, most {max(costs):.2f} s; "
          f"{sum(cost > TARGET_S for cost in costs)} over the target of {TARGET_S} s")


if __name__ == "__main__":
    main()
