/* What verifying one part has shown, a statement a line. */
#ifndef AUTHORING_PROOF_H
#define AUTHORING_PROOF_H

#include "base/text.h"

enum proof_level {
    PROOF_OK,
    PROOF_REMARK, /* worth a look, but the assignment can go out */
    PROOF_FAILED,
    PROOF_LEVEL_COUNT
};

struct proof_line {
    enum proof_level level;
    const char *subject; /* "reference", "wrong/off-by-one" */
    const char *text;
};

/* Start with `struct proof proof = {.arena = arena};`. */
struct proof {
    struct arena *arena;
    VEC(struct proof_line) lines;
};

/* The text is copied, and made into one printable line. */
void proof_add(struct proof *proof, enum proof_level level, const char *subject, const char *format,
               ...) PRINTF_LIKE(4, 5);
size_t proof_count(const struct proof *proof, enum proof_level level);

/* Adds the lines of at least this level, each after `prefix`. */
void proof_lay_out(struct buffer *text, const struct proof *proof, enum proof_level least,
                   const char *prefix);

#endif
