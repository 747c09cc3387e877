/* Pages that work offline and need no other file. Their Content-Security-Policy allows our own
 * style and script, by hash, and nothing else. */
#ifndef REPORT_RENDER_HTML_H
#define REPORT_RENDER_HTML_H

#include "report/content/prose.h"

/* The style sheet's class for each tone. */
extern const char *const html_tones[TONE_COUNT];

/* A whole page around `body`. `script` may be NULL. */
struct bytes html_page(struct arena *arena, const char *title, struct bytes body,
                       const struct bytes *script);

/* A file's name as one segment of a relative link. */
const char *html_url(struct arena *arena, const char *name);

/* One entry of a <dl class='figures'>. */
void html_figure(struct buffer *out, const char *label, const char *value);

void html_blocks(struct buffer *out, const struct prose *prose);
/* Prose that starts with a title, as a whole page. */
struct bytes html_prose(struct arena *arena, const struct prose *prose);

#endif
