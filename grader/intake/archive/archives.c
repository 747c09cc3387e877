#include "intake/archive/archives.h"

#include "intake/file_kinds.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 16384,
    HEADER_COST_BYTES = 2048, /* so that endless empty members use up the budget too */
};

struct archive_cursor {
    struct arena *arena;
    struct archive *archive;
    const char *name;
    int descriptor;
    locale_t utf8; /* libarchive drops a name that the locale cannot spell */
    size_t position;
    bool unsized; /* passing the current member means unpacking an unknown amount */
    const char *problem;
    struct budget *budget; /* of the call in progress */
};

typedef int archive_feature(struct archive *);

/* libarchive's answer is a warning when it would start a program for a filter that it lacks. */
static bool is_built_in(archive_feature *filter) {
    struct archive *reader = archive_read_new();
    bool built_in = reader && filter(reader) == ARCHIVE_OK;
    archive_read_free(reader);
    return built_in;
}

static struct archive *new_reader(void) {
    static archive_feature *const filters[] = {
        archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
        archive_read_support_filter_xz,   archive_read_support_filter_zstd,
        archive_read_support_filter_lz4,  archive_read_support_filter_lzip,
        archive_read_support_filter_lzma, archive_read_support_filter_compress,
    };
    static archive_feature *const formats[] = {
        archive_read_support_format_tar,  archive_read_support_format_zip,
        archive_read_support_format_7zip, archive_read_support_format_rar,
        archive_read_support_format_rar5, archive_read_support_format_raw,
    };
    struct archive *archive = archive_read_new();
    for (size_t i = 0; archive && i < COUNT_OF(filters); i++) {
        if (is_built_in(filters[i])) {
            filters[i](archive);
        }
    }
    for (size_t i = 0; archive && i < COUNT_OF(formats); i++) {
        formats[i](archive);
    }
    return archive;
}

static const char *describe_failure(struct archive_cursor *cursor) {
    const char *cause = archive_error_string(cursor->archive);
    if (archive_read_has_encrypted_entries(cursor->archive) > 0 ||
        (cause && strcasestr(cause, "encrypt"))) {
        return "is encrypted";
    }
    if (cause && strcasestr(cause, "support")) {
        return arena_format(cursor->arena, "is packed in a way that cannot be read (%s)", cause);
    }
    return "is damaged or truncated";
}

static const char *start_reading(struct archive_cursor *cursor, const struct member *source) {
    if (source->disk_path ? source->size == 0 : source->content.size == 0) {
        return "is empty";
    }
    if (!cursor->archive) {
        return "cannot be opened, for lack of memory";
    }
    if (source->disk_path && (cursor->descriptor = member_open(source->disk_path)) < 0) {
        return member_disk_problem(cursor->arena);
    }
    int status =
        source->disk_path
            ? archive_read_open_fd(cursor->archive, cursor->descriptor, BLOCK_BYTES)
            : archive_read_open_memory(cursor->archive, source->content.data, source->content.size);
    return status == ARCHIVE_OK ? NULL : describe_failure(cursor);
}

struct archive_cursor *cursor_open(struct arena *arena, const struct member *archive) {
    struct archive_cursor *cursor = ARENA_NEW(arena, struct archive_cursor, 1);
    *cursor = (struct archive_cursor){
        .arena = arena,
        .archive = new_reader(),
        .name = path_name(archive->path),
        .descriptor = -1,
        .utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0),
    };
    cursor->problem = start_reading(cursor, archive);
    return cursor;
}

void cursor_close(struct archive_cursor *cursor) {
    if (cursor) {
        archive_read_free(cursor->archive);
        descriptor_cleanup(&cursor->descriptor);
        if (cursor->utf8) {
            freelocale(cursor->utf8);
        }
    }
}

const char *cursor_problem(const struct archive_cursor *cursor) {
    return cursor->problem;
}

