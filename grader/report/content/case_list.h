/* Tells of a fix's cases as a group. */
#ifndef REPORT_CONTENT_CASE_LIST_H
#define REPORT_CONTENT_CASE_LIST_H

#include "report/content/example.h"

/* Which cases it fails or shows in, and how many fail only with the flags that marking adds. */
void case_list_names(const struct account *account, const struct fix *fix);
/* For a fix with no known cause: what the judge said of other visible cases, and the hints. */
void case_list_clues(const struct account *account, const struct fix *fix);

#endif
