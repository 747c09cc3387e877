/* An assignment as its rubric states it, before any other file is looked at. */
#ifndef COURSE_DRAFT_H
#define COURSE_DRAFT_H

#include "course/fields.h"

#include <stddef.h>

/* A file that a setting names. In `source`, '*' stands for the case's name. */
struct file_pattern {
    const char *name; /* in the sandbox, or NULL */
    const char *source;
};
typedef VEC(struct file_pattern) pattern_list;

struct case_settings {
    struct test_case plain; /* the settings that are not files */
    /* NULL for none. */
    const char *input, *expected, *expected_errors;
    bool input_stated;
    pattern_list files, writes, also_inputs;
};

struct part_draft {
    struct part part;
    const struct yaml_node *node;
    struct case_settings settings; /* those of every case */
    string_list supply;
    struct file_line supply_place;
    const char *cases_folder, *solution_folder; /* in the course folder */
};

struct rubric_draft {
    struct part_draft defaults;
    VEC(struct part_draft) parts; /* those that have a name */
    struct assignment assignment; /* with no parts yet */
};

/* Reads and checks a rubric. Touches no file. */
void rubric_read(struct loader *loader, const struct yaml_node *root, struct rubric_draft *rubric);

#endif
