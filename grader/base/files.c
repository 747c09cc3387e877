#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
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

/* The index of the first file whose path, cut to `size`, compares with `text` above `floor`. */
static size_t first_above(const file_list *files, const char *text, size_t size, int floor) {
    size_t low = 0;
    for (size_t high = files->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strncmp(files->items[middle].path, text, size) > floor) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

file_list files_starting_with(const file_list *files, const char *prefix) {
    size_t first = first_above(files, prefix, strlen(prefix), -1);
    size_t end = first_above(files, prefix, strlen(prefix), 0);
    return first < end ? (file_list){files->items + first, end - first, 0} : (file_list){0};
}

int file_lock(const char *path, int how) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0 && TEMP_FAILURE_RETRY(flock(file, how)) != 0) {
        descriptor_cleanup(&file);
        return -1;
    }
    return file;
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
