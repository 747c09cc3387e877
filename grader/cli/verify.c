#include "authoring/verification.h"
#include "cli/commands.h"
#include "cli/own_work.h"

#include <stdio.h>

struct tally {
    size_t parts, remarks, failures;
    struct buffer failure_list;
};

static bool enter_all(struct arena *arena, const class_list *classes, entrant_list *entrants,
                      struct error *error) {
    VEC_EACH (cohort, classes) {
        VEC_EACH (part, &cohort->assignment->parts) {
            if (work_wants_part(cohort, part) &&
                !entrants_add(arena, cohort, part, entrants, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool verify_part(const struct class_work *cohort, const struct workplace *place,
                        const entrant_list *entrants, struct tally *tally, struct error *error) {
    SCOPED_ARENA(arena);
    struct proof proof = {.arena = arena};
    struct buffer text = {.arena = arena};
    const char *name = arena_format(arena, "%s/%s", cohort->assignment->name, place->part->name);
    bool done = verification_run(&proof, place, entrants, error);
    proof_lay_out(&text, &proof, PROOF_OK, "");
    printf("\n%s\n%s", name, buffer_text(&text));
    fflush(stdout);
    proof_lay_out(&tally->failure_list, &proof, PROOF_FAILED, arena_format(arena, "%s, ", name));
    tally->parts++;
    tally->remarks += proof_count(&proof, PROOF_REMARK);
    tally->failures += proof_count(&proof, PROOF_FAILED);
    return done;
}

static bool conclude(const struct tally *tally, const entrant_list *entrants, struct error *error) {
    if (tally->failures == 0) {
        printf("\nVerified %zu part%s, with %zu remark%s.\n", tally->parts,
               text_plural(tally->parts), tally->remarks, text_plural(tally->remarks));
        return true;
    }
    enum status status = STATUS_CHECK_FAILED;
    VEC_EACH (entrant, entrants) {
        status = entrant->unit->result.status == PART_GRADER_ERROR ? STATUS_GRADER_ERROR : status;
    }
    printf("\nTo put right:\n%s", buffer_text(&tally->failure_list));
    fflush(stdout);
    return FAIL(error, status, "%zu check%s failed", tally->failures, text_plural(tally->failures));
}

static bool run_verify(struct arena *arena, const struct options *options, struct error *error) {
    class_list classes;
    struct harness harness;
    entrant_list entrants = {0};
    struct tally tally = {.failure_list.arena = arena};
    if (!own_work_prepare(arena, options, &classes, &harness, error) ||
        !enter_all(arena, &classes, &entrants, error)) {
        return false;
    }
    entrants_mark(arena, &harness, &entrants);
    VEC_EACH (cohort, &classes) {
        VEC_EACH (part, &cohort->assignment->parts) {
            struct workplace place = {&harness, &cohort->store, part, NULL};
            if (work_wants_part(cohort, part) &&
                !verify_part(cohort, &place, &entrants, &tally, error)) {
                return false;
            }
        }
    }
    return conclude(&tally, &entrants, error);
}

const struct command verify_command = {
    .name = "verify",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "Prove an assignment on its reference, wrong and right programs before it goes out",
    .options = RUNNING_OPTIONS "assignment part",
    .examples = "cgrade verify\ncgrade verify homework-1 --valgrind off",
    .run = run_verify,
};
