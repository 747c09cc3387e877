/* Random numbers that, unlike rand(), are the same for a seed on every system. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state; /* Starts as the seed; any value will do. */
} Random;

/* A number from 0 to bound - 1, for bound >= 1. */
int randomBelow(Random *random, int bound);

#endif
