/* The one error convention: a function that can fail returns false (or NULL) and fills in `error`.
 * A message names the object, the cause and, where there is one, the fix. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/arena.h"
#include "base/status.h"

#include <stdbool.h>

struct error {
    enum status status;
    char message[8192]; /* may have several lines */
};

void error_set(struct error *error, enum status status, const char *format, ...) PRINTF_LIKE(3, 4);
/* A grader error, followed by the text of errno. */
void error_set_errno(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool error_false(void) {
    return false;
}

/* `return FAIL(...)` sets the error and gives false. Macros, so that analysers see the false. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), error_false())
#define FAIL_ERRNO(error, ...) (error_set_errno(error, __VA_ARGS__), error_false())

#endif
