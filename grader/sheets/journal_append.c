#include "sheets/journal_append.h"

#include "base/encoding.h"
#include "base/files.h"
#include "sheets/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* With this, git keeps both sides where two clones have added to one file. */
#define GIT_ATTRIBUTES "*" JOURNAL_ENDING " merge=union\n"

static bool sync_folder(const char *path) {
    SCOPED_FD folder = open(*path ? path : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder >= 0 && (fsync(folder) == 0 || errno == EINVAL);
}

/* Where the next line goes: after a last line that is whole, or over one that was cut short. */
static size_t whole_size(struct bytes content) {
    size_t start = content.size;
    while (start > 0 && content.data[start - 1] != '\n' && content.data[start - 1] != '\r') {
        start--;
    }
    struct bytes last = {content.data + start, content.size - start};
    return journal_line_is_cut_short(last) ? start : content.size;
}

/* An editor may have saved the file as UTF-16, and what is added has to match. */
static bool make_tail(struct arena *arena, struct bytes content, struct bytes lines, size_t *kept,
                      struct bytes *tail) {
    const char *wide = encoding_wide(content);
    *kept = wide ? content.size : whole_size(content);
    bool ended = !wide && (*kept == 0 || content.data[*kept - 1] == '\n');
    *tail = bytes_of(arena_format(arena, "%s%.*s", ended ? "" : "\n", (int)lines.size, lines.data));
    return !wide || encoding_convert(arena, *tail, "UTF-8", wide, tail);
}

static bool append_locked(struct arena *arena, int file, struct bytes lines) {
    size_t most = (size_t)JOURNAL_MOST_MIB << 20;
    struct bytes content;
    struct bytes tail;
    size_t kept = 0;
    if (!descriptor_read(arena, file, most - 2 * lines.size, &content) ||
        !make_tail(arena, content, lines, &kept, &tail) ||
        (kept < content.size && ftruncate(file, (off_t)kept) != 0)) {
        return false;
    }
    if (descriptor_write(file, tail) && fdatasync(file) == 0) {
        return true;
    }
    int cause = errno;
    errno = ftruncate(file, (off_t)kept) == 0 ? cause : errno;
    return false;
}

bool journal_append(const char *folder, const char *name, struct bytes lines, struct error *error) {
    SCOPED_ARENA(arena);
    const char *path = arena_format(arena, "%s/%s" JOURNAL_ENDING, folder, name);
    const char *attributes = path_join(arena, folder, ".gitattributes");
    bool is_new = !path_is_taken(path);
    if (is_new && !path_is_taken(attributes) &&
        !file_write(attributes, bytes_of(GIT_ATTRIBUTES), error)) {
        return false;
    }
    SCOPED_FD file = open(path, O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file >= 0) {
        TEMP_FAILURE_RETRY(flock(file, LOCK_EX)); /* without locks, O_APPEND keeps lines whole */
    }
    return (file >= 0 &&
            (!is_new || (sync_folder(folder) && sync_folder(path_folder(arena, folder)))) &&
            append_locked(arena, file, lines)) ||
           FAIL_ERRNO(error, "cannot write %s", path);
}
