/* Runs a program once under gdb, as a job in the sandbox. gdb has no more rights there than the
 * program, and so nothing in its report is trusted. */
#ifndef DIAGNOSE_DEBUGGER_H
#define DIAGNOSE_DEBUGGER_H

#include "diagnose/listing.h"
#include "run/run.h"

enum {
    DEBUGGER_MOST_CPU_MS = 3000 /* for the program itself */
};

enum debug_goal {
    GOAL_FAULT,  /* each undefined behaviour, and a fatal signal */
    GOAL_OUTPUT, /* the statement that prints one byte more than `output_bytes` */
    GOAL_END,    /* that too, and then the exit or the return from main */
    GOAL_STUCK,  /* the loop that it stays in, or where it waits */
    GOAL_COUNT
};

struct debug_request {
    struct run run;
    const listing *files;
    enum debug_goal goal;
    long output_bytes;
    bool values;  /* read variables; never for a hidden case */
    bool entries; /* follow which of the student's functions supplied code calls */
};

enum stop_reason {
    STOP_FATAL,
    STOP_UNDEFINED,
    STOP_OUTPUT,
    STOP_EXIT,
    STOP_RETURN,
    STOP_LOOP,
    STOP_RECURSION,
    STOP_WAIT,
    STOP_COUNT
};

struct thread_wait {
    const char *kind; /* "lock", "join": see assets/gdb_stuck.py */
    struct call call; /* with no place if the thread is outside the student's code */
};

struct stop {
    enum stop_reason reason;
    struct diagnosis seen; /* its calls and values */
    string_list signs;     /* "SIGSEGV", "null", "library": words to test, never to show */
    struct call entered;   /* with `entries`, the last function called; else it has no place */
    struct call opened;    /* likewise, the last fopen that failed */
    VEC(struct thread_wait) waits;
};

struct debug_report {
    bool started; /* gdb got as far as running our script */
    VEC(struct stop) stops;
    /* These can reveal the case. On a terminal, all is in `errors`. */
    struct bytes printed, errors;
};

/* Whether jobs can find gdb. */
bool debugger_is_installed(void);

/* The job that does it. */
bool debugger_job(struct arena *arena, const struct debug_request *request, struct job *job,
                  struct error *error);
/* Takes any result. */
struct debug_report debugger_read(struct arena *arena, const struct debug_request *request,
                                  const struct job_result *result);

#endif
