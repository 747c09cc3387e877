/* A student's result as the flat list of tests that CI formats want. All of it is safe for that
 * student to see. */
#ifndef REPORT_CONTENT_OUTCOMES_H
#define REPORT_CONTENT_OUTCOMES_H

#include "score/gradebook.h"

enum outcome_state {
    OUTCOME_PASSED,
    OUTCOME_FAILED,
    OUTCOME_ERROR, /* not the student's failure */
    OUTCOME_SKIPPED,
    OUTCOME_STATE_COUNT,
};

struct outcome {
    const char *group; /* the part's name, or "submission" */
    const char *name;
    enum outcome_state state;
    const char *message; /* one line; "" if it passed */
    const char *details; /* lines of feedback, or "" */
    double score, max_score;
};
typedef VEC(struct outcome) outcome_list;

/* The submission's standing and rules, then each part's build, cases, memory check and rules.
 * Details are filled in only if `detailed`: for a class they would repeat all of feedback/. */
outcome_list outcomes_of(struct arena *arena, const struct gradebook *gradebook,
                         const struct student_mark *student, bool detailed);

#endif
