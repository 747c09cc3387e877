/* One command to run in a sandbox, and how it went. */
#ifndef SANDBOX_JOB_H
#define SANDBOX_JOB_H

#include "base/files.h"
#include "base/limits.h"

/* In a job's arguments and environment, these stand for absolute paths in the sandbox. */
#define SANDBOX_WORK "\001work"     /* the scratch folder */
#define SANDBOX_LOGS "\001logs"     /* a folder for the tools' reports */
#define SANDBOX_TOOLS "\001tools"   /* libexec/cgrade */
#define SANDBOX_SHARED "\001shared" /* sandbox_config.shared */

/* How an interactor's job exits, as a checker's does. */
enum {
    JOB_ACCEPTS = 42,
    JOB_REJECTS = 43
};

enum job_side {
    SIDE_NONE,
    SIDE_PROGRAM,
    SIDE_INTERACTOR
};

struct job {
    string_list argv;        /* argv[0] is looked up on the job's PATH */
    string_list environment; /* NAME=VALUE, on top of a small fixed one */
    const char *folder;      /* where it starts, within the scratch folder; NULL for the top */
    file_list files;         /* put in the scratch folder first, all of them executable */
    struct bytes input;
    string_list collect; /* fnmatch patterns for files of the scratch folder to bring back */
    struct limits limits;
    long clock_s;          /* the first reading of its clock; 0 or less for the real clock */
    long more_stack_bytes; /* than the usual 8 MB, as far as the marker's own limit allows */
    bool margin_will_do;   /* its time decides nothing, so it is never JOB_TOO_SLOW */
    bool loopback;         /* it has a network of its own; see network.h */
    /* After its first process has ended, the others may go on writing for the rest of its CPU and
     * wall time, and not just for a moment. */
    bool waits_for_children;
    /* Above 0, argv starts with this many words of a Valgrind command, and the Valgrind may be kept
     * to fork a child for the next job that has the same command and program. */
    int warm_words;

    /* Either takes the place of `input`. */
    struct bytes dialogue;        /* its steps; see terminal.h */
    const struct job *interactor; /* it runs meanwhile in another sandbox; see relay.h */
    bool ignore_case;             /* in the dialogue */
    enum job_side side;           /* which sandbox_run sets */
    /* For an interactor: a job whose collected files are added to its own by runner_run. */
    const struct job *made_by;
};

enum job_end {
    JOB_EXITED,
    JOB_SIGNALLED,
    JOB_OUTPUT_LIMIT,
    JOB_DISK_LIMIT,
    JOB_MEMORY_LIMIT,
    JOB_PROCESS_LIMIT,
    JOB_CPU_LIMIT,  /* it was still running a margin past its limit */
    JOB_TOO_SLOW,   /* it ended within that margin */
    JOB_WALL_LIMIT, /* it waited too long */
    JOB_STARVED,    /* it was ready to run, but the machine gave it too little time */
    JOB_END_COUNT,
};

enum talk_state {
    TALK_ASKING,
    TALK_ENDED,
    TALK_STOPPED, /* at a limit */
    TALK_STATE_COUNT
};

/* How a job's dialogue, or its talk with an interactor, went. */
struct job_talk {
    /* Its end, or what led to the failed step. A line starts "< " if printed, and "> " if given. */
    struct bytes transcript;
    int failed_step;       /* the first, from 1; 0 for none */
    enum talk_state state; /* of the job at that step */
    bool cut_off; /* it was stopped as it asked for more input; it then shows as exiting with 0 */
    bool rejected_first; /* the interactor had done so before the job ended */
};

struct job_result {
    enum job_end end;
    int status;            /* the exit status, or the signal */
    bool warm;             /* it was forked from a running Valgrind */
    bool children_cut_off; /* its first process had ended, and others still held its output open */
    int pid;               /* of its first process, as the names of its logs give it */
    long cpu_ms, memory_bytes;
    struct bytes output, errors;
    file_list files; /* those collected: regular files only, sorted by path */
    file_list logs;  /* all of SANDBOX_LOGS, sorted by path */
    struct job_talk talk;
    struct job_result *interactor; /* or NULL */
};

/* Whether it ended by itself with status 0. */
bool job_succeeded(const struct job_result *result);

/* For each limit, what a job did to pass it: "used too much memory". */
extern const char *const job_limit_words[JOB_END_COUNT];
/* How it ended, to follow "it": "exited with status 1". */
const char *job_describe_end(struct arena *arena, const struct job_result *result);

/* The CPU time at which a job is stopped. */
long job_cpu_with_margin_ms(const struct limits *limits);
/* What the sandbox refused the job's program, in words, or NULL. The preload library notes that in
 * this log. */
const char *job_refusals(struct arena *arena, const struct job_result *result);
#define JOB_REFUSALS_LOG "refusals"

/* The setting that loads the preload library into a job; see preload/. */
#define JOB_PRELOAD "LD_PRELOAD=" SANDBOX_TOOLS "/cgrade-preload.so"
/* Where jobs find programs, whatever the caller's PATH. */
#define JOB_PATH "/usr/local/bin:/usr/bin:/bin"

/* Generous limits for a compiler or another tool that works on a student's files. */
extern const struct limits job_tool_limits;

#endif
