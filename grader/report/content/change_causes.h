/* Why one student's mark differs between two runs. */
#ifndef REPORT_CONTENT_CHANGE_CAUSES_H
#define REPORT_CONTENT_CHANGE_CAUSES_H

#include "base/json.h"

/* A phrase for each difference between two entries of report.json that bears on the mark. `old`
 * may hold anything. */
string_list change_causes_between(struct arena *arena, const json_t *old, const json_t *now);

#endif
