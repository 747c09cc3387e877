#include "base/paths.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_join(struct arena *arena, const char *folder, const char *name) {
    if (*name == '/' || !*folder || text_equal(folder, ".")) {
        return arena_strdup(arena, name);
    }
    bool slash = *name && !text_ends_with(folder, "/");
    return arena_format(arena, "%s%s%s", folder, slash ? "/" : "", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(struct arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return !slash ? "" : slash == path ? "/" : arena_copy(arena, path, (size_t)(slash - path));
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

bool path_within(const char *path, const char *folder) {
    size_t size = strlen(folder);
    return text_starts_with(path, folder) &&
           (size == 0 || folder[size - 1] == '/' || path[size] == '/' || path[size] == '\0');
}

const char *path_resolve(struct arena *arena, const char *folder, const char *path) {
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

const char *path_relative(struct arena *arena, const char *folder, const char *path) {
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

const char *path_absolute(struct arena *arena, const char *path) {
    char resolved[PATH_MAX];
    if (realpath(*path ? path : ".", resolved)) {
        return arena_strdup(arena, resolved);
    }
    return path_join(arena, getcwd(resolved, sizeof resolved) ? resolved : "", path);
}

bool path_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}
