/* What a file is, going by its name or its first bytes. Letter case never matters in a name. */
#ifndef INTAKE_FILE_KINDS_H
#define INTAKE_FILE_KINDS_H

#include "base/files.h"
#include "course/assignment.h"

/* Each takes a name or a path. */
bool name_is_source(const char *path);
bool name_is_header(const char *path);
bool name_is_code(const char *path); /* either of those */
bool name_is_archive(const char *path);
bool name_is_sheet(const char *path);
enum language name_language(const char *path);

bool name_equal(const char *a, const char *b);
/* Whether a shell pattern, or a plain name, matches `path`, going by their last components. */
bool name_matches(const char *pattern, const char *path);
bool name_is_pattern(const char *name);

/* With plain letters for accented ones, whether the accent is part of the letter or follows it. */
const char *name_unaccented(struct arena *arena, const char *name);
/* The last component less its ending. */
const char *name_stem(struct arena *arena, const char *path);
/* The name less all its archive endings and the ending of a source or document: "a.b.tar.gz" gives
 * "a.b". */
const char *name_bare(struct arena *arena, const char *name);
/* The name less the "-2" that a platform puts before the last ending of a repeated upload. */
const char *name_without_count(struct arena *arena, const char *name);
/* The last component in lower case, less accents and what copying and saving add: "First (1).c.txt"
 * and "first-2.c" give "first.c". */
const char *name_plain(struct arena *arena, const char *path);
/* Whether `word` is in `text` with no letter or digit run on at either end. */
bool name_has_word(const char *text, const char *word);
/* Whether a file or one of its folders is named as a test: test1.c, a_test.c, ListTest.c, tests/.
 */
bool path_is_test(const char *path);

enum content_kind {
    CONTENT_PLAIN,
    CONTENT_ARCHIVE,
    CONTENT_GENERATED, /* an executable, object, library or precompiled header */
    CONTENT_DOCUMENT,  /* a PDF, picture or office file, even one that is a zip inside */
};

enum {
    CONTENT_HEAD_BYTES = 1024
};

/* `head` is the file's first CONTENT_HEAD_BYTES, or all of a shorter one. */
enum content_kind content_kind(const char *path, struct bytes head);

#endif
