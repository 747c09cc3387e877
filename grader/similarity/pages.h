/* The overview of a comparison, and a page for each pair. */
#ifndef SIMILARITY_PAGES_H
#define SIMILARITY_PAGES_H

#include "similarity/similarity.h"

struct bytes pages_overview(struct arena *arena, const struct similarity *similarity);

/* Names only the two, so that it can be shown to them. */
struct bytes pages_pair(struct arena *arena, const struct similarity *similarity,
                        const struct listed_pair *listed);

/* A few words on how much the pair's score says. */
const char *pages_strength(const struct pair *pair);

#endif
