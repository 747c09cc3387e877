/* The hashes that decide whether work has to run again. */
#ifndef UNIT_KEYS_H
#define UNIT_KEYS_H

#include "course/assignment.h"
#include "unit/judge.h"

/* Of all that can change a part's result: never marks, weights, costs, hints or policy. */
struct hash keys_unit(const struct part *part, const struct hash *source, enum tool_use use);

/* Of the compilers, tools and isolation that would make the part's result here. */
struct hash keys_machine(const struct part *part, enum sandbox_layer layer);

#endif
