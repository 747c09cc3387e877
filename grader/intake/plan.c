#include "intake/plan.h"

#include "base/encoding.h"
#include "intake/detect.h"
#include "intake/file_kinds.h"
#include "intake/folder_layout.h"
#include "intake/survey.h"

#include <string.h>

struct planning {
    struct arena *arena; /* the plan's own */
    struct arena *lasting;
    const assignment_list *assignments;
    struct plan *plan;
    string_list exact_names; /* of every rubric's sources */
};

/* The folder that entries are being taken from. */
struct place {
    const char *origin;
    const char *name; /* of the folder, if it is part of a download; else "" */
    const struct assignment *fixed;
    size_t group;
    bool in_download;
    bool among_students; /* a download was unpacked straight into it */
    const char *damage;  /* why its archive ends early, or NULL */
};

static const char *lasting_text(const struct planning *planning, const char *text) {
    return text && *text ? encoding_printable_line(planning->lasting, text) : NULL;
}

static struct plan_entry *add_entry(struct planning *planning, const struct place *place,
                                    const char *name, const char *id) {
    struct submission *submission = ARENA_NEW(planning->lasting, struct submission, 1);
    submission->id = lasting_text(planning, *id ? id : "unnamed");
    submission->origin = lasting_text(planning, path_join(planning->arena, place->origin, name));
    struct plan_entry entry = {
        .submission = submission,
        .fixed = place->fixed,
        .named = detect_from_name(planning->assignments, place->origin),
        .group = place->group,
        .in_download = place->in_download,
    };
    if (place->damage) {
        note_add(planning->lasting, &submission->notes, NOTE_ATTENTION,
                 "The download %s, so some of these files may be missing.", place->damage);
    }
    VEC_PUSH(planning->arena, &planning->plan->entries, entry);
    return VEC_LAST(&planning->plan->entries);
}

/* The assignments that something in this place can be. */
static assignment_list possible(const struct planning *planning, const struct place *place) {
    assignment_list fixed = {0};
    if (!place->fixed) {
        return *planning->assignments;
    }
    VEC_PUSH(planning->arena, &fixed, place->fixed);
    return fixed;
}

/* One submission, known by the name of its file or folder. */
static struct submission *add_named(struct planning *planning, const struct place *place,
                                    const struct node *node) {
    bool folder = node_is_folder(node);
    const char *id = folder ? node->name : name_bare(planning->arena, node->name);
    struct plan_entry *entry = add_entry(planning, place, node->name, id);
    struct submission *submission = entry->submission;
    const struct assignment *named = detect_from_name(planning->assignments, node->name);
    entry->named = named ? named : entry->named;
    assignment_list assignments = possible(planning, place);
    submission->unnamed =
        layout_names_nobody(&assignments, id) || layout_names_nobody(&assignments, node->name);
    if (submission->unnamed) {
        note_add(planning->lasting, &submission->notes,
                 place->among_students ? NOTE_ATTENTION : NOTE_INFO, "%s names no student.",
                 node->name);
    }
    /* A folder that names nobody may be one that the rubric asks for. */
    const char *path = folder && !submission->unnamed ? "" : node->name;
    VEC_PUSH(planning->arena, &entry->pieces, (struct piece){.node = *node, .path = path});
    return submission;
}

static void add_stray(struct planning *planning, const struct place *place,
                      const struct node *node) {
    struct submission *submission = add_named(planning, place, node);
    submission->unnamed = true;
    note_add(planning->lasting, &submission->notes, NOTE_ATTENTION,
             "%s is in the download but belongs to no student.", node->name);
}

struct claimed {
    struct claim claim;
    const char *name; /* of the node */
};

/* Canvas's names are checked too, in case its pattern was met by chance. */
static int compare_students(const struct claimed *a, const struct claimed *b) {
    int order = (int)a->claim.platform - (int)b->claim.platform;
    order = order ? order : strcmp(a->claim.id, b->claim.id);
    return order ? order
                 : strcmp(a->claim.name ? a->claim.name : "", b->claim.name ? b->claim.name : "");
}

static int compare_claimed(const void *a, const void *b) {
    int order = compare_students(a, b);
    return order ? order
                 : strcmp(((const struct claimed *)a)->name, ((const struct claimed *)b)->name);
}

static bool has_content(const struct piece *piece) {
    SCOPED_ARENA(scratch);
    const char *problem = NULL;
    if (!node_is_folder(&piece->node)) {
        return piece->role != PIECE_TYPED || piece->node.member.size != 0;
    }
    return node_children(scratch, &piece->node, &problem).count > 0 || problem;
}

