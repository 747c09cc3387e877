#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, enum status status, const char *format, ...) {
    /* A copy first, so that a caller can wrap error->message in a new message. */
    struct error made = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    *error = made;
}

void error_set_errno(struct error *error, const char *format, ...) {
    int cause = errno;
    SCOPED_ARENA(arena);
    va_list arguments;
    va_start(arguments, format);
    const char *action = arena_vformat(arena, format, arguments);
    va_end(arguments);
    error_set(error, STATUS_GRADER_ERROR, "%s: %s", action, strerror(cause));
    errno = cause;
}
