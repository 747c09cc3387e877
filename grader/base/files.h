/* Whole files, on disk and in memory. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/descriptors.h"
#include "base/error.h"
#include "base/folders.h"
#include "base/paths.h"
#include "base/text.h"

/* A file held in memory. */
struct file {
    const char *path;
    struct bytes content;
};
typedef VEC(struct file) file_list;

/* The file with this path, or NULL. */
const struct file *files_find(const file_list *files, const char *path);
/* By path, in byte order. */
void files_sort(file_list *files);
/* The files whose paths start with `prefix`, as a view of a list that is sorted by path. */
file_list files_starting_with(const file_list *files, const char *prefix);

/* Opens a private file, making it if need be, and locks it as flock's `how` says. Gives a
 * descriptor that the caller owns, or -1 with errno set. */
int file_lock(const char *path, int how);

/* Whether `path` is a readable file with exactly this content. */
bool file_holds(const char *path, struct bytes content);
bool file_read(struct arena *arena, const char *path, struct bytes *content, struct error *error);
/* Makes the folders above `path` and replaces it by rename, so it is never seen half-written. */
bool file_write(const char *path, struct bytes content, struct error *error);
bool file_write_executable(const char *path, struct bytes content, struct error *error);

#endif
