#include "base/pack.h"

#include "base/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>

/* One old time for all. A zip gets none, since it would be written in the local time zone. */
#define TAR_TIME 1000000000

bool pack_is_script(const struct file *file) {
    return file->content.size > 2 && file->content.data[0] == '#' && file->content.data[1] == '!';
}

static la_ssize_t collect(struct archive *archive, void *buffer, const void *data, size_t size) {
    (void)archive;
    buffer_add(buffer, data, size);
    return (la_ssize_t)size;
}

static bool add_file(struct archive *archive, enum pack_format format, const struct file *file) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, file->path);
    archive_entry_set_mode(entry, AE_IFREG | (pack_is_script(file) ? 0755 : 0644));
    if (format == PACK_TAR_GZ) {
        archive_entry_set_mtime(entry, TAR_TIME, 0);
    }
    archive_entry_set_size(entry, (la_int64_t)file->content.size);
    bool added = archive_write_header(archive, entry) == ARCHIVE_OK &&
                 archive_write_data(archive, file->content.data, file->content.size) ==
                     (la_ssize_t)file->content.size;
    archive_entry_free(entry);
    return added;
}

static bool set_format(struct archive *archive, enum pack_format format) {
    if (format == PACK_ZIP) {
        return archive_write_set_format_zip(archive) == ARCHIVE_OK;
    }
    return archive_write_set_format_gnutar(archive) == ARCHIVE_OK &&
           archive_write_add_filter_gzip(archive) == ARCHIVE_OK &&
           archive_write_set_filter_option(archive, "gzip", "timestamp", NULL) == ARCHIVE_OK;
}

bool pack_files(struct arena *arena, enum pack_format format, const file_list *files,
                struct bytes *packed, struct error *error) {
    SCOPED_UTF8_LOCALE(names);
    struct buffer bytes = {.arena = arena};
    struct archive *archive = archive_write_new();
    bool built = set_format(archive, format) &&
                 archive_write_set_bytes_in_last_block(archive, 1) == ARCHIVE_OK &&
                 archive_write_open(archive, &bytes, NULL, collect, NULL) == ARCHIVE_OK;
    VEC_EACH (file, files) {
        built = built && add_file(archive, format, file);
    }
    built = (built && archive_write_close(archive) == ARCHIVE_OK) ||
            FAIL(error, STATUS_GRADER_ERROR, "cannot build an archive: %s",
                 archive_error_string(archive));
    archive_write_free(archive);
    *packed = buffer_bytes(&bytes);
    return built;
}
