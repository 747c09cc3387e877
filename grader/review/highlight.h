/* Source as lines of coloured pieces. */
#ifndef REVIEW_HIGHLIGHT_H
#define REVIEW_HIGHLIGHT_H

#include "base/json.h"

/* A new array with an array for each line, in which a style and its text take turns. The styles are
 * "keyword", "literal", "directive", "comment" and "". `text` is printable, and is coloured only if
 * `name` is that of C or C++. */
json_t *highlight_lines(const char *name, struct bytes text);

#endif
