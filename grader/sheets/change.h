/* One line of a journal: who changed what on the review page, and when. docs/review.md gives the
 * format. A change names the changes that it replaces, so neither clocks nor the order of lines
 * decide a mark. */
#ifndef SHEETS_CHANGE_H
#define SHEETS_CHANGE_H

#include "base/json.h"

enum {
    CHANGE_FORMAT = 1,
    CHANGE_MOST_TEXT = 10000, /* bytes of any one field */
};

enum change_kind {
    CHANGE_ENTRY,   /* fills or clears a cell of the marks sheet */
    CHANGE_COMMENT, /* gives a comment its words and cost */
    CHANGE_PLACE,   /* puts a comment on a student's work */
    CHANGE_REMOVE,  /* takes it off again */
    CHANGE_REGRADE, /* records that a score moved; it decides nothing */
    CHANGE_KIND_COUNT,
};

/* A text that a kind does not use is NULL. All but `value` and `sheet` are printable. */
struct change {
    enum change_kind kind;
    const char *id, *at, *by;
    string_list replaces;
    const char *student, *team; /* one of these, unless it is a comment's wording */

    const char *column, *value; /* the value is "" to clear the cell */
    const char *sheet;          /* the sheet's entry, if the marker saw one, which is replaced */
    const char *source;         /* the stamp of the work, or for a place that of its file */

    const char *comment; /* the id of its first wording */
    const char *text;    /* its words, or the causes of a regrade */
    const char *item;    /* the manual item that bears the cost, or NULL for the total */
    double cost;
    bool once; /* it is not offered for reuse */

    const char *file;   /* as handed in; NULL for the work as a whole */
    double first, last; /* lines, from 1 */
    const char *quote;  /* the first few of those lines */

    const char *from, *to; /* scores */

    /* Set by the journal. */
    const char *path;
    size_t line; /* from 1 */
    bool replaced;
};
typedef VEC(const struct change *) change_list;

/* Gives NULL, or what is wrong with the object. Keys that it does not know are passed over. */
const char *change_from_json(struct arena *arena, const json_t *object, struct change *change);
/* Adds it as one line. */
void change_write(struct buffer *text, const struct change *change);

/* Sets the time to now and, unless it has one, gives it a random id. */
void change_sign(struct arena *arena, struct change *change, const char *by);

#endif
