/* What is compared: one author's source for one part. */
#ifndef SIMILARITY_PROGRAM_H
#define SIMILARITY_PROGRAM_H

#include "base/note.h"
#include "similarity/fingerprints.h"

enum {
    MOST_PROGRAM_BYTES = 512 * 1024
};

typedef VEC(size_t) team_list;

struct program {
    const char *id; /* printable */
    bool archived;  /* compared with the class, but not with others from the archive */
    size_t author;  /* in the class, its index among the comparison's authors */
    team_list teams;
    file_list files; /* UTF-8, with LF line ends */
    fingerprint_list fingerprints;
};
typedef VEC(struct program) program_list;

/* Copies and fingerprints the source files among `files`. One that would take
 * the program past MOST_PROGRAM_BYTES, is left out with a note. */
struct program program_read(struct arena *arena, const char *id, const file_list *files,
                            note_list *notes);

/* Every run of symbols in the source files among `files`, for code that all students were given. */
fingerprint_list program_read_given(struct arena *arena, const file_list *files);

/* Whether the two have the same id or share a team. */
bool programs_are_allies(const struct program *a, const struct program *b);

#endif
