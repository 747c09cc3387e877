/* A class's work for one assignment, as the harness hands it on to scoring. File contents stay in
 * the store, so that a large class needs little memory. */
#ifndef MODEL_WORK_H
#define MODEL_WORK_H

#include "model/result.h"
#include "model/submission.h"
#include "records/store.h"

struct stored_file {
    const char *name;     /* its path in the part's folder, as a `struct place` gives it */
    const char *original; /* its path as handed in */
    struct hash content;
};

/* Opens the note of a unit that could not be marked. */
#define UNIT_FAULT "Grader error: "

/* One part of one submission. */
struct unit {
    const struct part *part;
    VEC(struct stored_file) files; /* empty if the part is missing */
    struct hash source;            /* of the whole part_source; none if the part is missing */
    const char *rivals;            /* those of its part_source, printable */
    struct hash key;               /* of the result's record */
    bool marked;                   /* false if a narrowed run left it out and it has no record */
    struct part_result result;     /* once marked */
    const char *sandbox;           /* the layer that made the result, if one did */
    long shard;                    /* the shard that marks it, or 0 */
};

struct work {
    struct submission *submission;
    struct hash fingerprint;        /* changes when any part's source does, not `others` */
    rule_result_list rules;         /* one for each rule of the assignment itself, in order */
    VEC(struct unit) units;         /* one for each part, in order */
    VEC(struct stored_file) others; /* in no part; content is stored only for `documents` */
    bool selected;                  /* by --student, or because there is no --student */
};

struct class_work {
    const struct assignment *assignment;
    struct store store;
    VEC(struct work) works; /* sorted by id, then origin */
    bool references;        /* the one work is the course's own solutions */
    bool thorough;          /* false on a quick pass */
    const char *sandbox;    /* the isolation in force */
    bool documents;         /* the works' other files are in the store too */
    bool incomplete;        /* the run is still going on */
    const char *only_part;  /* --part, or NULL */
};

/* Marks a unit that has no source as missing, and says whether it was one. */
bool unit_mark_if_missing(struct arena *arena, struct unit *unit);
/* Gives a unit the result of a fault of ours, which withholds its mark. */
void unit_fail(struct arena *arena, struct unit *unit, const char *cause);
/* The cause that unit_fail was given, or NULL. */
const char *unit_fault(const struct unit *unit);
/* How many units of the classes have such a fault. Sets `*cause` to the first's if it is NULL. */
size_t work_count_faults(const struct class_work *classes, size_t count, const char **cause);

/* Gives the class a copy of its assignment in which the part at `index` has these limits. */
void work_set_time_limits(struct arena *arena, struct class_work *cohort, size_t index, long cpu_ms,
                          long wall_ms);

/* The file that was handed in under that path, or NULL. */
const struct stored_file *work_find_file(const struct work *work, const char *original);

void work_sort(struct class_work *cohort);
/* The distinct versions of the compilers and tools that made the class's results, sorted. */
string_list work_versions(struct arena *arena, const struct class_work *cohort);
/* Whether --part leaves this part in. */
bool work_wants_part(const struct class_work *cohort, const struct part *part);

#endif
