/* A student's failures, gathered by cause, the costliest first. */
#ifndef REPORT_CONTENT_FIXES_H
#define REPORT_CONTENT_FIXES_H

#include "report/content/fix.h"

/* Every failed case of a part that was built is in one fix, as is every finding and broken rule. */
fix_list fixes_of_part(struct arena *arena, const struct part_mark *part);
/* Those of every part that has a score, and of the submission's own rules. Extra credit that was
 * not attempted is none. */
fix_list fixes_of_student(struct arena *arena, const struct student_mark *student);

/* The fix for a rule alone. `part` may be NULL. */
struct fix fix_of_rule(struct arena *arena, const struct part_mark *part,
                       const struct rule_mark *rule);

#endif
