/* Units' results, on their way from the machine that made them to the one that reports. */
#ifndef CLUSTER_EXCHANGE_H
#define CLUSTER_EXCHANGE_H

#include "cluster/parcel.h"
#include "harness/harness.h"

/* Adds a marked unit's record and outputs, or the cause of its grader error. */
bool exchange_send(struct parcel *parcel, const struct store *store, const struct unit *unit,
                   struct error *error);

/* Checks the result that the parcel has under `key`, and makes it the unit's. Its outputs enter
 * the store, and so does its record, under unit->key, unless that is none. Fails with the cause of
 * the sender's grader error if there was one. */
bool exchange_receive(struct arena *arena, const struct parcel *parcel, const struct hash *key,
                      const struct store *store, struct unit *unit, struct error *error);

/* Fills in the unit from a record that the harness can use although its own sandbox would not have
 * made it: one that was received, or with hosts, any that this machine's tools made. */
bool exchange_recall(struct arena *arena, const struct harness *harness, const struct store *store,
                     struct unit *unit);

/* Sets cohort->sandbox to the weakest layer among its results, if it has any. */
void exchange_name_sandbox(struct class_work *cohort);

#endif
