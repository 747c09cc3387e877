/* The tests in an instructor's Bats files, each of which is a case. */
#ifndef KINDS_BATS_LISTING_H
#define KINDS_BATS_LISTING_H

#include "course/loader.h"

struct bats_test {
    const char *name; /* of the case: the title in lower case, with '-' between its words */
    const char *title;
    struct course_file file;
    struct file_line place;
    course_file_list support; /* the .bash files beside it, and all in the folder of its name */
};
typedef VEC(struct bats_test) bats_test_list;

/* Adds the tests of the `@test "title" {` lines in the content of `file`. */
void bats_tests_scan(struct loader *loader, const struct course_file *file, struct bytes content,
                     bats_test_list *tests);

/* Those of every .bats file in a folder. */
bats_test_list bats_tests_find(struct loader *loader, struct file_line place, const char *folder);

#endif
