/* The settings that a rubric gives for all parts and that each part can change, key by key. */
#ifndef COURSE_PART_SETTINGS_H
#define COURSE_PART_SETTINGS_H

#include "course/draft.h"

/* Rows for a table whose target is, or starts with, a struct part_draft. */
/* clang-format off */
#define PART_SETTING_FIELDS \
    {"build", part_read_build, 0}, \
    {"limits", part_read_limits, 0}, \
    {"compare", part_read_comparison, offsetof(struct part_draft, part.comparison)}, \
    {"exit", value_exit, offsetof(struct part_draft, settings.plain.exit_status)}, \
    {"clock", part_read_clock, offsetof(struct part_draft, part.real_clock)}, \
    {"leaks", part_read_leaks, offsetof(struct part_draft, part.all_leaks)}, \
    {"memory", part_read_finding_costs, offsetof(struct part_draft, part.finding_costs)}
/* clang-format on */

field_reader part_read_build, part_read_limits, part_read_comparison, part_read_finding_costs,
    part_read_clock, part_read_leaks;

struct part_draft part_defaults(struct arena *arena);
/* Fills in the defaults that depend on other settings. The part must have its name. */
void part_complete(struct arena *arena, struct part_draft *draft);

#endif
