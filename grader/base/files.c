#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

const struct file *files_find(const file_list *files, const char *path) {
    VEC_EACH (file, files) {
        if (text_equal(file->path, path)) {
            return file;
        }
    }
    return NULL;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const struct file *)a)->path, ((const struct file *)b)->path);
}

void files_sort(file_list *files) {
    VEC_SORT(files, compare_paths);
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

void descriptor_cleanup(const int *descriptor) {
    if (*descriptor >= 0) {
        int cause = errno;
        close(*descriptor);
        errno = cause;
    }
}

bool descriptor_read(struct arena *arena, int descriptor, size_t limit, struct bytes *content) {
    struct buffer buffer = {.arena = arena};
    char chunk[65536];
    ssize_t size = 0;
    while ((size = TEMP_FAILURE_RETRY(read(descriptor, chunk, sizeof chunk))) > 0) {
        if ((size_t)size > limit - buffer.size) {
            errno = EFBIG;
            return false;
        }
        buffer_add(&buffer, chunk, (size_t)size);
    }
    *content = buffer_bytes(&buffer);
    return size == 0;
}

bool descriptor_write(int descriptor, struct bytes content) {
    for (size_t done = 0; done < content.size;) {
        ssize_t size =
            TEMP_FAILURE_RETRY(write(descriptor, content.data + done, content.size - done));
        if (size < 0) {
            return false;
        }
        done += (size_t)size;
    }
    return true;
}

bool file_holds(const char *path, struct bytes content) {
    FILE *file = path_is_file(path) ? fopen(path, "rbe") : NULL;
    if (!file) {
        return false;
    }
    char chunk[16384];
    size_t done = 0;
    size_t size = 0;
    while ((size = fread(chunk, 1, sizeof chunk, file)) > 0 && size <= content.size - done &&
           memcmp(chunk, content.data + done, size) == 0) {
        done += size;
    }
    fclose(file);
    return size == 0 && done == content.size;
}

bool file_read(struct arena *arena, const char *path, struct bytes *content, struct error *error) {
    SCOPED_FD file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0 || !descriptor_read(arena, file, SIZE_MAX, content)) {
        return FAIL_ERRNO(error, "cannot read %s", path);
    }
    return true;
}

static bool write_with_mode(const char *path, struct bytes content, mode_t mode,
                            struct error *error) {
    SCOPED_ARENA(arena);
    const char *folder = path_folder(arena, path);
    unsigned long long unique = 0;
    if (getrandom(&unique, sizeof unique, 0) < 0) {
        return FAIL_ERRNO(error, "cannot name a temporary file for %s", path);
    }
    if (!folder_make(folder, error)) {
        return false;
    }
    const char *draft = path_join(arena, folder, arena_format(arena, ".draft-%llx", unique));
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    bool written = file >= 0 && descriptor_write(file, content);
    written = file >= 0 && close(file) == 0 && written;
    if (!written || rename(draft, path) != 0) {
        error_set_errno(error, "cannot write %s", path);
        unlink(draft);
        return false;
    }
    return true;
}

bool file_write(const char *path, struct bytes content, struct error *error) {
    return write_with_mode(path, content, 0666, error);
}

bool file_write_executable(const char *path, struct bytes content, struct error *error) {
    return write_with_mode(path, content, 0777, error);
}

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
