/* The table of the kinds of case. A case that no kind lists is of the first. */
#ifndef KINDS_KINDS_H
#define KINDS_KINDS_H

#include "kinds/kind.h"

extern const struct case_kind *const case_kinds[];
extern const size_t case_kind_count;

const struct case_kind *kind_of(const struct test_case *test_case);

/* For a result from result_without_runs. */
struct case_outcomes kinds_start(struct arena *arena, struct part_result *result);
/* Judges the case at `index`, unless an earlier one's run has. */
bool kinds_judge(struct output_judge *judge, size_t index, const struct case_outcomes *outcomes,
                 struct error *error);

#endif
