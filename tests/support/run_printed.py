"""Runs every command that a class's feedback prints, as its student would, and checks that each
shows the failure that the feedback describes. Prints a line for each.

usage: run_printed.py KIT SUBMISSIONS REPORTS/ASSIGNMENT
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

LABEL = re.compile(r"^  (To run \S+ yourself|No case could run\. To build it).*:\n", re.M)
SIGNS = {
    "Memory leak": "LeakSanitizer|definitely lost|still reachable",
    "Invalid memory access": "ERROR: AddressSanitizer|Invalid (read|write)",
    "Bad free": "double-free|alloc-dealloc-mismatch|not malloc|(Invalid|Mismatched) free|SEGV",
    "Uninitialised value": "uninitialised",
    "Undefined behaviour": "runtime error",
}


def commands_in(entry):
    """The commands of one entry of the text, less their margin, or None."""
    label = LABEL.search(entry)
    if not label:
        return None
    rest = entry[label.end():]
    if rest.startswith("      "):
        return re.sub(r"(?m)^      ", "", re.match(r"(      .*\n)+", rest)[0])
    return re.match(r"(?s).*\nEOF\n(\S[^\n]*\n)+", rest)[0]


def quoted(entry, label):
    block = re.search(rf"^  {label}.*:\n((    │ .*\n)+)", entry, re.M)
    return [line[6:] for line in block[1].splitlines() if line[6:] != "…"] if block else []


def shows_wrong_output(entry, run):
    lines = run.stdout.splitlines()
    difference = re.search(r"on line (\d+) of your output.*\n.*\n    yours:    (.*)", entry)
    if not difference:
        printed = quoted(entry, "Your program printed")
        if "reads the clock" in entry:
            return run.returncode == 0 and len(lines) >= len(printed) > 0
        return printed and all(line in lines for line in printed)
    number, yours = int(difference[1]), difference[2]
    if yours.startswith("(nothing"):
        return len(run.stdout.rstrip().splitlines()) < number
    return number <= len(lines) and lines[number - 1].replace(" ", "·").replace("\t", "→") == yours


def shows(fix, entry, run):
    what = re.sub(r" at \S+.*", "", fix["title"])
    if what in SIGNS:
        # A debugger can name a better line than the tool does, such as the origin of a value.
        lines = "|".join(map(str, fix["lines"])) or r"\d+"
        place = re.search(rf"\.c(pp)?:({lines})\b", run.stderr)
        return place and re.search(SIGNS[what], run.stderr)
    if what == "Does not build":
        said = re.sub(r".*?(error: |(?=undefined|multiple))|;.*", "", quoted(entry, "The comp")[0])
        return run.returncode != 0 and said in run.stderr
    if what == "Wrong exit status":
        return f"exit status {re.search(r'with status ([0-9]+)', entry)[1]}\n" in run.stdout
    return {
        "Crashed": lambda: run.returncode > 128 or run.returncode < 0,
        "Timed out": lambda: run.returncode == 124,
        "Too much output": lambda: len(run.stdout) >= 1000,
        "Out of memory": lambda: "bad_alloc" in run.stderr,
        "Wrong output": lambda: shows_wrong_output(entry, run),
    }[what]()


def run_as_student(kit, submission, part, commands):
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(shutil.copytree(submission, Path(scratch, "work")))
        folder = next((path for path in work.rglob(part) if path.is_dir()), work)
        environment = {"PATH": os.environ["PATH"], "KIT": str(kit.resolve())}
        return subprocess.run(["bash", "-c", commands], cwd=folder, env=environment, timeout=120,
                              stdin=subprocess.DEVNULL, capture_output=True, errors="replace")


def check_student(kit, submissions, reports, student):
    text = (reports / "feedback" / f"{student['file_name']}.txt").read_text()
    entries = [entry for entry in re.split(r"(?m)^(?=\* |Part )", text) if commands_in(entry)]
    right = True
    for entry in entries:
        fix = next(fix for fix in student["fixes"] if entry.startswith(f"* {fix['title']}"))
        student["fixes"].remove(fix)
        part = next(part for part in student["parts"] if part["name"] == fix["part"])
        fix["lines"] = [finding["line"] for case in part["cases"] if case["name"] == fix["example"]
                        for finding in case["findings"] if finding["line"]]
        run = run_as_student(kit, submissions / student["origin"], fix["part"], commands_in(entry))
        same = shows(fix, entry, run)
        print(f"{student['id']}: {fix['title']}: {'same' if same else 'DIFFERENT'}")
        if not same:
            print(entry, run.returncode, run.stdout, run.stderr, sep="\n")
            right = False
    return right


def main():
    kit, submissions, reports = map(Path, sys.argv[1:])
    students = json.loads((reports / "report.json").read_text())["submissions"]
    return not all([check_student(kit, submissions, reports, student) for student in students])


if __name__ == "__main__":
    sys.exit(main())
