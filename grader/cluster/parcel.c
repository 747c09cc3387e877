#include "cluster/parcel.h"

#include "base/pack.h"
#include "base/version.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define MANIFEST "manifest.json"
#define SEAL "seal"

enum {
    FORMAT = 1,
    MOST_BYTES = 1 << 30
};

void parcel_cleanup(struct parcel *parcel) {
    json_decref(parcel->manifest);
    parcel->manifest = NULL;
}

struct hash parcel_build(void) {
    struct hasher hasher;
    store_start_key(&hasher, "build of " CGRADE_VERSION);
    return hasher_finish(&hasher);
}

struct parcel parcel_new(struct arena *arena, const char *kind) {
    return (struct parcel){
        .arena = arena,
        .manifest = json_pack("{s:i, s:s, s:s, s:s}", "format", FORMAT, "kind", kind, "version",
                              CGRADE_VERSION, "build", parcel_build().hex),
    };
}

struct hash parcel_add(struct parcel *parcel, struct bytes content) {
    struct hash hash = hash_bytes(content);
    VEC_PUSH(parcel->arena, &parcel->content,
             (struct file){arena_strdup(parcel->arena, hash.hex), content});
    return hash;
}

bool parcel_add_stored(struct parcel *parcel, const struct store *store, const struct hash *hash,
                       struct error *error) {
    struct bytes content;
    if (!*hash->hex || files_find(&parcel->content, hash->hex)) {
        return true;
    }
    if (!store_get(parcel->arena, store, hash, &content)) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s has gone from %s; remove that folder",
                    hash->hex, store->folder);
    }
    parcel_add(parcel, content);
    return true;
}

static struct hash seal(const file_list *files) {
    struct hasher hasher;
    hasher_start(&hasher, "parcel");
    VEC_EACH (file, files) {
        hasher_add_text(&hasher, file->path);
        hasher_add(&hasher, file->content);
    }
    return hasher_finish(&hasher);
}

bool parcel_pack(struct parcel *parcel, struct bytes *packed, struct error *error) {
    struct arena *arena = parcel->arena;
    file_list files = {0};
    VEC_PUSH(arena, &files,
             (struct file){MANIFEST, json_bytes(arena, parcel->manifest, JSON_INDENT(1))});
    files_sort(&parcel->content);
    VEC_EACH (file, &parcel->content) {
        if (!text_equal(file->path, VEC_LAST(&files)->path)) {
            VEC_PUSH(arena, &files, *file);
        }
    }
    struct hash sealed = seal(&files);
    VEC_PUSH(arena, &files, (struct file){SEAL, bytes_of(sealed.hex)});
    return pack_files(arena, PACK_TAR_GZ, &files, packed, error);
}

static bool read_member(struct arena *arena, struct archive *archive, struct archive_entry *entry,
                        size_t *room, file_list *files) {
    struct buffer content = {.arena = arena};
    char chunk[16384];
    la_ssize_t size = 0;
    if (!archive_entry_pathname(entry) || (uint64_t)archive_entry_size(entry) > *room) {
        return false;
    }
    while ((size = archive_read_data(archive, chunk, sizeof chunk)) > 0) {
        buffer_add(&content, chunk, (size_t)size);
    }
    *room -= content.size < *room ? content.size : *room;
    VEC_PUSH(
        arena, files,
        (struct file){arena_strdup(arena, archive_entry_pathname(entry)), buffer_bytes(&content)});
    return size == 0;
}

/* Reads as far as it can. The seal tells whether that was all. */
static file_list unpack(struct arena *arena, struct bytes packed) {
    file_list files = {0};
    size_t room = MOST_BYTES;
    struct archive *archive = archive_read_new();
    struct archive_entry *entry = NULL;
    bool reading = archive_read_support_filter_gzip(archive) == ARCHIVE_OK &&
                   archive_read_support_format_tar(archive) == ARCHIVE_OK &&
                   archive_read_open_memory(archive, packed.data, packed.size) == ARCHIVE_OK;
    while (reading && archive_read_next_header(archive, &entry) == ARCHIVE_OK) {
        reading = read_member(arena, archive, entry, &room, &files);
    }
    archive_read_free(archive);
    return files;
}

static bool check_maker(const struct parcel *parcel, const char *name, struct error *error) {
    const char *version = json_get_text(parcel->arena, parcel->manifest, "version");
    const char *build = json_get_text(parcel->arena, parcel->manifest, "build");
    return (json_get_number(parcel->manifest, "format") == FORMAT &&
            text_equal(build, parcel_build().hex)) ||
           FAIL(error, STATUS_USAGE,
                "%s was made by another cgrade (%s, build %.8s) than this one (%s, build %.8s); "
                "use the same on every machine",
                name, version ? version : "?", build ? build : "?", CGRADE_VERSION,
                parcel_build().hex);
}

bool parcel_open(struct arena *arena, struct bytes packed, const char *kind, const char *name,
                 struct parcel *parcel, struct error *error) {
    *parcel = (struct parcel){.arena = arena};
    file_list files = unpack(arena, packed);
    if (files.count >= 2 && text_equal(files.items[0].path, MANIFEST)) {
        struct bytes sealed = files.items[--files.count].content;
        struct bytes text = files.items[0].content;
        if (bytes_equal(sealed, bytes_of(seal(&files).hex))) {
            parcel->manifest = json_loadb(text.data, text.size, 0, NULL);
            parcel->content = (file_list){files.items + 1, files.count - 1, 0};
        }
    }
    if (!text_equal(json_get_text(arena, parcel->manifest, "kind"), kind)) {
        return FAIL(error, STATUS_USAGE, "%s is damaged, or is not a %s of cgrade's", name, kind);
    }
    return check_maker(parcel, name, error);
}

bool parcel_get(const struct parcel *parcel, const char *hex, struct bytes *content) {
    file_list near = hex ? files_starting_with(&parcel->content, hex) : (file_list){0};
    const struct file *found = files_find(&near, hex);
    if (found) {
        *content = found->content;
    }
    return found && text_equal(hash_bytes(*content).hex, hex);
}
