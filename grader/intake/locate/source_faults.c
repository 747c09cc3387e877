#include "intake/locate/source_faults.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"

#include <ctype.h>
#include <string.h>

static bool is_blank(struct bytes content) {
    for (size_t i = 0; i < content.size; i++) {
        if (content.data[i] && !isspace((unsigned char)content.data[i])) {
            return false;
        }
    }
    return true;
}

/* An empty module or header is ordinary, but NUL bytes are what a failed save leaves. */
static void note_if_blank(struct placing *placing, const struct placed *placed, bool main) {
    struct bytes content = placed->content;
    bool zeroed = content.size > 0 && memchr(content.data, '\0', content.size);
    if ((main || zeroed) && is_blank(content)) {
        note_add(placing->survey->arena, &placing->notes, NOTE_ATTENTION,
                 "%s %s; it may have been lost in saving or uploading.", placed->file->path,
                 zeroed ? "holds only NUL bytes" : "is empty");
    }
}

/* In Big5, Shift-JIS and GBK a character's second byte can be a backslash, which gcc takes as
 * joining the next line to this one. */
static bool ends_in_half_a_character(struct bytes line) {
    const char *start = memmem(line.data, line.size, "//", 2);
    return start && line.data[line.size - 1] == '\\' &&
           (unsigned char)line.data[line.size - 2] > 0x80 &&
           !utf8_valid((struct bytes){start, line.size - (size_t)(start - line.data)});
}

static void end_comments(struct placing *placing, struct placed *placed) {
    struct arena *arena = placing->survey->arena;
    struct buffer mended = {.arena = arena};
    const char *copied = placed->content.data;
    struct bytes rest = placed->content;
    struct bytes line;
    for (int number = 1; bytes_next_line(&rest, &line); number++) {
        line = bytes_trim_end(line, " \t\r");
        if (!ends_in_half_a_character(line)) {
            continue;
        }
        if (mended.size == 0) {
            note_add(arena, &placing->notes, NOTE_ATTENTION,
                     "%s:%d ends a comment with a Big5 or Shift-JIS character that makes gcc skip "
                     "the next line; the file was built with such lines kept.",
                     placed->file->path, number);
        }
        buffer_add(&mended, copied, (size_t)(line.data + line.size - copied));
        buffer_add_char(&mended, '.');
        copied = line.data + line.size;
    }
    if (mended.size > 0) {
        buffer_add(&mended, copied, placed->content.size - (size_t)(copied - placed->content.data));
        placed->content = buffer_bytes(&mended);
    }
}

void source_faults_note(struct placing *placing) {
    VEC_EACH (placed, &placing->files) {
        if (!placed->forwards && name_is_code(placed->path)) {
            note_if_blank(placing, placed, placed == placing->files.items);
            end_comments(placing, placed);
        }
    }
}
