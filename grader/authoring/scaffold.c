#include "authoring/scaffold.h"

#include "authoring/bundle.h"
#include "base/asset.h"
#include "base/pack.h"
#include "base/process.h"
#include "course/values.h"

#include <string.h>

DECLARE_ASSET(course_gitignore);
DECLARE_ASSET(course_head_mk);
DECLARE_ASSET(marking_mk);
DECLARE_ASSET(new_dialogue_txt);
DECLARE_ASSET(new_output_txt);
DECLARE_ASSET(new_project_txt);
DECLARE_ASSET(new_unit_tests_txt);
DECLARE_ASSET(new_sockets_txt);
DECLARE_ASSET(new_threads_txt);

/* The first is the default. */
static const struct {
    const char *kind;
    const struct bytes *files;
} examples[] = {
    {"output", &asset_new_output_txt},     {"unit-tests", &asset_new_unit_tests_txt},
    {"dialogue", &asset_new_dialogue_txt}, {"project", &asset_new_project_txt},
    {"threads", &asset_new_threads_txt},   {"sockets", &asset_new_sockets_txt},
};

static const char *const course_folders[] = {"rubrics", "cases", "solutions"};

static bool write_missing(struct arena *arena, const char *folder, const file_list *files,
                          struct scaffold_outcome *outcome, struct error *error) {
    *outcome = (struct scaffold_outcome){0};
    VEC_EACH (file, files) {
        const char *path = path_join(arena, folder, file->path);
        if (!path_is_taken(path)) {
            if (!(pack_is_script(file) ? file_write_executable : file_write)(path, file->content,
                                                                             error)) {
                return false;
            }
            VEC_PUSH(arena, &outcome->written, file->path);
        } else if (!file_holds(path, file->content)) {
            VEC_PUSH(arena, &outcome->kept, file->path);
        }
    }
    return true;
}

static struct bytes course_makefile(struct arena *arena) {
    const char *self = process_self(arena);
    const char *word = strpbrk(self, "\n\\") ? "cgrade" : text_shell_quote(arena, self);
    word = text_replace(arena, text_replace(arena, word, "$", "$$"), "#", "\\#");
    return bytes_of(arena_format(arena, "%s%s",
                                 text_replace(arena, asset_course_head_mk.data, "@CGRADE@", word),
                                 asset_marking_mk.data));
}

static bool add_examples(struct arena *arena, file_list *files, struct error *error) {
    const char *shipped = bundle_find_shipped(arena, "share/cgrade/course", error);
    bool added = shipped != NULL;
    for (size_t i = 0; added && i < COUNT_OF(course_folders); i++) {
        added = bundle_copy(arena, path_join(arena, shipped, course_folders[i]), course_folders[i],
                            files, error);
    }
    return added;
}

bool scaffold_course(struct arena *arena, const char *folder, bool with_examples,
                     struct scaffold_outcome *outcome, struct error *error) {
    if (path_is_taken(folder) && !path_is_folder(folder)) {
        return FAIL(error, STATUS_USAGE, "%s is there already, and is not a folder", folder);
    }
    file_list files = {0};
    VEC_PUSH(arena, &files, (struct file){"Makefile", course_makefile(arena)});
    VEC_PUSH(arena, &files, (struct file){".gitignore", asset_course_gitignore});
    VEC_PUSH(arena, &files, (struct file){"submissions/.gitkeep", bytes_of("")});
    bool made = !with_examples || add_examples(arena, &files, error);
    for (size_t i = 0; made && i < COUNT_OF(course_folders); i++) {
        made = folder_make(path_join(arena, folder, course_folders[i]), error);
    }
    return made && write_missing(arena, folder, &files, outcome, error);
}

/* In the template, a line "--- PATH" starts each file. */
static file_list split_template(struct arena *arena, const char *text) {
    static const char marker[] = "--- ";
    file_list files = {0};
    struct bytes rest = bytes_of(text);
    for (struct bytes line; bytes_next_line(&rest, &line);) {
        if (text_starts_with(line.data, marker)) {
            const char *path = arena_copy(arena, line.data, line.size) + strlen(marker);
            VEC_PUSH(arena, &files, (struct file){path, {rest.data, 0}});
        } else if (files.count > 0) {
            VEC_LAST(&files)->content.size += line.size + 1;
        }
    }
    return files;
}

static const char *find_example(struct arena *arena, const char *kind, struct error *error) {
    string_list kinds = {0};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        if (!kind || text_equal(kind, examples[i].kind)) {
            return examples[i].files->data;
        }
        VEC_PUSH(arena, &kinds, examples[i].kind);
    }
    (void)FAIL(error, STATUS_USAGE, "'%s' is not a kind of assignment; the kinds are %s", kind,
               strings_join(arena, &kinds, ", "));
    return NULL;
}

bool scaffold_assignment(struct arena *arena, const char *course, const char *name,
                         const char *kind, struct scaffold_outcome *outcome, struct error *error) {
    static const char *const places[] = {"rubrics/*.yaml", "rubrics/*.yml", "cases/*",
                                         "solutions/*"};
    if (!is_plain_name(name)) {
        return FAIL(error, STATUS_USAGE, "an assignment needs " PLAIN_NAME ", not '%s'", name);
    }
    if (!path_is_folder(path_join(arena, course, "rubrics"))) {
        return FAIL(error, STATUS_USAGE,
                    "%s is not a course folder: it has no rubrics/. Make one with 'cgrade init'",
                    path_absolute(arena, course));
    }
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *path = path_join(arena, course, text_replace(arena, places[i], "*", name));
        if (path_is_taken(path)) {
            return FAIL(error, STATUS_USAGE, "%s is there already; choose another name", path);
        }
    }
    const char *example = find_example(arena, kind, error);
    if (!example) {
        return false;
    }
    file_list files = split_template(arena, text_replace(arena, example, "@NAME@", name));
    return write_missing(arena, course, &files, outcome, error);
}
