"""Times `make grade` beside baseline.sh, on the same class and cores: make bench"""

import argparse
import json
import shlex
import tempfile
from collections import Counter
from pathlib import Path

from scripts.bench.classes import CORES, ROOT, Unit, check_marks, make_grade, timed, write_class

STAGES = {"build_ms": "marked build", "rules_ms": "rules", "output_ms": "marked runs",
          "tool0_ms": "ASan build and runs", "tool1_ms": "Valgrind"}


def baseline(mode: str, submissions: Path, units: list[Unit]) -> float:
    lines = [
        shlex.join([mode, str(ROOT / "cases" / unit.part.name),
                    str(submissions / unit.student / unit.part.path), unit.part.arguments,
                    *unit.part.command.split()])
        for unit in units]
    return timed(["xargs", "-L1", f"-P{CORES}", "scripts/bench/baseline.sh"], "\n".join(lines))


def stage_seconds(out: Path) -> Counter[str]:
    """Each part's result records where its time went."""
    spent: Counter[str] = Counter()
    for path in (out / ".records").glob("*/*"):
        body = path.read_bytes().partition(b"\n")[2]
        if body.startswith(b'{"uses"') and b'"machine":' in body:
            result = json.loads(body)["result"]
            spent.update({name: result.get(key, 0) / 1000 for key, name in STAGES.items()})
    if not spent:
        raise RuntimeError(f"no record under {out} says where its time went")
    return spent


def print_stages(out: Path, ours: float) -> None:
    for name, seconds in stage_seconds(out).items():
        print(f"    {name:22}{seconds / CORES / ours:4.0%}")
    rest = 1 - stage_seconds(out).total() / CORES / ours
    print(f"    {'all else':22}{rest:4.0%}  (intake, probes, Bats, idle cores, reports)")


def compare(assignment: str, students: int, seed: int, with_baseline: bool) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        submissions, out = Path(temporary, "class"), Path(temporary, "out")
        units = write_class(submissions, assignment, students, seed)
        ours = make_grade(submissions, out)
        check_marks(out, assignment, units)
        print(f"\n{assignment}: {students} students, {len(units)} parts, {CORES} cores")
        print(f"  make grade  {ours:7.1f} s")
        print_stages(out, ours)
        if with_baseline:
            theirs = baseline("full", submissions, units)
            print(f"  baseline    {theirs:7.1f} s  ({theirs / ours:.1f} times ours)")
            print(f"  floor       {baseline('floor', submissions, units):7.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", default=["basics", "pa2"])
    parser.add_argument("--students", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-baseline", action="store_true", help="time and profile ours alone")
    options = parser.parse_args()
    for assignment in options.assignments:
        compare(assignment, options.students, options.seed, not options.no_baseline)


if __name__ == "__main__":
    main()
