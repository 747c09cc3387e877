#include "similarity/loose_work.h"

#include "base/encoding.h"
#include "intake/archive/ignored_files.h"
#include "intake/intake.h"

static const struct assignment *stand_in_rubric(struct arena *arena, const char *folder) {
    struct assignment *assignment = ARENA_NEW(arena, struct assignment, 1);
    const char *name = path_name(path_absolute(arena, folder));
    assignment->name = *name ? encoding_printable_line(arena, name) : "files";
    VEC_PUSH(arena, &assignment->parts, (struct part){.name = "all", .cases_folder = folder});
    return assignment;
}

bool loose_work_read(struct arena *arena, const char *folder, const char *out,
                     struct similarity *similarity, struct error *error) {
    string_list names = {0};
    if (!path_is_folder(folder)) {
        return FAIL(error, STATUS_USAGE, "%s %s", folder,
                    path_is_taken(folder) ? "is not a folder" : "does not exist");
    }
    if (!folder_list(arena, folder, &names, error)) {
        return false;
    }
    *similarity =
        similarity_start(arena, stand_in_rubric(arena, folder), &(struct class_sheets){0});
    const char *reports = path_absolute(arena, out);
    VEC_EACH (name, &names) {
        SCOPED_ARENA(scratch);
        const char *path = path_join(scratch, folder, *name);
        if (path_ignored(*name, &(size_t){0}) == IGNORED_NOT &&
            !text_equal(*name, TEMPLATE_FOLDER) &&
            !text_equal(path_absolute(scratch, path), reports)) {
            struct submission submission = {.id = encoding_printable_line(scratch, *name)};
            struct tree tree = intake_read(scratch, path, &submission.notes);
            similarity_add_whole(similarity, &submission, &tree);
        }
    }
    return similarity->authors.count > 0 ||
           FAIL(error, STATUS_USAGE, "%s holds no C or C++ source that can be read", folder);
}
