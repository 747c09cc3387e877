/* Builds the program that holds a part's unit tests and the student's code. */
#ifndef KINDS_TESTS_PROGRAM_H
#define KINDS_TESTS_PROGRAM_H

#include "build/build.h"

extern const struct builder tests_builder;

/* Fails unless the framework is installed and builds with the part's command. */
bool tests_check_framework(struct runner *runner, const struct part *part, struct error *error);

#endif
