/* A made-up class, for testing reports without running anything.
 *
 * The assignment hw1 is out of 15: the part "sort" (10 marks; the visible case "basic" and the
 * hidden case "tricky"; the rule "no-qsort", which costs 2), the extra-credit part "bonus" (4
 * marks; the visible case "only") and 5 marks for "style" from a person. All that belongs to the
 * hidden case and must not reach a student has SECRET in it. */
#ifndef SUPPORT_REPORT_SAMPLE_H
#define SUPPORT_REPORT_SAMPLE_H

#include "score/gradebook.h"
#include "texts.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

#define HOSTILE "<img src=x onerror='x=\"&\"'> ##[error]x # TODO"

enum {
    SAMPLE_BASIC,
    SAMPLE_TRICKY
};

struct sample {
    struct arena *arena;
    const char *out; /* a temporary folder */
    struct assignment assignment;
    struct class_work work;
    struct gradebook gradebook;
};

/* cmocka's set-up and tear-down; the state is a struct sample. */
int sample_set_up(void **state);
int sample_tear_down(void **state);
#define SAMPLE_TEST(test) cmocka_unit_test_setup_teardown(test, sample_set_up, sample_tear_down)

/* Adds a student who passes "sort" and has no "bonus". Valid until the next is added. */
struct work *sample_add(struct sample *sample, const char *id);
/* The result of their "sort". */
struct part_result *sample_sort(struct work *work);
/* Makes a case of "sort" print `output`, which differs from "1 2\n3 4\n" on its second line. */
struct case_result *sample_wrong(struct sample *sample, struct work *work, size_t case_index,
                                 const char *output);
/* A leak at sort.c:3 in both cases. */
void sample_leak(struct sample *sample, struct work *work);
/* Breaks "no-qsort" at sort.c:4. */
void sample_break_rule(struct sample *sample, struct work *work);
/* Nothing of "sort" ran, for this reason. */
void sample_unbuilt(struct sample *sample, struct work *work, enum part_status status);
void sample_unreadable(struct sample *sample, struct work *work);

/* Scores the class as it now stands, and gives the first student. */
struct student_mark *sample_score(struct sample *sample);
/* Writes the reports of the gradebook. */
void sample_write(struct sample *sample);
/* A file under OUT/hw1, or NULL. */
const char *sample_read(struct sample *sample, const char *name);

#endif
