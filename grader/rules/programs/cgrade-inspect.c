/* Prints the facts of an executable as JSON. It runs in the sandbox. */
#include "base/files.h"
#include "rules/debug_info.h"

#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: cgrade-inspect PROGRAM SOURCE-ROOT\n", stderr);
        return STATUS_USAGE;
    }
    SCOPED_ARENA(arena);
    struct facts facts;
    struct error error;
    if (!debug_info_read(arena, argv[1], argv[2], &facts, &error)) {
        fprintf(stderr, "cgrade-inspect: %s\n", error.message);
        return (int)error.status;
    }
    return descriptor_write(STDOUT_FILENO, facts_write(arena, &facts)) ? STATUS_OK
                                                                       : STATUS_GRADER_ERROR;
}
