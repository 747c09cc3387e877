/* Units for a worker on another host, with all that they need, and the worker's reply. */
#ifndef CLUSTER_BATCH_H
#define CLUSTER_BATCH_H

#include "cluster/parcel.h"
#include "harness/harness.h"

#define BATCH_KIND "batch"
#define BATCH_REPLY_KIND "reply"

/* Packs `count` units of one class. `course` holds its assignment, as a course folder's files. */
bool batch_pack(struct arena *arena, const struct harness *harness, const file_list *course,
                const struct pending *units, size_t count, struct bytes *packed,
                struct error *error);

/* Opens a batch and gives the harness its Valgrind setting. It also hides what the sender hides,
 * which is here too if this is the sender's machine or shares its files. */
bool batch_open(struct arena *arena, struct bytes packed, struct harness *harness,
                struct parcel *batch, struct error *error);

/* Lays a batch out in harness->course, an empty folder, marks it and packs the reply. Fails if no
 * unit could be marked, since that points to the host; the reply then gives the causes. */
bool batch_mark(const struct parcel *batch, const struct harness *harness, struct bytes *reply,
                struct error *error);

#endif
