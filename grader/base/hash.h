/* BLAKE2b hashes, which name stored content and key the records. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/text.h"

#include <sodium/crypto_generichash.h>

enum {
    HASH_BYTES = 20
};

/* In hexadecimal. A zeroed hash is "" and stands for none. */
struct hash {
    char hex[2 * HASH_BYTES + 1];
};

struct hash hash_bytes(struct bytes bytes);
bool hash_equal(const struct hash *a, const struct hash *b);
/* The hash that `hex` spells, or none if it is NULL or malformed. */
struct hash hash_parse(const char *hex);

/* Hashes a sequence of fields. Each is length-prefixed, so no two sequences read alike. */
struct hasher {
    crypto_generichash_state state;
};

void hasher_start(struct hasher *hasher, const char *purpose);
void hasher_add(struct hasher *hasher, struct bytes field);
/* NULL is a value of its own. */
void hasher_add_text(struct hasher *hasher, const char *field);
void hasher_add_number(struct hasher *hasher, double field);
void hasher_add_strings(struct hasher *hasher, const string_list *field);
struct hash hasher_finish(struct hasher *hasher);

#endif
