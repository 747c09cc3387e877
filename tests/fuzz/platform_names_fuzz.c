/* Each line as a name in a download, and the whole as a hand-in time. */
#include "intake/platforms.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    const char *text = arena_copy(arena, data, size);
    string_list names = text_split(arena, text, "\n/");
    piece_list pieces = {0};
    VEC_EACH (name, &names) {
        struct claim claim;
        if (!platform_claim(arena, &(struct node){.name = *name}, &claim)) {
            continue;
        }
        if (!*claim.id || !strstr(*name, claim.id)) {
            abort();
        }
        VEC_EACH (piece, &claim.pieces) {
            VEC_PUSH(arena, &pieces, *piece);
        }
    }
    piece_list latest =
        platform_latest_uploads(arena, &pieces, &(string_list){0}, arena, &(note_list){0});
    VEC_EACH (piece, &latest) {
        if (piece->path[strspn(piece->path, ".")] == '\0') {
            abort(); /* it would not stay in the student's folder */
        }
    }
    platform_time((struct bytes){text, size}, &(time_t){0});
    return 0;
}
