#include "base/hash.h"

#include <sodium/utils.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

struct hash hash_bytes(struct bytes bytes) {
    struct hasher hasher;
    hasher_start(&hasher, "content");
    hasher_add(&hasher, bytes);
    return hasher_finish(&hasher);
}

bool hash_equal(const struct hash *a, const struct hash *b) {
    return text_equal(a->hex, b->hex);
}

struct hash hash_parse(const char *hex) {
    struct hash hash = {0};
    size_t size = sizeof hash.hex - 1;
    if (hex && strlen(hex) == size && strspn(hex, "0123456789abcdef") == size) {
        memcpy(hash.hex, hex, size);
    }
    return hash;
}

void hasher_start(struct hasher *hasher, const char *purpose) {
    crypto_generichash_init(&hasher->state, NULL, 0, HASH_BYTES);
    hasher_add_text(hasher, purpose);
}

static void add_size(struct hasher *hasher, uint64_t size) {
    crypto_generichash_update(&hasher->state, (const unsigned char *)&size, sizeof size);
}

void hasher_add(struct hasher *hasher, struct bytes field) {
    add_size(hasher, field.size);
    if (field.size > 0) {
        crypto_generichash_update(&hasher->state, (const unsigned char *)field.data, field.size);
    }
}

void hasher_add_text(struct hasher *hasher, const char *field) {
    if (field) {
        hasher_add(hasher, bytes_of(field));
    } else {
        add_size(hasher, UINT64_MAX);
    }
}

void hasher_add_number(struct hasher *hasher, double field) {
    hasher_add(hasher, (struct bytes){(const char *)&field, sizeof field});
}

void hasher_add_strings(struct hasher *hasher, const string_list *field) {
    add_size(hasher, field->count);
    VEC_EACH (item, field) {
        hasher_add_text(hasher, *item);
    }
}

struct hash hasher_finish(struct hasher *hasher) {
    unsigned char digest[HASH_BYTES];
    crypto_generichash_final(&hasher->state, digest, sizeof digest);
    struct hash hash;
    sodium_bin2hex(hash.hex, sizeof hash.hex, digest, sizeof digest);
    return hash;
}