static void add_pieces(struct arena *arena, const struct claimed *claims, size_t count,
                       enum piece_role role, piece_list *pieces) {
    for (size_t i = 0; i < count; i++) {
        VEC_EACH (piece, &claims[i].claim.pieces) {
            if (piece->role == role && has_content(piece)) {
                VEC_PUSH(arena, pieces, *piece);
            }
        }
    }
}

/* Lateness goes with the last upload, which is the attempt that counts. */
static bool latest_is_late(const struct claimed *claims, size_t count) {
    const struct claim *latest = &claims[0].claim;
    for (size_t i = 1; i < count; i++) {
        if (claims[i].claim.pieces.items[0].upload > latest->pieces.items[0].upload) {
            latest = &claims[i].claim;
        }
    }
    return latest->late;
}

static void add_student(struct planning *planning, const struct place *place,
                        const struct claimed *claims, size_t count) {
    struct arena *arena = planning->arena;
    const struct claim *claim = &claims[0].claim;
    struct plan_entry *entry = add_entry(planning, place, claims[0].name, claim->id);
    struct submission *submission = entry->submission;
    submission->name = lasting_text(planning, claim->name);
    submission->platform = claim->platform;
    submission->platform_folder = lasting_text(
        planning, claim->platform == PLATFORM_SAKAI ? path_join(arena, place->name, claim->folder)
                                                    : claim->folder);
    entry->in_download = true;
    add_pieces(arena, claims, count, PIECE_WORK, &entry->pieces);
    if (entry->pieces.count == 0) {
        add_pieces(arena, claims, count, PIECE_TYPED, &entry->pieces);
    }
    submission->nothing_given = entry->pieces.count == 0 && !place->damage;
    if (claim->platform == PLATFORM_CANVAS) {
        submission->said_late = latest_is_late(claims, count);
        entry->pieces = platform_latest_uploads(arena, &entry->pieces, &planning->exact_names,
                                                planning->lasting, &submission->notes);
    }
    add_pieces(arena, claims, count, PIECE_TIME, &entry->pieces);
}

/* Adds the students that a platform named among `entries`, and gives the entries that are left. */
static node_list add_students(struct planning *planning, struct place place,
                              const node_list *entries) {
    VEC(struct claimed) claims = {0};
    node_list rest = {0};
    VEC_EACH (node, entries) {
        struct claimed claimed = {.name = node->name};
        if (platform_claim(planning->arena, node, &claimed.claim)) {
            VEC_PUSH(planning->arena, &claims, claimed);
        } else {
            VEC_PUSH(planning->arena, &rest, *node);
        }
    }
    VEC_SORT(&claims, compare_claimed);

    for (size_t first = 0, end = 0; first < claims.count; first = end) {
        while (end < claims.count &&
               compare_students(&claims.items[first], &claims.items[end]) == 0) {
            end++;
        }
        bool new_platform = first == 0 || claims.items[first - 1].claim.platform !=
                                              claims.items[first].claim.platform;
        if (new_platform && !place.in_download) {
            place.group = planning->plan->groups++;
        }
        add_student(planning, &place, &claims.items[first], end - first);
    }
    return rest;
}

static void add_class(struct planning *planning, struct place place, const struct node *folder,
                      const node_list *entries, bool download) {
    place.group = planning->plan->groups++;
    place.in_download = download;
    place.damage = folder->catalogue ? folder->catalogue->problem : NULL;
    node_list rest = download ? add_students(planning, place, entries) : *entries;
    VEC_EACH (node, &rest) {
        if (download) {
            add_stray(planning, &place, node);
        } else {
            add_named(planning, &place, node);
        }
    }
    if (place.damage) {
        const char *name = folder->catalogue->archive.path;
        const char *damage = place.damage;
        place.damage = NULL;
        struct submission *lost =
            add_entry(planning, &place, "", name_bare(planning->arena, name))->submission;
        lost->unnamed = true;
        note_add(planning->lasting, &lost->notes, NOTE_WITHHOLDS,
                 "%s %s, so students may be missing; download it again.", name, damage);
    }
}

