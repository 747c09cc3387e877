/* The course's own code in a part, which is its checker and its supplied files. A mistake there
 * would fail every student, so it is built before any student's work is. */
#ifndef UNIT_COURSE_CODE_H
#define UNIT_COURSE_CODE_H

#include "build/build.h"

bool course_code_present(const struct part *part);

/* Fails, with the compiler's words, if that code is certain to be at fault. Supplied files that
 * need a student's may be neither proved nor faulted; a sentence in `doubts` then says so. */
bool course_code_build(struct runner *runner, const struct part *part, string_list *doubts,
                       struct error *error);

/* Asks for attention if a part with supplied files failed to build and its reference solution does
 * too. With no reference, it asks unless the first error is in a file of the student's and
 * the Makefile is not the course's. */
bool course_code_note_doubt(struct runner *runner, const struct build_subject *subject,
                            const struct build *build, note_list *notes, struct error *error);

bool course_code_in_doubt(const note_list *notes);
/* Takes that note back, once other work has built with the same files. */
void course_code_drop_doubt(note_list *notes);

#endif
