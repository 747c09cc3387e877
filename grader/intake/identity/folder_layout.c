#include "intake/identity/folder_layout.h"

#include "intake/archive/ignored_files.h"
#include "intake/file_kinds.h"
#include "intake/locate/matching.h"

#include <string.h>

bool layout_is_entry(const struct node *node) {
    size_t size = 0;
    bool hidden = *node->name == '.' && !name_is_archive(node->name);
    bool sheet = !node_is_folder(node) && name_is_sheet(node->name);
    return !hidden && !sheet && path_ignored(node->name, &size) == IGNORED_NOT;
}

node_list layout_entries(struct arena *arena, const node_list *children) {
    node_list entries = {0};
    VEC_EACH (child, children) {
        if (layout_is_entry(child)) {
            VEC_PUSH(arena, &entries, *child);
        }
    }
    return entries;
}

const struct assignment *layout_assignment_named(const assignment_list *assignments,
                                                 const char *name) {
    VEC_EACH (assignment, assignments) {
        if (name_equal((*assignment)->name, name)) {
            return *assignment;
        }
    }
    return NULL;
}

typedef bool part_test(struct arena *arena, const struct part *part, const char *name);

static bool any_part(const assignment_list *assignments, part_test *test, const char *name) {
    SCOPED_ARENA(scratch);
    VEC_EACH (assignment, assignments) {
        VEC_EACH (part, &(*assignment)->parts) {
            if (test(scratch, part, name)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_source_name(struct arena *arena, const struct part *part, const char *name) {
    return !part_has_patterns(part) && part_names_file(arena, part, name);
}

static bool is_folder_name(struct arena *arena, const struct part *part, const char *name) {
    (void)arena;
    return *part->folder && part_names_folder(part, name);
}

static bool is_top_folder_name(struct arena *arena, const struct part *part, const char *name) {
    return name_equal(name, arena_copy(arena, part->folder, strcspn(part->folder, "/")));
}

static bool is_any_name(struct arena *arena, const struct part *part, const char *name) {
    return is_top_folder_name(arena, part, name) || is_folder_name(arena, part, name);
}

bool layout_names_nobody(const assignment_list *assignments, const char *name) {
    static const char *const general[] = {"submission", "submissions", "main", "archive"};
    SCOPED_ARENA(scratch);
    const char *plain = name_plain(scratch, name);
    return text_index(general, COUNT_OF(general), plain) >= 0 ||
           layout_assignment_named(assignments, name) ||
           layout_assignment_named(assignments, plain) ||
           any_part(assignments, is_any_name, plain) || any_part(assignments, is_source_name, name);
}

static bool is_clone(const struct node *node) {
    SCOPED_ARENA(scratch);
    node_list children = node_children(scratch, node, NULL);
    return nodes_find(&children, ".git") != NULL;
}

bool layout_is_clones(const assignment_list *assignments, const node_list *children) {
    SCOPED_ARENA(scratch);
    node_list entries = layout_entries(scratch, children);
    size_t clones = 0;
    VEC_EACH (entry, &entries) {
        if (name_is_code(entry->name) || any_part(assignments, is_any_name, entry->name)) {
            return false;
        }
        clones += is_clone(entry);
    }
    return clones >= 2 && clones * 2 > entries.count && !nodes_find(children, ".git");
}

/* What a folder holds that speaks for one submission, or for many. */
struct signs {
    size_t parts;          /* sources and folders that a rubric names, and src/ */
    size_t support;        /* headers and Makefiles */
    bool repository;       /* .git or a README */
    string_list strangers; /* archives, and other folders with work in them */
    node_list sources;     /* the rest of the sources */
};

static bool holds_work(const struct node *folder, int depth) {
    SCOPED_ARENA(scratch);
    node_list children = node_children(scratch, folder, NULL);
    node_list entries = layout_entries(scratch, &children);
    VEC_EACH (entry, &entries) {
        if (name_is_code(entry->name) || name_is_archive(entry->name) ||
            (depth > 0 && holds_work(entry, depth - 1))) {
            return true;
        }
    }
    return false;
}

static bool is_parts_folder(const assignment_list *assignments, const struct node *folder) {
    static const char *const usual[] = {"src", "source", "include"};
    /* An assignment's own folder usually holds the class. */
    return !layout_assignment_named(assignments, folder->name) &&
           (text_index(usual, COUNT_OF(usual), folder->name) >= 0 ||
            any_part(assignments, is_any_name, folder->name));
}

static void read_sign(struct arena *arena, const assignment_list *assignments,
                      const struct node *entry, struct signs *signs) {
    const char *name = entry->name;
    if (node_is_folder(entry) && is_parts_folder(assignments, entry)) {
        signs->parts += holds_work(entry, 2);
    } else if (node_is_folder(entry) ? holds_work(entry, 3) : name_is_archive(name)) {
        VEC_PUSH(arena, &signs->strangers, name);
    } else if (entry->member.kind != MEMBER_FILE) {
        return;
    } else if (any_part(assignments, is_source_name, name)) {
        signs->parts++;
    } else if (name_is_source(name)) {
        VEC_PUSH(arena, &signs->sources, *entry);
    } else {
        signs->support += name_is_header(name) || name_equal(name, "Makefile") ||
                          name_equal(name, "CMakeLists.txt");
        signs->repository |= name_matches("README*", name);
    }
}

static struct linkage linkage_on_disk(struct arena *arena, const struct node *source) {
    struct member member = source->member;
    member.path = source->name;
    member_load_from_disk(arena, &member, &(struct budget){0});
    return linkage_read(arena, member.content);
}

/* How many separate programs the sources are. One that another needs is part of that, unless a
 * third defines the same things. */
static size_t count_programs(const node_list *sources) {
    enum {
        MOST_READ = 64
    };
    SCOPED_ARENA(arena);
    VEC(struct linkage) linkages = {0};
    size_t programs = 0;
    for (size_t i = 0; i < sources->count && i < MOST_READ; i++) {
        VEC_PUSH(arena, &linkages, linkage_on_disk(arena, &sources->items[i]));
    }
    VEC_EACH (linkage, &linkages) {
        bool needed = false;
        bool clashes = false;
        VEC_EACH (other, &linkages) {
            needed |= other != linkage && linkage_needs(other, linkage);
            clashes |= other != linkage && linkages_clash(other, linkage);
        }
        programs += linkage->main == MAIN_DEFINED || !needed || clashes;
    }
    return programs;
}

static bool is_one_program(const struct signs *signs, bool named) {
    size_t programs = count_programs(&signs->sources);
    size_t support = signs->support + signs->sources.count - programs;
    bool lone = programs == 1 && signs->repository && named;
    return programs > 0 && signs->strangers.count < support + lone && programs <= support + lone;
}

/* A repository whose only work is in the assignment's folder, laid out as the rubric asks. */
static bool wraps_parts(struct arena *arena, const assignment_list *assignments,
                        const node_list *entries, const struct signs *signs) {
    if (!signs->repository || signs->strangers.count != 1 || signs->sources.count > 0) {
        return false;
    }
    const struct node *inner = nodes_find(entries, signs->strangers.items[0]);
    string_list strangers = {0};
    return node_is_folder(inner) && layout_assignment_named(assignments, inner->name) &&
           layout_is_one_submission(arena, assignments, inner, &strangers);
}

bool layout_is_one_submission(struct arena *arena, const assignment_list *assignments,
                              const struct node *folder, string_list *strangers) {
    node_list children = node_children(arena, folder, NULL);
    node_list entries = layout_entries(arena, &children);
    struct signs signs = {.repository = nodes_find(&children, ".git") != NULL};
    if (entries.count == 1 && !node_is_folder(entries.items) &&
        layout_names_nobody(assignments, folder->name)) {
        return false;
    }
    VEC_EACH (entry, &entries) {
        read_sign(arena, assignments, entry, &signs);
    }
    if (wraps_parts(arena, assignments, &entries, &signs)) {
        return true;
    }
    *strangers = signs.strangers;
    if (signs.parts == 0) {
        return is_one_program(&signs, !layout_names_nobody(assignments, folder->name));
    }
    size_t others = signs.strangers.count + count_programs(&signs.sources);
    bool one = signs.parts + signs.support + signs.repository > others;
    VEC_EACH (source, &signs.sources) {
        if (others > signs.strangers.count) {
            VEC_PUSH(arena, strangers, source->name);
        }
    }
    return one;
}
