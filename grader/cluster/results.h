/* Units' results in a transfer, on their way from a shard or host to the machine that reports. */
#ifndef CLUSTER_RESULTS_H
#define CLUSTER_RESULTS_H

#include "cluster/transfer.h"
#include "model/work.h"

/* Adds the record and outputs, or the cause of the grader error, of each unit of that shard. */
bool results_send(struct transfer *transfer, const struct class_work *cohort, long shard,
                  struct error *error);

/* What an unpacked manifest has for the unit, or NULL. */
const json_t *results_find(const json_t *manifest, const struct class_work *cohort,
                           const struct unit *unit);

/* Makes such an entry the unit's result, and records it under unit->key unless that is none. Fails
 * with the cause of the sender's grader error if there was one. */
bool results_receive(struct arena *arena, const json_t *entry, const struct store *store,
                     struct unit *unit, struct error *error);

#endif
