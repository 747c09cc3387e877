#include "course/course_file.h"

#include "base/encoding.h"
#include "base/files.h"

#include <fcntl.h>
#include <sys/stat.h>

enum {
    MOST_BYTES = 64 << 20
};

bool course_file_read_raw(struct arena *arena, const char *path, size_t limit,
                          struct bytes *content, struct error *error) {
    SCOPED_FD file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        return FAIL_ERRNO(error, "cannot read %s", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return FAIL(error, STATUS_USAGE, "%s is not a plain file", path);
    }
    if ((size_t)status.st_size > limit) {
        return FAIL(error, STATUS_USAGE, "%s is over the limit of %zu MB", path, limit >> 20);
    }
    return descriptor_read(arena, file, limit, content) ||
           FAIL_ERRNO(error, "cannot read %s", path);
}

/* Whether it has control characters that text never does: any but BEL to CR, SUB and ESC. */
static bool is_binary(struct bytes content) {
    for (size_t i = 0; i < content.size; i++) {
        unsigned char c = (unsigned char)content.data[i];
        if (c < ' ' && (c < '\a' || (c > '\r' && c != 0x1A && c != 0x1B))) {
            return true;
        }
    }
    return false;
}

/* Without its mark, only a last newline tells UTF-16 from small 16-bit numbers. */
static struct bytes as_text(struct arena *arena, struct bytes content) {
    struct bytes narrow = encoding_narrow(arena, content);
    bool ends_line = narrow.size > 0 && narrow.data[narrow.size - 1] == '\n';
    content = ends_line || encoding_has_mark(content) ? narrow : content;
    if (!bytes_contain(content, "\r\n")) {
        return content;
    }
    char *text = arena_alloc(arena, content.size + 1);
    size_t size = 0;
    for (size_t i = 0; i < content.size; i++) {
        if (content.data[i] != '\r' || i + 1 == content.size || content.data[i + 1] != '\n') {
            text[size++] = content.data[i];
        }
    }
    return (struct bytes){text, size};
}

struct bytes course_file_alike(struct arena *arena, const struct course_file *file,
                               struct bytes text) {
    if (!file->returns || text.size == 0) {
        return text;
    }
    struct buffer plain = {.arena = arena};
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] != '\r') {
            buffer_add_char(&plain, text.data[i]);
        } else if (i + 1 == text.size || text.data[i + 1] != '\n') {
            buffer_add_char(&plain, '\n');
        }
    }
    return buffer_bytes(&plain);
}

void course_file_note_returns(struct course_file *file, bool is_input) {
    SCOPED_ARENA(arena);
    struct bytes text;
    struct error noted_already;
    file->returns = !file->verbatim && course_file_read(arena, file, &text, &noted_already) &&
                    bytes_contain(text, "\r") && !bytes_contain(text, "\n") &&
                    (!is_input || text.data[text.size - 1] == '\r');
}

bool course_file_read(struct arena *arena, const struct course_file *file, struct bytes *content,
                      struct error *error) {
    if (!file->path || (!file->hash.hex[0] && !path_is_file(file->path))) {
        *content = bytes_of("");
        return true;
    }
    if (!course_file_read_raw(arena, file->path, MOST_BYTES, content, error)) {
        return false;
    }
    *content = file->verbatim ? *content : course_file_alike(arena, file, as_text(arena, *content));
    return true;
}

bool course_files_add(struct arena *arena, const course_file_list *list, const char *folder,
                      file_list *files, struct error *error) {
    VEC_EACH (each, list) {
        struct file file = {.path = path_join(arena, folder, each->name)};
        if (!course_file_read(arena, each, &file.content, error)) {
            return false;
        }
        VEC_PUSH(arena, files, file);
    }
    return true;
}

size_t course_file_examine(struct loader *loader, struct file_line place,
                           struct course_file *file) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error error;
    if (!course_file_read_raw(scratch, file->path, MOST_BYTES, &content, &error)) {
        loader_note(loader, place, "%s", error.message);
        return 0;
    }
    struct bytes text = file->verbatim ? content : as_text(scratch, content);
    file->binary = is_binary(text);
    file->verbatim |= file->binary;
    content = file->verbatim ? content : text;
    file->hash = hash_bytes(content);
    return content.size;
}

string_list course_folder_names(struct loader *loader, struct file_line place, const char *folder) {
    string_list all = {0};
    string_list shown = {0};
    struct error error;
    if (path_is_folder(*folder ? folder : ".") &&
        !folder_list(loader->arena, folder, &all, &error)) {
        loader_note(loader, place, "%s", error.message);
    }
    VEC_EACH (name, &all) {
        if (**name != '.') {
            VEC_PUSH(loader->arena, &shown, *name);
        }
    }
    return shown;
}
