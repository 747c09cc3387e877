/* Runs a built program on a case. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "build/flags.h"
#include "sandbox/runner.h"

/* The logs' names start with these, and go on with a '.' and the process's id. */
#define RUN_ASAN_LOG "asan"
#define RUN_UBSAN_LOG "ubsan"
#define RUN_VALGRIND_LOG "valgrind"

/* One run that a Bats test asks for. It stands in for the case's own arguments, input and files. */
struct run_call {
    string_list args;
    struct bytes input;
    file_list files;
};
typedef VEC(struct run_call) run_call_list;

struct run {
    const struct part *part;
    const struct test_case *test_case;
    enum build_kind kind;
    struct bytes program;
    int attempt;      /* from 0; each has its own clock */
    bool slow_stacks; /* ASan: follow stacks through libraries that keep no frame pointer */
    bool cold;        /* Valgrind: start one for this run alone */
    const struct run_call *call; /* or NULL */
    bool deep_stack;             /* ASan: make up for its larger frames */
    bool fill_heap;              /* new heap memory holds other bytes than zeros */
};

/* The job that does it. */
bool run_job(struct arena *arena, const struct run *run, struct job *job, struct error *error);

bool run_case(struct runner *runner, const struct run *run, struct job_result *result,
              struct error *error);

#endif
