/* Who should have a row in the marks sheet, and what cgrade writes there. */
#ifndef SCORE_SUBJECTS_H
#define SCORE_SUBJECTS_H

#include "score/gradebook.h"
#include "sheets/class_sheets.h"
#include "sheets/refresh.h"

/* Each team comes just before its first member. It fails as rows_assign does. */
bool subjects_list(struct arena *arena, const struct gradebook *gradebook,
                   const struct class_sheets *sheets, subject_list *subjects, struct error *error);

#endif
