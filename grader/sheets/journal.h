/* What markers did on the review page: the changes in every marks/<assignment>/<marker>.jsonl. A
 * file only ever grows, so it is its own history. A change that is in several files counts once. */
#ifndef SHEETS_JOURNAL_H
#define SHEETS_JOURNAL_H

#include "sheets/change.h"
#include "sheets/ids.h"

#define JOURNAL_ENDING ".jsonl"

enum {
    JOURNAL_MOST_MIB = 64 /* of one file */
};

/* Words and a cost, shared by all whose work they are placed on. */
struct comment {
    const char *id;
    change_list wordings;         /* oldest first */
    const struct change *current; /* the latest that stands */
    const struct change *rival;   /* another that stands and has another cost; or NULL */
};

/* A zeroed journal is empty. */
struct journal {
    string_list paths;
    VEC(struct change) changes;   /* oldest first */
    VEC(struct comment) comments; /* in the order in which they were first written */
    id_index comment_index;
};

/* Reads the journals in `folder`, which need not exist. A line that cannot be read is a fault,
 * unless it is a file's unfinished last line, which gets a notice. */
struct journal journal_read(struct arena *arena, const char *folder, struct faults *faults,
                            string_list *notices);

bool journal_is_named(const char *path);
/* NULL if no file has its words. */
const struct comment *journal_comment(const struct journal *journal, const char *id);

/* A new reference, or NULL if the line is not JSON. */
json_t *journal_parse_line(struct bytes line);
/* For a last line with no end. One that closes its brace was mistyped, and must not be dropped. */
bool journal_line_is_cut_short(struct bytes line);

#endif
