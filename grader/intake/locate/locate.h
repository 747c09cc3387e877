/* Finds which of a submission's files make up each part. */
#ifndef INTAKE_LOCATE_LOCATE_H
#define INTAKE_LOCATE_LOCATE_H

#include "model/submission.h"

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
