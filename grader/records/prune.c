#include "records/prune.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/paths.h"

#include <string.h>
#include <unistd.h>

/* Holds a file for each subject: the hashes of its runs' lists, oldest first. */
#define RECENT "recent"
/* Is there when a list has been dropped since the last sweep. */
#define DUE "prune-due"

static string_list names_in(struct arena *arena, const char *folder) {
    string_list names = {0};
    struct error missing;
    folder_list(arena, folder, &names, &missing);
    return names;
}

static string_list lines_of(struct arena *arena, const char *path) {
    struct bytes text;
    struct error missing;
    return text_split(arena, file_read(arena, path, &text, &missing) ? text.data : "", "\n");
}

static void add_all(json_t *set, const json_t *hashes) {
    for (size_t i = 0; i < json_array_size(hashes); i++) {
        json_object_set_new(set, json_string_value(json_array_get(hashes, i)), json_null());
    }
}

static void add_run(const struct store *store, const char *name, json_t *records, json_t *kept) {
    struct hash key = hash_parse(name);
    SCOPED_ARENA(arena);
    struct bytes text;
    store_get(arena, store, &key, &text);
    json_auto_t *run = json_loadb(text.data, text.size, 0, NULL);
    json_object_set_new(kept, name, json_null());
    add_all(records, json_object_get(run, "records"));
    add_all(kept, json_object_get(run, "contents"));
}

/* A set, as the keys of an object. */
static json_t *find_kept(struct arena *arena, const struct store *store) {
    json_t *kept = json_object();
    json_auto_t *records = json_object();
    const char *recent = path_join(arena, store->folder, RECENT);
    string_list subjects = names_in(arena, recent);
    VEC_EACH (subject, &subjects) {
        string_list runs = lines_of(arena, path_join(arena, recent, *subject));
        VEC_EACH (run, &runs) {
            add_run(store, *run, records, kept);
        }
    }
    for (void *at = json_object_iter(records); at; at = json_object_iter_next(records, at)) {
        struct hash key = hash_parse(json_object_iter_key(at));
        json_auto_t *record = store_get_record(store, &key);
        add_all(kept, json_object_get(record, PRUNE_USES));
    }
    json_object_update(kept, records);
    return kept;
}

static void sweep(const struct store *store) {
    SCOPED_ARENA(arena);
    json_auto_t *kept = find_kept(arena, store);
    string_list folders = names_in(arena, store->folder);
    VEC_EACH (name, &folders) {
        SCOPED_ARENA(scratch);
        const char *folder = path_join(scratch, store->folder, *name);
        string_list files = strlen(*name) == 2 ? names_in(scratch, folder) : (string_list){0};
        VEC_EACH (file, &files) {
            if (!json_object_get(kept, *file)) {
                unlink(path_join(scratch, folder, *file));
            }
        }
    }
}

void prune_list_run(const struct store *store, const struct hash *subject,
                    const string_list *records, const string_list *contents) {
    SCOPED_ARENA(arena);
    json_auto_t *run =
        json_pack("{s:o, s:o}", "records", json_texts(records), "contents", json_texts(contents));
    struct hash key;
    struct error unreported;
    if (!store_put(store, json_bytes(arena, run, JSON_COMPACT), &key, &unreported)) {
        return;
    }
    const char *path = arena_format(arena, "%s/" RECENT "/%s", store->folder, subject->hex);
    string_list before = lines_of(arena, path);
    string_list after = {0};
    VEC_EACH (earlier, &before) {
        if (!text_equal(*earlier, key.hex)) {
            VEC_PUSH(arena, &after, *earlier);
        }
    }
    VEC_PUSH(arena, &after, key.hex);
    size_t dropped = after.count > PRUNE_KEPT_RUNS ? after.count - PRUNE_KEPT_RUNS : 0;
    after = (string_list){after.items + dropped, after.count - dropped, 0};
    struct bytes text = bytes_of(strings_join(arena, &after, "\n"));
    if (!file_holds(path, text) && file_write(path, text, &unreported) && dropped > 0) {
        file_write(path_join(arena, store->folder, DUE), bytes_of(""), &unreported);
    }
}

void prune_store(const struct store *store) {
    SCOPED_ARENA(arena);
    const char *due = path_join(arena, store->folder, DUE);
    if (path_is_file(due) && store_hold_alone(store, true)) {
        sweep(store);
        unlink(due);
        store_hold_alone(store, false);
    }
}
