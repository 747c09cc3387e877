/* Tries every mutant of a part's reference solution, or of a known-right program, on the part's
 * cases. */
#ifndef AUTHORING_MUTATION_H
#define AUTHORING_MUTATION_H

#include "authoring/mutants.h"
#include "authoring/reach.h"

/* In the order in which they are decided. */
enum fate {
    FATE_UNREACHED, /* no case runs its line, so it is not built */
    FATE_NOT_COMPILING,
    FATE_CAUGHT,
    FATE_TIMED_OUT, /* caught, by the shortened CPU limit */
    FATE_FLAGGED,   /* passes every case, but with a memory finding that the reference lacks */
    FATE_IDENTICAL, /* no case notices, and optimised it is the very same program */
    FATE_SURVIVED,
};

struct mutation {
    const struct part *part;
    const char *name;   /* "sum", or "sum/by-recursion" for a known-right program */
    const char *origin; /* the source file or the folder that is mutated */
    struct part_source source;
    reach_list reach; /* empty if unknown; every line then counts as reached */
    mutant_list mutants;
    unsigned char *fates; /* an `enum fate` for each mutant */
};

/* Fails with STATUS_CHECK_FAILED unless the unchanged program passes every case. */
bool mutation_run(struct arena *arena, const struct workplace *place, struct mutation *mutation,
                  struct error *error);

#endif
