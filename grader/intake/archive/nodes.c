#include "intake/archive/nodes.h"

#include "intake/archive/archives.h"
#include "intake/archive/ignored_files.h"
#include "intake/file_kinds.h"

#include <string.h>
#include <sys/stat.h>

enum {
    MAX_CATALOGUE_MIB = 128
};

static struct node node_on_disk(struct arena *arena, const char *path, const char *name) {
    bool escapes = false;
    struct node node = {.name = member_clean_path(arena, name, &escapes), .member.disk_path = path};
    node.name = *node.name ? node.name : "_"; /* a name of backslashes alone */
    struct stat status;
    if (lstat(path, &status) != 0) {
        node.member.problem = member_disk_problem(arena);
        return node;
    }
    node.member.size = status.st_size;
    node.member.kind = S_ISDIR(status.st_mode)   ? MEMBER_FOLDER
                       : S_ISREG(status.st_mode) ? MEMBER_FILE
                                                 : MEMBER_SPECIAL;
    return node;
}

struct node node_at(struct arena *arena, const char *path) {
    const char *resolved = path_absolute(arena, path);
    const char *name = path_name(path);
    bool unnamed = name[strspn(name, ".")] == '\0';
    return node_on_disk(arena, resolved, unnamed ? path_name(resolved) : name);
}

bool node_is_folder(const struct node *node) {
    return node->member.kind == MEMBER_FOLDER;
}

static node_list children_on_disk(struct arena *arena, const char *folder, const char **problem) {
    string_list names = {0};
    node_list children = {0};
    struct error error;
    if (!folder_list(arena, folder, &names, &error) && problem) {
        *problem = member_disk_problem(arena);
    }
    VEC_EACH (name, &names) {
        VEC_PUSH(arena, &children, node_on_disk(arena, path_join(arena, folder, *name), *name));
    }
    return children;
}

/* The child of `folder` that starts at the catalogue's member `first`. */
static struct node child_in_archive(struct arena *arena, const struct node *folder, size_t first) {
    const struct member *members = folder->catalogue->members.items;
    const char *rest = members[first].path + folder->prefix_size;
    size_t size = strcspn(rest, "/");
    struct node child = {
        .name = arena_copy(arena, rest, size),
        .member = members[first],
        .catalogue = folder->catalogue,
        .first = first,
        .end = first + 1,
        .prefix_size = folder->prefix_size + size + 1,
    };
    if (rest[size] == '/') {
        child.member = (struct member){.kind = MEMBER_FOLDER};
        while (child.end < folder->end &&
               strncmp(members[child.end].path, members[first].path, child.prefix_size) == 0) {
            child.end++;
        }
    }
    return child;
}

node_list node_children(struct arena *arena, const struct node *folder, const char **problem) {
    node_list children = {0};
    if (node_is_folder(folder) && !folder->catalogue) {
        return children_on_disk(arena, folder->member.disk_path, problem);
    }
    for (size_t at = folder->first; node_is_folder(folder) && at < folder->end;) {
        struct node child = child_in_archive(arena, folder, at);
        at = child.end;
        if (*child.name) {
            VEC_PUSH(arena, &children, child);
        }
    }
    return children;
}

const struct node *nodes_find(const node_list *nodes, const char *name) {
    VEC_EACH (node, nodes) {
        if (name_equal(node->name, name)) {
            return node;
        }
    }
    return NULL;
}

