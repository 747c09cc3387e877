#include "base/encoding.h"
#include "cli/commands.h"

#include <sodium/core.h>
#include <stdio.h>

int main(int argc, char **argv) {
    SCOPED_ARENA(arena);
    struct error error = {0};
    bool done = sodium_init() >= 0 ? commands_run(arena, argc, argv, &error)
                                   : FAIL(&error, STATUS_GRADER_ERROR, "cannot start libsodium");
    if (fflush(stdout) != 0 && done) {
        done = FAIL_ERRNO(&error, "cannot write to standard output");
    }
    if (!done) {
        fprintf(stderr, "cgrade: %s\n", encoding_printable(arena, bytes_of(error.message)));
    }
    return done ? STATUS_OK : (int)error.status;
}
