/* Gets a result for every unit: from its record, or by running it under Bats. */
#ifndef HARNESS_HARNESS_H
#define HARNESS_HARNESS_H

#include "cluster/split.h"
#include "model/work.h"
#include "unit/judge.h"

struct harness {
    const char *course;
    struct sandbox_config sandbox; /* one that has passed its trial */
    enum tool_use tools;
    long jobs;
    bool fresh;             /* the selected units run again, whatever is recorded */
    struct shard shard;     /* only units of this number are run */
    struct hosts *hosts;    /* NULL, or where units run; `sandbox` and `jobs` then go unused */
    const char *only_layer; /* NULL, or the one layer whose results from elsewhere will do */
    bool runs_nothing;      /* there is no sandbox, so only results from elsewhere will do */
};

/* A unit that has to run. */
struct pending {
    const struct class_work *cohort;
    struct unit *unit;
    struct hash machine;
};
typedef VEC(struct pending) pending_list;

/* Marks the selected units of the classes, and fills in any other that has a record. After a fault
 * of ours a unit's status is PART_GRADER_ERROR, and a note says why. */
void harness_mark(struct arena *arena, const struct harness *harness, struct class_work *classes,
                  size_t count);

/* Gives a unit the result of a fault of ours, and gives back the cause of such a result. */
void harness_fail_unit(struct arena *arena, struct unit *unit, const char *cause);
const char *harness_cause(const struct unit *unit);

#endif
