/* The course's own solutions, marked as a submission is. */
#ifndef HARNESS_REFERENCES_H
#define HARNESS_REFERENCES_H

#include "harness/harness.h"

/* The time limit of a reference whose own time decides the part's limit. */
enum {
    REFERENCES_MEASURING_MS = 120000
};

/* Adds one work to the class, made of every part's reference solution. */
bool references_add(struct arena *arena, struct class_work *cohort, struct error *error);

/* Sets the CPU and wall limits of the parts that state theirs as a multiple of the reference's
 * time. The reference's record keeps the limit the same from run to run. */
bool references_derive_limits(struct arena *arena, const struct harness *harness,
                              const struct store *store, struct assignment *assignment,
                              struct error *error);

/* Of all in the course that can change a part's results. Call it before the limits are derived. */
struct hash references_part_key(const struct part *part);

/* Sets the part's derived limits to these, here and in every later run on this store. */
bool references_settle_limits(const struct store *store, struct part *part,
                              const struct limits *limits, struct error *error);

/* The limits that can be derived. */
json_t *references_limits_to_json(const struct part *part);
void references_limits_from_json(const json_t *limits, struct part *part);

#endif
