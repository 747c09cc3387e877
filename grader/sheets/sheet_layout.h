/* Recognises a list of students, plain or a platform's, and says which column holds what. */
#ifndef SHEETS_SHEET_LAYOUT_H
#define SHEETS_SHEET_LAYOUT_H

#include "intake/submission.h"
#include "sheets/table.h"

/* Columns are NO_COLUMN where the sheet has none. */
struct layout {
    enum platform platform;
    size_t heading_row; /* NO_ROW for a bare list */
    size_t id;
    VEC(size_t) aliases;                   /* logins, student numbers and addresses */
    size_t name, last_name;                /* with a last name, `name` is the first */
    size_t grade;                          /* Canvas has one for each assignment, so none here */
    size_t maximum, changeable, handed_in; /* Moodle's */
};

/* "Moodle", "Canvas" and "Sakai"; NULL for none. */
const char *platform_title(enum platform platform);

/* Goes by English headings, or in any other language by the shape of the rows. What is no
 * platform's is a plain list: with no heading that is known, of ids and then names. */
struct layout sheet_layout_recognise(struct arena *arena, const struct table *table);

/* The id in a Canvas heading such as "Lab 1 (4071)", or NULL. */
const char *canvas_assignment_id(struct arena *arena, const char *heading);
/* The digits that end "Participant 57", or NULL. */
const char *moodle_participant(const char *identifier);

#endif
