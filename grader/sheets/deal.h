/* Shares a class out among markers. */
#ifndef SHEETS_DEAL_H
#define SHEETS_DEAL_H

#include "sheets/refresh.h"

/* Reads "ann, bob". Each name becomes a file's, so a usage error refuses one that cannot. */
bool deal_read_markers(struct arena *arena, const char *text, string_list *markers,
                       struct error *error);

/* A sheet, and who is to have a row in it. */
struct draft {
    struct marks_sheet *sheet;
    subject_list subjects;
};
typedef VEC(struct draft) draft_list;

/* Each draft comes with the whole class, and the main sheet's is first. A marker's is cut down to
 * the rows that it has. Whoever is then in no marker's sheet goes to the one of `markers` who has
 * their team, or else the least work; so nobody changes hands. Each of `markers` needs a draft that
 * is no workbook. Gives the number who are left in no marker's sheet. */
size_t deal_class(struct arena *arena, const draft_list *drafts, const string_list *markers);

#endif
