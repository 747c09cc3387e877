"""keep_cases.py FOLDER NAME...: removes every other case from a copy of a part's cases."""

import re
import sys
from pathlib import Path

folder, kept = Path(sys.argv[1]), sys.argv[2:]
for path in folder.iterdir():
    if path.suffix in (".in", ".out", ".train", ".test") and path.stem not in kept:
        path.unlink()

table = (folder / "cases.yaml").read_text().partition("\ncases:\n")[2].partition("\nwrong:")[0]
entries = re.split(r"^(?=  [\w-]+:)", table, flags=re.MULTILINE)
wanted = [entry for entry in entries if entry.partition(":")[0].strip() in kept]
# A hint may be an alias of one that has gone.
text = re.sub(r"hint: \*[\w-]+", "hint: gone", "".join(wanted))
(folder / "cases.yaml").write_text(f"format: 1\ncases:\n{text}\n")
