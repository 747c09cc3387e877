/* The results of a comparison, as files and on the terminal. */
#ifndef SIMILARITY_RESULTS_H
#define SIMILARITY_RESULTS_H

#include "similarity/similarity.h"

/* Writes similarity.json, similarity.html and similarity/ into `folder`. The pages of an earlier
 * run are removed. */
bool similarity_write(const struct similarity *similarity, const char *folder, struct error *error);

/* A few lines for the terminal, with the highest pairs. */
const char *similarity_summary(struct arena *arena, const struct similarity *similarity,
                               const char *folder);

#endif
