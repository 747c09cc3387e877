#include "rules/paths.h"

#include "base/files.h"

const char *paths_resolve(struct arena *arena, const char *folder, const char *path) {
    SCOPED_ARENA(scratch);
    const char *joined = path_join(scratch, folder, path);
    string_list steps = text_split(scratch, joined, "/");
    string_list kept = {0};
    VEC_EACH (step, &steps) {
        if (text_equal(*step, "..") && kept.count > 0 && !text_equal(*VEC_LAST(&kept), "..")) {
            kept.count--;
        } else if (!text_equal(*step, ".")) {
            VEC_PUSH(scratch, &kept, *step);
        }
    }
    return arena_format(arena, "%s%s", joined[0] == '/' ? "/" : "",
                        strings_join(scratch, &kept, "/"));
}

const char *paths_relative(struct arena *arena, const char *folder, const char *path) {
    string_list from = text_split(arena, folder, "/");
    string_list to = text_split(arena, path, "/");
    size_t shared = 0;
    while (shared < from.count && shared < to.count &&
           text_equal(from.items[shared], to.items[shared])) {
        shared++;
    }
    string_list steps = {0};
    for (size_t i = shared; i < from.count; i++) {
        VEC_PUSH(arena, &steps, "..");
    }
    for (size_t i = shared; i < to.count; i++) {
        VEC_PUSH(arena, &steps, to.items[i]);
    }
    return strings_join(arena, &steps, "/");
}
