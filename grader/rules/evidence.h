/* All that is known of a part's build and code. What costs a job is fetched when first wanted. */
#ifndef RULES_EVIDENCE_H
#define RULES_EVIDENCE_H

#include "build/build.h"
#include "model/inquiry.h"
#include "rules/call_graph.h"
#include "rules/outline.h"

/* Fill in the first five fields. */
struct evidence {
    struct arena *arena;
    struct runner *runner;
    const struct build_subject *subject;
    const struct build *build;
    struct error *error;
    bool failed; /* through a fault of ours, which `error` tells */

    const struct code_input *input; /* it and the next three are set by evidence_gather */
    struct code code;
    struct outline outline;
    const struct facts *facts; /* NULL if the program was not built or cannot be read */
    const struct call_graph *graph;
    bool traced;
};

void evidence_gather(struct evidence *evidence);
/* The part's Makefile, or NULL. */
const struct file *evidence_makefile(const struct evidence *evidence);

/* Whether the place is in a file that the student wrote. */
bool inquiry_is_students(const struct inquiry *inquiry, struct place place);
/* The call graph. If gcc cannot make one, it gives NULL and leaves the inquiry unsure. */
const struct call_graph *inquiry_graph(struct inquiry *inquiry);

#endif
