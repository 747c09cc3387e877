/* A student's files as the page shows them, with what the automatic marking found in them. */
#ifndef REVIEW_WORK_FILES_H
#define REVIEW_WORK_FILES_H

#include "score/gradebook.h"

/* A new reference. The README comes first, then the parts' files, then the rest. */
json_t *work_files_json(const struct store *store, const struct student_mark *student);

/* A file as printable lines that end in LF. False if it is not text, or is not in the store. */
bool work_files_text(struct arena *arena, const struct store *store, const struct stored_file *file,
                     struct bytes *text);

/* Whether any student handed in a file with this content. */
bool work_files_have(const struct class_work *cohort, const struct hash *content);

#endif
