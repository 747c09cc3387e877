/* Tells a student what happened to one part, case, finding or rule. Every format that a student may
 * see is built from these, so this is the one place that keeps hidden cases hidden. */
#ifndef REPORT_CONTENT_ACCOUNT_H
#define REPORT_CONTENT_ACCOUNT_H

#include "report/content/prose.h"
#include "score/gradebook.h"

/* Where to write, and the part that it is about. */
struct account {
    struct prose *prose;
    const struct store *store;
    const struct part_mark *part; /* NULL for the rules of the whole submission */
};

/* Why nothing ran, or the compiler's warnings. */
void account_build(const struct account *account);
/* Why the case lost marks. Adds no heading. */
void account_case(const struct account *account, const struct case_mark *mark);
/* Each of the part's findings, under a heading of its own. */
void account_findings(const struct account *account);
/* What the rule asks and where it was broken. Adds no heading. */
void account_rule(const struct account *account, const struct rule_mark *mark);

/* Whether the case did not earn all its marks. */
bool account_case_failed(const struct case_mark *mark);
/* "wrong output", or "partly right" where a checker gave a share. */
const char *account_verdict(const struct case_mark *mark);

#endif
