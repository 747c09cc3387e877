#include "Random.h"

/* SplitMix64. Its mixing gives unrelated numbers for seeds that are one second apart. */
int randomBelow(Random *random, int bound) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    bits ^= bits >> 31;
    return (int)(((bits >> 32) * (uint64_t)bound) >> 32);
}
