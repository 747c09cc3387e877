#include "base/note.h"

#include "base/encoding.h"
#include "base/text.h"

void note_add(struct arena *arena, note_list *notes, enum note_level level, const char *format,
              ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = encoding_printable_line(arena, arena_vformat(arena, format, arguments));
    va_end(arguments);
    VEC_EACH (note, notes) {
        if (note->level == level && text_equal(note->text, text)) {
            return;
        }
    }
    VEC_PUSH(arena, notes, (struct note){level, text});
}

enum note_level notes_level(const note_list *notes) {
    enum note_level level = NOTE_INFO;
    VEC_EACH (note, notes) {
        level = note->level > level ? note->level : level;
    }
    return level;
}
