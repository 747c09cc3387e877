/* Abstract: one candidate answer to a puzzle of any kind. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include <stdbool.h>
#include <stdio.h>

/* A concrete class has its abstract class as its first member, so a pointer to either can be cast
 * to the other. The same holds for every interface in this folder. */
typedef struct Puzzle Puzzle;
struct Puzzle {
    /* C++'s >>. On malformed input, names the fault on `errors` and returns false. */
    bool (*read)(Puzzle *self, FILE *in, FILE *errors);
    /* C++'s <<. */
    void (*write)(const Puzzle *self, FILE *out);
};

#endif
