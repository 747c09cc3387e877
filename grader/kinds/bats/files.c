#include "kinds/bats/files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A job is given files alone, so an empty folder travels with this in it. */
#define PLACEHOLDER ".cgrade-empty"

enum {
    MOST_PATH_BYTES = 1024
};

static bool gather(struct arena *arena, const char *top, const char *folder, const char *program,
                   file_list *files, struct error *error) {
    string_list names;
    if (!folder_list(arena, path_join(arena, top, folder), &names, error)) {
        return false;
    }
    if (names.count == 0 && *folder) {
        VEC_PUSH(arena, files, (struct file){path_join(arena, folder, PLACEHOLDER), bytes_of("")});
    }
    VEC_EACH (name, &names) {
        struct file file = {.path = path_join(arena, folder, *name)};
        const char *path = path_join(arena, top, file.path);
        struct stat status;
        if (text_equal(file.path, program) || lstat(path, &status) != 0) {
            continue;
        }
        if (S_ISDIR(status.st_mode) && !gather(arena, top, file.path, program, files, error)) {
            return false;
        }
        if (S_ISREG(status.st_mode)) {
            if (!file_read(arena, path, &file.content, error)) {
                return false;
            }
            VEC_PUSH(arena, files, file);
        }
    }
    return true;
}

bool script_files_gather(struct arena *arena, const char *folder, const char *program,
                         file_list *files, struct error *error) {
    *files = (file_list){0};
    return gather(arena, folder, "", program, files, error);
}

/* Whether `path` is of this type or is not there, and the same holds for each folder above it. */
static bool is_free_for(struct arena *arena, const char *top, const char *path, mode_t type) {
    struct stat status;
    return !*path || (is_free_for(arena, top, path_folder(arena, path), S_IFDIR) &&
                      (lstat(path_join(arena, top, path), &status) != 0 ||
                       (status.st_mode & S_IFMT) == type));
}

bool script_files_return(const char *folder, const char *program, const file_list *given,
                         const file_list *left, struct error *error) {
    SCOPED_ARENA(arena);
    VEC_EACH (file, given) {
        if (!files_find(left, file->path)) {
            unlink(path_join(arena, folder, file->path));
        }
    }
    VEC_EACH (file, left) {
        const struct file *before = files_find(given, file->path);
        bool wanted = !(before && bytes_equal(before->content, file->content)) &&
                      !path_within(file->path, program) && strlen(file->path) <= MOST_PATH_BYTES &&
                      is_free_for(arena, folder, file->path, S_IFREG);
        if (wanted && !file_write(path_join(arena, folder, file->path), file->content, error)) {
            return false;
        }
    }
    return true;
}
