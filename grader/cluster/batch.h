/* Units for a worker on another host, with all that they need, and the worker's reply. */
#ifndef CLUSTER_BATCH_H
#define CLUSTER_BATCH_H

#include "harness/harness.h"

/* Packs `count` units of one class. `course` is the bundle_course of its assignment. */
bool batch_pack(struct arena *arena, const struct harness *harness, const file_list *course,
                const struct pending *units, size_t count, struct bytes *packed,
                struct error *error);

/* Lays a batch out in harness->course, a new folder, as a class to mark. The harness gets the
 * sender's tools, and hides what the sender hides, which may be on this machine too. */
bool batch_unpack(struct arena *arena, struct bytes packed, struct harness *harness,
                  struct class_work *cohort, struct error *error);

/* Prints the marked class's results. Fails if none could be marked, which points to the host. */
bool batch_reply(struct arena *arena, const struct class_work *cohort, struct error *error);

/* Finds the reply among whatever a login script printed, and gives what transfer_unpack does. */
json_t *batch_read_reply(struct bytes printed, const struct store *store, struct error *error);

#endif
