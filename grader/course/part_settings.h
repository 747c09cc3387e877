/* The settings that a rubric gives for all parts and that each part can change, key by key. */
#ifndef COURSE_PART_SETTINGS_H
#define COURSE_PART_SETTINGS_H

#include "course/draft.h"
#include "course/settings.h"

/* Of a struct part. They are read into a struct part_draft. */
extern const struct settings part_settings;

struct part_draft part_defaults(struct arena *arena);
/* Fills in the defaults that depend on other settings. The part must have its name. */
void part_complete(struct arena *arena, struct part_draft *draft);

#endif
