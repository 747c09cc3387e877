/* The settings of cases, as a part's `cases:` gives them for all and cases.yaml for one. */
#ifndef COURSE_CASE_SETTINGS_H
#define COURSE_CASE_SETTINGS_H

#include "course/draft.h"

/* Into a struct part_draft. */
field_reader part_read_case_settings;

/* Changes the settings that `map` states.
 * A Bats test takes only those that do not describe a run. */
void case_settings_read(struct loader *loader, const char *name, const struct yaml_node *map,
                        bool is_bats_test, struct case_settings *settings);

/* The files that the settings name, as written: those that the program reads, and all. */
string_list case_settings_inputs(struct arena *arena, const struct case_settings *settings);
string_list case_settings_sources(struct arena *arena, const struct case_settings *settings);

#endif
