/* cgrade-supervisor LAYER UID TOOLS SHARED [HIDDEN...]: started by sandbox_open, and by nothing
 * else. */
#include "sandbox/supervisor.h"

#include <stdio.h>

enum {
    LAYER = 1,
    UID,
    TOOLS,
    SHARED,
    HIDDEN
};

int main(int argc, char **argv) {
    int layer = argc < HIDDEN ? -1 : text_index(sandbox_layer_names, LAYER_COUNT, argv[LAYER]);
    if (layer < 0) {
        fputs("cgrade-supervisor is for cgrade's own use\n", stderr);
        return STATUS_USAGE;
    }
    SCOPED_ARENA(arena);
    struct box box = {
        .layer = (enum sandbox_layer)layer,
        .uid = (uid_t)strtoul(argv[UID], NULL, 10),
        .tools = argv[TOOLS],
        .shared = argv[SHARED],
        .hidden = strings_of(arena, (const char *const *)argv + HIDDEN),
    };
    struct error error;
    if (!supervisor_serve(&box, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return STATUS_GRADER_ERROR;
    }
    return STATUS_OK;
}
