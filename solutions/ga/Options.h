/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdbool.h>

typedef struct Options {
    int populationSize;
    int maxGenerations;
    bool literal;
    int mutationPercent;
    long long seed;
} Options;

/* On a mistake, names it on stderr with the usage and returns false. */
bool parseOptions(int argc, char **argv, Options *options);

#endif
