/* A run's temporary folder, and a process that outlives cgrade to clear up after it. However cgrade
 * ends, kill -9 included, the warden ends the processes of the run and removes the folder. */
#ifndef HARNESS_WARDEN_H
#define HARNESS_WARDEN_H

#include "base/error.h"
#include "base/text.h"

#include <sys/types.h>

struct warden {
    const char *folder; /* others may pass through it, but not list it */
    const char *inner;  /* within it, for our user alone */
    const char *shared; /* within it, for anyone to read */
    pid_t pid;
    int lifeline, claim;
    int presence; /* a pipe that every process of a run inherits, so the warden can wait for them */
};

/* The caller calls warden_stop, whether or not this succeeds. */
bool warden_start(struct arena *arena, struct warden *warden, struct error *error);
void warden_stop(struct warden *warden);

/* Gets each line that a command prints, and NULL about once a second. */
typedef void warden_listener(void *context, const char *line);

/* Runs a command to its end, in the private folder, in a process group that the warden knows of.
 * It gets PATH, TMPDIR and `environment`, and little else of ours. Its status is not looked at. */
bool warden_run(const struct warden *warden, const string_list *argv,
                const string_list *environment, warden_listener *listen, void *context,
                struct error *error);

/* Fails if the cgrade that owns this private folder has gone. */
bool warden_check_owner(const char *inner, struct error *error);

#endif
