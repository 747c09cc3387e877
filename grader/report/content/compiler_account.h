/* Tells a student what the compiler said, and no more of it than helps. */
#ifndef REPORT_CONTENT_COMPILER_ACCOUNT_H
#define REPORT_CONTENT_COMPILER_ACCOUNT_H

#include "report/content/example.h"

/* For a build that failed: what to do about the first error, the compiler's own words for it, a
 * line for each of the next few, and the command. */
void compiler_account_errors(const struct account *account);
/* The messages at this line. */
void compiler_account_line(const struct account *account, const struct place *place);
/* The warnings on the lines of a failure; or, for a crash, one elsewhere that often causes one.
 * Whether there were any. */
bool compiler_account_cause(const struct account *account, const struct fix *fix);
/* A line for each of the first few warnings that the prose does not yet give. */
void compiler_account_warnings(const struct account *account);

#endif
