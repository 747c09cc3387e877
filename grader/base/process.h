/* Runs tools that we trust. Anything of a student's goes through sandbox/ instead. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include "base/error.h"
#include "base/text.h"

struct process {
    string_list argv;        /* argv[0] is looked up on PATH */
    string_list environment; /* NAME=VALUE, on top of our own */
    const char *folder;      /* NULL for ours */
    struct bytes input;
    long timeout_ms; /* 0 for none */
};

struct process_result {
    int exit_status; /* -1 after a signal */
    int signal;
    bool timed_out;
    struct bytes output, errors;
};

/* Fails only if the tool cannot be started. */
bool process_run(struct arena *arena, const struct process *process, struct process_result *result,
                 struct error *error);

/* The absolute path of a program on PATH, or NULL. */
const char *process_find(struct arena *arena, const char *name);

/* PATH, made absolute, less the folder of inner programs that a running Bats puts first. */
const char *process_path_outside_bats(struct arena *arena);

/* The running executable, and a path in the tree that it belongs to ("libexec/cgrade"). */
const char *process_self(struct arena *arena);
const char *process_installed(struct arena *arena, const char *relative);

/* Milliseconds on a clock that only goes forward. */
long process_clock_ms(void);

#endif
