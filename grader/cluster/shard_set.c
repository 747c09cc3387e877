#include "cluster/shard_set.h"

#include <fnmatch.h>
#include <fts.h>

void shard_set_cleanup(struct shard_set *set) {
    json_decref(set->manifests);
    set->manifests = NULL;
}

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

bool shard_set_open(struct arena *arena, const char *path, struct parcel *parcel,
                    struct error *error) {
    SCOPED_ARENA(scratch);
    struct bytes packed;
    return file_read(scratch, path, &packed, error) &&
           parcel_open(arena, packed, SHARD_KIND, path, parcel, error);
}

static bool check_basis(const struct parcel *parcel, const char *path,
                        const struct shard_basis *basis, struct error *error) {
    if (!text_equal(json_get_text(parcel->arena, parcel->manifest, "course"), basis->course.hex)) {
        return FAIL(error, STATUS_USAGE,
                    "%s was marked with another course: its assignments, cases, builds or limits "
                    "differ from those here",
                    path);
    }
    return text_equal(json_get_text(parcel->arena, parcel->manifest, "submissions"),
                      basis->submissions.hex) ||
           FAIL(error, STATUS_USAGE,
                "%s was marked with another set of submissions; give every shard and the merge "
                "the same ones",
                path);
}

static bool is_between(double value, long least, long most) {
    return value >= (double)least && value <= (double)most;
}

/* The first file, at `first`, says what the split is. */
static bool check_split(struct arena *arena, struct shard_set *set, const json_t *manifest,
                        const char *path, const char *first, struct error *error) {
    double count = json_get_number(manifest, "of");
    double use = json_get_number(manifest, "valgrind");
    if (!is_between(count, 1, MOST_SHARDS) || !is_between(use, TOOLS_QUICK, TOOLS_COLD) ||
        !is_between(json_get_number(manifest, "shard"), 1, (long)count)) {
        return FAIL(error, STATUS_USAGE, "%s has a malformed manifest", path);
    }
    if (set->count == 0) {
        *set = (struct shard_set){(long)count, ARENA_NEW(arena, const char *, (size_t)count),
                                  json_array(), (enum tool_use)use};
        for (long i = 0; i < set->count; i++) {
            json_array_append_new(set->manifests, json_null());
        }
    }
    if ((long)count != set->count) {
        return FAIL(error, STATUS_USAGE,
                    "%s is of a split into %ld and %s of one into %ld; remove the older split",
                    first, set->count, path, (long)count);
    }
    return (enum tool_use)use == set->tools ||
           FAIL(error, STATUS_USAGE, "%s and %s were marked with different Valgrind settings",
                first, path);
}

static bool same_content(const char *first, const char *second) {
    SCOPED_ARENA(arena);
    struct bytes content;
    struct error unread;
    return file_read(arena, first, &content, &unread) && file_holds(second, content);
}

static bool take_place(struct shard_set *set, json_t *manifest, const char *path,
                       struct error *error) {
    size_t index = (size_t)json_get_number(manifest, "shard") - 1;
    if (set->paths[index] && !same_content(set->paths[index], path)) {
        return FAIL(error, STATUS_USAGE, "%s and %s are different runs of shard %zu/%ld; keep one",
                    set->paths[index], path, index + 1, set->count);
    }
    set->paths[index] = path;
    json_object_del(manifest, "results");
    json_array_set(set->manifests, index, manifest);
    return true;
}

/* Three or more in a row are given as a range, so that the message holds them all. */
static bool check_whole(struct arena *arena, const struct shard_set *set, struct error *error) {
    string_list missing = {0};
    size_t count = 0;
    for (long i = 0; i < set->count; i++) {
        long last = i;
        while (!set->paths[i] && last + 1 < set->count && !set->paths[last + 1]) {
            last++;
        }
        if (last - i >= 2) {
            VEC_PUSH(
                arena, &missing,
                arena_format(arena, "%ld/%ld to %ld/%ld", i + 1, set->count, last + 1, set->count));
            count += (size_t)(last - i + 1);
            i = last;
        } else if (!set->paths[i]) {
            VEC_PUSH(arena, &missing, arena_format(arena, "%ld/%ld", i + 1, set->count));
            count++;
        }
    }
    return count == 0 || FAIL(error, STATUS_USAGE, "no report was written; missing shard%s: %s",
                              text_plural(count), strings_join(arena, &missing, ", "));
}

bool shard_set_find(struct arena *arena, const string_list *places, const struct shard_basis *basis,
                    struct shard_set *set, struct error *error) {
    string_list paths = {0};
    *set = (struct shard_set){0};
    if (!list_files(arena, places, &paths, error)) {
        return false;
    }
    VEC_EACH (path, &paths) {
        SCOPED_ARENA(scratch);
        SCOPED_PARCEL parcel = {0};
        if (!shard_set_open(scratch, *path, &parcel, error) ||
            !check_split(arena, set, parcel.manifest, *path, paths.items[0], error) ||
            !check_basis(&parcel, *path, basis, error) ||
            !take_place(set, parcel.manifest, *path, error)) {
            return false;
        }
    }
    return check_whole(arena, set, error);
}
