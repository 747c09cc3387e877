/* The `rules:` of a rubric. */
#ifndef COURSE_RULE_SETTINGS_H
#define COURSE_RULE_SETTINGS_H

#include "course/fields.h"

/* Into a rule_list: the rules of a part, and those on the files of the whole submission. */
field_reader part_read_rules, rubric_read_rules;

#endif
