/* The names that every report uses for marks, verdicts and findings. */
#ifndef REPORT_CONTENT_WORDS_H
#define REPORT_CONTENT_WORDS_H

#include "report/render/grid.h"
#include "score/gradebook.h"

extern const char *const verdict_words[VERDICT_COUNT];
extern const char *const finding_words[FINDING_KIND_COUNT];
extern const char *const status_words[MARK_STATUS_COUNT];
extern const enum tone status_tones[MARK_STATUS_COUNT];

/* To two decimals, with no needless zeros: "7", "7.5", "3.33". */
const char *words_mark(struct arena *arena, double mark);
/* The same with a sign, unless it is 0. */
const char *words_change(struct arena *arena, double change);
/* "7 / 10", or "? / 10" if the mark is not known. */
const char *words_out_of(struct arena *arena, bool known, double mark, double most);
/* A student's score as it was rounded by the rubric, or `unknown`. */
const char *words_score(struct arena *arena, const struct student_mark *student,
                        const char *unknown);
/* "1 case", "2 cases". */
const char *words_count(struct arena *arena, size_t count, const char *noun);
/* "a, b, c and 4 more". */
const char *words_some(struct arena *arena, const string_list *names, size_t most);

/* The assignment's title, or else its name. */
const char *words_title(const struct gradebook *gradebook);
/* "built", "not handed in", "ambiguous" and so on. */
const char *words_part_status(const struct unit *unit);
/* "sort/20", or "sort/+20" for extra credit. */
const char *words_part_column(struct arena *arena, const struct part *part);
/* "Name (id)", or the id alone. */
const char *words_student(struct arena *arena, const struct student_mark *student);
/* "hw/list.c:12", with the file's name as it was handed in; NULL if the place is unknown. `unit`
 * may be NULL. */
const char *words_place(struct arena *arena, const struct unit *unit, const struct place *place);
/* "Memory leak at hw/list.c:12". */
const char *words_finding(struct arena *arena, const struct unit *unit,
                          const struct finding *finding);
/* "hw/list.c:12: calls qsort". */
const char *words_breach(struct arena *arena, const struct unit *unit, const struct breach *breach);

/* What happened, from its diagnosis if it has one. */
const char *words_finding_message(const struct finding *finding);
/* "wrong output", or "partly right" where a checker gave a share. */
const char *words_verdict(const struct case_mark *mark);
/* The start of a text, on one line. */
const char *words_first_lines(struct arena *arena, const char *text);

#endif
