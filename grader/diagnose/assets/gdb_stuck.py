"""Finds out why a program does not end: the loop that it stays in, or where its threads wait."""
from __future__ import annotations

import os
import re
import time
from typing import Any, Container, Iterator

import gdb  # type: ignore

from grader.diagnose.assets.gdb_session import FATAL, Call, Session, proc

STILL_TICKS = 5
# Matched against the library's functions and the words of the line; the first match counts.
WAITS = (("sleep", r"sleep|timed|wait_for|wait_until|\bpause\b"),
         ("join", r"join"),
         ("condition", r"cond_wait|cnd_wait|condition_variable|barrier_wait"),
         ("semaphore", r"sem_wait"),
         ("lock", r"mutex|lock\b|lock_guard"),
         ("child", r"\bwait(pid|id|4)?\b|\bsystem\b|pclose"),
         ("read", r"read|recv|accept|scanf|get(c|s|char|line)\b|\bcin\b|poll|select"),
         ("write", r"write|send|printf|puts"))


def cpu_ms(task: str = "") -> int:
    fields = proc(task + "stat").rpartition(")")[2].split()
    return sum(map(int, fields[11:13])) * 1000 // os.sysconf("SC_CLK_TCK")


def task(thread: Any) -> str:
    return f"task/{thread.ptid[1]}/"


def threads() -> list[Any]:
    return sorted(gdb.selected_inferior().threads(), key=lambda thread: int(thread.num))


def function_of(call: Call) -> Any:
    block = call.frame.block()
    while not block.function:
        block = block.superblock
    return block


def line_entries(call: Call) -> list[Any]:
    """Where each piece of each line starts, in the call's function."""
    block = function_of(call)
    return [entry for entry in call.frame.find_sal().symtab.linetable()
            if block.start <= entry.pc < block.end]


def ways_into(call: Call, lines: Container[int]) -> set[int]:
    """Where the call's function enters those lines. gdb makes one entry of a line's neighbouring
    pieces, so a loop that jumps back within a line is seen only in the instructions."""
    block = function_of(call)
    code = call.frame.architecture().disassemble(block.start, block.end - 1)
    named = {int(number, 16) for step in code for number in re.findall(r"0x[0-9a-f]+", step["asm"])}
    targets = named & {step["addr"] for step in code}
    return {pc for pc in targets | {entry.pc for entry in line_entries(call)}
            if gdb.find_pc_line(pc).line in lines}


def break_in(thread: Any, addresses: set[int]) -> list[Any]:
    points = [gdb.Breakpoint(f"*{pc}", internal=True) for pc in addresses]
    for point in points:
        point.thread = thread.global_num
    return points


def waits_for_a_thread(thread: gdb.InferiorThread) -> bool:
    """Whether it is in the call `futex`, with no deadline."""
    call = proc(task(thread) + "syscall").split()
    futex = "202" if os.uname().machine == "x86_64" else "98"
    return len(call) > 4 and call[0] == futex and call[4] == "0x0"


