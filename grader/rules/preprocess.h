/* A program's tokens, by way of gcc's preprocessor and assets/preprocess.sh. */
#ifndef RULES_PREPROCESS_H
#define RULES_PREPROCESS_H

#include "rules/code.h"

struct job preprocess_job(struct arena *arena, const struct code_input *input);
/* `output` is that job's. Takes any bytes. */
struct code preprocess_read(struct arena *arena, const struct code_input *input,
                            struct bytes output);

#endif
