/* What `cgrade mutate` prints. */
#ifndef AUTHORING_MUTATION_TEXT_H
#define AUTHORING_MUTATION_TEXT_H

#include "authoring/mutation.h"

/* Adds the lines that no case reaches, and each survivor as "path:line: change". */
void mutation_list_survivors(struct buffer *text, const struct mutation *mutation);

/* Adds a table with a row of counts for each, and a second if any survivor has a memory finding. */
void mutation_tabulate(struct buffer *text, const struct mutation *mutations, size_t count);

#endif
