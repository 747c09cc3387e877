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

/* Whether two texts have the same words, whatever their numbers and punctuation. */
bool words_alike(const char *a, const char *b);

/* How many lines hold a word or a number. */
int words_line_count(const char *text);

#endif
