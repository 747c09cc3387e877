/* A submissions folder and a small course, for the tests of intake. */
#ifndef SUPPORT_INBOX_H
#define SUPPORT_INBOX_H

#include "intake/intake.h"

#include <archive.h>
#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

/* Programs that differ from one another. */
#define PROGRAM(number) "int main(void) { return " #number "; }\n"
/* Paths and their texts, in turn. */
#define FILES(...) inbox_list(inbox, __VA_ARGS__, (const char *)NULL)

/* The course has four assignments:
 *   lab     parts one, two (extra credit) and three, as lab/<part>/<part>.c with a Makefile
 *   quiz    parts sort (1.cpp or 1.c) and sum (4.c), at the top
 *   tiles   one part of *.c
 *   shapes  one part of *.cpp and *.c, with required classes Shape, Circle and Square */
struct inbox {
    struct arena *arena;
    const char *folder;
    struct assignment lab, quiz, tiles, shapes;
    assignment_list assignments;
    const struct assignment *chosen;
    VEC(struct submission *) submissions; /* from the last inbox_take */
    note_list notes;                      /* from the last call that gives a summary */
};

int inbox_open(void **state);
int inbox_close(void **state);

/* Defines a test whose body has a fresh `struct inbox *inbox`, and lists it. */
#define INBOX_TEST(name)                                                                           \
    static void name##_with(struct inbox *inbox);                                                  \
    static void name(void **state) {                                                               \
        name##_with(*state);                                                                       \
    }                                                                                              \
    static void name##_with(struct inbox *inbox)
#define WITH_INBOX(name) cmocka_unit_test_setup_teardown(name, inbox_open, inbox_close)

/* The strings up to a NULL, as an array that ends with one. */
const char *const *inbox_list(struct inbox *inbox, ...);
const char *inbox_path(const struct inbox *inbox, const char *path);
void inbox_write(struct inbox *inbox, const char *path, struct bytes content);
void inbox_put(struct inbox *inbox, const char *const *files);

file_list inbox_files(struct inbox *inbox, const char *const *files);
/* An archive of libarchive's `format` and `filter`. A text of "->x" makes a symbolic link, "=>x" a
 * hard link and "|" a pipe; a path that ends in '/' is a folder. */
struct bytes inbox_pack(struct inbox *inbox, int format, int filter, file_list files);
struct bytes inbox_tar(struct inbox *inbox, const char *const *files);
struct bytes inbox_zip(struct inbox *inbox, const char *const *files);
/* An archive that holds one file. */
struct bytes inbox_wrap(struct inbox *inbox, int format, const char *path, struct bytes content);

/* In each summary, "!" follows what needs attention and "!!" what is withheld. */

/* intake_read, as "a.c b/c.h generated:a.out". */
const char *inbox_read(struct inbox *inbox, const char *path);
/* intake_each, as "id assignment: a.c b.c!; id2 ...". */
const char *inbox_take(struct inbox *inbox, const char *path);
/* intake_locate, as each part's main source or "-": "a/1.c -!". */
const char *inbox_locate(struct inbox *inbox, const struct assignment *assignment,
                         const char *const *files, struct part_source **sources);
struct tree inbox_tree(struct inbox *inbox, const char *const *files);

/* Fails unless some note of the last summary has the text. */
void assert_told(const struct inbox *inbox, const char *text);

#endif
