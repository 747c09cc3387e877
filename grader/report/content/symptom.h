/* What a failed case has in common with others that fail for the same cause. */
#ifndef REPORT_CONTENT_SYMPTOM_H
#define REPORT_CONTENT_SYMPTOM_H

#include "score/gradebook.h"

struct symptom {
    const char *key;     /* equal for cases that are told together; never shown */
    const char *message; /* reveals the case only if that is visible */
    const char *advice;  /* or NULL */
    bool explains;       /* it names the cause, so that a fixed hint could only mislead */
    bool any_line;       /* the cause is one, whichever line it shows at */
};

struct symptom symptom_of(struct arena *arena, const struct part_mark *part,
                          const struct case_mark *mark);

/* The finding of a failed case that most likely made it fail, or NULL. */
const struct finding *symptom_finding(const struct part_mark *part, const struct case_mark *mark);

#endif
