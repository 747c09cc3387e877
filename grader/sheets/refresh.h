/* Brings the marks sheet up to date with the class and the rubric. */
#ifndef SHEETS_REFRESH_H
#define SHEETS_REFRESH_H

#include "sheets/marks.h"

/* A student or team that should have a row. */
struct subject {
    const char *id;
    const char *name;            /* or NULL */
    const char *team;            /* its id, in the team's row and its members'; else NULL */
    const char *source;          /* the stamp of today's work */
    const struct marks_row *row; /* the one that it has, or NULL */
    const char *review;          /* what was entered on the review page; NULL or "" for none */
    bool has_automatic;
    double automatic;
};
typedef VEC(struct subject) subject_list;

/* Adds the missing columns and rows to `sheet->table`, and updates the automatic marks. It changes
 * nothing that a person entered, nor the fingerprint beside a judgement of the source. */
void marks_sheet_refresh(struct arena *arena, struct marks_sheet *sheet,
                         const struct assignment *assignment, const subject_list *subjects);

#endif
