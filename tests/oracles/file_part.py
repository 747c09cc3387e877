"""What the checks of the parts that read named files share. A failed check raises.

usage: python3 -m tests.oracles.PART CHECK SOLUTIONS SCRATCH
"""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Cases:
    """A part's cases, and the references that they are checked against."""

    def __init__(self, part, solutions, scratch):
        self.part, self.solutions, self.scratch = part, Path(solutions), Path(scratch)
        self.folder = ROOT / "cases" / part
        self.names = sorted(path.stem for path in self.folder.glob("*.out"))
        listing = (self.folder / "cases.yaml").read_text().partition("\nwrong:")[0]
        self.settings = dict(re.findall(r"^  ([\w-]+):(.*(?:\n    .*)*)", listing, re.M))
        assert len(self.names) >= 12 and set(self.settings) <= set(self.names)

    def text(self, name, ending):
        return (self.folder / f"{name}.{ending}").read_text()

    def share(self, names):
        """The share of the part's marks that these cases carry."""
        def weight(name):
            found = re.search(r"\bweight: (\d+)", self.settings.get(name, ""))
            return int(found[1]) if found else 1
        return sum(map(weight, names)) / sum(map(weight, self.names))

    def attempt(self, *texts, part=None):
        """Runs a reference on files that hold the texts."""
        paths = [self.scratch / f"input-{i}" for i in range(len(texts))]
        for path, text in zip(paths, texts):
            path.write_bytes(text.encode())
        return subprocess.run([self.solutions / (part or self.part), *paths], text=True,
                              capture_output=True, timeout=60)

    def answer(self, *texts, part=None):
        done = self.attempt(*texts, part=part)
        assert (done.returncode, done.stderr) == (0, ""), (texts, done)
        return done.stdout

    def assert_reads_untidy_files(self, endings, separator):
        changes = [
            lambda text: text.replace("\n", "\r\n"),
            lambda text: text.replace("\n", "\r"),
            lambda text: "\ufeff" + text.rstrip(),
            lambda text: "\n " + text.replace(separator, f" {separator}  "),
            lambda text: text.replace("\n", "\t \r\n\n\t").lower(),
        ]
        for change in changes:
            texts = [change(self.text("sample-1", ending)) for ending in endings]
            assert self.answer(*texts) == self.text("sample-1", "out"), texts

    def assert_constant_earns_little(self, passes):
        """`passes(name, output)` says whether an output is right for a case."""
        for output in {self.text(name, "out") for name in self.names} | {""}:
            passed = [name for name in self.names if passes(name, output)]
            assert bool(passed) == bool(output) and self.share(passed) <= 0.2, passed


def main(part, checks):
    checks["check_" + sys.argv[1]](Cases(part, *sys.argv[2:]))
