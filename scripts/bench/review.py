"""Times the review page in Chromium, in a large class: make bench BENCH=review"""

import argparse
import contextlib
import importlib
import json
import os
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from scripts.bench.classes import ROOT, write_class

COMMENTS = 30
PLACED_EACH = 5
# A title, the keys, and the seconds spent reading each student first.
WAYS = [("with nothing to save", "n", 0.0), ("straight after a change", "1n", 0.5),
        ("the same, with no time to read", "1n", 0.0)]

# From the keys to the frame after the one in which the next student's work is on the page.
NEXT_STUDENT = """
const [keys, done] = arguments;
const heading = document.querySelector("h1");
const before = heading.textContent;
const started = performance.now();
new MutationObserver((_, observer) => {
  if (heading.textContent !== before) {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() =>
      done([performance.now() - started, document.querySelectorAll(".line").length])));
  }
}).observe(heading, {childList: true});
for (const key of keys) {
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
}
"""
LOADED = """
const check = () => document.querySelector(".line") ? arguments[0]() : setTimeout(check, 50);
check();
"""


def write_journal(path: Path, students: int) -> int:
    """A class that is all but marked: each student has a deduction and several comments."""
    changes: list[dict[str, Any]] = [
        {"change": "comment", "comment": f"c{number}", "text": f"Remark {number}", "cost": 0.5}
        for number in range(COMMENTS)]
    for number in range(students):
        student = f"s{number:04d}"
        changes.append({"change": "entry", "student": student, "column": "deduction", "value": "1"})
        changes += [{"change": "place", "student": student, "file": "1.cpp", "first": line,
                     "last": line, "quote": "int main() {\n",
                     "comment": f"c{(number + line) % COMMENTS}"}
                    for line in range(1, PLACED_EACH + 1)]
    path.parent.mkdir(parents=True)
    path.write_text("".join(
        json.dumps({"format": 1, "at": "2027-01-20T10:00:00Z", "by": "pat", "id": f"{number:016x}",
                    **change}) + "\n" for number, change in enumerate(changes)))
    return len(changes)


def cpu_ms(process: int) -> float:
    """Of a process and all below it. Unlike the wall time, it hardly depends on other load."""
    total = 0.0
    for task in Path(f"/proc/{process}/task").glob("*"):
        with contextlib.suppress(OSError):  # it has just ended
            total += int((task / "schedstat").read_text().split()[0]) / 1e6
            total += sum(cpu_ms(int(child)) for child in (task / "children").read_text().split())
    return total


def children_cpu_ms() -> float:
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    return sum(cpu_ms(int(child)) for child in children)


def measure(address: str, server: int, steps: int) -> None:
    with importlib.import_module("tests.report.browser").chromium() as browser:
        browser.call("/window/rect", {"width": 1440, "height": 900})
        browser.call("/url", {"url": address})
        browser.call("/execute/async", {"script": LOADED, "args": []})
        print("| the next student | lines | median | 95th percentile | slowest"
              " | server CPU | browser CPU |")
        print("|---" * 7 + "|")
        for title, keys, pause_s in WAYS:
            server_ms, all_ms = cpu_ms(server), children_cpu_ms()
            runs = []
            for _ in range(steps):
                time.sleep(pause_s)
                runs.append(browser.call("/execute/async",
                                         {"script": NEXT_STUDENT, "args": [keys]}))
            server_ms, all_ms = cpu_ms(server) - server_ms, children_cpu_ms() - all_ms
            times = sorted(run[0] for run in runs)
            print(f"| {title} | {runs[0][1]} | {statistics.median(times):.0f} ms"
                  f" | {times[len(times) * 95 // 100]:.0f} ms | {times[-1]:.0f} ms"
                  f" | {server_ms / steps:.0f} ms | {(all_ms - server_ms) / steps:.0f} ms |",
                  flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--cgrade", default="build/bin/cgrade")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # Copies of one student's work run once, but each has its own full results.
        write_class(folder / "class", "basics", 1, seed=1)
        for number in range(1, options.students):
            shutil.copytree(folder / "class" / "s0000", folder / "class" / f"s{number:04d}")
        changes = write_journal(folder / "marks" / "basics" / "pat.jsonl", options.students)
        command = [options.cgrade, "review", "--marker=lee", "--valgrind=off",
                   "--assignment=basics", f"--submissions={folder / 'class'}",
                   f"--out={folder / 'out'}", f"--sheets={folder / 'marks'}"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
            try:
                found = (re.search(r"http://\S+", line) for line in server.stdout or [])
                address = next(match for match in found if match).group()
                print(f"{options.students} students, {changes} changes in the journal\n")
                measure(address, server.pid, options.steps)
            finally:
                server.send_signal(signal.SIGINT)
                server.communicate()
        saved = (folder / "marks" / "basics" / "lee.jsonl").read_text().count("\n")
        made = options.steps * sum("1" in keys for _, keys, _ in WAYS)
        if saved != made:
            raise RuntimeError(f"{saved} of {made} changes were saved")
        print(f"\nLoad average over the last minute: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
