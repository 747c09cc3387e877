/* Tells a student about one thing to fix. Every format that a student may see is built from these.
 * What could reveal a hidden case is left to fix.h and example.h, which never give it. */
#ifndef REPORT_CONTENT_ACCOUNT_H
#define REPORT_CONTENT_ACCOUNT_H

#include "report/content/example.h"

/* All but its heading. Unless `in_full`, it leaves out the lines around the fix's own, and the
 * example's output and commands. */
void account_fix(const struct account *account, const struct fix *fix, bool in_full);
/* Only its message, its cases and the rules that it breaks. */
void account_fix_briefly(const struct account *account, const struct fix *fix);
/* One of a fix's cases other than its example, for formats that have a test for each. */
void account_case(const struct account *account, const struct fix *fix,
                  const struct case_mark *mark);
/* Says so if the grader failed on the part. */
void account_grader_error(const struct account *account);

#endif