/* Looks through wrappers for a download or a folder of clones, and adds its students. */
static bool add_if_class(struct planning *planning, struct arena *arena, struct place place,
                         struct node node) {
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
        struct node folder = node;
        if (!node_is_folder(&node) && !node_enter_archive(arena, &node, &folder)) {
            return false;
        }
        place.origin = path_join(arena, place.origin, node.name);
        place.name = node_is_folder(&node) ? node.name : "";
        node_list children = node_children(arena, &folder, NULL);
        node_list entries = layout_entries(arena, &children);
        bool download = layout_is_download(&entries);
        if (download || layout_is_clones(planning->assignments, &children)) {
            add_class(planning, place, &folder, &entries, download);
            return true;
        }
        if (entries.count != 1) {
            return false;
        }
        node = entries.items[0];
    }
    return false;
}

static void add_any(struct planning *planning, const struct place *place, const struct node *node) {
    struct arena *arena = arena_new();
    if (add_if_class(planning, arena, *place, *node)) {
        VEC_PUSH(planning->arena, &planning->plan->arenas, arena);
    } else {
        arena_free(arena);
        add_named(planning, place, node);
    }
}

static bool add_if_one(struct planning *planning, const struct place *place,
                       const struct node *folder) {
    SCOPED_ARENA(scratch);
    string_list strangers = {0};
    assignment_list assignments = possible(planning, place);
    if (!layout_is_one_submission(scratch, &assignments, folder, &strangers)) {
        return false;
    }
    struct submission *submission = add_named(planning, place, folder);
    if (strangers.count > 0) {
        note_add(planning->lasting, &submission->notes,
                 submission->unnamed ? NOTE_ATTENTION : NOTE_INFO,
                 "%s was taken as one submission, including %s.", folder->name,
                 paths_in_words(scratch, &strangers));
    }
    return true;
}

/* A link here is the instructor's own, unless the folder may be a student's repository. */
static node_list list_entries(struct planning *planning, const struct node *folder,
                              const char **problem) {
    node_list children = node_children(planning->arena, folder, problem);
    bool repository = nodes_find(&children, ".git") != NULL;
    VEC_EACH (child, &children) {
        if (child->member.kind == MEMBER_SPECIAL && !repository) {
            *child = node_at(planning->arena, child->member.disk_path);
        }
    }
    return layout_entries(planning->arena, &children);
}

/* Adds all in the submissions folder (the top), or in an assignment's folder in it. */
static bool add_folder(struct planning *planning, struct place place, const struct node *folder,
                       bool top, struct error *error) {
    if (add_if_one(planning, &place, folder)) {
        return true;
    }
    const char *problem = NULL;
    node_list entries = list_entries(planning, folder, &problem);
    if (problem) {
        return FAIL(error, STATUS_USAGE, "%s %s", folder->member.disk_path, problem);
    }
    place.origin = top ? "" : folder->name;
    node_list rest = add_students(planning, place, &entries);
    place.among_students = rest.count < entries.count;
    VEC_EACH (node, &rest) {
        const struct assignment *named = layout_assignment_named(planning->assignments, node->name);
        if (!top || !named || !node_is_folder(node)) {
            add_any(planning, &place, node);
        } else if (!place.fixed || place.fixed == named) {
            struct place inner = {.origin = "", .name = "", .fixed = named};
            if (!add_folder(planning, inner, node, false, error)) {
                return false;
            }
        }
    }
    return true;
}

bool plan_make(struct arena *arena, const char *path, const assignment_list *assignments,
               const struct assignment *chosen, struct plan *plan, struct error *error) {
    struct planning planning = {
        .arena = arena_new(), .lasting = arena, .assignments = assignments, .plan = plan};
    *plan = (struct plan){.groups = 1};
    VEC_PUSH(planning.arena, &plan->arenas, planning.arena);
    VEC_EACH (assignment, assignments) {
        VEC_EACH (part, &(*assignment)->parts) {
            strings_extend(planning.arena, &planning.exact_names, &part->sources);
        }
    }
    struct node top = node_at(planning.arena, path);
    struct place place = {.origin = "", .name = "", .fixed = chosen};
    if (top.member.problem) {
        return FAIL(error, STATUS_USAGE, "%s %s", path, top.member.problem);
    }
    node_list left = add_students(&planning, place, &(node_list){&top, 1, 0});
    if (left.count > 0 && !node_is_folder(&top)) {
        add_any(&planning, &place, &top);
    } else if (left.count > 0) {
        const struct assignment *named = layout_assignment_named(assignments, top.name);
        place.fixed = chosen ? chosen : named;
        return add_folder(&planning, place, &top, true, error);
    }
    return true;
}

void plan_free(struct plan *plan) {
    /* The first arena holds the list. */
    for (size_t i = plan->arenas.count; i-- > 0;) {
        arena_free(plan->arenas.items[i]);
    }
    *plan = (struct plan){0};
}
