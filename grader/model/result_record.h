/* A part's result as a record in the store. */
#ifndef MODEL_RESULT_RECORD_H
#define MODEL_RESULT_RECORD_H

#include "base/json.h"
#include "model/result.h"

/* A new reference. */
json_t *result_to_json(const struct part_result *result);

/* False if it is not a result for this part's cases and rules. */
bool result_from_json(struct arena *arena, const json_t *record, const struct part *part,
                      struct part_result *result);

#endif
