#include "sheets/zipped.h"

#include "base/files.h"
#include "base/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

enum {
    BLOCK_BYTES = 16384
};

/* At the top, or in a folder there. Deeper down, a file of that name is a student's. */
static bool is_sheet(const char *found, const char *name) {
    const char *slash = strchr(found, '/');
    return text_equal(slash ? slash + 1 : found, name);
}

static bool is_named(const char *found, const char *name) {
    return strcasecmp(found, name) == 0;
}

static bool find_member(struct archive *zip, const char *name,
                        bool (*fits)(const char *found, const char *name)) {
    struct archive_entry *entry = NULL;
    for (int status; (status = archive_read_next_header(zip, &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) {
            return false;
        }
        const char *found = archive_entry_pathname(entry);
        if (found && fits(found, name)) {
            return true;
        }
    }
    return false;
}

static bool read_member(struct archive *zip, size_t enough, struct buffer *content) {
    char block[BLOCK_BYTES];
    la_ssize_t size = 0;
    while (content->size < enough && (size = archive_read_data(zip, block, sizeof block)) > 0) {
        buffer_add(content, block, (size_t)size);
    }
    return size >= 0;
}

bool zipped_sheet_read(struct arena *arena, const char *path, const char *name, size_t enough,
                       struct bytes *content) {
    if (!path_is_file(path)) {
        return false;
    }
    SCOPED_UTF8_LOCALE(names);
    struct buffer sheet = {.arena = arena};
    struct archive *zip = archive_read_new();
    archive_read_support_format_zip(zip);
    bool found = archive_read_open_filename(zip, path, BLOCK_BYTES) == ARCHIVE_OK &&
                 find_member(zip, name, is_sheet) && read_member(zip, enough, &sheet);
    archive_read_free(zip);
    *content = buffer_bytes(&sheet);
    return found;
}

bool zipped_member_read(struct arena *arena, struct bytes zip, const char *name, size_t enough,
                        struct bytes *content) {
    SCOPED_UTF8_LOCALE(names);
    struct buffer member = {.arena = arena};
    struct archive *reader = archive_read_new();
    archive_read_support_format_zip(reader);
    bool found = archive_read_open_memory(reader, zip.data, zip.size) == ARCHIVE_OK &&
                 find_member(reader, name, is_named) && read_member(reader, enough, &member);
    archive_read_free(reader);
    *content = buffer_bytes(&member);
    return found;
}
