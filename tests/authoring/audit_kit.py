"""audit_kit.py COURSE ASSIGNMENT KIT: fails if an unpacked kit gives anything away.

It reads the course with plain patterns, and none of the grader's code.
"""
import re
import sys
from pathlib import Path

CASE_ENDINGS = {".in", ".out", ".train", ".test", ".alone", ".spare"}
# Shorter contents, such as "no-solution", can be in a statement without giving a case away.
TELLING_BYTES = 40


def files_below(folder):
    return [path for path in sorted(folder.rglob("*")) if path.is_file()]


def settings_by_case(folder):
    table = (folder / "cases.yaml").read_text().split("\nwrong:")[0]
    pieces = re.split(r"^  \"?([\w.-]+)\"?:", table, flags=re.M)
    return dict(zip(pieces[1::2], pieces[2::2]))


def secrets_of(course, part):
    """Gives the names and the contents to keep secret, and the visible cases' files."""
    folder = course / "cases" / part
    settings = settings_by_case(folder)
    shown = {name for name, text in settings.items() if "visible: true" in text}
    case_files = [path for path in folder.iterdir() if path.suffix in CASE_ENDINGS]
    visible = [path for path in case_files if path.stem in shown]
    hidden = [path for path in case_files if path.stem not in shown]
    programs = [path for top in (course / "solutions" / part, folder / "wrong", folder / "right")
                for path in files_below(top) if path.suffix in (".c", ".cpp", ".h")]
    assert visible and hidden and programs, part
    return {path.stem for path in hidden}, hidden + programs, visible


def audit(course, part, kit):
    names, secrets, visible = secrets_of(course, part)
    held = {path.relative_to(kit): path.read_bytes() for path in files_below(kit)}
    for path in visible + [course / "cases" / part / "statement.md"]:
        assert held[path.relative_to(course)] == path.read_bytes(), path
    assert b"\nwrong:" not in held[Path("cases", part, "cases.yaml")]
    public = {path.read_bytes() for path in visible}
    for secret in secrets:
        content = secret.read_bytes()
        for path, text in held.items():
            same = content == text or (len(content) > TELLING_BYTES and content in text)
            if same and text not in public and content not in public:
                yield f"{path} gives away {secret}"
    # Another part, or the grader's source, may use the same name for something else.
    ours = [path for path in held
            if len(path.parts) < 3 and path.parts[0] != "cgrade" or path.parts[1] == part]
    for path in ours:
        words = set(re.findall(r"[\w-]+", held[path].decode()))
        for name in names:
            # A name of one word can also be a word of the statement.
            if path.stem == name or name in words and ("-" in name or path.suffix == ".yaml"):
                yield f"{path} gives away the name {name}"


def main():
    course, kit = Path(sys.argv[1]), Path(sys.argv[3])
    rubric = (course / "rubrics" / f"{sys.argv[2]}.yaml").read_text()
    parts = [name for name in re.findall(r"^  - name: (\S+)", rubric, flags=re.M)
             if (course / "solutions" / name).is_dir()]
    assert parts
    leaks = [leak for part in parts for leak in audit(course, part, kit)]
    sys.exit("\n".join(leaks) or None)


main()
