/* required-files, only-files and no-generated-files. Letter case never matters. */
#include "rules/checks.h"

#include <fnmatch.h>
#include <string.h>

/* A pattern with folders in it may lie under any wrapper. */
static bool matches_any(const string_list *patterns, const char *path) {
    VEC_EACH (pattern, patterns) {
        for (const char *tail = path; tail; tail = strchr(tail, '/')) {
            tail += *tail == '/';
            if (fnmatch(*pattern, tail, FNM_CASEFOLD | FNM_PATHNAME) == 0) {
                return true;
            }
        }
    }
    return false;
}

static string_list alternatives(struct arena *arena, const char *name) {
    string_list patterns = text_split(arena, name, "|");
    VEC_EACH (pattern, &patterns) {
        *pattern = text_trim(arena, *pattern);
    }
    return patterns;
}

/* Those of all the rule's names. */
static string_list all_patterns(const struct inquiry *inquiry) {
    return alternatives(inquiry->arena, strings_join(inquiry->arena, &inquiry->rule->names, "|"));
}

void check_required_files(struct inquiry *inquiry) {
    const file_list *files = &inquiry->tree->files;
    VEC_EACH (name, &inquiry->rule->names) {
        string_list patterns = alternatives(inquiry->arena, *name);
        bool found = false;
        for (size_t i = 0; !found && i < files->count; i++) {
            found = matches_any(&patterns, files->items[i].path);
        }
        if (!found) {
            inquiry_breach(inquiry, (struct place){0}, "There is no %s.",
                           strings_join(inquiry->arena, &patterns, " or "));
        }
    }
}

void check_only_files(struct inquiry *inquiry) {
    struct arena *arena = inquiry->arena;
    string_list patterns = all_patterns(inquiry);
    string_list paths = {0};
    VEC_EACH (file, &inquiry->tree->files) {
        VEC_PUSH(arena, &paths, file->path);
    }
    strings_extend(arena, &paths, &inquiry->tree->generated);
    const char *first = NULL;
    VEC_EACH (path, &paths) {
        struct place place = {.file = *path};
        if (!matches_any(&patterns, *path)) {
            inquiry_breach(inquiry, place, "%s is not one of the files to hand in.", *path);
        } else if (!first) {
            first = *path;
        } else if (!text_equal(path_folder(arena, *path), path_folder(arena, first))) {
            inquiry_breach(inquiry, place, "%s is not in the same folder as %s.", *path, first);
        }
    }
}

void check_no_generated_files(struct inquiry *inquiry) {
    VEC_EACH (path, &inquiry->tree->generated) {
        inquiry_breach(inquiry, (struct place){.file = *path}, "%s was made by a build.", *path);
    }
    string_list patterns = all_patterns(inquiry);
    VEC_EACH (file, &inquiry->tree->files) {
        if (matches_any(&patterns, file->path)) {
            inquiry_breach(inquiry, (struct place){.file = file->path},
                           "%s is not to be handed in.", file->path);
        }
    }
}
