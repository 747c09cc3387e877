#include "course/case_names.h"

#include "base/files.h"
#include "course/course_file.h"
#include "lexer/endings.h"

#include <string.h>
#include <strings.h>

const char *case_path(struct arena *arena, const char *folder, const char *pattern,
                      const struct case_draft *draft) {
    if (draft->subfolder && strchr(pattern, '*')) {
        return path_join(arena, path_join(arena, folder, draft->subfolder),
                         text_replace(arena, pattern, "*", draft->stem));
    }
    return path_join(arena, folder, text_replace(arena, pattern, "*", draft->settings.name));
}

const char *case_missing_path(struct arena *arena, const char *folder, const string_list *patterns,
                              const char *name) {
    VEC_EACH (pattern, patterns) {
        const char *path = path_join(arena, folder, text_replace(arena, *pattern, "*", name));
        if (strchr(*pattern, '*') && !path_is_file(path)) {
            return path;
        }
    }
    return NULL;
}

bool is_source_of(const char *role, const char *name) {
    const char *ending = path_ending(name);
    return text_starts_with(name, role) && text_lists(".c .cpp .cc", ending) &&
           (name + strlen(role) == ending || name[strlen(role)] == '_');
}

static bool is_reserved(const char *name) {
    return text_equal(name, "cases.yaml") || text_equal(name, "statement.md") ||
           text_ends_with(name, ".bats") || text_ends_with(name, "~") || ending_is_header(name) ||
           is_source_of("checker", name) || is_source_of("interactor", name);
}

/* What '*' stands for, or NULL. Letter case is ignored, so that a.IN is noticed and reported. */
static const char *match(struct arena *arena, const char *pattern, const char *path) {
    const char *star = strchr(pattern, '*');
    size_t size = strlen(path);
    if (!star || size < strlen(pattern)) {
        return NULL;
    }
    size_t before = (size_t)(star - pattern);
    size_t after = strlen(star + 1);
    if (strncasecmp(path, pattern, before) != 0 || strcasecmp(path + size - after, star + 1) != 0) {
        return NULL;
    }
    return arena_copy(arena, path + before, size - before - after);
}

/* Under "*.txt" and "*.out.txt", a.out.txt belongs to the case a: the longest pattern wins. */
static const char *case_of(struct arena *arena, const string_list *patterns, const char *path) {
    const char *best = NULL;
    VEC_EACH (pattern, patterns) {
        const char *name = match(arena, *pattern, path);
        if (name && !strchr(name, '/') && (!best || strlen(name) < strlen(best))) {
            best = name;
        }
    }
    return best;
}

/* The files that a pattern whose '*' is in a folder's name could stand for. */
static void add_from_folders(struct loader *loader, struct file_line place, const char *folder,
                             const char *pattern, string_list *paths) {
    struct arena *arena = loader->arena;
    const char *star = strchr(pattern, '*');
    const char *above = path_folder(arena, arena_copy(arena, pattern, (size_t)(star - pattern)));
    string_list names = course_folder_names(loader, place, path_join(arena, folder, above));
    VEC_EACH (name, &names) {
        const char *path = path_join(arena, path_join(arena, above, *name), strchr(star, '/') + 1);
        if ((*above || !text_lists("right wrong template", *name)) &&
            path_is_file(path_join(arena, folder, path))) {
            VEC_PUSH(arena, paths, path);
        }
    }
}

/* The files of the folders that the patterns look in, relative to `folder`. */
static string_list candidates(struct loader *loader, struct file_line place, const char *folder,
                              const string_list *patterns) {
    struct arena *arena = loader->arena;
    string_list listed = {0};
    string_list paths = {0};
    VEC_EACH (pattern, patterns) {
        const char *inner = path_folder(arena, *pattern);
        if (strchr(inner, '*')) {
            add_from_folders(loader, place, folder, *pattern, &paths);
            continue;
        }
        if (strings_contain(&listed, inner)) {
            continue;
        }
        VEC_PUSH(arena, &listed, inner);
        string_list names = course_folder_names(loader, place, path_join(arena, folder, inner));
        VEC_EACH (name, &names) {
            if (!is_reserved(*name)) {
                VEC_PUSH(arena, &paths, path_join(arena, inner, *name));
            }
        }
    }
    return paths;
}

string_list case_names_find(struct loader *loader, struct file_line place, const char *folder,
                            const string_list *patterns, const string_list *shared) {
    struct arena *arena = loader->arena;
    string_list paths = candidates(loader, place, folder, patterns);
    string_list names = {0};
    VEC_EACH (path, &paths) {
        const char *name = case_of(arena, patterns, *path);
        if (name && !path_is_folder(path_join(arena, folder, *path)) &&
            !(strings_contain(shared, *path) && case_missing_path(arena, folder, patterns, name))) {
            VEC_PUSH(arena, &names, name);
        }
    }
    strings_sort(&names);
    string_list unique = {0};
    VEC_EACH (name, &names) {
        if (unique.count == 0 || !text_equal(*VEC_LAST(&unique), *name)) {
            VEC_PUSH(arena, &unique, *name);
        }
    }
    return unique;
}

void cases_check_names(struct loader *loader, struct file_line place, const struct part *part,
                       const string_list *names) {
    SCOPED_ARENA(scratch);
    string_list known = {0};
    VEC_EACH (test_case, &part->cases) {
        VEC_PUSH(scratch, &known, test_case->name);
    }
    VEC_EACH (name, names) {
        if (!strings_contain(&known, *name)) {
            loader_note(loader, place, "unknown case '%s'%s", *name,
                        loader_suggest(loader, *name, &known));
        }
    }
}
