/* Tells what a folder is: one submission or a folder of clones. */
#ifndef INTAKE_IDENTITY_FOLDER_LAYOUT_H
#define INTAKE_IDENTITY_FOLDER_LAYOUT_H

#include "intake/archive/nodes.h"
#include "model/submission.h"

/* False for ignored files, dot files and spreadsheets, none of which is a submission. */
bool layout_is_entry(const struct node *node);
node_list layout_entries(struct arena *arena, const node_list *children);

/* The assignment that has this name, or NULL. */
const struct assignment *layout_assignment_named(const assignment_list *assignments,
                                                 const char *name);
/* Whether a name could be any student's, as "hw1 (2)" or "submissions" could. */
bool layout_names_nobody(const assignment_list *assignments, const char *name);

bool layout_is_clones(const assignment_list *assignments, const node_list *children);

/* Whether a folder on disk directly holds one student's parts or sources. If so, `strangers` gets
 * the names in it that could be other submissions. */
bool layout_is_one_submission(struct arena *arena, const assignment_list *assignments,
                              const struct node *folder, string_list *strangers);

#endif
