/* One test of an instructor's Bats file, running under Bats in a private temporary folder. Bats
 * sees only copies of the files that the case's key covers. */
#ifndef KINDS_BATS_PROCESS_H
#define KINDS_BATS_PROCESS_H

#include "base/error.h"
#include "course/assignment.h"
#include "kinds/bats/tap.h"

#include <sys/types.h>

/* Owns the folder, the process group and the descriptors. */
struct script {
    const char *root;
    pid_t pid;
    int line; /* listens for `student`; see script_line.h */
    int tap, complaints;
};

/* The caller calls script_stop, whether or not this succeeds. */
bool script_start(struct arena *arena, const struct test_case *test_case, const char *program,
                  struct script *script, struct error *error);
void script_stop(struct script *script);

bool script_has_ended(const struct script *script);

/* Whether the program may be given `folder`: one of the test's own, never one that holds code which
 * Bats runs. */
bool script_may_share(const struct script *script, const char *folder);

/* Once it has ended. Fails unless Bats ran just the one test to a pass or a failure. */
bool script_read_outcome(struct arena *arena, const struct script *script,
                         struct script_outcome *outcome, struct error *error);

#endif
