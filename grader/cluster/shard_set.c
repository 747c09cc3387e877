#include "cluster/shard_set.h"

#include "cluster/shard.h"
#include "cluster/transfer.h"

#include <fnmatch.h>
#include <fts.h>

static void search(struct arena *arena, const char *folder, string_list *paths) {
    char *roots[] = {arena_strdup(arena, folder), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_level > 0 && *entry->fts_name == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F &&
                   fnmatch(SHARD_NAME_PATTERN, entry->fts_name, 0) == 0) {
            VEC_PUSH(arena, paths, arena_strdup(arena, entry->fts_path));
        }
    }
    if (walk) {
        fts_close(walk);
    }
}

static bool list_files(struct arena *arena, const string_list *places, string_list *paths,
                       struct error *error) {
    VEC_EACH (place, places) {
        if (path_is_folder(*place)) {
            search(arena, *place, paths);
        } else if (path_is_file(*place)) {
            VEC_PUSH(arena, paths, *place);
        } else {
            return FAIL(error, STATUS_USAGE, "there is no file or folder %s", *place);
        }
    }
    strings_sort(paths);
    return paths->count > 0 ||
           FAIL(error, STATUS_USAGE,
                "there is no " SHARD_NAME_PATTERN " in %s; 'cgrade grade --shard i/n' writes them",
                strings_join(arena, places, ", "));
}

static bool agree(const json_t *first, const json_t *second, const char *key) {
    return json_equal(json_object_get(first, key), json_object_get(second, key));
}

static long count_in(const json_t *manifest, const char *key) {
    return (long)json_integer_value(json_object_get(manifest, key));
}

/* The first file, with the manifest `first`, says what the split is. */
static bool check_shard(const json_t *manifest, const char *path, const json_t *first,
                        const char *first_path, const json_t *basis, struct error *error) {
    long count = count_in(manifest, "of");
    if (count_in(manifest, "shard") < 1 || count_in(manifest, "shard") > count ||
        count > MOST_SHARDS) {
        return FAIL(error, STATUS_USAGE, "%s has a malformed manifest", path);
    }
    return (agree(manifest, first, "of") ||
            FAIL(error, STATUS_USAGE,
                 "%s is of a split into %ld and %s of one into %ld; remove the older split",
                 first_path, count_in(first, "of"), path, count)) &&
           (agree(manifest, first, "tools") ||
            FAIL(error, STATUS_USAGE, "%s and %s were marked with different Valgrind settings",
                 first_path, path)) &&
           (agree(manifest, basis, "course") ||
            FAIL(error, STATUS_USAGE,
                 "%s was marked with another course: its assignments, cases, builds or limits "
                 "differ from those here",
                 path)) &&
           (agree(manifest, basis, "submissions") ||
            FAIL(error, STATUS_USAGE,
                 "%s was marked with another set of submissions; give every shard and the merge "
                 "the same ones",
                 path));
}

/* Three or more in a row are given as a range, so that the message holds them all. */
static bool check_whole(struct arena *arena, const char **paths, size_t shards,
                        struct error *error) {
    string_list missing = {0};
    size_t count = 0;
    for (size_t i = 0, run = 0; i < shards; i++) {
        run = paths[i] ? 0 : run + 1;
        count += run > 0;
        if (run >= 3) {
            missing.count -= run == 3;
            *VEC_LAST(&missing) =
                arena_format(arena, "%zu/%zu to %zu/%zu", i + 2 - run, shards, i + 1, shards);
        } else if (run > 0) {
            VEC_PUSH(arena, &missing, arena_format(arena, "%zu/%zu", i + 1, shards));
        }
    }
    return count == 0 || FAIL(error, STATUS_USAGE, "no report was written; missing shard%s: %s",
                              text_plural(count), strings_join(arena, &missing, ", "));
}

static json_t *unpack_file(const char *path, const struct store *store, struct error *error) {
    SCOPED_ARENA(arena);
    struct bytes packed;
    return file_read(arena, path, &packed, error)
               ? transfer_unpack(packed, SHARD_KIND, path, store, error)
               : NULL;
}

bool shard_set_read(const string_list *places, const json_t *basis, const struct store *store,
                    json_t *manifests, struct error *error) {
    SCOPED_ARENA(arena);
    string_list files = {0};
    const char **paths = ARENA_NEW(arena, const char *, MOST_SHARDS); /* by shard, from 0 */
    json_auto_t *first = NULL;
    if (!list_files(arena, places, &files, error)) {
        return false;
    }
    VEC_EACH (path, &files) {
        json_auto_t *manifest = unpack_file(*path, store, error);
        first = first ? first : json_incref(manifest);
        if (!manifest || !check_shard(manifest, *path, first, files.items[0], basis, error)) {
            return false;
        }
        while (json_array_size(manifests) < (size_t)count_in(first, "of")) {
            json_array_append_new(manifests, json_null());
        }
        size_t index = (size_t)count_in(manifest, "shard") - 1;
        if (paths[index] && !json_equal(json_array_get(manifests, index), manifest)) {
            return FAIL(error, STATUS_USAGE,
                        "%s and %s are different runs of shard %zu/%zu; keep one", paths[index],
                        *path, index + 1, json_array_size(manifests));
        }
        paths[index] = *path;
        json_array_set(manifests, index, manifest);
    }
    return check_whole(arena, paths, json_array_size(manifests), error);
}
