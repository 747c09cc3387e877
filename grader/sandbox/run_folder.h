/* A run's temporary folder, and a process that outlives cgrade to clear up after it. However cgrade
 * ends, kill -9 included, the cleaner ends the processes of the run and removes the folder. */
#ifndef SANDBOX_RUN_FOLDER_H
#define SANDBOX_RUN_FOLDER_H

#include "base/error.h"
#include "base/text.h"

#include <sys/types.h>

struct run_folder {
    const char *folder; /* others may pass through it, but not list it */
    const char *inner;  /* within it, for our user alone */
    const char *shared; /* within it, for anyone to read */
    pid_t pid;
    int lifeline, claim;
    int presence; /* a pipe that every process of a run inherits, so the cleaner can wait for them
                   */
};

/* The caller calls run_folder_stop, whether or not this succeeds. */
bool run_folder_start(struct arena *arena, struct run_folder *run_folder, struct error *error);
void run_folder_stop(struct run_folder *run_folder);

/* Gets each line that a command prints, and NULL about once a second. */
typedef void run_folder_listener(void *context, const char *line);

/* Runs a command to its end, in the private folder, in a process group that the cleaner knows of.
 * It gets PATH, TMPDIR and `environment`, and little else of ours. Its status is not looked at. */
bool run_folder_run(const struct run_folder *run_folder, const string_list *argv,
                    const string_list *environment, run_folder_listener *listen, void *context,
                    struct error *error);

/* Fails if the cgrade that owns this private folder has gone. */
bool run_folder_check_owner(const char *inner, struct error *error);

#endif
