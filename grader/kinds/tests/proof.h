/* Checks a part's unit tests before any student is marked by them. */
#ifndef KINDS_TESTS_PROOF_H
#define KINDS_TESTS_PROOF_H

#include "build/build.h"

/* Fails if the framework is missing, or if with the reference solution a test does not build, is
 * not run, or is one that discovery missed. With no reference, a sentence in `doubts` says that
 * this is unknown. For a part with no `tests`, it fails if a supplied file needs that key. */
bool tests_prove(struct runner *runner, const struct part *part, string_list *doubts,
                 struct error *error);

#endif
