/* A worker's reply as tagged lines of Base64, which survive a login script that prints and can be
 * told from what SSH and parallel have to say. */
#ifndef CLUSTER_ARMOUR_H
#define CLUSTER_ARMOUR_H

#include "base/buffer.h"

struct bytes armour_wrap(struct arena *arena, struct bytes content);

enum armour_line {
    ARMOUR_OTHER, /* no part of a reply */
    ARMOUR_MORE,
    ARMOUR_END /* `content` now holds the whole */
};

/* Takes in one line, without its newline. A reply's first line empties `content`. */
enum armour_line armour_read(struct buffer *content, const char *line);

#endif
