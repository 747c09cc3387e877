/* What passes between machines: a gzipped tar of a JSON manifest and the content that it names by
 * hash. It is sealed, so one that is cut short or altered is refused. */
#ifndef CLUSTER_PARCEL_H
#define CLUSTER_PARCEL_H

#include "base/files.h"
#include "records/store.h"

struct parcel {
    struct arena *arena; /* holds the content */
    json_t *manifest;
    file_list content; /* each path is its hash */
};

void parcel_cleanup(struct parcel *parcel);
/* Declares a parcel whose manifest is released when it goes out of scope. */
#define SCOPED_PARCEL __attribute__((cleanup(parcel_cleanup))) struct parcel

/* Names the code that makes records. Only machines that agree on it can share work. */
struct hash parcel_build(void);

/* An empty parcel. `kind` says what it is for, such as "shard". */
struct parcel parcel_new(struct arena *arena, const char *kind);
/* The content is not copied. */
struct hash parcel_add(struct parcel *parcel, struct bytes content);
bool parcel_add_stored(struct parcel *parcel, const struct store *store, const struct hash *hash,
                       struct error *error);
bool parcel_pack(struct parcel *parcel, struct bytes *packed, struct error *error);

/* Opens one of this kind and build. A failure is a usage error that starts with `name`. */
bool parcel_open(struct arena *arena, struct bytes packed, const char *kind, const char *name,
                 struct parcel *parcel, struct error *error);
/* Of an opened parcel. False if `hex` is NULL or names nothing in it. */
bool parcel_get(const struct parcel *parcel, const char *hex, struct bytes *content);

#endif
