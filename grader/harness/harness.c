#include "harness/harness.h"

#include "build/precompiled.h"
#include "cluster/dispatch.h"
#include "cluster/exchange.h"
#include "harness/course_faults.h"
#include "harness/suite.h"
#include "harness/ticket.h"
#include "model/source_record.h"
#include "records/prune.h"
#include "sandbox/hidden.h"
#include "unit/keys.h"

#include <string.h>
#include <unistd.h>

#define FAULT "Grader error: "

struct marking {
    struct arena *arena;
    const struct harness *harness;
    pending_list pending;
    pending_list tickets; /* one for each distinct key among them */
};

void harness_fail_unit(struct arena *arena, struct unit *unit, const char *cause) {
    unit->marked = true;
    unit->result = result_without_runs(arena, unit->part, PART_GRADER_ERROR, VERDICT_GRADER_ERROR);
    note_add(arena, &unit->result.notes, NOTE_WITHHOLDS, FAULT "%s",
             text_replace(arena, cause, "\n", " "));
}

const char *harness_cause(const struct unit *unit) {
    const char *note = unit->result.notes.items[0].text;
    return note + (text_starts_with(note, FAULT) ? strlen(FAULT) : 0);
}

static bool runs_here(const struct harness *harness) {
    return !harness->hosts && !harness->runs_nothing;
}

static bool load_result(const struct marking *marking, struct pending pending) {
    struct unit *unit = pending.unit;
    const struct harness *harness = marking->harness;
    const struct store *store = &pending.cohort->store;
    bool ours =
        runs_here(harness) && ticket_find_result(marking->arena, store, &unit->key,
                                                 &pending.machine, unit->part, &unit->result);
    unit->sandbox = ours ? sandbox_layer_names[harness->sandbox.layer] : NULL;
    unit->marked = ours || exchange_recall(marking->arena, harness, store, unit);
    return unit->marked;
}

static void find_pending_of_part(struct marking *marking, const struct class_work *cohort,
                                 size_t index) {
    const struct part *part = &cohort->assignment->parts.items[index];
    struct hash machine = keys_machine(part, marking->harness->sandbox.layer);
    VEC_EACH (work, &cohort->works) {
        struct unit *unit = &work->units.items[index];
        bool wanted = work->selected && unit->shard == marking->harness->shard.number &&
                      work_wants_part(cohort, part);
        if (!*unit->source.hex) {
            unit->marked = true;
            unit->result = result_without_runs(marking->arena, part, PART_MISSING, VERDICT_NOT_RUN);
            continue;
        }
        unit->key = keys_unit(part, &unit->source, marking->harness->tools);
        struct pending pending = {cohort, unit, machine};
        if (wanted && marking->harness->fresh && !marking->harness->runs_nothing) {
            unlink(store_path(marking->arena, &cohort->store, &unit->key));
        }
        if (!load_result(marking, pending) && wanted) {
            VEC_PUSH(marking->arena, &marking->pending, pending);
        }
    }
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

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const struct pending *)a)->unit->key.hex,
                  ((const struct pending *)b)->unit->key.hex);
}

/* The order of hashes mixes slow and quick parts, which keeps the estimate of time left honest. */
static void choose_tickets(struct marking *marking) {
    VEC_SORT(&marking->pending, compare_keys);
    VEC_EACH (pending, &marking->pending) {
        if (marking->tickets.count == 0 ||
            compare_keys(pending, VEC_LAST(&marking->tickets)) != 0) {
            VEC_PUSH(marking->arena, &marking->tickets, *pending);
        }
    }
}

