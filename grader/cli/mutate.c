#include "authoring/mutation_text.h"
#include "cli/commands.h"
#include "cli/own_work.h"

#include <stdio.h>

typedef VEC(struct mutation) mutation_list;

/* NULL if it is to be mutated. */
static const char *why_left_out(const struct part *part, bool named) {
    VEC_EACH (test_case, &part->cases) {
        if (test_case->attempts > 1 && !named) {
            return "its cases allow for chance; name it with --part to mutate it all the same";
        }
    }
    return part->solution_folder ? NULL : "it has no reference solution";
}

static bool mutate_part(struct arena *arena, const struct workplace *place, bool named,
                        mutation_list *done, struct error *error) {
    struct buffer text = {.arena = arena};
    struct mutation mutation;
    const char *why = why_left_out(place->part, named);
    if (why) {
        buffer_format(&text, "%s is left out: %s.\n", place->part->name, why);
    } else if (mutation_run(arena, place, &mutation, error)) {
        mutation_list_survivors(&text, &mutation);
        VEC_PUSH(arena, done, mutation);
    } else {
        return false;
    }
    puts(buffer_text(&text));
    fflush(stdout);
    return true;
}

static bool run_mutate(struct arena *arena, const struct options *options, struct error *error) {
    class_list classes;
    struct harness harness;
    mutation_list done = {0};
    if (!own_work_prepare(arena, options, &classes, &harness, error)) {
        return false;
    }
    VEC_EACH (cohort, &classes) {
        VEC_EACH (part, &cohort->assignment->parts) {
            struct workplace place = {&harness, &cohort->store, part};
            bool named = text_equal(options->part, part->name);
            if ((named || !options->part) && !mutate_part(arena, &place, named, &done, error)) {
                return false;
            }
        }
    }
    if (done.count == 0) {
        return FAIL(error, STATUS_USAGE, "there is no part to mutate");
    }
    struct buffer table = {.arena = arena};
    mutation_tabulate(&table, done.items, done.count);
    fputs(buffer_text(&table), stdout);
    return true;
}

const struct command mutate_command = {
    .name = "mutate",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "List small changes to the reference solutions that no case notices",
    .options = RUNNING_OPTIONS "assignment part",
    .examples = "cgrade mutate homework-1\ncgrade mutate --part sort",
    .run = run_mutate,
};