static int compare_catalogued(const void *left, const void *right) {
    const struct member *a = left;
    const struct member *b = right;
    int order = strcmp(a->path, b->path);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* What is ignored is listed by its top name alone. Gives the memory that the member takes. */
static size_t catalogue_add(struct arena *arena, member_list *members, struct member member) {
    size_t size = strlen(member.path);
    bool ignored = path_ignored(member.path, &size) != IGNORED_NOT;
    bool repeats = ignored && members->count > 0 &&
                   strncmp(VEC_LAST(members)->path, member.path, size) == 0 &&
                   text_equal(VEC_LAST(members)->path + size, "/");
    if (size == 0 || repeats) {
        return 0;
    }
    member.kind = ignored ? MEMBER_FOLDER : member.kind;
    member.path = arena_format(arena, "%.*s%s", (int)size, member.path,
                               member.kind == MEMBER_FOLDER ? "/" : "");
    member.target = arena_strdup(arena, member.target);
    VEC_PUSH(arena, members, member);
    return sizeof member + size + (member.target ? strlen(member.target) : 0);
}

static void catalogue_read(struct arena *arena, struct catalogue *catalogue) {
    struct budget budget = {.handed_in = catalogue->archive.size};
    struct archive_cursor *cursor = cursor_open(arena, &catalogue->archive);
    size_t used = 0;
    for (bool more = true; more;) {
        SCOPED_ARENA(scratch);
        struct member member;
        more = cursor_next(scratch, cursor, &member, &budget);
        used += more ? catalogue_add(arena, &catalogue->members, member) : 0;
        if (used > (size_t)MAX_CATALOGUE_MIB * MEBIBYTE) {
            budget_refuse(arena, &budget, "more than %d MiB of names", MAX_CATALOGUE_MIB);
        }
    }
    catalogue->problem = budget.refusal
                             ? arena_format(arena, "is past a limit: it has %s", budget.refusal)
                             : cursor_problem(cursor);
    cursor_close(cursor);
    VEC_SORT(&catalogue->members, compare_catalogued);
}

bool node_enter_archive(struct arena *arena, const struct node *file, struct node *top) {
    if (file->catalogue || file->member.kind != MEMBER_FILE) {
        return false;
    }
    struct catalogue *catalogue = ARENA_NEW(arena, struct catalogue, 1);
    catalogue->archive = file->member;
    catalogue->archive.path = file->name;
    member_load_from_disk(arena, &catalogue->archive, &(struct budget){0});
    if (catalogue->archive.kind != MEMBER_ARCHIVE) {
        return false;
    }
    catalogue_read(arena, catalogue);
    *top = (struct node){.name = file->name,
                         .member.kind = MEMBER_FOLDER,
                         .catalogue = catalogue,
                         .end = catalogue->members.count};
    return true;
}

static void load_from_archive(struct arena *arena, const struct member *archive,
                              struct member *member, struct budget *budget) {
    struct archive_cursor *cursor = cursor_open(arena, archive);
    bool reached = true;
    for (size_t position = 0; reached && position <= member->position; position++) {
        SCOPED_ARENA(scratch);
        reached = cursor_next(scratch, cursor, &(struct member){0},
                              &(struct budget){.handed_in = archive->size});
    }
    if (reached) {
        cursor_load(arena, cursor, member, budget);
    }
    cursor_close(cursor);
}

struct bytes node_read(struct arena *arena, const struct node *file) {
    struct member member = file->member;
    struct budget budget = {.kept_mib = MAX_INDEX_MIB};
    member.path = file->name;
    if (member.kind == MEMBER_FILE && file->catalogue) {
        load_from_archive(arena, &file->catalogue->archive, &member, &budget);
    } else if (member.kind == MEMBER_FILE) {
        member_load_from_disk(arena, &member, &budget);
    }
    bool read = member.kind == MEMBER_FILE && member.content.data && !member.problem;
    return read ? member.content : bytes_of("");
}

/* A hard link names its target from the archive's top; members are named from the student's. */
static const char *rebase_target(struct arena *arena, const struct member *link, const char *path) {
    const char *end = link->path + strlen(link->path);
    const char *new_end = path + strlen(path);
    while (end > link->path && new_end > path && end[-1] == new_end[-1]) {
        end--;
        new_end--;
    }
    size_t size = (size_t)(end - link->path);
    if (strncmp(link->target, link->path, size) != 0) {
        return "";
    }
    return arena_format(arena, "%.*s%s", (int)(new_end - path), path, link->target + size);
}

void node_collect(struct arena *arena, const struct node *node, const char *path,
                  member_list *members, struct budget *budget) {
    if (!budget_count_file(arena, budget, path)) {
        return;
    }
    struct member member = node->member;
    member.target = member.target ? rebase_target(arena, &member, path) : NULL;
    member.path = path;
    node_list children = node_children(arena, node, &member.problem);
    if (!node_is_folder(node) || member.problem) {
        VEC_PUSH(arena, members, member);
    }
    VEC_EACH (child, &children) {
        size_t size = 0;
        enum ignored ignored = path_ignored(child->name, &size);
        const char *inner = path_join(arena, path, child->name);
        if (ignored == IGNORED_GENERATED) {
            VEC_PUSH(arena, members, (struct member){.path = inner, .kind = MEMBER_GENERATED});
        } else if (ignored == IGNORED_NOT) {
            node_collect(arena, child, inner, members, budget);
        }
    }
}
