/* Reading and hashing the instructor's files. */
#ifndef COURSE_COURSE_FILE_H
#define COURSE_COURSE_FILE_H

#include "base/files.h"
#include "course/assignment.h"
#include "course/loader.h"

/* Refuses, without reading it, a file over `limit` bytes or anything but a plain file. */
bool course_file_read_raw(struct arena *arena, const char *path, size_t limit,
                          struct bytes *content, struct error *error);

/* Fills in the hash of a file that has its path, and makes it verbatim if it is binary. Gives the
 * size of its content. A file that cannot be read is a mistake at `place`. */
size_t course_file_examine(struct loader *loader, struct file_line place, struct course_file *file);

/* The names in a folder, less those that start with '.'; none if there is no such folder. */
string_list course_folder_names(struct loader *loader, struct file_line place, const char *folder);

/* The content of an instructor's file as marking uses it: unless it is verbatim, UTF-16 becomes
 * UTF-8, a byte-order mark is dropped and CRLF becomes LF.
 * Empty for none or one yet to be blessed. */
bool course_file_read(struct arena *arena, const struct course_file *file, struct bytes *content,
                      struct error *error);
/* Reads each so, and adds it to `files` under its name within `folder`, which may be "". */
bool course_files_add(struct arena *arena, const course_file_list *list, const char *folder,
                      file_list *files, struct error *error);

/* Sets `returns` if the examined file has CRs and no LF. A CR inside an input may be what the case
 * is about, so an input must also end in one. */
void course_file_note_returns(struct course_file *file, bool is_input);
/* A program's text with its CRs read as the file's are, in case those were meant. */
struct bytes course_file_alike(struct arena *arena, const struct course_file *file,
                               struct bytes text);

#endif
