/* A class held in memory, for the tests of scoring, sheets and exports. */
#ifndef SUPPORT_CLASSROOM_H
#define SUPPORT_CLASSROOM_H

#include "score/score.h"
#include "texts.h"

#include <setjmp.h>

#include <cmocka.h>

/* The assignment "hw" starts with one part, "sum", of 20 marks and 4 cases, "c0" to "c3". Change it
 * before adding work. The sheets are CSV text, or NULL for none. */
struct classroom {
    struct arena *arena;
    struct assignment assignment;
    struct class_work work;
    const char *marks, *roster, *groups;
    const char *pats_marks;
    const char *journals[2]; /* those of pat and lee */
    struct class_sheets sheets;
    struct gradebook gradebook;
    struct error error;
};

int classroom_open(void **state);
int classroom_close(void **state);

/* Defines a test whose body has a fresh `struct classroom *room`, and lists it. */
#define CLASSROOM_TEST(name)                                                                       \
    static void name##_in(struct classroom *room);                                                 \
    static void name(void **state) {                                                               \
        name##_in(*state);                                                                         \
    }                                                                                              \
    static void name##_in(struct classroom *room)
#define IN_CLASSROOM(name) cmocka_unit_test_setup_teardown(name, classroom_open, classroom_close)

/* Pointers to parts and works hold until the next one is added. */
struct part *classroom_part(struct classroom *room, const char *name, double marks, size_t cases);
void classroom_item(struct classroom *room, const char *name, enum manual_kind kind, double marks);
/* Due on 2027-01-15 at 23:59 in Hong Kong; up to 3 days late costs half. */
void classroom_deadline(struct classroom *room);
time_t classroom_time(const char *text);
/* Work that passes the first `passed` cases of each part, keeps every rule and is clean. */
struct work *classroom_work(struct classroom *room, const char *id, size_t passed);

struct table classroom_table(struct classroom *room, const char *path, const char *text);
/* Reads the sheets and scores the class. False leaves the cause in `room->error`. */
bool classroom_score(struct classroom *room);
/* Scores the class, which has to work, and gives the first student with this id. */
const struct student_mark *classroom_mark(struct classroom *room, const char *id);
/* Scoring has to fail, as a usage error whose message has `part` in it. */
void classroom_refuses(struct classroom *room, const char *part);

/* Exactly, with no allowance for rounding. */
#define assert_mark(actual, expected) assert_mark_at(actual, expected, __FILE__, __LINE__)
void assert_mark_at(double actual, double expected, const char *file, int line);
void assert_noted(const struct student_mark *mark, enum note_level level, const char *part);

#endif
