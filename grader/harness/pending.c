#include "harness/pending.h"

#include "records/prune.h"
#include "unit/keys.h"
#include "unit/unit_record.h"

#include <unistd.h>

bool pending_recall(struct arena *arena, const struct harness *harness,
                    const struct pending *pending, struct unit *unit) {
    enum sandbox_layer layer = harness->sandbox.layer;
    struct record_choice choice = {.own_layers = harness->place == RUNS_HERE ? 1U << layer
                                                 : harness->place == RUNS_ON_HOSTS
                                                     ? ~(1U << LAYER_NONE)
                                                     : 0,
                                   .only = harness->only_layer};
    choice.machines[layer] = pending->machine;
    unit->marked =
        unit_record_recall(arena, &pending->cohort->store, &choice, unit) &&
        (harness->undiagnosed || harness->place != RUNS_HERE || !unit->result.undiagnosed);
    return unit->marked;
}

/* The part's own begin at `first`. */
static void enlist(struct arena *arena, pending_list *list, size_t first, struct pending pending) {
    for (size_t i = first; i < list->count; i++) {
        if (hash_equal(&list->items[i].unit->key, &pending.unit->key)) {
            VEC_PUSH(arena, &list->items[i].twins, pending.unit);
            return;
        }
    }
    VEC_PUSH(arena, list, pending);
}

static void find_in_part(struct arena *arena, const struct harness *harness,
                         const struct class_work *cohort, size_t index, pending_list *list) {
    const struct part *part = &cohort->assignment->parts.items[index];
    struct hash machine = keys_machine(part, harness->sandbox.layer);
    size_t first = list->count;
    VEC_EACH (work, &cohort->works) {
        struct unit *unit = &work->units.items[index];
        bool wanted =
            work->selected && unit->shard == harness->shard && work_wants_part(cohort, part);
        if (unit_mark_if_missing(arena, unit)) {
            continue;
        }
        unit->key = keys_unit(part, &unit->source, harness->tools);
        /* A host is not told whose work it marks. */
        struct pending pending = {cohort, unit,
                                  work->submission ? work->submission->id : "a student",
                                  .machine = machine};
        if (wanted && harness->fresh && harness->place != RUNS_NOWHERE) {
            unlink(store_path(arena, &cohort->store, &unit->key));
        }
        if (!pending_recall(arena, harness, &pending, unit) && wanted) {
            enlist(arena, list, first, pending);
        }
    }
}

/* Before anything runs, so that what an interrupted run made is kept for the next. */
static void list_what_is_used(const struct class_work *cohort) {
    SCOPED_ARENA(arena);
    struct hasher subject;
    hasher_start(&subject, cohort->references ? "references" : "class");
    hasher_add_text(&subject, cohort->assignment->name);
    /* References that are only timed are a subject of their own. */
    hasher_add_text(&subject, cohort->references ? cohort->works.items[0].submission->id : NULL);
    string_list records = {0};
    string_list contents = {0};
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            VEC_PUSH(arena, &records, unit->key.hex);
            VEC_PUSH(arena, &contents, unit->source.hex);
            VEC_EACH (file, &unit->files) {
                VEC_PUSH(arena, &contents, file->content.hex);
            }
        }
    }
    struct hash name = hasher_finish(&subject);
    prune_list_run(&cohort->store, &name, &records, &contents);
}

pending_list pending_find(struct arena *arena, const struct harness *harness,
                          struct class_work *classes, size_t count) {
    pending_list list = {0};
    for (struct class_work *cohort = classes; cohort < classes + count; cohort++) {
        cohort->thorough = harness->tools != TOOLS_QUICK;
        cohort->sandbox =
            harness->place == RUNS_HERE ? sandbox_layer_names[harness->sandbox.layer] : NULL;
        for (size_t i = 0; i < cohort->assignment->parts.count; i++) {
            find_in_part(arena, harness, cohort, i, &list);
        }
        list_what_is_used(cohort);
    }
    return list;
}

/* Someone who was not asked for is left out unless all their work has records. */
static void leave_out_the_unmarked(struct class_work *cohort) {
    VEC_EACH (work, &cohort->works) {
        bool whole = true;
        VEC_EACH (unit, &work->units) {
            whole = whole && unit->marked;
        }
        VEC_EACH (unit, &work->units) {
            unit->marked = unit->marked && (whole || work->selected);
        }
    }
}

void pending_finish(struct arena *arena, const struct harness *harness, const pending_list *list,
                    struct class_work *classes, size_t count) {
    VEC_EACH (pending, list) {
        const char *cause = unit_fault(pending->unit);
        VEC_EACH (twin, &pending->twins) {
            if (cause || !pending_recall(arena, harness, pending, *twin)) {
                unit_fail(arena, *twin, cause ? cause : "its record went missing while marking");
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        leave_out_the_unmarked(&classes[i]);
        unit_record_name_sandbox(&classes[i]);
    }
}

void pending_break_off(struct arena *arena, const struct harness *harness, const pending_list *list,
                       struct class_work *classes, size_t count) {
    VEC_EACH (pending, list) {
        pending_recall(arena, harness, pending, pending->unit);
        VEC_EACH (twin, &pending->twins) {
            pending_recall(arena, harness, pending, *twin);
        }
    }
    for (size_t i = 0; i < count; i++) {
        VEC_EACH (work, &classes[i].works) {
            work->selected = false;
        }
        leave_out_the_unmarked(&classes[i]);
    }
}
