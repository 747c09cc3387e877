/* Files with a form feed between them, each a path, a newline and its content. They are read as a
 * submission. */
#include "base/encoding.h"
#include "intake/archive/unpack.h"
#include "intake/file_kinds.h"
#include "intake/identity/detect.h"
#include "intake/locate/locate.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct tree read_tree(struct arena *arena, const char *text) {
    string_list files = text_split(arena, text, "\f");
    member_list members = {0};
    VEC_EACH (file, &files) {
        size_t size = strcspn(*file, "\n");
        struct member member = {.content = bytes_of(*file + size)};
        member.path = member_clean_path(arena, arena_copy(arena, *file, size), &member.escapes);
        if (*member.path && budget_count_file(arena, &(struct budget){0}, member.path)) {
            name_bare(arena, path_name(member.path));
            VEC_PUSH(arena, &members, member);
        }
    }
    return unpack_tree(arena, &members, &(struct budget){0}, arena, &(note_list){0});
}

/* The build writes these files to a disk, and compiles the first source. */
static void check(struct arena *arena, const struct part_source *source) {
    VEC_EACH (file, &source->files) {
        const char *path = arena_format(arena, "/%s/", file->path);
        if (strstr(path, "/../") || strstr(path, "//") || !utf8_valid(bytes_of(path)) ||
            files_starting_with(&source->files, path + 1).count > 0) {
            abort();
        }
    }
    if (source->found &&
        !files_find(&source->files, path_join(arena, source->folder, source->compile.items[0]))) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct tree tree = read_tree(arena, arena_copy(arena, data, size));
    struct part parts[] = {
        {.name = "one",
         .program = "one",
         .folder = "hw/one",
         .sources = STRINGS(arena, "one.c"),
         .build.makefile = true},
        {.name = "two", .program = "two", .folder = "", .sources = STRINGS(arena, "1.cpp", "1.c")},
        {.name = "any", .program = "any", .folder = "", .sources = STRINGS(arena, "*.c")},
        {.name = "app",
         .program = "app",
         .folder = "",
         .sources = STRINGS(arena, "*.c"),
         .build.cmake = true},
        {.name = "lib",
         .program = "lib",
         .folder = "",
         .sources = STRINGS(arena, "*.c", "*.h"),
         .build = {.makefile = true, .library = "libx.a"}},
    };
    struct assignment both[] = {{.name = "hw", .parts = {parts, 2, 2}},
                                {.name = "any", .parts = {parts + 2, 1, 1}},
                                {.name = "projects", .parts = {parts + 3, 2, 2}}};
    detect_from_files(
        arena, &(assignment_list){(const struct assignment *[]){both, both + 1}, 2, 2}, &tree);
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const struct part_source *sources =
            intake_locate(arena, &both[i], &tree, arena, &(note_list){0});
        for (size_t j = 0; j < both[i].parts.count; j++) {
            check(arena, &sources[j]);
        }
    }
    return 0;
}
