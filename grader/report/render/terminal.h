/* What a run says on the terminal. No line starts with a student's text, and nothing printed can
 * act as a terminal escape or as a command to a CI runner. */
#ifndef REPORT_RENDER_TERMINAL_H
#define REPORT_RENDER_TERMINAL_H

#include "score/gradebook.h"

#include <stdio.h>

/* Whether `stream` is a terminal that wants colour: NO_COLOR is not set and TERM is not dumb. */
bool terminal_wants_colour(FILE *stream);

/* The score table of the selected students, who needs attention and why, and what is pending. */
void terminal_scores(FILE *stream, const struct gradebook *gradebook);

/* After report_write: the start of changes.txt if anything changed, and where the reports are. */
void terminal_reports(FILE *stream, const struct gradebook *gradebook, const char *out);

struct memory_tally {
    size_t findings;  /* distinct within each part */
    size_t unchecked; /* cases that a tool which was on did not check */
};

/* Lists the selected students' findings and unchecked cases. A missing part has no cases to check,
 * but those of a failed build or of a submission that could not be read are unchecked. */
struct memory_tally terminal_findings(FILE *stream, const struct gradebook *gradebook);

#endif
