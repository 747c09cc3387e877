/* Decides whether a program noticed a number out of range, whatever its wording. */
#ifndef CASES_DOMINO_CHECKER_MESSAGE_H
#define CASES_DOMINO_CHECKER_MESSAGE_H

#include "../checker.h"

/* All that a program wrote in one run. */
typedef struct {
    Text out;
    Text err;
} Streams;

typedef struct {
    bool differs; /* some word is written more or less often */
    bool noticed;
} Wording;

/* Compares the words of a run on a grid with one bad number and of a run on a valid grid with no
 * cover. Numbers are not words, so an echo proves nothing. The program noticed if
 * - it wrote a word that the baseline lacks: a message; or
 * - it wrote some word more often, but none over twice as often: it asked again, for one grid at
 *   most. The input goes on for three more grids, so prompts that only repeat until the input ends
 *   do not pass for that.
 * Returns false if memory runs out. */
bool message_compare(const Streams *run, const Streams *baseline, Wording *wording);

#endif
