/* A tool runs a program again to look for faults. What it finds never changes a verdict. Each tool
 * is one file that fills in a `struct tool`, and one row of the table in tools.c. */
#ifndef TOOLS_TOOL_H
#define TOOLS_TOOL_H

#include "sandbox/job.h"
#include "tools/tool_log.h"

enum tool_use {
    TOOLS_QUICK, /* leave out the slow ones */
    TOOLS_ALL,
    TOOLS_COLD, /* all, and each started afresh for each case */
};

/* One run of a program on a case. */
struct run {
    const struct part *part;
    const struct test_case *test_case;
    const struct tool *tool; /* NULL for the marked run */
    struct bytes program;
    int attempt;                 /* from 0; each has its own clock */
    const struct run_call *call; /* or NULL; see run/run.h */
    bool cold;                   /* see TOOLS_COLD */
    bool crashed;                /* the marked run did */
    bool fill_heap;              /* new heap memory holds other bytes than zeros */
    bool waits_for_children;     /* see struct job */
    bool origins;                /* the tool also says where each unset value came from */
    const char *setting;         /* one more for its environment, or NULL */
    unsigned learnt;             /* all that the tool's `learn` has given for this program */
};

/* A tiny program with planted faults, which shows that the tool works here. */
struct probe {
    const char *name, *proof,
        *fix;                   /* for `doctor`: what is tried, what that showed, and a remedy */
    const struct bytes *source; /* which prints "ran" if it gets to its end */
    const char *argument;       /* with one, it is not expected to get there */
    unsigned findings;          /* the kinds that must be found, as KIND_BIT */
};

/* What reports name as having made a finding. Its logs are "<name>.<pid>" in SANDBOX_LOGS. */
struct finder {
    const char *name, *title;
    const char *flags, *command; /* with which a student can build and run the program under it */
    const char *all_leaks;       /* added to that command for `leaks: all`; or NULL */
    const char *settings; /* before it, for findings that the tool's defaults may hide; or NULL */
};

struct tool {
    const char *short_title;
    struct finder finders[2];    /* the tool itself, and any that comes with it */
    struct probe probes[2];      /* the first must pass before any run is recorded */
    const char *flags;           /* for its build; "" for a plain one */
    const char *sign;            /* in a program that has the tool built in; or NULL */
    const char *marked_settings; /* with which a student runs such a program as marking does */
    bool slow;
    unsigned finds;       /* kinds of finding, as KIND_BIT */
    bool finds_reachable; /* the leaks that only `leaks: all` counts */

    /* May be NULL, for a tool that checks every program. Whether it has anything to look for in
     * this marked one. If not, it is not run, and no report mentions it. */
    bool (*applies)(struct bytes program);
    /* Puts the tool's command, settings and limits in a job that has no arguments yet. It is also
     * called for the marked run of a program that has its sign. */
    void (*prepare)(struct arena *arena, const struct run *run, struct job *job);
    /* Adds one log file, which may hold any bytes. */
    void (*read_log)(struct arena *arena, struct bytes text, struct tool_log *log);
    /* May be NULL. Bits of the tool's own; a run that gives a new one is made again. */
    unsigned (*learn)(const struct run *run, const struct tool_log *log);
    /* May be NULL. A sentence that says why the tool cannot check this program, or NULL. */
    const char *(*obstacle)(struct bytes program);
    /* May be NULL. A sentence that says why what it reports of this program may be false, or NULL.
     * `code` is the student's and the supplied files. */
    const char *(*doubt)(struct bytes program, const file_list *code);
};

#endif
