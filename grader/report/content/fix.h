/* One thing for a student to fix, with all that it costs. Its title, message and diagnosis are safe
 * to show to that student. */
#ifndef REPORT_CONTENT_FIX_H
#define REPORT_CONTENT_FIX_H

#include "report/content/symptom.h"

enum fix_kind {
    FIX_BUILD, /* the part is missing or does not build */
    FIX_CASES, /* they fail alike, and no finding explains it */
    FIX_FINDING,
    FIX_LEAKS,
    FIX_RULE,
};

typedef VEC(const struct case_mark *) case_mark_list;

struct fix {
    enum fix_kind kind;
    const struct part_mark *part; /* NULL for a rule of the whole submission */
    const char *title;            /* "Bad free at list.c:12" */
    const char *message;          /* a sentence or two */
    struct place place;           /* the line to look at, if one is known */
    double marks;                 /* at stake */
    struct diagnosis diagnosis; /* with no values unless they are of `example` and it is visible */

    case_mark_list cases;            /* those that it makes fail */
    const struct case_mark *example; /* of those, or of those with the finding; visible if any is */
    struct symptom symptom;          /* of the example, if that failed */
    finding_list findings;           /* the first is the fault, and the rest come with it */
    VEC(const struct rule_mark *) rules; /* those that it breaks */
};
typedef VEC(struct fix) fix_list;

bool fix_has_case(const struct fix *fix, const struct case_mark *mark);

/* Given its cases, findings or rule, chooses its example and fills in the rest but for `marks`. */
void fix_describe(struct arena *arena, struct fix *fix);

#endif
