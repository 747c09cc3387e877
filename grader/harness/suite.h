/* Runs tickets as Bats tests. Bats is slow to start a file and cannot spread one file over cores,
 * so the tests are dealt into several files, which Make runs side by side. */
#ifndef HARNESS_SUITE_H
#define HARNESS_SUITE_H

#include "harness/pending.h"
#include "sandbox/run_folder.h"

/* Where the ticket of this number belongs. */
const char *suite_ticket_path(struct arena *arena, const struct run_folder *run_folder,
                              size_t number);

struct suite {
    const pending_list *tickets; /* already written, by their places here */
    long jobs;
    void (*show_so_far)(const void *context); /* called now and then in a long run */
    const void *context;
};

/* Runs the tickets, showing progress. `other_output` gets what Make and Bats
 * said other than test results. A unit's success is told by its record alone. */
bool suite_run(struct arena *arena, const struct run_folder *run_folder, const struct suite *suite,
               const char **other_output, struct error *error);

/* Why the unit of this number left no record. */
const char *suite_failure(struct arena *arena, const struct run_folder *run_folder, size_t number,
                          const char *other_output);

#endif
