"""Checks of a part that reads standard input and has an oracle beside this file.

usage: stdin_part.py CHECK PART REFERENCE SCRATCH [CHECKER]

The oracle PART.py has answer(text) and random_input(rng), and is_fair(text) if the course leaves
some input unmarked. A failed check raises.
"""

import importlib
import random
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILERS = {".c": ["gcc", "-std=c11"], ".cpp": ["g++", "-std=c++11"]}


def run(program, data):
    return subprocess.run([program], input=data, capture_output=True, timeout=60)


def trimmed(output):
    return b"\n".join(line.rstrip() for line in output.splitlines()).rstrip()


class Part:
    def __init__(self, name, reference, scratch, checker=None):
        self.folder = ROOT / "cases" / name
        self.oracle = importlib.import_module(name)
        self.reference, self.scratch, self.checker = reference, Path(scratch), checker
        self.inputs = {path.stem: path.read_bytes() for path in self.folder.glob("*.in")}
        self.expected = {path.stem: path.read_bytes() for path in self.folder.glob("*.out")}
        assert len(self.inputs) >= 12

    def setting(self, entry, key, default=None):
        """A value from cases.yaml, read as text because Python itself has no YAML parser."""
        text = (self.folder / "cases.yaml").read_text()
        body = re.search(rf"^  {entry}:.*\n(    .*\n)*", text, re.M)[0]
        value = re.search(rf"\b{key}: (?:\[(.*?)\]|([\w-]+))", body)
        return (value[1] or value[2]) if value else default

    def passes(self, case, results):
        """Whether a case earns all its marks, given each case's (stdout, stderr)."""
        if not self.checker:
            return trimmed(results[case][0]) == trimmed(self.expected[case])
        baseline = results.get(self.setting(case, "baseline"), (b"", b""))
        for name, data in zip(["stderr", "baseline.stdout", "baseline.stderr"],
                              [results[case][1], *baseline]):
            (self.scratch / name).write_bytes(data)
        share = self.scratch / "score_multiplier.txt"
        share.unlink(missing_ok=True)
        expected = self.folder / f"{case}.out" if case in self.expected else ""
        command = [self.checker, self.folder / f"{case}.in", expected, f"{self.scratch}/",
                   *self.setting(case, "checker_args", "").split()]
        status = subprocess.run(command, input=results[case][0]).returncode
        assert status in (42, 43), f"{case}: the checker exited {status}"
        return status == 42 and not share.exists()

    def failed_by(self, program):
        runs = {case: run(program, data) for case, data in self.inputs.items()}
        assert all(done.returncode >= 0 for done in runs.values()), f"{program} crashed"
        results = {case: (done.stdout, done.stderr) for case, done in runs.items()}
        return {case for case in results if not self.passes(case, results)}

    def build(self, source):
        program = self.scratch / source.stem
        subprocess.run([*COMPILERS[source.suffix], "-pedantic-errors", source, "-o", program],
                       check=True)
        return program

    def assert_prints(self, data, wanted):
        done = run(self.reference, data)
        assert (done.returncode, done.stdout) == (0, wanted), (data, wanted, done)


def check_expected(part):
    for case, wanted in part.expected.items():
        assert part.oracle.answer(part.inputs[case].decode()).encode() == wanted, case


def check_fair(part):
    for case, data in part.inputs.items():
        assert part.oracle.is_fair(data.decode()), case


def check_reference(part):
    for case, wanted in part.expected.items():
        part.assert_prints(part.inputs[case], wanted)


def check_random(part):
    rng = random.Random(1)
    for _ in range(30):
        text = part.oracle.random_input(rng)
        part.assert_prints(text.encode(), part.oracle.answer(text).encode())


def check_messy(part):
    clean = part.inputs["sample-1"]
    untidy = b"\n \t" + clean.replace(b" ", b" \t ").replace(b"\n", b" \t\n\n ")
    for data in [clean.replace(b"\n", b"\r\n"), clean.replace(b"\n", b"\r"), clean[:-1], untidy,
                 b"\xef\xbb\xbf" + clean,
                 b"\xef\xbb\xbf" + untidy.replace(b"\n", b"\r\n").rstrip()]:
        part.assert_prints(data, part.expected["sample-1"])


def check_constant(part):
    weights = {case: int(part.setting(case, "weight", 1)) for case in part.inputs}
    for output in {b"", b"Invalid input\n", *part.expected.values()}:
        results = dict.fromkeys(weights, (output, b""))
        earned = sum(weight for case, weight in weights.items() if part.passes(case, results))
        assert 5 * earned <= sum(weights.values()), (output, earned)


def check_templates(part):
    for suffix in COMPILERS:
        [source] = (part.folder / "template").glob("*" + suffix)
        assert part.failed_by(part.build(source)) == set(part.inputs), source


if __name__ == "__main__":
    globals()["check_" + sys.argv[1]](Part(*sys.argv[2:]))
