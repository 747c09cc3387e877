#include "intake/intake.h"

#include "intake/identity/crowding.h"
#include "intake/identity/detect.h"
#include "intake/identity/fetch.h"
#include "intake/locate/survey.h"

#include <string.h>

/* The files are read twice when the assignment has to be detected: each submission's depends on
 * what the others look like, and only one tree is held at a time. */
struct intake {
    struct arena *arena, *scratch;
    const assignment_list *assignments;
    struct plan plan;
    struct detection *detections; /* for each entry */
    size_t *votes;                /* for each group, one for each assignment and one for none */
    intake_visitor *visit;
    void *context;
    bool documents;
};

static size_t *votes_of(const struct intake *intake, const struct plan_entry *entry) {
    return &intake->votes[entry->group * (intake->assignments->count + 1)];
}

static bool detect_entry(void *context, size_t index, const struct tree *tree,
                         struct error *error) {
    (void)error;
    struct intake *intake = context;
    intake->detections[index] = detect_from_files(intake->scratch, intake->assignments, tree);
    size_t vote = detect_vote(intake->assignments, &intake->detections[index]);
    const struct plan_entry *entry = &intake->plan.entries.items[index];
    votes_of(intake, entry)[vote]++;
    intake->votes[vote] += entry->group != 0; /* the top folder holds the others */
    return true;
}

/* Says what the submission holds instead. */
static void note_no_source(struct arena *arena, const struct tree *tree, note_list *notes) {
    SCOPED_ARENA(scratch);
    intake_locate(scratch, &(struct assignment){.name = "any assignment"}, tree, arena, notes);
}

static void note_crowding(struct arena *arena, const struct plan_entry *entry,
                          const struct tree *tree) {
    SCOPED_ARENA(scratch);
    string_list paths = crowding_find(scratch, entry->fixed, tree);
    entry->submission->crowded = paths.count > 0;
    if (paths.count > 0) {
        note_add(arena, &entry->submission->notes, NOTE_ATTENTION,
                 "This looks like the work of several people, not of one: it has %s.",
                 paths_in_words(scratch, &paths));
    }
}

static bool visit_entry(void *context, size_t index, const struct tree *tree, struct error *error) {
    struct intake *intake = context;
    struct plan_entry *entry = &intake->plan.entries.items[index];
    struct submission *submission = entry->submission;
    if (!entry->fixed) {
        const struct detection *detection = &intake->detections[index];
        struct circumstances circumstances = {entry->named, entry->in_download,
                                              votes_of(intake, entry)};
        entry->fixed = detect_decide(intake->assignments, detection, &circumstances, intake->arena,
                                     &submission->notes);
        if (!entry->fixed && detection->fitting.count == 0) {
            note_no_source(intake->arena, tree, &submission->notes);
        }
    }
    note_crowding(intake->arena, entry, tree);
    return intake->visit(intake->context, submission, entry->fixed, tree, error);
}

static int compare_ids(const void *left, const void *right) {
    const struct plan_entry *a = left;
    const struct plan_entry *b = right;
    int order = strcmp(a->fixed ? a->fixed->name : "", b->fixed ? b->fixed->name : "");
    return order ? order : strcasecmp(a->submission->id, b->submission->id);
}

/* Leaves the entries in another order. */
static void note_collisions(struct intake *intake) {
    VEC_SORT(&intake->plan.entries, compare_ids);
    for (size_t i = 1; i < intake->plan.entries.count; i++) {
        const struct plan_entry *pair = &intake->plan.entries.items[i - 1];
        for (size_t j = 0; j < 2 && compare_ids(&pair[0], &pair[1]) == 0; j++) {
            note_add(intake->arena, &pair[j].submission->notes, NOTE_ATTENTION,
                     "Another submission has the same id, %s; this one is %s.",
                     pair[j].submission->id, pair[j].submission->origin);
        }
    }
}

static bool visit_plan(struct intake *intake, struct error *error) {
    const struct plan *plan = &intake->plan;
    intake->detections = ARENA_NEW(intake->scratch, struct detection, plan->entries.count);
    intake->votes =
        ARENA_NEW(intake->scratch, size_t, plan->groups * (intake->assignments->count + 1));
    if (!fetch_each(intake->arena, plan, false, detect_entry, intake, error)) {
        return false;
    }
    intake->plan.documents = intake->documents;
    if (!fetch_each(intake->arena, plan, true, visit_entry, intake, error)) {
        return false;
    }
    note_collisions(intake);
    return true;
}

static bool read_all(struct intake intake, const char *path, platform_table platforms,
                     const struct assignment *chosen, struct error *error) {
    SCOPED_ARENA(scratch);
    const assignment_list *assignments = intake.assignments;
    intake.scratch = scratch;
    chosen = !chosen && assignments->count == 1 ? assignments->items[0] : chosen;
    bool done =
        plan_make(intake.arena, path, platforms, assignments, chosen, &intake.plan, error) &&
        visit_plan(&intake, error);
    plan_free(&intake.plan);
    return done;
}

bool intake_each(struct arena *arena, const char *path, platform_table platforms,
                 const assignment_list *assignments, const struct assignment *chosen,
                 intake_visitor *visit, void *context, struct error *error) {
    struct intake intake = {arena, .assignments = assignments, .visit = visit, .context = context};
    return read_all(intake, path, platforms, chosen, error);
}

bool intake_each_with_documents(struct arena *arena, const char *path, platform_table platforms,
                                const assignment_list *assignments, const struct assignment *chosen,
                                intake_visitor *visit, void *context, struct error *error) {
    struct intake intake = {arena, .assignments = assignments, .visit = visit, .context = context,
                            .documents = true};
    return read_all(intake, path, platforms, chosen, error);
}
