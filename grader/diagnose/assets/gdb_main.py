"""What gdb runs. It takes the request from its own folder, which the program never sees."""
from __future__ import annotations

import json
import os
import shutil
from typing import Any

import gdb  # type: ignore

from grader.diagnose.assets.gdb_session import FATAL, Session
from grader.diagnose.assets.gdb_stuck import Watch

MOST_BREAKPOINT_STOPS = 500
MOST_REPORTS = 12


def break_at(session: Session, key: str) -> list[Any]:
    return [gdb.Breakpoint(source=path, line=line, internal=True)
            for path, file in session.files.items() for line in file[key]]


def run_to_end(session: Session) -> None:
    """Reports undefined behaviour, the output's limit, the way out and a fatal signal."""
    goal = session.request["goal"]
    undefined = [gdb.Breakpoint("-qualified __ubsan_on_report")] if goal == "fault" else []
    exits = [gdb.Breakpoint(f"-qualified {name}") for name in ("exit", "_exit")
             if goal == "end"]
    returns = break_at(session, "returns") if goal == "end" else []
    entries = break_at(session, "functions") if session.request["entries"] else []
    returned: Any = None
    stops = reports = 0
    while reports < MOST_REPORTS:
        stop = session.resume()
        if stop == "ended":
            return
        if stop in FATAL:
            session.report_fault("fatal", stop)
            return
        if stop == "SIGXFSZ":
            session.report("output", session.stack().calls)
            if goal == "output":
                return
            gdb.execute("handle SIGXFSZ nostop noprint nopass", to_string=True)
        elif session.hit(undefined):
            session.report_fault("undefined")
            reports += 1
        elif session.hit(exits):
            calls = session.stack().calls
            if returned and not calls:
                session.report("return", returned[0], values=returned[1])
            else:
                session.report("exit", calls)
            return
        elif session.hit(returns + entries):
            calls = session.stack().calls
            if calls and session.hit(returns):
                returned = calls[:1], session.values(calls[0])
            if len(calls) == 1 and session.hit(entries):
                session.last_entered = list(calls[0][1:])
            stops += 1
            if stops == MOST_BREAKPOINT_STOPS:
                for point in returns + entries:
                    point.delete()
                returns, entries, returned, session.last_entered = [], [], None, []


def main(folder: str) -> None:
    with open(f"{folder}/request.json") as file:
        request = json.load(file)
    shutil.rmtree(folder)
    session = Session(request)
    if request["goal"] == "stuck":
        Watch(session).run()
    else:
        run_to_end(session)
    os._exit(0)  # the sandbox ends the program, which gdb may not be allowed to signal
