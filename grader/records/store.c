#include "records/store.h"

#include "base/asset.h"
#include "base/files.h"
#include "base/folders.h"

#include <fcntl.h>

/* A digest of the sources that make records, which the Makefile embeds. */
DECLARE_ASSET(engine_digest);

struct store store_in(struct arena *arena, const char *out) {
    struct store store = {.folder = path_join(arena, out, ".records")};
    struct error left_to_the_first_write;
    folder_make(store.folder, &left_to_the_first_write);
    store.lock = open(path_join(arena, store.folder, "lock"), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    store_hold_alone(&store, false);
    return store;
}

/* Unlike flock, these locks change from shared to sole in one step. */
bool store_hold_alone(const struct store *store, bool alone) {
    struct flock whole = {.l_type = alone ? F_WRLCK : F_RDLCK};
    return store->lock > 0 && fcntl(store->lock, alone ? F_SETLK : F_SETLKW, &whole) == 0;
}

const char *store_path(struct arena *arena, const struct store *store, const struct hash *hash) {
    return arena_format(arena, "%s/%.2s/%s", store->folder, hash->hex, hash->hex);
}

bool store_put(const struct store *store, struct bytes content, struct hash *hash,
               struct error *error) {
    SCOPED_ARENA(arena);
    *hash = hash_bytes(content);
    const char *path = store_path(arena, store, hash);
    struct bytes stored;
    struct error missing;
    return (file_read(arena, path, &stored, &missing) && bytes_equal(stored, content)) ||
           file_write(path, content, error);
}

bool store_get(struct arena *arena, const struct store *store, const struct hash *hash,
               struct bytes *content) {
    *content = bytes_of("");
    struct bytes stored;
    struct error missing;
    if (!*hash->hex || !file_read(arena, store_path(arena, store, hash), &stored, &missing)) {
        return !*hash->hex;
    }
    struct hash actual = hash_bytes(stored);
    if (!hash_equal(&actual, hash)) {
        return false;
    }
    *content = stored;
    return true;
}

void store_start_key(struct hasher *hasher, const char *purpose) {
    hasher_start(hasher, purpose);
    hasher_add(hasher, asset_engine_digest);
}

/* A record's file opens with this, so that one that is cut short,
 * altered or misplaced is noticed. */
static struct hash seal(const struct hash *key, struct bytes record) {
    struct hasher hasher;
    hasher_start(&hasher, key->hex);
    hasher_add(&hasher, record);
    return hasher_finish(&hasher);
}

bool store_put_bytes(const struct store *store, const struct hash *key, struct bytes record,
                     struct error *error) {
    SCOPED_ARENA(arena);
    struct buffer file = {.arena = arena};
    buffer_format(&file, "%s\n", seal(key, record).hex);
    buffer_add(&file, record.data, record.size);
    return file_write(store_path(arena, store, key), buffer_bytes(&file), error);
}

bool store_get_bytes(struct arena *arena, const struct store *store, const struct hash *key,
                     struct bytes *record) {
    struct bytes first_line;
    struct error missing;
    return file_read(arena, store_path(arena, store, key), record, &missing) &&
           bytes_next_line(record, &first_line) &&
           bytes_equal(first_line, bytes_of(seal(key, *record).hex));
}

bool store_put_record(const struct store *store, const struct hash *key, json_t *record,
                      struct error *error) {
    SCOPED_ARENA(arena);
    json_auto_t *owned = record;
    if (!owned) {
        return FAIL(error, STATUS_GRADER_ERROR, "cannot encode the record %s", key->hex);
    }
    return store_put_bytes(store, key, json_bytes(arena, owned, JSON_COMPACT), error);
}

json_t *store_get_record(const struct store *store, const struct hash *key) {
    SCOPED_ARENA(arena);
    struct bytes text;
    return store_get_bytes(arena, store, key, &text) ? json_loadb(text.data, text.size, 0, NULL)
                                                     : NULL;
}
