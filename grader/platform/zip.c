#include "platform/zip.h"

#include "base/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t collect(struct archive *archive, void *buffer, const void *data, size_t size) {
    (void)archive;
    buffer_add(buffer, data, size);
    return (la_ssize_t)size;
}

static bool add_file(struct archive *archive, const struct file *file) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, file->path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)file->content.size);
    bool added = archive_write_header(archive, entry) == ARCHIVE_OK &&
                 archive_write_data(archive, file->content.data, file->content.size) ==
                     (la_ssize_t)file->content.size;
    archive_entry_free(entry);
    return added;
}

bool zip_build(struct arena *arena, const file_list *files, struct bytes *zip,
               struct error *error) {
    SCOPED_UTF8_LOCALE(names);
    struct buffer bytes = {.arena = arena};
    struct archive *archive = archive_write_new();
    bool built = archive_write_set_format_zip(archive) == ARCHIVE_OK &&
                 archive_write_set_bytes_in_last_block(archive, 1) == ARCHIVE_OK &&
                 archive_write_open(archive, &bytes, NULL, collect, NULL) == ARCHIVE_OK;
    VEC_EACH (file, files) {
        built = built && add_file(archive, file);
    }
    built =
        (built && archive_write_close(archive) == ARCHIVE_OK) ||
        FAIL(error, STATUS_GRADER_ERROR, "cannot build a zip: %s", archive_error_string(archive));
    archive_write_free(archive);
    *zip = buffer_bytes(&bytes);
    return built;
}
