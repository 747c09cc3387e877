#include "intake/archive/unpack.h"

#include "intake/archive/archives.h"
#include "intake/archive/ignored_files.h"
#include "intake/file_kinds.h"

#include <string.h>

enum {
    MAX_NOTES_OF_A_LEVEL = 10
};

struct unpacking {
    struct arena *arena, *notes_arena;
    struct budget *budget;
    note_list *notes;
    size_t note_counts[NOTE_WITHHOLDS + 1];
    member_list placed; /* at their paths in the tree; `position` is the order of arrival */
    struct tree tree;
};

/* The members of one folder or archive. */
struct level {
    member_list members;
    const char *folder; /* where they go in the tree */
    int nesting;
    enum note_level damage; /* what an unreadable member means for the mark */
};

static void note_member(struct unpacking *unpacking, enum note_level level, const char *path,
                        const char *what) {
    if (unpacking->note_counts[level]++ < MAX_NOTES_OF_A_LEVEL) {
        note_add(unpacking->notes_arena, unpacking->notes, level, "%s %s.", path, what);
    } else {
        note_add(unpacking->notes_arena, unpacking->notes, level, "More files have such faults.");
    }
}

/* Leaving out a file matters if it may be code. */
static enum note_level level_for(const char *path) {
    return name_is_code(path) || name_is_archive(path) ? NOTE_ATTENTION : NOTE_INFO;
}

