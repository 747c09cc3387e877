/* cgrade-supervisor LAYER UID TOOLS SHARED [SHOWN... -- HIDDEN...]: started by sandbox_open, and by
 * nothing else. */
#include "sandbox/supervisor.h"

#include <stdio.h>

enum {
    LAYER = 1,
    UID,
    TOOLS,
    SHARED,
    PATHS
};

int main(int argc, char **argv) {
    int layer = argc < PATHS ? -1 : text_index(sandbox_layer_names, LAYER_COUNT, argv[LAYER]);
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
    };
    string_list *paths = &box.shown;
    for (int i = PATHS; i < argc; i++) {
        if (text_equal(argv[i], "--")) {
            paths = &box.hidden;
        } else {
            VEC_PUSH(arena, paths, argv[i]);
        }
    }
    struct error error;
    if (!supervisor_serve(&box, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return STATUS_GRADER_ERROR;
    }
    return STATUS_OK;
}
