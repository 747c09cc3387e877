/* Explains a part's failures once they have been judged, by running some of them again. It fills in
 * each `struct diagnosis` that it can, gives an unset value its origin, and completes the output of
 * a visible case that was cut off with text in its buffer. It changes nothing else, and cannot
 * fail. See docs/diagnosis.md. */
#ifndef DIAGNOSE_DIAGNOSE_H
#define DIAGNOSE_DIAGNOSE_H

#include "build/build.h"
#include "run/run.h"

/* False for a program that is right and has no finding but leaks, whose line says all. */
bool diagnose_has_work(const struct part_result *result);

/* `calls` has the runs of each case, as in kinds/kind.h. */
void diagnose_part(struct runner *runner, const struct build_subject *subject,
                   const struct build *build, const run_call_list *calls,
                   struct part_result *result);

#endif
