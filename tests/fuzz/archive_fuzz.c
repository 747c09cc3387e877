/* Any bytes, as an archive that a student handed in. */
#include "base/encoding.h"
#include "intake/archive/unpack.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct member archive = {
        .path = "x.zip", .kind = MEMBER_ARCHIVE, .content = {(const char *)data, size}};
    note_list notes = {0};
    struct tree tree =
        unpack_tree(arena, &(member_list){&archive, 1, 1}, &(struct budget){0}, arena, &notes);
    VEC_EACH (file, &tree.files) {
        const char *path = arena_format(arena, "/%s/", file->path);
        if (!utf8_valid(bytes_of(path)) || strstr(path, "/../") || strstr(path, "//") ||
            (file > tree.files.items && strcmp(file[-1].path, file->path) >= 0)) {
            abort();
        }
    }
    return 0;
}
