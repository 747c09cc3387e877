#include "load/course.h"

#include "base/encoding.h"
#include "base/files.h"
#include "course/case_files.h"
#include "course/case_names.h"
#include "course/known_programs.h"
#include "course/rubric.h"
#include "course/values.h"
#include "load/cases.h"
#include "rules/checks.h"

#include <string.h>
#include <unistd.h>

static const char *const rubric_endings[] = {".yaml", ".yml"};

static bool add_rubric_name(struct arena *arena, const char *path, string_list *names,
                            struct error *error) {
    const char *file = path_name(path);
    const char *ending = path_ending(file);
    if (*file == '.' || text_index(rubric_endings, COUNT_OF(rubric_endings), ending) < 0) {
        return true;
    }
    const char *name = arena_copy(arena, file, strlen(file) - strlen(ending));
    if (!is_plain_name(name)) {
        return FAIL(error, STATUS_USAGE, "%s:1: rename this rubric: it needs " PLAIN_NAME,
                    encoding_printable_line(arena, path));
    }
    if (strings_contain(names, name)) {
        return FAIL(error, STATUS_USAGE, "%s:1: there is also a %s.yaml; keep one", path, name);
    }
    VEC_PUSH(arena, names, name);
    return true;
}

bool course_list(struct arena *arena, const char *course, string_list *names, struct error *error) {
    const char *folder = path_join(arena, course, "rubrics");
    string_list files = {0};
    *names = (string_list){0};
    if (path_is_folder(folder) && !folder_list(arena, folder, &files, error)) {
        return false;
    }
    VEC_EACH (file, &files) {
        if (!add_rubric_name(arena, path_join(arena, folder, *file), names, error)) {
            return false;
        }
    }
    strings_sort(names);
    return names->count > 0 ||
           FAIL(error, STATUS_USAGE,
                "there is no rubric in %s; name a course folder with --course, or make one with "
                "'cgrade init' and 'cgrade new'",
                path_absolute(arena, folder));
}

static const char *find_rubric(struct loader *loader, const char *name, struct error *error) {
    struct arena *arena = loader->arena;
    for (size_t i = 0; i < COUNT_OF(rubric_endings) && is_plain_name(name); i++) {
        const char *path = path_join(arena, loader->course,
                                     arena_format(arena, "rubrics/%s%s", name, rubric_endings[i]));
        if (access(path, F_OK) == 0) {
            return path;
        }
    }
    string_list names;
    if (course_list(arena, loader->course, &names, error)) {
        error_set(error, STATUS_USAGE, "there is no assignment '%s'%s",
                  encoding_printable_line(arena, name), loader_suggest(loader, name, &names));
    }
    return NULL;
}

static void attach_solution(struct loader *loader, struct part_draft *draft) {
    const char *folder = path_join(loader->arena, loader->course, draft->solution_folder);
    if (path_is_folder(folder)) {
        draft->part.solution_folder = folder;
    } else if (yaml_node_find(draft->node, "solution") || draft->part.cpu_times_reference > 0) {
        loader_note(loader, yaml_node_place(draft->node, "solution"),
                    "part '%s' needs a reference solution in %s%s", draft->part.name, folder,
                    draft->part.cpu_times_reference > 0 ? ", since its CPU limit follows it" : "");
    }
}

static void check_needs(struct loader *loader, const struct part_draft *draft) {
    const struct yaml_node *rules = yaml_node_find(draft->node, "rules");
    if (!rules) {
        return;
    }
    VEC_EACH (item, &rules->entries) {
        const struct yaml_node *needs = yaml_node_find(item->value, "needs");
        string_list names;
        if (needs && value_texts(loader, "needs", needs, &names)) {
            cases_check_names(loader, needs->place, &draft->part, &names);
        }
    }
}

static void load_part(struct loader *loader, struct part_draft *draft,
                      const rule_list *file_rules) {
    static const struct field fields[] = {
        {"format", NULL, 0}, {"cases", NULL, 0}, {"wrong", NULL, 0}};
    draft->part.cases_folder = path_join(loader->arena, loader->course, draft->cases_folder);
    attach_solution(loader, draft);
    part_files_attach(loader, draft);
    const char *path = path_join(loader->arena, draft->part.cases_folder, "cases.yaml");
    const char *misnamed = path_join(loader->arena, draft->part.cases_folder, "cases.yml");
    if (path_is_file(misnamed)) {
        loader_note(loader, (struct file_line){misnamed, 1}, "rename this file to cases.yaml");
    }
    const struct yaml_node *root = NULL;
    if (access(path, F_OK) == 0) {
        root = yaml_tree_load(loader, path);
        if (!root) {
            return; /* without it, what else looks wrong may not be */
        }
        FIELDS_READ(loader, "cases.yaml", root, fields, NULL);
    }
    cases_load(loader, draft, yaml_node_find(root, "cases"));
    check_needs(loader, draft);
    known_programs_load(loader, draft, file_rules, yaml_node_find(root, "wrong"));
}

static const struct assignment *load_assignment(struct loader *loader, const char *name,
                                                const char *path, const struct yaml_node *root) {
    struct rubric_draft rubric;
    rubric_read(loader, root, &rubric);
    struct assignment *assignment = ARENA_NEW(loader->arena, struct assignment, 1);
    *assignment = rubric.assignment;
    assignment->name = arena_strdup(loader->arena, name);
    assignment->title = assignment->title ? assignment->title : assignment->name;
    assignment->rubric_path = path;
    VEC_EACH (draft, &rubric.parts) {
        load_part(loader, draft, &assignment->rules);
        VEC_PUSH(loader->arena, &assignment->parts, draft->part);
    }
    return assignment;
}

const struct assignment *course_load(struct arena *arena, const char *course, const char *name,
                                     enum course_flags flags, struct error *error) {
    struct loader loader = {
        .arena = arena, .course = course, .flags = flags, .checks = rule_checks};
    const char *path = find_rubric(&loader, name, error);
    if (!path) {
        return NULL;
    }
    const struct yaml_node *root = yaml_tree_load(&loader, path);
    const struct assignment *assignment = root ? load_assignment(&loader, name, path, root) : NULL;
    return loader_finish(&loader, error) ? assignment : NULL;
}
