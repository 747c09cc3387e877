/* A part's source in the store,
 * so that a unit can be named by one hash and run by another process. */
#ifndef MODEL_SOURCE_RECORD_H
#define MODEL_SOURCE_RECORD_H

#include "model/work.h"

/* Stores the files and sets unit->files and unit->source. */
bool source_record_put(struct arena *arena, const struct store *store,
                       const struct part_source *source, struct unit *unit, struct error *error);

/* All but `originals`, which have no bearing on a result. */
bool source_record_get(struct arena *arena, const struct store *store, const struct hash *hash,
                       struct part_source *source, struct error *error);

#endif
