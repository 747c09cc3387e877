#include "intake/identity/plan.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/identity/attempts.h"
#include "intake/identity/detect.h"
#include "intake/identity/folder_layout.h"
#include "intake/locate/survey.h"

#include <string.h>

struct planning {
    struct arena *arena; /* the plan's own */
    struct arena *lasting;
    platform_table platforms;
    const assignment_list *assignments;
    struct plan *plan;
    string_list exact_names; /* of every rubric's sources */
};

/* The folder that entries are being taken from. */
struct place {
    const char *origin;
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

static struct submission *add_student(struct planning *planning, const struct place *place,
                                      const claim_list *claims) {
    const struct claim *claim = claims->items;
    struct plan_entry *entry = add_entry(planning, place, claim->source, claim->id);
    struct submission *submission = entry->submission;
    submission->name = lasting_text(planning, claim->name);
    submission->platform = claim->platform;
    submission->platform_folder = lasting_text(planning, claim->folder);
    entry->in_download = true;
    entry->pieces = attempts_choose(planning->arena, claims, planning->lasting, submission);
    submission->nothing_given &= !place->damage;
    if (claim->platform->restore_names) {
        claim->platform->restore_names(planning->lasting, &entry->pieces, &planning->exact_names,
                                       submission);
    }
    return submission;
}

/* Adds the submissions of the platform that has the first of the claims, and takes those off. */
static void add_platform(struct planning *planning, const struct place *place,
                         const node_list *children, claim_list *claims) {
    SCOPED_ARENA(scratch);
    const struct platform *platform = claims->items[0].platform;
    submission_list added = {0};
    while (claims->count > 0 && claims->items[0].platform == platform) {
        claim_list own = {.items = claims->items};
        while (claims->count > 0 && claims_are_one_submission(own.items, claims->items)) {
            own.count++;
            *claims = (claim_list){claims->items + 1, claims->count - 1, 0};
        }
        VEC_PUSH(scratch, &added, add_student(planning, place, &own));
    }
    const struct node *index =
        platform->read_index ? nodes_find(children, platform->index_name) : NULL;
    if (index) {
        platform->read_index(planning->lasting, node_read(scratch, index), &added);
    }
}

/* Adds the students that a platform named among `children`, and gives the entries that are left. */
static node_list add_students(struct planning *planning, struct place place,
                              const node_list *children) {
    struct listing listing = platforms_list(planning->arena, planning->platforms, children);
    while (listing.claims.count > 0) {
        place.group = place.in_download ? place.group : planning->plan->groups++;
        add_platform(planning, &place, children, &listing.claims);
    }
    return listing.rest;
}

static bool is_download(const struct planning *planning, const node_list *children) {
    SCOPED_ARENA(scratch);
    return platforms_list(scratch, planning->platforms, children).is_download;
}

static void add_class(struct planning *planning, struct place place, const struct node *folder,
                      const node_list *children, bool download) {
    place.group = planning->plan->groups++;
    place.in_download = download;
    place.damage = folder->catalogue ? folder->catalogue->problem : NULL;
    node_list rest = download ? add_students(planning, place, children)
                              : layout_entries(planning->arena, children);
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
        node_list children = node_children(arena, &folder, NULL);
        node_list entries = layout_entries(arena, &children);
        bool download = is_download(planning, &children);
        if (download || layout_is_clones(planning->assignments, &children)) {
            add_class(planning, place, &folder, &children, download);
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
    node_list children = node_children(scratch, folder, NULL);
    if (is_download(planning, &children) ||
        !layout_is_one_submission(scratch, &assignments, folder, &strangers)) {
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
static node_list list_children(struct planning *planning, const struct node *folder,
                               const char **problem) {
    node_list children = node_children(planning->arena, folder, problem);
    bool repository = nodes_find(&children, ".git") != NULL;
    VEC_EACH (child, &children) {
        if (child->member.kind == MEMBER_SPECIAL && !repository) {
            *child = node_at(planning->arena, child->member.disk_path);
        }
    }
    return children;
}

/* Adds all in the submissions folder (the top), or in an assignment's folder in it. */
static bool add_folder(struct planning *planning, struct place place, const struct node *folder,
                       bool top, struct error *error) {
    if (add_if_one(planning, &place, folder)) {
        return true;
    }
    const char *problem = NULL;
    node_list children = list_children(planning, folder, &problem);
    if (problem) {
        return FAIL(error, STATUS_USAGE, "%s %s", folder->member.disk_path, problem);
    }
    place.origin = top ? "" : folder->name;
    size_t before = planning->plan->entries.count;
    node_list rest = add_students(planning, place, &children);
    place.among_students = planning->plan->entries.count > before;
    VEC_EACH (node, &rest) {
        const struct assignment *named = layout_assignment_named(planning->assignments, node->name);
        if (!top || !named || !node_is_folder(node)) {
            add_any(planning, &place, node);
        } else if (!place.fixed || place.fixed == named) {
            struct place inner = {.origin = "", .fixed = named};
            if (!add_folder(planning, inner, node, false, error)) {
                return false;
            }
        }
    }
    return true;
}

bool plan_make(struct arena *arena, const char *path, platform_table platforms,
               const assignment_list *assignments, const struct assignment *chosen,
               struct plan *plan, struct error *error) {
    struct planning planning = {.arena = arena_new(),
                                .lasting = arena,
                                .platforms = platforms,
                                .assignments = assignments,
                                .plan = plan};
    *plan = (struct plan){.groups = 1};
    VEC_PUSH(planning.arena, &plan->arenas, planning.arena);
    VEC_EACH (assignment, assignments) {
        VEC_EACH (part, &(*assignment)->parts) {
            strings_extend(planning.arena, &planning.exact_names, &part->sources);
        }
    }
    struct node top = node_at(planning.arena, path);
    struct place place = {.origin = "", .fixed = chosen};
    if (top.member.problem) {
        return FAIL(error, STATUS_USAGE, "%s %s", path, top.member.problem);
    }
    add_students(&planning, place, &(node_list){&top, 1, 0});
    bool left = plan->entries.count == 0;
    if (left && !node_is_folder(&top)) {
        add_any(&planning, &place, &top);
    } else if (left) {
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
