#include "authoring/mutation_text.h"
#include "cli/commands.h"
#include "cli/own_work.h"

#include <stdio.h>

typedef VEC(struct mutation) mutation_list;
typedef VEC(struct workplace) workplace_list;

/* The part's reference, or with --right each of its known-right programs. */
static workplace_list programs_of(struct arena *arena, struct workplace place, bool right) {
    workplace_list places = {0};
    if (!right && place.part->solution_folder) {
        VEC_PUSH(arena, &places, place);
    }
    VEC_EACH (known, &place.part->known_programs) {
        if (right && known->right) {
            place.right = known;
            VEC_PUSH(arena, &places, place);
        }
    }
    return places;
}

static bool allows_for_chance(const struct part *part) {
    VEC_EACH (test_case, &part->cases) {
        if (test_case->attempts > 1) {
            return true;
        }
    }
    return false;
}

static bool mutate_part(struct arena *arena, struct workplace part_place,
                        const struct options *options, mutation_list *done, struct error *error) {
    const char *part = part_place.part->name;
    if (allows_for_chance(part_place.part) && !options->part) {
        printf("%s is left out: its cases allow for chance; name it with --part to mutate it all "
               "the same.\n\n",
               part);
        return true;
    }
    workplace_list places = programs_of(arena, part_place, options->right);
    if (places.count == 0) {
        printf("%s is left out: it has no %s.\n\n", part,
               options->right ? "known-right program" : "reference solution");
    }
    VEC_EACH (place, &places) {
        struct buffer text = {.arena = arena};
        struct mutation mutation;
        if (!mutation_run(arena, place, &mutation, error)) {
            return false;
        }
        mutation_list_survivors(&text, &mutation);
        VEC_PUSH(arena, done, mutation);
        puts(buffer_text(&text));
        fflush(stdout);
    }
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
            struct workplace place = {&harness, &cohort->store, part, NULL};
            bool chosen = !options->part || text_equal(options->part, part->name);
            if (chosen && !mutate_part(arena, place, options, &done, error)) {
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
    .options = RUNNING_OPTIONS "assignment part right",
    .examples = "cgrade mutate homework-1\ncgrade mutate --part sort\ncgrade mutate --right",
    .run = run_mutate,
};
