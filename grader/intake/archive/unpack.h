/* Makes a tree of one submission's members, opening the archives among them. */
#ifndef INTAKE_ARCHIVE_UNPACK_H
#define INTAKE_ARCHIVE_UNPACK_H

#include "intake/archive/members.h"
#include "model/submission.h"

/* The files among `members` must be loaded. A refused submission gives an empty tree. */
struct tree unpack_tree(struct arena *arena, const member_list *members, struct budget *budget,
                        struct arena *notes_arena, note_list *notes);

#endif
