#include "base/folders.h"

#include "base/descriptors.h"
#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool folder_make(const char *path, struct error *error) {
    if (!*path || path_is_folder(path)) {
        return true;
    }
    SCOPED_ARENA(arena);
    if (!folder_make(path_folder(arena, path), error)) {
        return false;
    }
    if (mkdir(path, 0777) != 0 && !(errno == EEXIST && path_is_folder(path))) {
        return FAIL_ERRNO(error, "cannot make the folder %s", path);
    }
    return true;
}

const char *folder_make_temporary(struct arena *arena, struct error *error) {
    const char *base = getenv("TMPDIR");
    base = path_absolute(arena, base && *base ? base : "/tmp");
    const char *path = mkdtemp(arena_format(arena, "%s/cgrade-XXXXXX", base));
    if (!path) {
        error_set_errno(error, "cannot make a temporary folder in %s", base);
    }
    return path;
}

static bool list_open_folder(struct arena *arena, int at, const char *path, string_list *names) {
    struct dirent **entries = NULL;
    int count = scandirat(at, path, &entries, NULL, NULL);
    *names = (string_list){0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (!text_equal(name, ".") && !text_equal(name, "..")) {
            VEC_PUSH(arena, names, arena_strdup(arena, name));
        }
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
}

bool folder_list(struct arena *arena, const char *path, string_list *names, struct error *error) {
    if (!list_open_folder(arena, AT_FDCWD, *path ? path : ".", names)) {
        return FAIL_ERRNO(error, "cannot list %s", path);
    }
    strings_sort(names);
    return true;
}

bool folder_set_mode(int folder, const char *name, unsigned mode) {
    return fchmodat(folder, name, mode, AT_SYMLINK_NOFOLLOW) == 0;
}

/* Removes `name` from `top`. The folders in it are moved up into `top` for a later pass, so no
 * depth of nesting can use up descriptors or the stack. */
static bool remove_entry(int top, const char *name, unsigned long *moved) {
    if (unlinkat(top, name, 0) == 0) {
        return true;
    }
    if (errno != EISDIR) {
        return errno == ENOENT;
    }
    SCOPED_ARENA(arena);
    folder_set_mode(top, name, 0700);
    SCOPED_FD folder = openat(top, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    string_list names = {0};
    if (folder < 0 || !list_open_folder(arena, folder, ".", &names)) {
        return false;
    }
    VEC_EACH (inner, &names) {
        if (unlinkat(folder, *inner, 0) != 0 && errno == EISDIR) {
            folder_set_mode(folder, *inner, 0700);
            const char *free_name = NULL;
            do {
                free_name = arena_format(arena, ".moved-%lu", (*moved)++);
            } while (faccessat(top, free_name, F_OK, AT_SYMLINK_NOFOLLOW) == 0);
            renameat(folder, *inner, top, free_name);
        }
    }
    return unlinkat(top, name, AT_REMOVEDIR) == 0;
}

bool folder_empty(int folder) {
    for (unsigned long moved = 0;;) {
        SCOPED_ARENA(arena);
        string_list names = {0};
        if (!list_open_folder(arena, folder, ".", &names)) {
            return false;
        }
        if (names.count == 0) {
            return true;
        }
        VEC_EACH (name, &names) {
            if (!remove_entry(folder, *name, &moved)) {
                return false;
            }
        }
    }
}

bool folder_remove(const char *path, struct error *error) {
    SCOPED_FD folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0 ? errno != ENOENT : !folder_empty(folder) || rmdir(path) != 0) {
        return FAIL_ERRNO(error, "cannot remove %s", path);
    }
    return true;
}
