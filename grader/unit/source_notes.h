/* Notes on what a program does that could make its result mean less than it seems to. */
#ifndef UNIT_SOURCE_NOTES_H
#define UNIT_SOURCE_NOTES_H

#include "build/build.h"

/* Flags a source or build that reaches for the memory tools' switches. */
void source_note_evasion(struct arena *arena, const struct part_source *source,
                         const struct build *build, note_list *notes);

/* Notes a program whose runs can differ from one marking to the next. */
void source_note_randomness(struct arena *arena, const struct part_source *source,
                            note_list *notes);

#endif
