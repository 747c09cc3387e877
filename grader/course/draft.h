/* An assignment as its rubric states it, before any other file is looked at. */
#ifndef COURSE_DRAFT_H
#define COURSE_DRAFT_H

#include "course/fields.h"

#include <stddef.h>

struct case_draft {
    struct test_case settings; /* a file's path is a pattern, in which '*' stands for the name */
    bool input_stated;
    struct file_line place; /* where it is listed, or else where its part is */
    bool found;             /* in the cases folder, and not only in cases.yaml */
    /* For a case from one of `folders`: that folder, and what '*' stands for there. Else NULL. */
    const char *subfolder, *stem;
};

struct part_draft {
    struct part part;
    const struct yaml_node *node;
    struct case_draft every_case;
    VEC(struct case_draft) cases;
    const struct yaml_node *subfolders; /* `folders`, or NULL */
    string_list supply;
    struct file_line supply_place;
    string_list test_sources;
    struct file_line tests_place;
    const char *cases_folder, *solution_folder; /* in the course folder */
};

struct rubric_draft {
    struct part_draft defaults;
    VEC(struct part_draft) parts; /* those that have a name */
    struct assignment assignment; /* with no parts yet */
};

#endif
