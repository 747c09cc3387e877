/* The dates in a Moodle worksheet are in the language of whoever downloaded it. */
#ifndef SHEETS_MONTHS_H
#define SHEETS_MONTHS_H

#include "base/arena.h"

/* Turns "Montag, 15. März 2027, 14:05" into "15. march 2027 14:05". It knows Dutch, French, German,
 * Italian, Portuguese and Spanish. Other text, and a date that does not end in a time of the
 * 24-hour clock, comes back as it is. */
const char *months_to_english(struct arena *arena, const char *text);

#endif
