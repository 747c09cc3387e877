/* Questions about a gradebook that several reports ask. */
#ifndef REPORT_CONTENT_LOOKUP_H
#define REPORT_CONTENT_LOOKUP_H

#include "score/gradebook.h"

typedef VEC(const struct student_mark *) student_list;

/* The students whom this run was asked about. */
student_list lookup_selection(struct arena *arena, const struct gradebook *gradebook);
/* Whether it was asked about the part. */
bool lookup_part_selected(const struct gradebook *gradebook, const struct part *part);

bool lookup_has_names(const struct gradebook *gradebook);

/* NULL if the part was not marked. */
const struct part_mark *lookup_part(const struct student_mark *student, const struct part *part);
/* Whether the part, which may be NULL, has a score worth showing. The 0 of one that was not found
 * in work whose mark is held back has not been earned. */
bool lookup_part_known(const struct student_mark *student, const struct part_mark *part);
/* Whether the case did not earn all its marks. */
bool lookup_failed(const struct case_mark *mark);
/* Its result's detail if a student may see that, or else NULL. */
const char *lookup_detail(const struct part_mark *part, const struct case_mark *mark);
/* Whether it is a Bats or unit test that failed by a check of its own. */
bool lookup_failed_test(const struct case_mark *mark);
size_t lookup_passed(const struct part_mark *part);
size_t lookup_findings(const struct student_mark *student);
/* "late" and "override", where they apply. */
string_list lookup_flags(struct arena *arena, const struct student_mark *student);
/* The texts of the notes that ask for a person. */
string_list lookup_concerns(struct arena *arena, const struct student_mark *student);

/* The student's file at a place, or NULL. `unit` may be NULL. */
const struct stored_file *lookup_file(const struct unit *unit, const struct place *place);
/* That file's path as it was handed in, or else as the place gives it. */
const char *lookup_original(const struct unit *unit, const struct place *place);

/* The case's own finding of the same kind at the same place, or NULL. */
const struct finding *lookup_finding(const struct case_mark *mark, const struct finding *like);
/* The line to fix, which may be unknown. */
struct place lookup_diagnosed(const struct diagnosis *diagnosis);

#endif
