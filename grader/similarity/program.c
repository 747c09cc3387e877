#include "similarity/program.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"

#include <string.h>

/* A compiler skips a NUL, so one must not hide a file. No-break spaces come with pasted code. */
static const char *decode(struct arena *arena, struct bytes content, bool *had_nul) {
    struct bytes decoded = encoding_decode(arena, content);
    char *text = arena_copy(arena, decoded.data, decoded.size);
    for (char *at = text; (at = memchr(at, '\0', decoded.size - (size_t)(at - text)));) {
        *at = ' ';
        *had_nul = true;
    }
    const char *spaced = text_replace(arena, text, "\xC2\xA0", " ");
    return text_replace(arena, text_replace(arena, spaced, "\r\n", "\n"), "\r", "\n");
}

static void note_file(struct arena *arena, note_list *notes, const char *id, const char *path,
                      const char *problem) {
    note_add(arena, notes, NOTE_INFO, "%s: %s %s.", id, encoding_printable_line(arena, path),
             problem);
}

static file_list keep_sources(struct arena *arena, const char *id, const file_list *files,
                              note_list *notes) {
    file_list kept = {0};
    size_t room = MOST_PROGRAM_BYTES;
    VEC_EACH (file, files) {
        SCOPED_ARENA(scratch);
        if (!name_is_code(file->path)) {
            continue;
        }
        if (file->content.size > room) {
            note_file(arena, notes, id, file->path,
                      arena_format(scratch, "is left out: a program is compared up to %d KiB",
                                   MOST_PROGRAM_BYTES / 1024));
            continue;
        }
        bool had_nul = false;
        const char *text = arena_strdup(arena, decode(scratch, file->content, &had_nul));
        if (had_nul) {
            note_file(arena, notes, id, file->path,
                      "is not all text; what can be read is compared");
        }
        room -= file->content.size;
        VEC_PUSH(arena, &kept, (struct file){arena_strdup(arena, file->path), bytes_of(text)});
    }
    return kept;
}

struct program program_read(struct arena *arena, const char *id, const file_list *files,
                            note_list *notes) {
    SCOPED_ARENA(scratch);
    struct program program = {.id = id, .files = keep_sources(arena, id, files, notes)};
    string_list unbalanced = {0};
    symbol_list symbols = symbols_read(scratch, &program.files, SYMBOLS_LIVE, &unbalanced);
    program.fingerprints = fingerprints_make(arena, &symbols, WINDOW_GRAMS);
    VEC_EACH (path, &unbalanced) {
        note_file(arena, notes, id, *path,
                  "looks unfinished, as its braces do not balance; it is compared as it stands");
    }
    return program;
}

fingerprint_list program_read_given(struct arena *arena, const file_list *files) {
    SCOPED_ARENA(scratch);
    file_list sources = {0};
    VEC_EACH (file, files) {
        if (name_is_code(file->path)) {
            const char *text = decode(scratch, file->content, &(bool){false});
            VEC_PUSH(scratch, &sources, (struct file){file->path, bytes_of(text)});
        }
    }
    /* A variable that nothing reads in a template is read once the gaps are filled. */
    string_list unbalanced = {0};
    symbol_list symbols = symbols_read(scratch, &sources, SYMBOLS_ALL_STORES, &unbalanced);
    symbol_list live = symbols_read(scratch, &sources, SYMBOLS_LIVE, &unbalanced);
    VEC_EACH (symbol, &live) {
        VEC_PUSH(scratch, &symbols, *symbol);
    }
    return fingerprints_make(arena, &symbols, 1);
}

bool programs_are_allies(const struct program *a, const struct program *b) {
    VEC_EACH (one, &a->teams) {
        VEC_EACH (other, &b->teams) {
            if (*one == *other) {
                return true;
            }
        }
    }
    return a->archived == b->archived && text_equal(a->id, b->id);
}
