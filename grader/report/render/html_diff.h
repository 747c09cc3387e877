/* Differences in HTML, with invisible characters drawn and the part that differs marked. */
#ifndef REPORT_RENDER_HTML_DIFF_H
#define REPORT_RENDER_HTML_DIFF_H

#include "model/result.h"
#include "report/render/diff.h"

/* The two lines, one above the other. `whose` names the side that the program printed. */
void html_difference(struct buffer *out, const struct difference *difference, const char *whose);
/* The rows side by side. Adds nothing if the diff has no more to show than one row. */
void html_diff(struct buffer *out, const struct diff *diff);

#endif