static bool write_tickets(const struct marking *marking, const struct run_folder *run_folder,
                          const struct sandbox_config *sandbox, precompiled_wants *wants,
                          struct error *error) {
    for (size_t number = 0; number < marking->tickets.count; number++) {
        SCOPED_ARENA(arena);
        const struct class_work *cohort = marking->tickets.items[number].cohort;
        const struct unit *unit = marking->tickets.items[number].unit;
        struct ticket ticket = {
            .course = path_absolute(arena, marking->harness->course),
            .assignment = cohort->assignment->name,
            .part = unit->part->name,
            .cpu_ms = unit->part->limits.cpu_ms,
            .wall_ms = unit->part->limits.wall_ms,
            .source = unit->source,
            .key = unit->key,
            .machine = marking->tickets.items[number].machine,
            .fresh = marking->harness->fresh,
            .tools = marking->harness->tools,
            .store.folder = path_absolute(arena, cohort->store.folder),
            .sandbox = *sandbox,
        };
        struct part_source source;
        if (!ticket_write(suite_ticket_path(arena, run_folder, number), &ticket, error) ||
            !source_record_get(arena, &cohort->store, &unit->source, &source, error)) {
            return false;
        }
        precompiled_count(marking->arena, unit->part, &source, wants);
    }
    return true;
}

static bool run_tickets(struct marking *marking, const struct run_folder *run_folder,
                        const char **other_output, struct error *error) {
    struct sandbox_config sandbox = {marking->harness->sandbox.layer,
                                     .shown = marking->harness->sandbox.shown,
                                     .shared = run_folder->shared};
    strings_extend(marking->arena, &sandbox.hidden, &marking->harness->sandbox.hidden);
    hidden_add_libc_debugging(marking->arena, &sandbox.hidden);
    precompiled_wants wants = {0};
    if (!write_tickets(marking, run_folder, &sandbox, &wants, error)) {
        return false;
    }
    precompiled_make(&sandbox, &wants);
    return suite_run(marking->arena, run_folder, marking->tickets.count, marking->harness->jobs,
                     other_output, error);
}

static void run_pending(struct marking *marking) {
    struct run_folder run_folder;
    struct error error;
    const char *other_output = "";
    bool ran = run_folder_start(marking->arena, &run_folder, &error);
    if (ran) {
        course_faults_screen(marking->arena, &marking->harness->sandbox, &marking->pending);
    }
    choose_tickets(marking);
    ran = ran && marking->tickets.count > 0 &&
          run_tickets(marking, &run_folder, &other_output, &error);
    size_t number = 0;
    VEC_EACH (pending, &marking->pending) {
        number += compare_keys(pending, &marking->tickets.items[number]) != 0;
        if (!load_result(marking, *pending)) {
            harness_fail_unit(marking->arena, pending->unit,
                              ran ? suite_failure(marking->arena, &run_folder, number, other_output)
                                  : error.message);
        }
    }
    run_folder_stop(&run_folder);
}

/* Before anything runs, so that what an interrupted run made is kept for the next. */
static void list_what_is_used(const struct class_work *cohort) {
    SCOPED_ARENA(arena);
    struct hasher subject;
    hasher_start(&subject, cohort->references ? "references" : "class");
    hasher_add_text(&subject, cohort->assignment->name);
    /* A reference that is marked alone, for its time, is a subject of its own. */
    bool alone = cohort->references && cohort->assignment->parts.count == 1;
    hasher_add_text(&subject, alone ? cohort->assignment->parts.items[0].name : NULL);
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

void harness_mark(struct arena *arena, const struct harness *harness, struct class_work *classes,
                  size_t count) {
    struct marking marking = {.arena = arena, .harness = harness};
    for (struct class_work *cohort = classes; cohort < classes + count; cohort++) {
        cohort->thorough = harness->tools != TOOLS_QUICK;
        cohort->sandbox = runs_here(harness) ? sandbox_layer_names[harness->sandbox.layer] : NULL;
        for (size_t i = 0; i < cohort->assignment->parts.count; i++) {
            find_pending_of_part(&marking, cohort, i);
        }
        list_what_is_used(cohort);
    }
    if (marking.pending.count > 0 && harness->hosts) {
        dispatch_mark(arena, harness, &marking.pending);
    } else if (marking.pending.count > 0 && runs_here(harness)) {
        run_pending(&marking);
    } else {
        VEC_EACH (pending, &marking.pending) {
            harness_fail_unit(arena, pending->unit, "there is no sandbox to run it in");
        }
    }
    for (size_t i = 0; i < count; i++) {
        leave_out_the_unmarked(&classes[i]);
        exchange_name_sandbox(&classes[i]);
    }
}
