"""Times growing classes, regrades and a second core: make bench BENCH=scale"""

import argparse
import shutil
import tempfile
from pathlib import Path

from scripts.bench.classes import ROOT, check_marks, make_grade, timed, write_class


def grade_measured(course: Path, folder: Path) -> tuple[float, int]:
    """Seconds, and the MiB of the largest process of the run, compilers and Valgrind included."""
    peak = folder / "peak"
    seconds = timed(["/usr/bin/time", "-f%M", f"-o{peak}", "build/bin/cgrade", "grade",
                     f"--course={course}", f"--submissions={folder / 'class'}",
                     f"--out={folder / 'out'}"])
    return seconds, int(peak.read_text()) // 1024


def keep_one_case(cases: Path) -> None:
    """What could grow faster than the class is per student, so fewer cases only make it plainer."""
    for path in [*cases.glob("*.in"), *cases.glob("*.out"), cases / "cases.yaml"]:
        if path.stem != "sample-1":
            path.unlink()


def grow(students: int) -> None:
    assignment = "domino"
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        course = folder / "course"
        for name in ("rubrics", "cases", "solutions"):
            shutil.copytree(ROOT / name, course / name)
        keep_one_case(course / "cases" / assignment)
        units = write_class(folder / "class", assignment, students, seed=1)
        cold, cold_peak = grade_measured(course, folder)
        check_marks(folder / "out", assignment, units)
        same, peak = grade_measured(course, folder)
        with (course / "rubrics" / f"{assignment}.yaml").open("a") as rubric:
            rubric.write("cap: 50\n")
        policy, _ = grade_measured(course, folder)
        print(f"| {students} | {cold:.0f} s | {cold / students:.3f} s | {same:.2f} s"
              f" ({same / cold:.1%}) | {policy:.2f} s ({policy / cold:.1%}) | {cold_peak} MiB"
              f" | {peak} MiB |", flush=True)


def hold_results(students: int) -> None:
    """Copies of one student's work run once, but each has its own full results and reports."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_class(folder / "class", "basics", 1, seed=1)
        for number in range(1, students):
            shutil.copytree(folder / "class" / "s0000", folder / "class" / f"s{number:04d}")
        grade_measured(ROOT, folder)
        seconds, peak = grade_measured(ROOT, folder)
        print(f"\n{students} basics students, unchanged: {seconds:.1f} s, {peak} MiB")


def second_core(assignment: str, students: int) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_class(folder / "class", assignment, students, seed=1)
        one, two = (make_grade(folder / "class", folder / f"out{jobs}", jobs) for jobs in (1, 2))
        print(f"| {students} | {one:.1f} s | {two:.1f} s | {one / two:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[100, 300, 1000])
    parser.add_argument("--core-sizes", type=int, nargs="*", default=[1, 5])
    options = parser.parse_args()
    print("| basics students | JOBS=1 | JOBS=2 | ratio |\n|---|---|---|---|")
    for students in options.core_sizes:
        second_core("basics", students)
    print("\n| domino students | cold | each | unchanged | new policy"
          " | peak, cold | peak, unchanged |\n" + "|---" * 7 + "|")
    for students in options.sizes:
        grow(students)
    hold_results(max(options.sizes))


if __name__ == "__main__":
    main()