class Watch:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.request = session.request

    def spent(self, own_ms: float = 0) -> float:
        """How many turns the program has had, by its CPU time or by its memory."""
        pages = int((proc("statm").split() or ["0", "0"])[1])
        return float(max((cpu_ms() + own_ms) / self.request["turn_ms"],
                         pages * os.sysconf("SC_PAGESIZE") / self.request["turn_bytes"]))

    def waits(self) -> list[tuple[str, list[Call]]]:
        """What each thread waits for, and where. Empty if any is outside a system call."""
        if any(not proc(task(thread) + "syscall")[:1].isdigit() for thread in threads()):
            return []
        waits = []
        for thread in threads():
            thread.switch()
            calls, library = self.session.stack()
            words = " ".join(library + (self.session.tokens(calls[0]) if calls else []))
            kind = next((kind for kind, sign in WAITS if re.search(sign, words)), "other")
            # A supplied file's thread has no line to go by, and libc's functions may have no names.
            if not calls and waits_for_a_thread(thread):
                kind = "join"
            waits.append((kind, calls))
        return waits

    def report_waits(self, waits: list[tuple[str, list[Call]]]) -> None:
        # A thread that only waits for another to end is not the one to look at.
        first = min(range(len(waits)), key=lambda i: (
            not waits[i][1], waits[i][0] == "join", [call[1:] for call in waits[i][1]]))
        threads()[first].switch()
        self.session.report("wait", self.session.stack().calls, signs=[waits[first][0]], waits=[
            {"kind": kind, "place": calls[0][1:] if calls else None} for kind, calls in waits])

    def suspects(self, calls: list[Call]) -> Iterator[tuple[int, Any]]:
        """From the inside out: the index of a call, and its loop, or None for a recursion."""
        starts = [function_of(call).start for call in calls]
        index = 0
        while index < len(calls):
            call = calls[index]
            loops = [loop for loop in self.session.files[call.path]["loops"]
                     if loop["first"] <= call.line <= loop["last"]]
            for loop in reversed(loops):
                yield index, loop
            outermost = len(starts) - 1 - starts[::-1].index(starts[index])
            if outermost > index:
                yield outermost, None
            index = outermost + 1

    def exits(self, call: Call, loop: Any) -> set[int]:
        """The addresses that show that the loop, or else the call, has ended."""
        caller = call.frame.older()
        addresses = {caller.pc()} if caller else set()
        if loop:
            addresses |= {entry.pc for entry in line_entries(call)
                          if not loop["first"] <= entry.line <= loop["last"]}
        return addresses

    def stays(self, call: Call, loop: Any, thread: Any) -> list[str] | None:
        """None if it ends within a turn. Otherwise, the values that never changed.

        A tick can fall halfway through a change, so the values are read when the program next
        comes to the call's statement. The last reading may take one more turn.
        """
        exits = break_in(thread, self.exits(call, loop))
        heads = (break_in(thread, ways_into(call, self.session.statement(call)))
                 if self.session.values(call) else [])
        steady: list[str] | None = None
        own_start = time.process_time()
        end = int(self.spent()) + 1
        awaited = bool(heads)
        ended = False
        while not ended and self.spent((time.process_time() - own_start) * 1000) < end + awaited:
            stop = self.session.resume()
            if stop not in ("SIGURG", "breakpoint"):
                raise gdb.error("the program has ended")
            thread.switch()
            ended = self.session.hit(exits)
            if stop == "breakpoint" and not ended:
                now = self.session.values(call)
                steady = now if steady is None else [value for value in steady if value in now]
            awaited = bool(heads) and stop == "SIGURG"
            for point in heads:
                point.enabled = awaited
        for point in exits + heads:
            point.delete()
        return None if ended else steady or []

    def report_loop(self) -> None:
        thread = max(threads(), key=lambda thread: cpu_ms(task(thread)))
        thread.switch()
        gdb.execute("handle SIGXFSZ nostop noprint nopass", to_string=True)
        calls = self.session.stack().calls
        for index, loop in list(self.suspects(calls)):
            call = calls[index]
            if not call.frame.is_valid():
                continue
            head = call._replace(line=loop["test"] if loop else function_of(call).function.line)
            steady = self.stays(head, loop, thread)
            if steady is not None:
                signs = ["input-ended"] if self.session.input_has_ended() else []
                self.session.report("loop" if loop else "recursion", [head] + calls[index + 1:],
                                    values=steady, signs=signs)
                return
        if not calls:
            self.session.report("loop", [])

    def run(self) -> None:
        last: Any = None
        still = waited = 0
        while True:
            stop = self.session.resume()
            if stop == "ended" or stop in FATAL:
                return
            if stop == "SIGXFSZ" or self.spent() >= 1:
                self.report_loop()
                return
            waits = self.waits()
            seen = (cpu_ms(), [(kind, [call[1:] for call in calls]) for kind, calls in waits])
            still, last = still + 1 if waits and seen == last else 0, seen
            waited += bool(waits)
            may_wake = any(kind in ("sleep", "child", "other") for kind, _ in waits)
            if waits and (waited > self.request["wait_ticks"] or
                          (still >= STILL_TICKS and not may_wake)):
                self.report_waits(waits)
                return