/* By path, and then so that the one that counts comes last. */
static int compare_members(const void *left, const void *right) {
    const struct member *a = left;
    const struct member *b = right;
    int order = strcmp(a->path, b->path);
    order = order ? order : b->escapes - a->escapes;
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* Of several members with the path, a link means the last that came before it. */
static const struct member *find_target(const member_list *sorted, const struct member *link) {
    size_t low = 0;
    for (size_t high = sorted->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const struct member *member = &sorted->items[middle];
        int order = strcmp(member->path, link->target);
        if (order < 0 || (order == 0 && member->position < link->position)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 && text_equal(sorted->items[low - 1].path, link->target)
               ? &sorted->items[low - 1]
               : NULL;
}

/* tar stores a file's second name as a link, which only ever means another member here. */
static void resolve_hard_links(struct arena *arena, member_list *members) {
    member_list targets = {0};
    VEC_EACH (member, members) {
        if (member->kind != MEMBER_HARD_LINK) {
            VEC_PUSH(arena, &targets, *member);
        }
    }
    VEC_SORT(&targets, compare_members);
    VEC_EACH (link, members) {
        const struct member *target =
            link->kind == MEMBER_HARD_LINK ? find_target(&targets, link) : NULL;
        if (target) {
            link->kind = target->kind;
            link->content = target->content;
        }
    }
}

/* Reads the members, and gives what is wrong with the archive or NULL. */
static const char *read_archive(struct unpacking *unpacking, const struct member *archive,
                                member_list *members) {
    struct arena *arena = unpacking->arena;
    struct archive_cursor *cursor = cursor_open(arena, archive);
    const char *problem = NULL;
    const char *last_generated = NULL;
    for (bool more = true; more;) {
        SCOPED_ARENA(scratch);
        struct member member;
        size_t size = 0;
        more = cursor_next(scratch, cursor, &member, unpacking->budget);
        enum ignored ignored = more ? path_ignored(member.path, &size) : IGNORED_LEFTOVER;
        if (ignored == IGNORED_GENERATED) {
            member = (struct member){.path = arena_copy(scratch, member.path, size),
                                     .kind = MEMBER_GENERATED};
        }
        if (ignored == IGNORED_LEFTOVER || member.kind == MEMBER_FOLDER ||
            text_equal(member.path, last_generated) ||
            !budget_count_file(arena, unpacking->budget, member.path)) {
            continue;
        }
        member.path = arena_strdup(arena, member.path);
        member.target = arena_strdup(arena, member.target);
        last_generated = ignored == IGNORED_GENERATED ? member.path : last_generated;
        if (member.kind == MEMBER_FILE) {
            cursor_load(arena, cursor, &member, unpacking->budget);
        }
        if (member.problem) {
            problem = problem ? problem : member.problem;
        } else {
            VEC_PUSH(arena, members, member);
        }
    }
    problem = problem ? problem : cursor_problem(cursor);
    cursor_close(cursor);
    return problem;
}

static void place_level(struct unpacking *unpacking, struct level *level);

/* An archive that is all there is to mark opens in place. Any other opens as a folder of its own
 * name, so that a stale copy of the work never passes for the work. */
static void place_archive(struct unpacking *unpacking, const struct level *outer,
                          const struct member *archive, bool alone) {
    struct arena *arena = unpacking->arena;
    if (outer->nesting == MAX_NESTING) {
        budget_refuse(arena, unpacking->budget, "archives nested more than %d deep", MAX_NESTING);
        return;
    }
    struct level inner = {
        .folder = alone ? path_folder(arena, archive->path) : archive->path,
        .nesting = outer->nesting + 1,
        .damage = outer->damage,
    };
    const char *problem = read_archive(unpacking, archive, &inner.members);
    if (problem && !unpacking->budget->refusal) {
        note_member(unpacking, outer->damage, archive->path, problem);
    } else if (inner.members.count == 0 && alone && !unpacking->budget->refusal) {
        note_member(unpacking, outer->damage, archive->path, "is empty");
    }
    place_level(unpacking, &inner);
}

static void place_file(struct unpacking *unpacking, struct member member) {
    struct budget path_only = {0};
    if (!budget_count_file(unpacking->arena, &path_only, member.path)) {
        budget_refuse(unpacking->arena, unpacking->budget, "%s", path_only.refusal);
    } else if (member.kind == MEMBER_SPECIAL || member.kind == MEMBER_HARD_LINK) {
        note_member(unpacking, level_for(member.path), member.path,
                    "is a link or a special file, and was not followed");
    } else {
        if (member.kind != MEMBER_FILE && name_is_code(member.path)) {
            note_member(unpacking, NOTE_ATTENTION, member.path,
                        member.kind == MEMBER_GENERATED ? "is a compiled file, not source code"
                                                        : "is a document, not source code");
        }
        member.position = unpacking->placed.count;
        VEC_PUSH(unpacking->arena, &unpacking->placed, member);
    }
}

/* A hard link costs an archive no space, but its content is handled again. */
static void charge_hard_link(struct unpacking *unpacking, const struct member *link) {
    struct budget *budget = unpacking->budget;
    if (link->kind == MEMBER_FILE &&
        (budget->code += (int64_t)link->content.size) > (int64_t)MAX_CODE_MIB * MEBIBYTE) {
        budget_refuse(unpacking->arena, budget, "more than %d MiB of code and linked files",
                      MAX_CODE_MIB);
    }
}

static void place_level(struct unpacking *unpacking, struct level *level) {
    resolve_hard_links(unpacking->arena, &level->members);
    size_t archives = 0;
    bool has_source = false;
    VEC_EACH (member, &level->members) {
        archives += member->kind == MEMBER_ARCHIVE;
        has_source |= member->kind == MEMBER_FILE && name_is_source(member->path);
    }
    enum note_level damage = level->damage;
    level->damage = has_source ? NOTE_ATTENTION : damage;
    for (size_t i = 0; i < level->members.count && !unpacking->budget->refusal; i++) {
        struct member member = level->members.items[i];
        member.path = path_join(unpacking->arena, level->folder, member.path);
        if (member.escapes) {
            note_member(unpacking, NOTE_ATTENTION, member.path,
                        "had a path that leads outside its archive, and was kept inside");
        }
        if (member.target) {
            charge_hard_link(unpacking, &member);
        }
        if (member.problem) {
            note_member(unpacking, damage, *member.path ? member.path : "The folder",
                        member.problem);
        } else if (member.kind == MEMBER_ARCHIVE) {
            place_archive(unpacking, level, &member, archives == 1 && !has_source);
        } else {
            place_file(unpacking, member);
        }
    }
}

static void add_to_tree(struct unpacking *unpacking, const struct member *member) {
    struct tree *tree = &unpacking->tree;
    if (member->kind == MEMBER_GENERATED) {
        VEC_PUSH(unpacking->arena, &tree->generated, member->path);
        return;
    }
    bool kept = member->kind == MEMBER_FILE;
    VEC_PUSH(unpacking->arena, &tree->files,
             (struct file){member->path, kept ? member->content : bytes_of("")});
    if (!kept) {
        VEC_PUSH(unpacking->arena, &tree->unread, member->path);
    }
    if (member->kind == MEMBER_DOCUMENT && member->content.size > 0) {
        VEC_PUSH(unpacking->arena, &tree->documents, (struct file){member->path, member->content});
    }
}

static void drop_repeats(struct unpacking *unpacking) {
    VEC_SORT(&unpacking->placed, compare_members);
    VEC_EACH (member, &unpacking->placed) {
        if (member == VEC_LAST(&unpacking->placed) || !text_equal(member->path, member[1].path)) {
            add_to_tree(unpacking, member);
        } else if (!bytes_equal(member->content, member[1].content)) {
            note_member(unpacking, level_for(member->path), member->path,
                        "is there more than once, with different content; the last was taken");
        }
    }
}

/* No disk could hold a file and a folder of one name. */
static void drop_files_named_as_folders(struct unpacking *unpacking) {
    file_list kept = {0};
    VEC_EACH (file, &unpacking->tree.files) {
        const char *folder = arena_format(unpacking->arena, "%s/", file->path);
        if (files_starting_with(&unpacking->tree.files, folder).count == 0) {
            VEC_PUSH(unpacking->arena, &kept, *file);
        } else if (file->content.size > 0) {
            note_member(unpacking, level_for(file->path), file->path,
                        "is both a file and a folder; the folder was taken");
        }
    }
    unpacking->tree.files = kept;
}

struct tree unpack_tree(struct arena *arena, const member_list *members, struct budget *budget,
                        struct arena *notes_arena, note_list *notes) {
    struct unpacking unpacking = {
        .arena = arena, .notes_arena = notes_arena, .budget = budget, .notes = notes};
    VEC_EACH (member, members) {
        if (member->kind == MEMBER_ARCHIVE) {
            budget->handed_in += member->disk_path ? member->size : (int64_t)member->content.size;
        }
    }
    place_level(&unpacking, &(struct level){*members, "", 0, NOTE_WITHHOLDS});
    if (budget->refusal) {
        note_add(notes_arena, notes, NOTE_WITHHOLDS,
                 "The submission is past a limit and was not read: it has %s.", budget->refusal);
        return (struct tree){0};
    }
    drop_repeats(&unpacking);
    drop_files_named_as_folders(&unpacking);
    return unpacking.tree;
}
