#include "tools/tool_log.h"

#include <string.h>

/* addr2line prints each address, and then a "path:line" for it and for each call inlined there. */
traced_address_list addr2line_log_read(struct arena *arena, const char *text) {
    traced_address_list addresses = {0};
    string_list lines = text_split(arena, text, "\n");
    VEC_EACH (line, &lines) {
        const char *colon = strrchr(*line, ':');
        if (!colon) {
            VEC_PUSH(arena, &addresses,
                     (struct traced_address){.offset = strtoul(*line, NULL, 16)});
        } else if (addresses.count > 0) {
            VEC_PUSH(arena, &VEC_LAST(&addresses)->frames,
                     (struct frame){.path = arena_copy(arena, *line, (size_t)(colon - *line)),
                                    .line = (int)strtol(colon + 1, NULL, 10)});
        }
    }
    return addresses;
}
