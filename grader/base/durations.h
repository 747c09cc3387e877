/* Lengths of time as people spell them. */
#ifndef BASE_DURATIONS_H
#define BASE_DURATIONS_H

#include <stdbool.h>

/* Reads "500ms", "1.5s", "10m", "1h 30min", "3 days" or "1 week". Only 0 needs no unit. False if
 * the text is anything else, or over ten years. */
bool duration_parse(const char *text, long *ms);

#endif
