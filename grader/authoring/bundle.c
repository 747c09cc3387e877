#include "authoring/bundle.h"

#include "authoring/restate.h"
#include "base/process.h"
#include "build/needs.h"
#include "course/case_settings.h"

#include <string.h>

static bool is_ignored(const char *name) {
    return *name == '.' || text_ends_with(name, "~") || text_equal(name, "__pycache__");
}

bool bundle_copy(struct arena *arena, const char *source, const char *path, file_list *files,
                 struct error *error) {
    if (!path_is_folder(source)) {
        struct file file = {.path = path};
        if (files_find(files, path)) {
            return true;
        }
        if (!file_read(arena, source, &file.content, error)) {
            return false;
        }
        VEC_PUSH(arena, files, file);
        return true;
    }
    string_list names;
    if (!folder_list(arena, source, &names, error)) {
        return false;
    }
    VEC_EACH (name, &names) {
        if (!is_ignored(*name) && !bundle_copy(arena, path_join(arena, source, *name),
                                               path_join(arena, path, *name), files, error)) {
            return false;
        }
    }
    return true;
}

const char *bundle_find_shipped(struct arena *arena, const char *installed, struct error *error) {
    const char *own = process_installed(arena, installed);
    if (path_is_folder(own)) {
        return own;
    }
    for (const char *above = path_folder(arena, process_self(arena)); strlen(above) > 1;
         above = path_folder(arena, above)) {
        if (path_is_file(path_join(arena, above, "grader/cli/main.c"))) {
            return above;
        }
    }
    error_set(error, STATUS_GRADER_ERROR, "%s is missing; install cgrade again", own);
    return NULL;
}

bool bundle_grader(struct arena *arena, const struct assignment *assignment, const char *folder,
                   file_list *files, struct error *error) {
    static const char *const needed[] = {"LICENSE", "Makefile",      "grader",
                                         "mk",      "scripts/embed", "scripts/install-deps"};
    const char *source = bundle_find_shipped(arena, "share/cgrade/source", error);
    string_list needs = needs_of(arena, assignment);
    VEC_PUSH(
        arena, files,
        (struct file){path_join(arena, folder, "needs"),
                      bytes_of(arena_format(arena, "%s\n", strings_join(arena, &needs, " ")))});
    bool copied = source != NULL;
    for (size_t i = 0; copied && i < COUNT_OF(needed); i++) {
        copied = bundle_copy(arena, path_join(arena, source, needed[i]),
                             path_join(arena, folder, needed[i]), files, error);
    }
    return copied;
}

string_list bundle_warnings(struct arena *arena, const struct assignment *assignment,
                            const char *folder, const file_list *files) {
    const struct file *installer =
        files_find(files, path_join(arena, folder, "scripts/install-deps"));
    string_list known = text_split(arena, installer->content.data, " ,\n");
    string_list needs = needs_of(arena, assignment);
    string_list warnings = {0};
    VEC_EACH (need, &needs) {
        if (!strings_contain(&known, arena_format(arena, "+%s", *need))) {
            VEC_PUSH(arena, &warnings,
                     arena_format(arena, "No package is known for %s, so it will not be installed.",
                                  *need));
        }
    }
    return warnings;
}

/* All that the part uses from its own folder, but for its checker. */
static course_file_list files_of(struct arena *arena, const struct part *part) {
    course_file_list list = part_course_files(arena, part);
    VEC_EACH (test_case, &part->cases) {
        course_file_list own = settings_files(arena, &case_settings, ~0U, test_case);
        VEC_EACH (file, &own) {
            VEC_PUSH(arena, &list, *file);
        }
    }
    return list;
}

static bool add_part(struct arena *arena, const struct part *part, const char *cases,
                     file_list *files, struct error *error) {
    const char *folder = path_join(arena, cases, part->name);
    struct file table = {.path = path_join(arena, folder, "cases.yaml")};
    bool added = restate_cases(arena, part, &table.content, error);
    VEC_PUSH(arena, files, table);
    course_file_list used = files_of(arena, part);
    VEC_EACH (file, &used) {
        const char *path = path_join(arena, folder, part_file_name(part, file));
        added = added && bundle_copy(arena, file->path, path, files, error);
    }
    VEC_EACH (file, &part->comparison.checker) {
        const char *path = path_join(arena, cases, file->name);
        added = added && bundle_copy(arena, file->path, path, files, error);
    }
    return added;
}

bool bundle_solution(struct arena *arena, const struct part *part, const char *folder,
                     file_list *files, struct error *error) {
    const char *path = path_join(arena, folder, path_join(arena, "solutions", part->name));
    return !part->solution_folder || bundle_copy(arena, part->solution_folder, path, files, error);
}

bool bundle_course(struct arena *arena, const struct assignment *assignment, const char *folder,
                   file_list *files, struct error *error) {
    struct file rubric = {
        .path = path_join(arena, folder, arena_format(arena, "rubrics/%s.yaml", assignment->name))};
    bool added = restate_rubric(arena, assignment, &rubric.content, error);
    VEC_PUSH(arena, files, rubric);
    VEC_EACH (part, &assignment->parts) {
        added = added && add_part(arena, part, path_join(arena, folder, "cases"), files, error);
    }
    return added;
}
