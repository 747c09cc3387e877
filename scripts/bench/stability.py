"""Marks the demo class afresh in many ways, which must all agree: make bench BENCH=stability"""

import argparse
import difflib
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.bench.classes import CORES, timed

SPIN = "import time\nend = time.time() + 900\nwhile time.time() < end: pass"


def mark(options: list[str], loaded: bool) -> tuple[float, list[str]]:
    """The time taken, and the lines of every report.json, which has more than the marks."""
    spinners = [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(CORES * loaded)]
    try:
        with tempfile.TemporaryDirectory() as out:
            seconds = timed(["build/bin/cgrade", "grade", "--submissions=demo/submissions",
                             "--sheets=demo", f"--out={out}", *options])
            return seconds, [line for path in sorted(Path(out).glob("*/report.json"))
                             for line in path.read_bytes().decode().splitlines(keepends=True)]
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    options = parser.parse_args()
    ways = [([f"--jobs={(2, 8, 1, 8, 2)[run % 5]}"], run >= 7) for run in range(options.runs)]
    first = None
    for flags, loaded in [*ways, (["--cold-valgrind"], False)]:
        seconds, reports = mark(flags, loaded)
        first = first or reports
        same = bool(reports) and reports == first
        print(f"{flags[0]:16} {'under load' if loaded else '':11}{seconds:5.0f} s ",
              "identical" if same else "DIFFERENT", flush=True)
        if not same:
            sys.stdout.writelines(difflib.unified_diff(first, reports))
            sys.exit(1)


if __name__ == "__main__":
    main()
