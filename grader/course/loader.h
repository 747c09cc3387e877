/* What every step of loading an assignment shares: its memory, and the mistakes found so far. A
 * step notes a mistake and carries on, so that one pass finds them all. */
#ifndef COURSE_LOADER_H
#define COURSE_LOADER_H

#include "base/error.h"
#include "base/text.h"
#include "course/assignment.h"

enum course_flags {
    COURSE_COMPLETE = 0,
    COURSE_UNBLESSED = 1, /* expected files may be missing: they are about to be written */
};

struct file_line {
    const char *file;
    size_t line;
};

struct mistake {
    struct file_line place;
    const char *cause;
    size_t order;
};

/* Start with `struct loader loader = {.arena = arena, .course = folder};`. */
struct loader {
    struct arena *arena;
    const char *course;
    enum course_flags flags;
    const struct rule_check *checks; /* that a rule may name; the last has no name */
    VEC(struct mistake) mistakes;    /* the first few hundred */
    size_t mistake_count;
};

void loader_note(struct loader *loader, struct file_line place, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* `return MISTAKE(...)` notes one and gives false. */
#define MISTAKE(...) (loader_note(__VA_ARGS__), error_false())

/* The end of a message about an unknown name: the nearest known one, or all of a few, or "". */
const char *loader_suggest(struct loader *loader, const char *name, const string_list *known);

/* True if there was no mistake. Otherwise the error lists them by file and line. */
bool loader_finish(struct loader *loader, struct error *error);

#endif
