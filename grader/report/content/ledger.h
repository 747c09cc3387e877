/* A mark as a table whose rows add up to it. */
#ifndef REPORT_CONTENT_LEDGER_H
#define REPORT_CONTENT_LEDGER_H

#include "report/render/grid.h"
#include "score/gradebook.h"

/* Parts, the submission's own rules, a person's marks, adjustments and the total. */
struct grid ledger_student(struct arena *arena, const struct student_mark *student);
/* Cases, rules, the costs of findings and the total. */
struct grid ledger_part(struct arena *arena, const struct part_mark *part);

/* "3 / 5" for a rule that carries marks, "-2" for one that cost some, else "0". */
const char *ledger_rule_marks(struct arena *arena, const struct rule_mark *mark);
/* "45 / 100", or why there is no score. */
const char *ledger_total(struct arena *arena, const struct student_mark *student);

#endif
