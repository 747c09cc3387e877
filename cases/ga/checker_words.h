/* Reads what a program says of its run, in free wording. All text is in lower case. */
#ifndef CASES_GA_CHECKER_WORDS_H
#define CASES_GA_CHECKER_WORDS_H

#include <stdbool.h>

/* Several can hold at once, as when "Solved puzzle:" heads a grid that is then called unsolved. */
typedef struct {
    bool solved;       /* "Solved!", "found a solution" */
    bool unsolved;     /* "No solution", "Max generations met" */
    bool zero_fitness; /* "Best fitness: 0" */
    bool some_fitness; /* "Fitness= 58" */
} Claims;

Claims words_claims(const char *text);

/* Whether any number in the text is from `least` to `most`. */
bool words_have_number(const char *text, double least, double most);

/* The least number that stands as a count of generations, or -1. */
double words_generations(const char *text);

/* Whether the text gives a count of at most `most` generations, with a label or as a bare number.
 */
bool words_give_count(const char *text, double most);

/* Whether two endings differ in a word, or by a number that is 0 only in the solved one, as a
 * fitness is under any label. Other numbers and punctuation make no difference. */
bool words_tell_apart(const char *solved, const char *unsolved);

/* How many lines hold a word or a number. */
int words_line_count(const char *text);

#endif
