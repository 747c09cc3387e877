"""Runs the student's program in gdb, and writes what it sees as lines of JSON.

diagnose/debugger.c writes the request and reads the lines.
"""
from __future__ import annotations

import json
import os
import re
from typing import Any, NamedTuple

import gdb  # type: ignore

from grader.diagnose.assets.gdb_values import UNREADABLE, Block, Line, read

MOST_FRAMES = 150
MOST_LINES_OF_A_STATEMENT = 6
FATAL = ("SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL", "SIGABRT", "SIGPIPE")
SETTINGS = ("set may-call-functions off", "set print frame-arguments none",
            "set print frame-info location", "set print thread-events off",
            "set breakpoint pending on", "set breakpoint always-inserted on",
            "handle all nostop noprint pass", f"handle {' '.join(FATAL)} stop",
            "handle SIGURG SIGXFSZ stop nopass",
            # The program gets the streams that were put aside for it. gdb writes its full path
            # after this, and the last -u swallows that.
            "set exec-wrapper >&8 2>&9 8>&- 9>&- env -u LINES -u COLUMNS -u")


class Call(NamedTuple):
    """A frame of the student's own code."""
    frame: Any
    path: str
    line: int


class Stack(NamedTuple):
    calls: list[Call]  # innermost first
    library: list[str]  # the functions that the innermost call is inside


def proc(name: str) -> str:
    try:
        with open(f"/proc/{gdb.selected_inferior().pid}/{name}", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def symbol_bytes(name: str, size: int) -> int:
    """A variable of a library that has no debugging information, or 0."""
    try:
        return int.from_bytes(read(int(gdb.parse_and_eval(f"(long) &{name}")), size) or b"",
                              "little")
    except UNREADABLE:
        return 0


class Session:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.files: dict[str, Any] = request["files"]
        self.logs = os.environ["CGRADE_LOGS"]
        self.event: Any = None
        self.started = False
        self.last_entered: list[Any] = []
        self.last_undefined: list[tuple[str, int]] = []
        open(f"{self.logs}/debugger", "w").close()  # shows that this gdb can run the script
        gdb.events.stop.connect(lambda event: setattr(self, "event", event))
        for setting in SETTINGS:
            gdb.execute(setting, to_string=True)

    def resume(self) -> str:
        """Runs on to the next stop: "breakpoint", the name of a signal, or "ended"."""
        self.event = None
        gdb.execute("continue" if self.started else "run", to_string=True)
        self.started = True
        if not gdb.selected_inferior().pid:
            return "ended"
        return str(getattr(self.event, "stop_signal", "breakpoint"))

    def hit(self, breakpoints: list[Any]) -> bool:
        return any(point in breakpoints for point in getattr(self.event, "breakpoints", []))

    def place(self, where: Any) -> tuple[str, int] | None:
        path = os.path.normpath(where.symtab.fullname()) if where.symtab else ""
        return (path, where.line) if path in self.files else None

    def stack(self) -> Stack:
        stack = Stack([], [])
        frame = gdb.newest_frame()
        for _ in range(MOST_FRAMES):
            place = self.place(frame.find_sal())
            if place:
                stack.calls.append(Call(frame, *place))
            elif not stack.calls:
                stack.library.append((frame.name() or "")[:100])
            try:
                frame = frame.older()
            except gdb.error:
                break
            if not frame:
                break
        return stack

    def statement(self, call: Call) -> dict[int, list[str]]:
        """The tokens of the call's line, and of each line that finishes its statement."""
        lines: dict[int, list[str]] = {}
        depth = 0
        for line in range(call.line, call.line + MOST_LINES_OF_A_STATEMENT):
            lines[line] = self.files[call.path]["lines"].get(str(line), [])
            depth += lines[line].count("(") - lines[line].count(")")
            if depth <= 0:
                break
        return lines

    def tokens(self, call: Call) -> list[str]:
        return [token for tokens in self.statement(call).values() for token in tokens]

    def sanitizer_report(self) -> str:
        try:
            with open(f"{self.logs}/asan.{gdb.selected_inferior().pid}", errors="replace") as file:
                return file.read(1 << 16)
        except OSError:
            return ""

    def values(self, call: Call) -> list[str]:
        if not self.request["values"]:
            return []
        return Line(call.frame, self.tokens(call), Block(self.sanitizer_report())).values()

    def output(self) -> bytes:
        try:
            with open(os.environ["CGRADE_PRINTED"], "rb") as file:
                file.seek(self.request["output_start"])
                return file.read(self.request["output_kept"])
        except OSError:
            return b""

    def input_has_ended(self) -> bool:
        seen_end = 0x10  # in the flags that start a FILE
        return bool(symbol_bytes("_IO_2_1_stdin_", 4) & seen_end)

    def failed_open(self) -> tuple[str, int] | None:
        address = symbol_bytes("cgrade_failed_open", 8)
        return self.place(gdb.find_pc_line(address - 1)) if address else None

    def address_signs(self) -> list[str]:
        """What kind of address the program could not use."""
        try:
            address = int(gdb.parse_and_eval("$_siginfo._sifields._sigfault.si_addr"))
            if int(gdb.parse_and_eval("$_siginfo.si_code")) not in (1, 2):  # it has no address
                return []
            if abs(address - int(gdb.newest_frame().read_register("sp"))) < 1 << 16:
                return ["stack", "not-cut"]
        except UNREADABLE:
            return []
        for start, end in re.findall(r"^(\w+)-(\w+) r-.p .* /", proc("maps"), re.MULTILINE):
            if int(start, 16) <= address < int(end, 16):
                return ["read-only", "not-cut"]
        # A pointer that went through an int keeps its low half, which under ASan can be just 16.
        may_be_cut = 16 <= address < 1 << 32 or address >= 1 << 63
        return (["null"] if address < 4096 else []) + ([] if may_be_cut else ["not-cut"])

    def report(self, why: str, calls: list[Call], **more: Any) -> None:
        if "values" not in more:
            more["values"] = self.values(calls[0]) if calls else []
        stop = {"why": why, "calls": [[call.path, call.line] for call in calls],
                "entered": self.last_entered, **more}
        with open(f"{self.logs}/debugger", "a") as log:
            log.write(json.dumps(stop) + "\n")
        with open(f"{self.logs}/printed", "wb") as printed:
            printed.write(self.output())

    def report_fault(self, why: str, signal: str = "") -> None:
        calls, library = self.stack()
        signs = [signal] + (self.address_signs() if signal in ("SIGSEGV", "SIGBUS") else [])
        places = [(call.path, call.line) for call in calls]
        if why == "undefined":
            self.last_undefined = places[:1]
        elif "null" in signs and places and places[:1] == self.last_undefined:
            signs.append("not-cut")  # UBSan has just seen the null pointer itself
        if "stack" in signs and len(calls) > MOST_FRAMES // 4:
            # Where the stack happens to end matters less than the call that filled it.
            commonest = max(sorted(set(places)), key=places.count)
            calls = calls[places.index(commonest, 1):]
            signs.append("recursion")
        report = self.sanitizer_report()
        # ASan takes the bytes before any pointer that it is to free for its own.
        if ("double-free" in report and not Block(report).freed) or \
                ("read-only" in signs and re.search(r"free\b|operator delete", " ".join(library))):
            signs.append("never-allocated")
        if library and calls:
            signs.append("library")
            if Line(calls[0].frame, self.tokens(calls[0]), Block("")).scans_into_number():
                signs.append("scanf-number")
        self.report(why, calls, signs=signs, opened=self.failed_open())
