/* Turns a submissions folder into submissions. It reads only, and unpacks only into memory. */
#ifndef INTAKE_INTAKE_H
#define INTAKE_INTAKE_H

#include "intake/identity/platforms.h"

typedef VEC(const struct assignment *) assignment_list;

/* Gets each submission in turn. `submission` lives in the arena given to intake_each and may gain
 * notes until that returns; `tree` is freed after the call. `assignment` is NULL when it cannot be
 * worked out; a note then says why. */
typedef bool intake_visitor(void *context, struct submission *submission,
                            const struct assignment *assignment, const struct tree *tree,
                            struct error *error);

/* Visits every submission in `path` (a folder, or one archive or source file), in an order that
 * depends only on their names. With `chosen`, the subfolders of other assignments are passed over
 * and all else is taken as that assignment. A submission that cannot be read is visited too, with
 * what could be read and a note that withholds its mark. */
bool intake_each(struct arena *arena, const char *path, platform_table platforms,
                 const assignment_list *assignments, const struct assignment *chosen,
                 intake_visitor *visit, void *context, struct error *error);

/* Reads one folder, archive or file as a tree. What is wrong with it goes in `notes`. */
struct tree intake_read(struct arena *arena, const char *path, note_list *notes);

/* Finds each part's files: one part_source for each of the assignment's parts, pointing into
 * `tree`. Notes on the layout go in `notes`, allocated in `notes_arena`. */
struct part_source *intake_locate(struct arena *arena, const struct assignment *assignment,
                                  const struct tree *tree, struct arena *notes_arena,
                                  note_list *notes);

/* The same for one of the assignment's parts, with no notes on the others. */
struct part_source *intake_locate_one(struct arena *arena, const struct assignment *assignment,
                                      const struct part *part, const struct tree *tree,
                                      note_list *notes);

/* The source of `part` when the whole tree is known to be that part, as a reference solution or a
 * known-wrong program is. A lone source file may have any name. */
struct part_source intake_locate_whole(struct arena *arena, const struct part *part,
                                       const struct tree *tree);

/* The source of the part's reference solution; not found if it has none. */
struct part_source intake_reference(struct arena *arena, const struct part *part);

#endif
