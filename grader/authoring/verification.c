#include "authoring/verification.h"

#include "authoring/constant.h"
#include "authoring/expectations.h"
#include "authoring/junk.h"
#include "authoring/margins.h"

enum {
    FEWEST_WRONG = 3
};

static void count_wrong(struct proof *proof, const struct part *part) {
    size_t wrong = 0;
    VEC_EACH (known, &part->known_programs) {
        wrong += !known->right;
    }
    if (wrong < FEWEST_WRONG) {
        proof_add(proof, PROOF_REMARK, "wrong/",
                  "holds %zu program%s; keep at least %d, with mistakes that students make", wrong,
                  text_plural(wrong), FEWEST_WRONG);
    }
}

static bool experiment(struct proof *proof, const struct workplace *place, const struct unit *idle,
                       const struct part_result *reference, struct error *error) {
    SCOPED_ARENA(arena);
    struct workbench bench;
    bool done = workbench_open(arena, place, &bench, error);
    if (done) {
        margins_check(proof, &bench, reference);
        done = junk_check(proof, &bench, error) && constant_check(proof, &bench, idle, error);
    }
    workbench_close(&bench);
    return done;
}

bool verification_run(struct proof *proof, const struct workplace *place,
                      const entrant_list *entrants, struct error *error) {
    const struct unit *idle = NULL;
    const struct part_result *reference = NULL;
    VEC_EACH (entrant, entrants) {
        if (entrant->unit->part == place->part) {
            expectations_check(proof, entrant, place->harness->tools != TOOLS_QUICK);
            idle = entrant->role == ENTRANT_IDLE ? entrant->unit : idle;
            reference = entrant->role == ENTRANT_REFERENCE ? &entrant->unit->result : reference;
        }
    }
    count_wrong(proof, place->part);
    return experiment(proof, place, idle, reference, error);
}
