/* Finds whom an id stands for, allowing for what spreadsheets do to ids. */
#ifndef SHEETS_IDS_H
#define SHEETS_IDS_H

#include "sheets/faults.h"

#define ID_UNKNOWN SIZE_MAX
#define ID_AMBIGUOUS (SIZE_MAX - 1)

struct id_entry {
    const char *id;
    const char *key; /* in lower case, and a number without leading zeros */
    size_t owner;
    bool alias;
};
/* Add all, sort, then find. */
typedef VEC(struct id_entry) id_index;

void id_index_add(struct arena *arena, id_index *index, const char *id, size_t owner, bool alias);
void id_index_sort(id_index *index);
/* The owner of `id`. Letter case, leading zeros and blanks at the ends are overlooked only if no id
 * is spelled exactly so. Gives ID_UNKNOWN or ID_AMBIGUOUS if no owner or several fit. */
size_t id_index_find(const id_index *index, const char *id, bool with_aliases);
/* The one owner that two searches found between them, or ID_UNKNOWN or ID_AMBIGUOUS. */
size_t id_merge(size_t a, size_t b);

/* A name's letters and digits in lower case, which is what the platforms' file names keep of it. */
const char *name_letters(struct arena *arena, const char *name);
/* A name less what differs when people type it twice: letter case, full-width forms, runs of
 * spaces, and full stops at its end. */
const char *name_as_meant(struct arena *arena, const char *name);
/* name_letters for each word, sorted, so that "Lee, Ann" and "Ann Lee" give one list. */
string_list name_words(struct arena *arena, const char *name);
/* Whether `text` has every word of `name` in it. */
bool name_within(const char *name, const char *text);

/* A cell's text as an id: printable, and without the apostrophe that kept it text. */
const char *id_from_cell(struct arena *arena, const char *text);
/* False, with a fault, for an id that a spreadsheet has turned into 3.04E+09. */
bool id_intact(const char *id, const char *path, size_t row, struct faults *faults);

#endif
