/* Which cases a folder holds, going by the names of its files. */
#ifndef COURSE_CASE_NAMES_H
#define COURSE_CASE_NAMES_H

#include "course/draft.h"

/* What '*' stands for in the files of `folder` that match any of `patterns`: sorted, each once. A
 * file in `shared`, which some setting already names, starts a case only if that case is whole. */
string_list case_names_find(struct loader *loader, struct file_line place, const char *folder,
                            const string_list *patterns, const string_list *shared);

/* The path that a pattern gives for one case. */
const char *case_path(struct arena *arena, const char *folder, const char *pattern,
                      const struct case_draft *draft);

/* The first of the patterns' paths for this case that is not there, or NULL. */
const char *case_missing_path(struct arena *arena, const char *folder, const string_list *patterns,
                              const char *name);

/* Whether a file of a cases folder is a source such as checker.c or checker_more.cpp, where `role`
 * is "checker". */
bool is_source_of(const char *role, const char *name);

/* Notes each of the names that is not one of the part's cases. */
void cases_check_names(struct loader *loader, struct file_line place, const struct part *part,
                       const string_list *names);

#endif
