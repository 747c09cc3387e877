/* What the class page says of cases: the suspect ones, shared mistakes and pass rates. */
#ifndef REPORT_RENDER_CLASS_CASES_H
#define REPORT_RENDER_CLASS_CASES_H

#include "score/gradebook.h"

/* Adds a list item for each case that nearly all fail, and counts them. */
size_t class_suspects(struct buffer *out, const struct gradebook *gradebook);
void class_mistakes(struct buffer *out, const struct gradebook *gradebook);
/* A section for each part, with its worst cases first. */
void class_rates(struct buffer *out, const struct gradebook *gradebook);

#endif
