/* Quotes the few lines of a source file, an output or an input that matter. */
#ifndef REPORT_CONTENT_EXCERPT_H
#define REPORT_CONTENT_EXCERPT_H

#include "model/work.h"
#include "report/content/prose.h"

/* The line at `place` with `context` lines on each side. Adds nothing if that is not a
 * line of the student's. `unit` may be NULL. */
void excerpt_source(struct prose *prose, const struct store *store, const struct unit *unit,
                    const char *label, const struct place *place, int context);
/* That line alone, trimmed; or NULL. */
const char *excerpt_source_line(struct arena *arena, const struct store *store,
                                const struct unit *unit, const struct place *place);

/* The line of `text`, from 1, that a message about it names or shares most words with; or 0. */
int excerpt_focus(struct bytes text, const char *message);

/* Quotes `most` lines around line `focus`, and says which they are. With no focus, it quotes both
 * ends. Adds nothing if the text is empty. */
void excerpt_quote(struct prose *prose, const char *label, struct bytes text, int focus, int most);

#endif
