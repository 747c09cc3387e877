/* Notes on what a program does that could make its result mean less than it seems to. */
#ifndef JUDGE_CONDUCT_H
#define JUDGE_CONDUCT_H

#include "build/build.h"

/* Flags a source or build that reaches for the memory tools' switches. */
void conduct_note_evasion(struct arena *arena, const struct part_source *source,
                          const struct build *build, note_list *notes);

/* Notes a program whose runs can differ from one marking to the next. */
void conduct_note_randomness(struct arena *arena, const struct part_source *source,
                             note_list *notes);

#endif
