/* Finds the units that have no record, and completes their classes once they have results. */
#ifndef HARNESS_PENDING_H
#define HARNESS_PENDING_H

#include "model/work.h"
#include "unit/judge.h"

enum run_place {
    RUNS_HERE,
    RUNS_ON_HOSTS, /* `sandbox.layer` and `jobs` then go unused */
    RUNS_NOWHERE   /* there is no sandbox, so only results from elsewhere will do */
};

struct harness {
    const char *course;
    struct sandbox_config sandbox; /* one that has passed its trial */
    enum tool_use tools;
    long jobs;
    bool fresh;       /* the selected units run again, whatever is recorded */
    bool undiagnosed; /* only marks and findings are wanted; see diagnose/diagnose.h */
    long shard;       /* only units of this number are run */
    enum run_place place;
    const char *only_layer; /* NULL, or the one layer whose results will do */
    /* May be NULL. Called now and then during a long run, in a process of its own, in which the
     * classes hold only the work that is finished. */
    void (*show_so_far)(const void *context);
    const void *context;
};

/* A unit that has to run. */
struct pending {
    const struct class_work *cohort;
    struct unit *unit;
    const char *id; /* of its submission */
    struct hash machine;
    VEC(struct unit *) twins; /* others of the part, with the same source */
};
typedef VEC(struct pending) pending_list;

/* Fills in each unit that has a record, and lists the selected ones that have none, part by part.
 */
pending_list pending_find(struct arena *arena, const struct harness *harness,
                          struct class_work *classes, size_t count);

/* Marks the unit from its record, if it has one by now. */
bool pending_recall(struct arena *arena, const struct harness *harness,
                    const struct pending *pending, struct unit *unit);

/* Call it once each pending unit has been recorded or has failed. */
void pending_finish(struct arena *arena, const struct harness *harness, const pending_list *list,
                    struct class_work *classes, size_t count);

/* The same, part of the way through: work with a unit that has no record yet is left out. */
void pending_break_off(struct arena *arena, const struct harness *harness, const pending_list *list,
                       struct class_work *classes, size_t count);

#endif
