/* Prose with no format yet. What to say is decided once, as blocks; plain.h and html.h render them.
 * Blocks hold raw text, and each renderer escapes it. */
#ifndef REPORT_CONTENT_PROSE_H
#define REPORT_CONTENT_PROSE_H

#include "model/result.h"
#include "report/render/diff.h"
#include "report/render/grid.h"

enum block_kind {
    BLOCK_TITLE,      /* `text`, with `label` above it */
    BLOCK_SECTION,    /* a heading `text`, with the marks in `label` */
    BLOCK_TOPIC,      /* the same within a section, in a `tone` */
    BLOCK_TEXT,       /* a paragraph, led by `label` if there is one */
    BLOCK_ITEM,       /* of a list */
    BLOCK_LEAD,       /* of a numbered list: `text` and marks in `label`, then `detail` */
    BLOCK_QUOTE,      /* lines kept as they are, under `label` */
    BLOCK_COMMANDS,   /* lines to copy into a shell, under `label` */
    BLOCK_SOURCE,     /* lines numbered from `first_line`, under `label` */
    BLOCK_TABLE,      /* `table` */
    BLOCK_DIFFERENCE, /* `difference` */
    BLOCK_DIFF,       /* `diff`, which only a page has room for */
    BLOCK_FOOT,       /* `text`, after every section */
    BLOCK_KIND_COUNT,
};

struct block {
    enum block_kind kind;
    const char *label, *text;
    const char *detail;
    int anchor; /* above 0, a lead has this number and links to the topic that has it too */
    enum tone tone;
    int first_line, marked_line;
    struct grid table;
    const struct difference *difference;
    struct diff diff;
};

/* Start with `struct prose prose = {.arena = arena};`. */
struct prose {
    struct arena *arena;
    VEC(struct block) blocks;
};

void prose_add(struct prose *prose, struct block block);
void prose_say(struct prose *prose, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds a block of a kind that needs only these, unless `text` is NULL or empty. */
void prose_text(struct prose *prose, enum block_kind kind, const char *label, const char *text);

void prose_item(struct prose *prose, const char *format, ...) PRINTF_LIKE(2, 3);
/* Ends a list of `count` items, of which only `shown` were given, with how many are left. */
void prose_rest(struct prose *prose, size_t count, size_t shown);

#endif
