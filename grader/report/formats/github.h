/* What a run tells GitHub Actions. A student may see all of it. */
#ifndef REPORT_FORMATS_GITHUB_H
#define REPORT_FORMATS_GITHUB_H

#include "score/gradebook.h"

#include <stdio.h>

/* Prints annotations on `stream` if GITHUB_ACTIONS is "true", and appends the summary to the file
 * named by GITHUB_STEP_SUMMARY, if any, as far as GitHub's limit leaves room. */
bool github_report(FILE *stream, const struct gradebook *gradebook, struct error *error);

/* Markdown of at most `room` bytes: the selected students' scores, or a lone one's feedback. */
struct bytes github_summary(struct arena *arena, const struct gradebook *gradebook, size_t room);
/* Workflow commands for compiler errors, findings, broken rules and failed cases: no more errors
 * and warnings than GitHub shows. */
struct bytes github_annotations(struct arena *arena, const struct gradebook *gradebook);

#endif
