/* The instructor's code as the compiler gets it. Every line keeps its number. */
#ifndef KINDS_TESTS_REWRITE_H
#define KINDS_TESTS_REWRITE_H

#include "base/files.h"
#include "kinds/tests/discovery.h"

struct text_edit {
    size_t offset, size;
    const char *text;
};

/* Start with its file alone. */
struct rewrite {
    const struct test_file *file;
    VEC(struct text_edit) edits;
    const char *ending; /* or NULL */
    bool has_stubs;
};

/* Points each #include at the file that it means, however the course's own folders were laid out.
 * `present` are the files of the build, in which this one is at `path`. */
void rewrite_includes(struct arena *arena, struct rewrite *rewrite,
                      const struct framework *framework, const char *path,
                      const file_list *present);
/* Takes out what switches a test off or compiles the framework itself, and gives the tests of the
 * suite's file at `index` a main if they need one. */
void rewrite_tests(struct arena *arena, struct rewrite *rewrite, const struct test_suite *suite,
                   size_t index);

/* Replaces each function that a compiler's log blames by one that reports the error, and gives
 * whether there was one. `first_error` gets the log's first, if it has any. */
bool rewrite_blamed(struct arena *arena, struct rewrite *rewrite, struct bytes log,
                    const char **first_error);

struct bytes rewrite_text(struct arena *arena, struct rewrite *rewrite);

/* The file that an #include of `name` in the file at `from` means: the one at that path, or else
 * the first with that last step; or NULL. */
const struct file *rewrite_find_included(const file_list *present, const char *from,
                                         const char *name);
/* As a C string literal. */
const char *rewrite_literal(struct arena *arena, const char *text);

#endif
