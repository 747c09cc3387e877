/* Splits a program's output into grids, in any reasonable layout, and the words around them. */
#ifndef CASES_GA_CHECKER_GRIDS_H
#define CASES_GA_CHECKER_GRIDS_H

#include "../checker.h"

enum {
    SIDE = 9,
    CELLS = SIDE * SIDE
};

typedef struct {
    unsigned char digits[CELLS]; /* 0 for a blank, however it was shown */
    bool laid_out;               /* printed as the assignment's 13 lines */
    size_t words_after;          /* where Transcript.words goes on after this grid */
} Grid;

typedef struct {
    Grid *grids;
    size_t grid_count;
    char *words; /* everything but the grids, in lower case, without NULs or colour codes */
} Transcript;

/* False when memory runs out. Call transcript_free either way. */
bool transcript_read(const Text *output, Transcript *transcript);
void transcript_free(Transcript *transcript);

#endif
