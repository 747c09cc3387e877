/* One view of folders on disk and folders in an archive, by names alone. */
#ifndef INTAKE_ARCHIVE_NODES_H
#define INTAKE_ARCHIVE_NODES_H

#include "intake/archive/members.h"

/* The members of an archive on disk, sorted by path. A folder's path ends in '/'. */
struct catalogue {
    struct member archive;
    member_list members;
    const char *problem; /* why there may be more, or NULL */
};

struct node {
    const char *name;
    struct member member;              /* less its path */
    const struct catalogue *catalogue; /* NULL on disk */
    size_t first, end, prefix_size;    /* a folder's range of the catalogue, and what they share */
};
typedef VEC(struct node) node_list;

/* What is at `path`. This is the only place where a link is followed. */
struct node node_at(struct arena *arena, const char *path);
bool node_is_folder(const struct node *node);

/* What a folder holds, ignored files included, sorted; nothing for any other node. If it cannot be
 * listed and `problem` is given, that says why. */
node_list node_children(struct arena *arena, const struct node *folder, const char **problem);
/* The child with this name, or NULL. */
const struct node *nodes_find(const node_list *nodes, const char *name);

/* If `file` is an archive on disk, sets `top` to the folder of its members. */
bool node_enter_archive(struct arena *arena, const struct node *file, struct node *top);

/* The content of one file of up to MAX_INDEX_MIB; empty if it cannot be read. */
struct bytes node_read(struct arena *arena, const struct node *file);

/* Adds the file, or all under the folder, as unloaded members at `path`. Ignored files are left
 * out. */
void node_collect(struct arena *arena, const struct node *node, const char *path,
                  member_list *members, struct budget *budget);

#endif