static bool has_format(const struct archive_cursor *cursor, int format) {
    return (archive_format(cursor->archive) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

static bool is_compressed_whole(const struct archive_cursor *cursor) {
    return archive_filter_code(cursor->archive, 0) != ARCHIVE_FILTER_NONE;
}

/* A zip's members are packed one by one, so one that is passed over is never unpacked. */
static bool can_jump(const struct archive_cursor *cursor) {
    return has_format(cursor, ARCHIVE_FORMAT_ZIP) && !is_compressed_whole(cursor);
}

static ssize_t read_member(void *context, void *data, size_t size, const char **problem) {
    struct archive_cursor *cursor = context;
    ssize_t got = archive_read_data(cursor->archive, data, size);
    if (got < 0) {
        *problem = describe_failure(cursor);
        cursor->unsized = false;
        return got;
    }
    bool paid = !cursor->unsized && !can_jump(cursor);
    return paid || budget_count_unpacked(cursor->arena, cursor->budget, got) ? got : 0;
}

void cursor_load(struct arena *arena, struct archive_cursor *cursor, struct member *member,
                 struct budget *budget) {
    cursor->budget = budget;
    if (!member->problem) {
        member_load(arena, member, read_member, cursor, budget);
    }
}

/* libarchive would pass over a member of unknown size by unpacking it, with no limit. */
static void pass_member(struct archive_cursor *cursor) {
    char chunk[65536];
    while (cursor->unsized && read_member(cursor, chunk, sizeof chunk, &cursor->problem) > 0) {
    }
    if (!cursor->problem && !cursor->budget->refusal && cursor->position > 0 &&
        archive_read_data_skip(cursor->archive) == ARCHIVE_FATAL) {
        cursor->problem = describe_failure(cursor);
    }
}

/* A lone compressed file is named after its container, unless gzip kept a better name. */
static const char *lone_name(struct arena *arena, const char *container, const char *kept) {
    const char *stem = name_is_archive(container) ? name_stem(arena, container) : container;
    return *stem && (name_is_code(stem) || !kept || text_equal(kept, "data")) ? stem : kept;
}

static enum member_kind entry_kind(struct archive_entry *entry, const char *name) {
    if (archive_entry_hardlink(entry)) {
        return MEMBER_HARD_LINK;
    }
    if (archive_entry_filetype(entry) == AE_IFDIR || text_ends_with(name, "\\")) {
        return MEMBER_FOLDER;
    }
    return archive_entry_filetype(entry) == AE_IFREG ? MEMBER_FILE : MEMBER_SPECIAL;
}

static struct member describe(struct arena *arena, struct archive_cursor *cursor,
                              struct archive_entry *entry) {
    const char *name = archive_entry_pathname(entry);
    if (has_format(cursor, ARCHIVE_FORMAT_RAW)) {
        name = lone_name(arena, cursor->name, name);
    }
    struct member member = {
        .kind = entry_kind(entry, name ? name : ""),
        .size = archive_entry_size_is_set(entry) ? archive_entry_size(entry) : -1,
        .position = cursor->position++,
        .problem = archive_entry_is_encrypted(entry) ? "is encrypted" : NULL,
    };
    if (member.kind == MEMBER_HARD_LINK) {
        member.target = member_clean_path(arena, archive_entry_hardlink(entry), &member.escapes);
    }
    member.path = member_clean_path(arena, name ? name : "", &member.escapes);
    if (!*member.path && member.kind != MEMBER_FOLDER) {
        member.path = arena_format(arena, "file %zu", cursor->position);
        member.problem = "has a name that cannot be read";
    }
    return member;
}

static bool read_header(struct archive_cursor *cursor, struct archive_entry **entry) {
    int64_t start = archive_filter_bytes(cursor->archive, 0);
    int status = archive_read_next_header(cursor->archive, entry);
    int64_t size = archive_filter_bytes(cursor->archive, 0) - start;
    if (status == ARCHIVE_EOF) {
        /* A tar that is cut between two members lacks only its closing block. */
        bool cut = has_format(cursor, ARCHIVE_FORMAT_TAR) && size == 0;
        cursor->problem = cut ? "is truncated" : NULL;
        return false;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        cursor->problem = describe_failure(cursor);
    } else if (has_format(cursor, ARCHIVE_FORMAT_RAW) && !is_compressed_whole(cursor)) {
        cursor->problem = "is damaged, or is not an archive";
    }
    bool long_header = has_format(cursor, ARCHIVE_FORMAT_TAR) && size > HEADER_COST_BYTES;
    return !cursor->problem && budget_count_unpacked(cursor->arena, cursor->budget,
                                                     long_header ? size : HEADER_COST_BYTES);
}

bool cursor_next(struct arena *arena, struct archive_cursor *cursor, struct member *member,
                 struct budget *budget) {
    cursor->budget = budget;
    if (!cursor->problem) {
        pass_member(cursor);
    }
    if (cursor->problem || budget->refusal) {
        return false;
    }
    struct archive_entry *entry = NULL;
    locale_t before = uselocale(cursor->utf8);
    bool found = read_header(cursor, &entry);
    if (found) {
        *member = describe(arena, cursor, entry);
    }
    uselocale(before);
    if (!found) {
        return false;
    }
    cursor->unsized = member->size < 0 && member->kind == MEMBER_FILE;
    return can_jump(cursor) || member->size < 0 ||
           budget_count_unpacked(cursor->arena, budget, member->size);
}
