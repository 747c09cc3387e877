/* The settings of cases, as a part's `cases:` gives them for all and cases.yaml for one. */
#ifndef COURSE_CASE_SETTINGS_H
#define COURSE_CASE_SETTINGS_H

#include "course/draft.h"
#include "course/settings.h"

/* Of a struct test_case. */
extern const struct settings case_settings;

/* Into a struct part_draft. */
field_reader part_read_case_settings;
/* Changes the settings that an entry of cases.yaml states, which must be among `uses`. */
void case_settings_read(struct loader *loader, const struct node_entry *entry, unsigned uses,
                        struct case_draft *draft);
/* Those of the files whose use is among `uses`. */
string_list case_settings_paths(struct arena *arena, const struct test_case *settings,
                                unsigned uses);

/* NULL if the part has none of this name yet. */
struct case_draft *case_draft_find(const struct part_draft *part, const char *name);
/* One with the settings of every case. It moves when the next is added. */
struct case_draft *case_draft_add(struct loader *loader, struct part_draft *part, const char *name);
/* Notes a mistake if it gives false. */
bool case_count_allowed(struct loader *loader, const struct part_draft *part, size_t count);

#endif
