#include "intake/archive/members.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool budget_refuse(struct arena *arena, struct budget *budget, const char *format, ...) {
    if (!budget->refusal) {
        va_list arguments;
        va_start(arguments, format);
        budget->refusal = arena_vformat(arena, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool budget_count_file(struct arena *arena, struct budget *budget, const char *path) {
    if (++budget->files > MAX_FILES) {
        return budget_refuse(arena, budget, "more than %d files and folders", MAX_FILES);
    }
    size_t depth = 0;
    for (const char *at = path; *at; at += *at == '/') {
        size_t size = strcspn(at, "/");
        at += size;
        if (size > NAME_MAX || at - path > MAX_PATH_BYTES) {
            return budget_refuse(arena, budget, "a name of more than %d bytes, or a path of %d",
                                 NAME_MAX, MAX_PATH_BYTES);
        }
        if (depth++ > MAX_DEPTH) {
            return budget_refuse(arena, budget, "folders more than %d deep", MAX_DEPTH);
        }
    }
    return !budget->refusal;
}

bool budget_count_unpacked(struct arena *arena, struct budget *budget, int64_t size) {
    int64_t limit = (int64_t)MAX_UNPACKED_MIB * MEBIBYTE + MAX_PACKING_RATIO * budget->handed_in;
    if (size > limit - budget->unpacked) {
        return budget_refuse(arena, budget, "archives that unpack to more than %lld MiB",
                             (long long)(limit / MEBIBYTE));
    }
    budget->unpacked += size;
    return !budget->refusal;
}

const char *member_clean_path(struct arena *arena, const char *raw, bool *escapes) {
    SCOPED_ARENA(scratch);
    struct bytes text = bytes_of(raw);
    if (!utf8_valid(text)) {
        text = encoding_decode(scratch, text);
    }
    const char *path = text.data;
    bool drive = isalpha((unsigned char)path[0]) && path[1] == ':' && strspn(path + 2, "/\\") > 0;
    *escapes = drive || *path == '/' || *path == '\\';
    string_list components = text_split(scratch, path + (drive ? 2 : 0), "/\\");
    string_list kept = {0};
    VEC_EACH (component, &components) {
        if (text_equal(*component, "..")) {
            *escapes = true;
        } else if (!text_equal(*component, ".")) {
            VEC_PUSH(scratch, &kept, *component);
        }
    }
    return arena_strdup(arena, strings_join(scratch, &kept, "/"));
}

struct loading {
    struct member *member;
    member_reader *read;
    void *context;
    struct buffer content;
};

/* Reads on until there are `size` bytes. False if the member ends, or fails, before that. */
static bool read_up_to(struct loading *loading, int64_t size) {
    char chunk[65536];
    while ((int64_t)loading->content.size < size) {
        size_t wanted = (size_t)size - loading->content.size;
        ssize_t got =
            loading->read(loading->context, chunk, wanted < sizeof chunk ? wanted : sizeof chunk,
                          &loading->member->problem);
        if (got <= 0) {
            return false;
        }
        buffer_add(&loading->content, chunk, (size_t)got);
    }
    return true;
}

/* Keeps the content unless it is larger than `file_mib` or takes `used` past `all_mib`. */
static bool keep_within(struct arena *arena, struct loading *loading, int64_t *used, int file_mib,
                        int all_mib) {
    int64_t room = (int64_t)all_mib * MEBIBYTE - *used;
    room = room < (int64_t)file_mib * MEBIBYTE ? room : (int64_t)file_mib * MEBIBYTE;
    if (loading->member->size > room || read_up_to(loading, room + 1)) {
        loading->member->kind = MEMBER_TOO_BIG;
        return false;
    }
    struct bytes content = buffer_bytes(&loading->content);
    loading->member->content = bytes_head(arena, content, content.size);
    *used += (int64_t)content.size;
    return true;
}

static void load_plain(struct arena *arena, struct loading *loading, struct budget *budget) {
    if (budget->kept_mib) {
        keep_within(arena, loading, &budget->kept, budget->kept_mib, budget->kept_mib);
    } else if (!name_is_code(loading->member->path)) {
        keep_within(arena, loading, &budget->kept, KEPT_FILE_MIB, KEPT_MIB);
    } else if (!keep_within(arena, loading, &budget->code, MAX_CODE_FILE_MIB, MAX_CODE_MIB)) {
        budget_refuse(arena, budget, "more than %d MiB of code in one file or %d MiB in all (%s)",
                      MAX_CODE_FILE_MIB, MAX_CODE_MIB, loading->member->path);
    }
}

static void load_archive(struct arena *arena, struct loading *loading, struct budget *budget) {
    loading->member->kind = MEMBER_ARCHIVE;
    if (!loading->member->disk_path &&
        !keep_within(arena, loading, &budget->archives, MAX_INNER_ARCHIVES_MIB,
                     MAX_INNER_ARCHIVES_MIB)) {
        budget_refuse(arena, budget, "more than %d MiB of archives inside archives (%s)",
                      MAX_INNER_ARCHIVES_MIB, loading->member->path);
    }
}

void member_load(struct arena *arena, struct member *member, member_reader *read, void *context,
                 struct budget *budget) {
    SCOPED_ARENA(scratch);
    struct loading loading = {member, read, context, {.arena = scratch}};
    read_up_to(&loading, CONTENT_HEAD_BYTES);
    if (member->problem) {
        return;
    }
    switch (content_kind(member->path, buffer_bytes(&loading.content))) {
    case CONTENT_PLAIN:
        load_plain(arena, &loading, budget);
        break;
    case CONTENT_ARCHIVE:
        load_archive(arena, &loading, budget);
        break;
    case CONTENT_GENERATED:
        member->kind = MEMBER_GENERATED;
        break;
    case CONTENT_DOCUMENT:
        if (budget->keeps_documents) {
            keep_within(arena, &loading, &budget->documents, KEPT_DOCUMENTS_MIB,
                        KEPT_DOCUMENTS_MIB);
        }
        member->kind = MEMBER_DOCUMENT;
        break;
    }
}

const char *member_disk_problem(struct arena *arena) {
    return arena_format(arena, "cannot be read (%s)", strerror(errno));
}

int member_open(const char *disk_path) {
    int file = open(disk_path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (file >= 0 && (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))) {
        close(file);
        errno = EINVAL;
        return -1;
    }
    return file;
}

struct disk_file {
    struct arena *arena;
    int descriptor;
};

static ssize_t read_disk(void *context, void *data, size_t size, const char **problem) {
    const struct disk_file *file = context;
    ssize_t got = TEMP_FAILURE_RETRY(read(file->descriptor, data, size));
    if (got < 0) {
        *problem = member_disk_problem(file->arena);
    }
    return got;
}

void member_load_from_disk(struct arena *arena, struct member *member, struct budget *budget) {
    SCOPED_FD descriptor = member_open(member->disk_path);
    if (descriptor < 0) {
        member->problem = member_disk_problem(arena);
        return;
    }
    member_load(arena, member, read_disk, &(struct disk_file){arena, descriptor}, budget);
}
