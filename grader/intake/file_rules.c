#include "intake/file_rules.h"

#include "base/encoding.h"

#include <fnmatch.h>
#include <string.h>

static void add_breach(struct arena *arena, file_breach_list *breaches, const char *path,
                       const char *message) {
    VEC_PUSH(
        arena, breaches,
        (struct file_breach){arena_strdup(arena, path), encoding_printable_line(arena, message)});
}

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

static void check_required(struct arena *arena, const struct rule *rule, const struct tree *tree,
                           file_breach_list *breaches) {
    VEC_EACH (name, &rule->names) {
        string_list patterns = alternatives(arena, *name);
        bool found = false;
        for (size_t i = 0; !found && i < tree->files.count; i++) {
            found = matches_any(&patterns, tree->files.items[i].path);
        }
        if (!found) {
            add_breach(
                arena, breaches, NULL,
                arena_format(arena, "There is no %s.", strings_join(arena, &patterns, " or ")));
        }
    }
}

static void check_only(struct arena *arena, const struct rule *rule, const struct tree *tree,
                       file_breach_list *breaches) {
    string_list patterns = alternatives(arena, strings_join(arena, &rule->names, "|"));
    string_list paths = {0};
    VEC_EACH (file, &tree->files) {
        VEC_PUSH(arena, &paths, file->path);
    }
    strings_extend(arena, &paths, &tree->generated);
    const char *first = NULL;
    VEC_EACH (path, &paths) {
        if (!matches_any(&patterns, *path)) {
            add_breach(arena, breaches, *path,
                       arena_format(arena, "%s is not one of the files to hand in.", *path));
        } else if (!first) {
            first = *path;
        } else if (!text_equal(path_folder(arena, *path), path_folder(arena, first))) {
            add_breach(arena, breaches, *path,
                       arena_format(arena, "%s is not in the same folder as %s.", *path, first));
        }
    }
}

static void check_no_generated(struct arena *arena, const struct rule *rule,
                               const struct tree *tree, file_breach_list *breaches) {
    VEC_EACH (path, &tree->generated) {
        add_breach(arena, breaches, *path, arena_format(arena, "%s was made by a build.", *path));
    }
    string_list patterns = alternatives(arena, strings_join(arena, &rule->names, "|"));
    VEC_EACH (file, &tree->files) {
        if (matches_any(&patterns, file->path)) {
            add_breach(arena, breaches, file->path,
                       arena_format(arena, "%s is not to be handed in.", file->path));
        }
    }
}

bool file_rule_applies(const struct rule *rule) {
    return rule->check == CHECK_REQUIRED_FILES || rule->check == CHECK_ONLY_FILES ||
           rule->check == CHECK_NO_GENERATED_FILES;
}

file_breach_list file_rule_breaches(struct arena *arena, const struct rule *rule,
                                    const struct tree *tree) {
    file_breach_list breaches = {0};
    if (rule->check == CHECK_REQUIRED_FILES) {
        check_required(arena, rule, tree, &breaches);
    } else if (rule->check == CHECK_ONLY_FILES) {
        check_only(arena, rule, tree, &breaches);
    } else if (rule->check == CHECK_NO_GENERATED_FILES) {
        check_no_generated(arena, rule, tree, &breaches);
    }
    return breaches;
}
