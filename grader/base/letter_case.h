/* For comparing text without regard to the case of its letters. */
#ifndef BASE_LETTER_CASE_H
#define BASE_LETTER_CASE_H

#include "base/buffer.h"

/* A copy with its letters in one case. Every offset stays the same, so the few letters whose other
 * case has another size in UTF-8 are left alone, as are bytes that are not UTF-8. */
struct bytes letter_case_fold(struct arena *arena, struct bytes text);

#endif
