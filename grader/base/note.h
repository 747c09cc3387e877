/* What any stage has to say to the instructor and the student about a submission. */
#ifndef BASE_NOTE_H
#define BASE_NOTE_H

#include "base/vec.h"

enum note_level {
    NOTE_INFO,      /* the mark stands */
    NOTE_ATTENTION, /* there is a mark, but a person must look */
    NOTE_WITHHOLDS, /* the mark cannot be known until a person acts */
};

struct note {
    enum note_level level;
    const char *text; /* one sentence, already printable; never names another student */
};
typedef VEC(struct note) note_list;

/* Adds a note, unless the list has the same one. */
void note_add(struct arena *arena, note_list *notes, enum note_level level, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* The highest level in the list, NOTE_INFO if it is empty. */
enum note_level notes_level(const note_list *notes);

#endif
