/* Compares what a program wrote with what was expected. */
#ifndef RUN_COMPARE_H
#define RUN_COMPARE_H

#include "model/result.h"

/* How output is compared with this file: as the part says, but byte for byte if it is binary. */
const struct comparison *compare_for_file(const struct comparison *comparison,
                                          const struct course_file *expected);

/* Whether they match; a mode past COMPARE_NUMBERS compares as COMPARE_LINES does. If not, sets all
 * of `difference` but its stream. */
bool compare_texts(struct arena *arena, const struct comparison *comparison, struct bytes expected,
                   struct bytes got, struct difference *difference);

#endif
