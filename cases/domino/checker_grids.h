/* Finds the covers in a program's output, whatever prompts, labels and padding surround them. */
#ifndef CASES_DOMINO_CHECKER_GRIDS_H
#define CASES_DOMINO_CHECKER_GRIDS_H

#include "../checker.h"

enum {
    ROWS = 7,
    COLUMNS = 8,
    PIECES = 28
};

/* The empty lines between two covers. Other text can lie among them. */
typedef struct {
    size_t total;
    bool has_run_of_three;
} Gap;

/* Seven rows in which each piece number is on exactly two cells, side by side. */
typedef struct {
    int cells[ROWS][COLUMNS];
    size_t line; /* of the first row, from 1 */
    Gap gap;     /* since the cover before */
} Cover;

typedef struct {
    Cover *covers;
    size_t count;
    size_t broken_line; /* where rows show pieces but are no cover; 0 if there are none */
} Grids;

/* Overwrites terminal escape sequences, such as colours, with blanks. */
void grids_blank_escapes(Text *text);

/* A row is the last 8 numbers of a line that have no letter between them. Lines without a row are
 * passed over, and so are rows that show no pieces: an echo, column headings, the piece table.
 * Returns false if memory runs out. The caller frees grids->covers either way. */
bool grids_find(const Text *text, Grids *grids);

#endif
