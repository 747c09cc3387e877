/* What a class has in common: how each case went, and who failed in the same way. A team counts
 * once. */
#ifndef REPORT_CONTENT_PATTERNS_H
#define REPORT_CONTENT_PATTERNS_H

#include "report/content/lookup.h"

struct case_rate {
    size_t ran, passed;
    bool suspect; /* nearly all fail it, so the case itself may be wrong */
};

/* One for each of the part's cases, in order. */
struct case_rate *patterns_case_rates(struct arena *arena, const struct gradebook *gradebook,
                                      const struct part *part);

/* Students who failed a case with the same verdict, output and reason. */
struct failure {
    const struct case_mark *example; /* the first student's */
    student_list students;
};
typedef VEC(struct failure) failure_list;

/* Everyone who ran the case and did not pass it. The largest group is first. */
failure_list patterns_failures(struct arena *arena, const struct gradebook *gradebook,
                               const struct part *part, size_t case_index);

struct pattern {
    const char *title;
    const struct case_result *example; /* for a wrong output; else NULL */
    student_list students;             /* at least two */
    string_list cases;                 /* for a wrong output, each case that just these share */
};
typedef VEC(struct pattern) pattern_list;

/* Students with the same wrong output, the same kind of finding in a part, or a part that does not
 * build. The largest group is first. */
pattern_list patterns_find(struct arena *arena, const struct gradebook *gradebook);

#endif
