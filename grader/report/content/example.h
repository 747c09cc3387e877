/* Shows one case: what differs, what was printed, and how to run it. This is all that can reveal a
 * case, so each function adds nothing for one that is hidden. */
#ifndef REPORT_CONTENT_EXAMPLE_H
#define REPORT_CONTENT_EXAMPLE_H

#include "report/content/fix.h"
#include "report/content/prose.h"

/* Where to write, and the part that it is about. */
struct account {
    struct prose *prose;
    const struct store *store;
    const struct part_mark *part; /* NULL for the rules of the whole submission */
};

/* What the judge saw: its details, unless they are what was `said` already, and the difference. */
void example_judgement(const struct account *account, const struct case_mark *mark,
                       const char *said);
/* The part of its output that matters, and its standard error. */
void example_output(const struct account *account, const struct case_mark *mark);
/* The one line of its output that the judge's message is about, if that is plain. */
void example_output_line(const struct account *account, const struct case_mark *mark);
/* Its input, and commands that show the finding or, if that is NULL, the verdict. */
void example_commands(const struct account *account, const struct case_mark *mark,
                      const struct finding *finding);

#endif
