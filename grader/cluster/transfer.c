#include "cluster/transfer.h"

#include "base/pack.h"
#include "base/version.h"

#include <archive.h>
#include <archive_entry.h>

#define MANIFEST_ENDING ".json"

enum {
    MOST_BYTES = 1 << 30
};

struct hash transfer_build(void) {
    struct hasher hasher;
    store_start_key(&hasher, "build of " CGRADE_VERSION);
    return hasher_finish(&hasher);
}

struct transfer transfer_start(struct arena *arena, const char *kind, json_t *manifest) {
    json_object_update_new(manifest, json_pack("{s:s, s:s, s:s}", "kind", kind, "version",
                                               CGRADE_VERSION, "build", transfer_build().hex));
    return (struct transfer){.arena = arena, .manifest = manifest};
}

json_t *transfer_add(struct transfer *transfer, struct bytes content) {
    const char *name = arena_strdup(transfer->arena, hash_bytes(content).hex);
    if (!files_find(&transfer->content, name)) {
        VEC_PUSH(transfer->arena, &transfer->content, (struct file){name, content});
    }
    return json_string(name);
}

bool transfer_add_stored(struct transfer *transfer, const struct store *store,
                         const struct hash *hash, struct error *error) {
    struct bytes content;
    if (!*hash->hex || files_find(&transfer->content, hash->hex)) {
        return true;
    }
    if (!store_get(transfer->arena, store, hash, &content)) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s has gone from %s; remove that folder",
                    hash->hex, store->folder);
    }
    json_decref(transfer_add(transfer, content));
    return true;
}

bool transfer_pack(struct transfer *transfer, struct bytes *packed, struct error *error) {
    struct arena *arena = transfer->arena;
    struct bytes text = json_bytes(arena, transfer->manifest, JSON_INDENT(1));
    const char *name = arena_format(arena, "%s" MANIFEST_ENDING, hash_bytes(text).hex);
    VEC_PUSH(arena, &transfer->content, (struct file){name, text});
    return pack_files(arena, PACK_TAR_GZ, &transfer->content, packed, error);
}

/* False at the end, and if the member is not what its name says. */
static bool read_member(struct arena *arena, struct archive *archive, size_t *room,
                        struct file *member) {
    struct archive_entry *entry = NULL;
    if (archive_read_next_header(archive, &entry) != ARCHIVE_OK || !archive_entry_pathname(entry) ||
        (uint64_t)archive_entry_size(entry) > *room) {
        return false;
    }
    struct buffer content = {.arena = arena};
    char chunk[16384];
    for (la_ssize_t size = 0; (size = archive_read_data(archive, chunk, sizeof chunk)) > 0;) {
        buffer_add(&content, chunk, (size_t)size);
    }
    *room -= content.size < *room ? content.size : *room;
    *member = (struct file){archive_entry_pathname(entry), buffer_bytes(&content)};
    return text_starts_with(member->path, hash_bytes(member->content).hex);
}

/* Fails only if the store does. The manifest stays NULL unless all before it was sound. */
static bool read_members(struct bytes packed, const struct store *store, json_t **manifest,
                         struct error *error) {
    size_t room = MOST_BYTES;
    struct archive *archive = archive_read_new();
    bool stored = true;
    bool reading = archive_read_support_filter_gzip(archive) == ARCHIVE_OK &&
                   archive_read_support_format_tar(archive) == ARCHIVE_OK &&
                   archive_read_open_memory(archive, packed.data, packed.size) == ARCHIVE_OK;
    while (reading && stored && !*manifest) {
        SCOPED_ARENA(arena);
        struct file member;
        reading = read_member(arena, archive, &room, &member);
        if (reading && text_ends_with(member.path, MANIFEST_ENDING)) {
            *manifest = json_loadb(member.content.data, member.content.size, 0, NULL);
        } else if (reading) {
            stored = store_put(store, member.content, &(struct hash){0}, error);
        }
    }
    archive_read_free(archive);
    return stored;
}

static bool check_manifest(const json_t *manifest, const char *kind, const char *name,
                           struct error *error) {
    SCOPED_ARENA(arena);
    const char *version = json_get_text(arena, manifest, "version");
    const char *build = json_get_text(arena, manifest, "build");
    if (!version || !build || !text_equal(json_get_text(arena, manifest, "kind"), kind)) {
        return FAIL(error, STATUS_USAGE, "%s is damaged, or is not a %s of this version of cgrade",
                    name, kind);
    }
    return text_equal(build, transfer_build().hex) ||
           FAIL(error, STATUS_USAGE,
                "%s was made by another cgrade (%s, build %.8s) than this one (%s, build %.8s); "
                "use the same on every machine",
                name, version, build, CGRADE_VERSION, transfer_build().hex);
}

json_t *transfer_unpack(struct bytes packed, const char *kind, const char *name,
                        const struct store *store, struct error *error) {
    json_auto_t *manifest = NULL;
    bool sound = read_members(packed, store, &manifest, error) &&
                 check_manifest(manifest, kind, name, error);
    return sound ? json_incref(manifest) : NULL;
}

bool transfer_get(struct arena *arena, const struct store *store, const json_t *hash,
                  struct bytes *content) {
    struct hash parsed = hash_parse(json_string_value(hash));
    return *parsed.hex && store_get(arena, store, &parsed, content);
}
