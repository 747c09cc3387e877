#include "harness/harness.h"

#include "build/precompiled.h"
#include "harness/suite.h"
#include "harness/ticket.h"
#include "model/source_record.h"
#include "sandbox/hidden.h"
#include "unit/course_faults.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const struct pending *)a)->unit->key.hex,
                  ((const struct pending *)b)->unit->key.hex);
}

/* Fails the units of a part in which the course's own code is at fault, and gives the rest. The
 * order of hashes mixes slow and quick parts, which keeps the estimate of time left honest. */
static pending_list choose_tickets(struct arena *arena, const struct harness *harness,
                                   const pending_list *list) {
    pending_list tickets = {0};
    bool sound = true;
    struct error error;
    VEC_EACH (pending, list) {
        if (pending == list->items || pending->unit->part != pending[-1].unit->part) {
            SCOPED_ARENA(scratch);
            sound = course_faults_check(scratch, &harness->sandbox, &pending->cohort->store,
                                        pending->unit->part, &(string_list){0}, &error);
        }
        if (sound) {
            VEC_PUSH(arena, &tickets, *pending);
        } else {
            unit_fail(arena, pending->unit, error.message);
        }
    }
    VEC_SORT(&tickets, compare_keys);
    return tickets;
}

static bool run_tickets(struct arena *arena, struct harness harness, const struct suite *suite,
                        const struct run_folder *run_folder, const char **other_output,
                        struct error *error) {
    const pending_list *tickets = suite->tickets;
    string_list hidden = {0};
    strings_extend(arena, &hidden, &harness.sandbox.hidden);
    hidden_add_libc_debugging(arena, &hidden);
    harness.sandbox.hidden = hidden;
    harness.sandbox.shared = run_folder->shared;
    precompiled_wants wants = {0};
    for (size_t number = 0; number < tickets->count; number++) {
        SCOPED_ARENA(scratch);
        const struct pending *pending = &tickets->items[number];
        struct part_source source;
        if (!ticket_write(suite_ticket_path(scratch, run_folder, number), &harness, pending,
                          error) ||
            !source_record_get(scratch, &pending->cohort->store, &pending->unit->source, &source,
                               error)) {
            return false;
        }
        precompiled_count(arena, pending->unit->part, &source, &wants);
    }
    precompiled_make(&harness.sandbox, &wants, harness.jobs);
    return suite_run(arena, run_folder, suite, other_output, error);
}

struct marking {
    const struct harness *harness;
    pending_list list;
    struct class_work *classes;
    size_t count;
};

static void show_so_far(const void *context) {
    const struct marking *marking = context;
    pid_t child = marking->harness->show_so_far ? fork() : -1;
    if (child == 0) {
        SCOPED_ARENA(arena);
        pending_break_off(arena, marking->harness, &marking->list, marking->classes,
                          marking->count);
        marking->harness->show_so_far(marking->harness->context);
        _exit(STATUS_OK);
    } else if (child > 0) {
        TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
    }
}

static void run_pending(struct arena *arena, const struct marking *marking) {
    const struct harness *harness = marking->harness;
    const pending_list *list = &marking->list;
    struct run_folder run_folder;
    struct error error;
    const char *other_output = "";
    bool ran = run_folder_start(arena, &run_folder, &error);
    pending_list tickets = ran ? choose_tickets(arena, harness, list) : *list;
    struct suite suite = {&tickets, harness->jobs, show_so_far, marking};
    ran = ran && tickets.count > 0 &&
          run_tickets(arena, *harness, &suite, &run_folder, &other_output, &error);
    for (size_t number = 0; number < tickets.count; number++) {
        const struct pending *pending = &tickets.items[number];
        if (!pending_recall(arena, harness, pending, pending->unit)) {
            unit_fail(arena, pending->unit,
                      ran ? suite_failure(arena, &run_folder, number, other_output)
                          : error.message);
        }
    }
    run_folder_stop(&run_folder);
}

void harness_mark(struct arena *arena, const struct harness *harness, struct class_work *classes,
                  size_t count) {
    pending_list list = pending_find(arena, harness, classes, count);
    if (list.count > 0 && harness->place == RUNS_HERE) {
        run_pending(arena, &(struct marking){harness, list, classes, count});
    } else {
        VEC_EACH (pending, &list) {
            unit_fail(arena, pending->unit, "there is no sandbox to run it in");
        }
    }
    pending_finish(arena, harness, &list, classes, count);
}
