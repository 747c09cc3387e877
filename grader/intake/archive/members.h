/* The things inside a folder or an archive, and the limits on reading one submission's. */
#ifndef INTAKE_ARCHIVE_MEMBERS_H
#define INTAKE_ARCHIVE_MEMBERS_H

#include "base/files.h"

#include <stdint.h>
#include <sys/types.h>

/* docs/submissions.md states these. */
enum {
    MEBIBYTE = 1024 * 1024,
    MAX_FILES = 20000,
    MAX_DEPTH = 32,
    MAX_PATH_BYTES = 1024,
    MAX_NESTING = 5,
    MAX_CODE_FILE_MIB = 4,
    MAX_CODE_MIB = 16,
    MAX_INNER_ARCHIVES_MIB = 256,
    MAX_UNPACKED_MIB = 512, /* and MAX_PACKING_RATIO times what was handed in */
    MAX_PACKING_RATIO = 10,
    /* Past these, a file that is not code keeps only its name. */
    KEPT_FILE_MIB = 4,
    KEPT_MIB = 16,
    KEPT_DOCUMENTS_MIB = 64,
    MAX_INDEX_MIB = 256, /* of the file in which a platform describes a whole download */
};

enum member_kind {
    MEMBER_FILE,
    MEMBER_FOLDER,
    MEMBER_HARD_LINK,
    MEMBER_SPECIAL, /* a symbolic link, device, pipe or socket */
    /* What a file can turn out to be when it is loaded. */
    MEMBER_ARCHIVE,
    MEMBER_GENERATED,
    MEMBER_DOCUMENT,
    MEMBER_TOO_BIG,
};

struct member {
    const char *path; /* relative, valid UTF-8, with no "." or ".." */
    enum member_kind kind;
    int64_t size;          /* as declared, or -1 */
    bool escapes;          /* the path was absolute or had ".." */
    const char *target;    /* the path that a hard link repeats */
    const char *disk_path; /* where it is, or NULL if it is in an archive */
    size_t position;       /* among the archive's members */
    struct bytes content;  /* once loaded; an archive on disk stays there */
    const char *problem;   /* why it cannot be read, such as "is encrypted"; or NULL */
};
typedef VEC(struct member) member_list;

/* What one submission has used. Start with zeros. */
struct budget {
    size_t files;
    int64_t code, kept, archives, documents, unpacked, handed_in; /* in bytes */
    bool keeps_documents;
    int kept_mib;        /* if not 0, stands in for KEPT_FILE_MIB and KEPT_MIB */
    const char *refusal; /* the limit that was passed, such as "more than 9 files"; or NULL */
};

/* Each of these gives false once the submission is refused. */
bool budget_refuse(struct arena *arena, struct budget *budget, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool budget_count_file(struct arena *arena, struct budget *budget, const char *path);
bool budget_count_unpacked(struct arena *arena, struct budget *budget, int64_t size);

/* A name as an archive or a disk gives it, made into a member's path. */
const char *member_clean_path(struct arena *arena, const char *raw, bool *escapes);

/* Gives a member's bytes like read(2), and sets `problem` on failure. */
typedef ssize_t member_reader(void *context, void *data, size_t size, const char **problem);

/* Finds out what kind of file `member` is, and reads as much of it as is worth keeping. */
void member_load(struct arena *arena, struct member *member, member_reader *read, void *context,
                 struct budget *budget);
void member_load_from_disk(struct arena *arena, struct member *member, struct budget *budget);

/* "cannot be read (...)" with the text of errno. */
const char *member_disk_problem(struct arena *arena);
/* Opens a regular file and nothing else, without waiting and without following a last link. */
int member_open(const char *disk_path);

#endif
