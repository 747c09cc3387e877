#include "Options.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_POPULATION = 1000000,
    DEFAULT_MUTATION_PERCENT = 5
};

static bool parseNumber(const char *name, const char *text, long long least, long long most,
                        long long *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || *number < least || *number > most) {
        fprintf(stderr, "solver: %s must be a whole number from %lld to %lld, not '%s'\n", name,
                least, most, text);
        return false;
    }
    return true;
}

static bool parseInt(const char *name, const char *text, int least, int most, int *number) {
    long long wide = 0;
    if (!parseNumber(name, text, least, most, &wide)) {
        return false;
    }
    *number = (int)wide;
    return true;
}

static bool parseStrategy(const char *text, bool *literal) {
    *literal = strcmp(text, "literal") == 0;
    if (!*literal && strcmp(text, "swap") != 0) {
        fprintf(stderr, "solver: --strategy must be swap or literal, not '%s'\n", text);
        return false;
    }
    return true;
}

static bool parseOption(const char *name, const char *value, Options *options) {
    if (strcmp(name, "--seed") == 0) {
        return parseNumber(name, value, 0, LLONG_MAX, &options->seed);
    }
    if (strcmp(name, "--strategy") == 0) {
        return parseStrategy(value, &options->literal);
    }
    if (strcmp(name, "--mutation") == 0) {
        return parseInt(name, value, 1, 100, &options->mutationPercent);
    }
    fprintf(stderr, "solver: unknown option '%s'\n", name);
    return false;
}

static bool parseArguments(int argc, char **argv, Options *options) {
    if (argc < 3) {
        fputs("solver: expected POPULATION MAX_GENERATIONS [--seed N] [--strategy swap|literal] "
              "[--mutation PERCENT]\n",
              stderr);
        return false;
    }
    bool good = parseInt("POPULATION", argv[1], 1, MAX_POPULATION, &options->populationSize) &&
                parseInt("MAX_GENERATIONS", argv[2], 0, INT_MAX, &options->maxGenerations);
    for (int i = 3; good && i < argc; i += 2) {
        good = parseOption(argv[i], i + 1 < argc ? argv[i + 1] : "", options);
    }
    if (good && options->mutationPercent != 0 && !options->literal) {
        fputs("solver: --mutation needs --strategy literal\n", stderr);
        return false;
    }
    return good;
}

bool parseOptions(int argc, char **argv, Options *options) {
    *options = (Options){.seed = (long long)time(NULL)};
    if (!parseArguments(argc, argv, options)) {
        return false;
    }
    if (options->mutationPercent == 0) {
        options->mutationPercent = DEFAULT_MUTATION_PERCENT;
    }
    return true;
}
