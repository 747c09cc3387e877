#include "score/total.h"

#include "score/parts.h"
#include "sheets/csv.h"

#include <math.h>

void total_move(struct total *total, const char *kind, double score, const char *reason) {
    double change = mark_tidy(score - total->score);
    if (change != 0) {
        VEC_PUSH(total->arena, &total->steps, (struct adjustment){kind, change, reason});
    }
    total->score = mark_tidy(score);
}

static void round_total(struct total *total, const struct policy *policy) {
    static const struct {
        double (*apply)(double);
        const char *words;
    } modes[] = {
        [ROUND_NEAREST] = {round, "to the nearest"},
        [ROUND_UP] = {ceil, "up to a multiple of"},
        [ROUND_DOWN] = {floor, "down to a multiple of"},
    };
    double steps = modes[policy->rounding].apply(mark_tidy(total->score / policy->round_to));
    total_move(total, "rounding", steps * policy->round_to,
               arena_format(total->arena, "rounded %s %s", modes[policy->rounding].words,
                            csv_number(total->arena, policy->round_to, false)));
}

void total_finish(struct total *total, const struct policy *policy,
                  const struct lateness *lateness) {
    total_move(total, "cap", fmax(0, total->score), "a mark is never below 0");
    total_move(total, "late", total->score * (100 - lateness->percent) / 100, lateness->reason);
    if (policy->has_cap) {
        total_move(total, "cap", fmin(total->score, policy->cap),
                   arena_format(total->arena, "the rubric allows at most %s",
                                csv_number(total->arena, policy->cap, false)));
    }
    if (policy->round_to > 0) {
        round_total(total, policy);
    }
}
