/* The cache under OUT: content by its hash, and records by the hash of all that decides them.
 * Writes are atomic, so any number of runs can share a store. What is damaged reads as missing. */
#ifndef RECORDS_STORE_H
#define RECORDS_STORE_H

#include "base/error.h"
#include "base/hash.h"
#include "base/json.h"

struct store {
    const char *folder;
    int lock; /* a descriptor that stays open until the process ends; 0 or less if there is none */
};

/* No other process prunes the store for as long as this one lives. */
struct store store_in(struct arena *arena, const char *out);
/* Takes the store for this process alone, if no other has it open; or shares it again. */
bool store_hold_alone(const struct store *store, bool alone);

/* Where the content or record with this hash lives, whether or not it is there. */
const char *store_path(struct arena *arena, const struct store *store, const struct hash *hash);

bool store_put(const struct store *store, struct bytes content, struct hash *hash,
               struct error *error);
/* False if it is not there. The hash of none gives no bytes. */
bool store_get(struct arena *arena, const struct store *store, const struct hash *hash,
               struct bytes *content);

/* Starts a record's key. It covers the code of the grader,
 * so another version's records go unused. */
void store_start_key(struct hasher *hasher, const char *purpose);
bool store_put_bytes(const struct store *store, const struct hash *key, struct bytes record,
                     struct error *error);
/* False if it is not there. */
bool store_get_bytes(struct arena *arena, const struct store *store, const struct hash *key,
                     struct bytes *record);
/* Takes over the reference to `record`. */
bool store_put_record(const struct store *store, const struct hash *key, json_t *record,
                      struct error *error);
/* A new reference, or NULL if it is not there. */
json_t *store_get_record(const struct store *store, const struct hash *key);

#endif
