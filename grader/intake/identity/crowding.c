#include "intake/identity/crowding.h"

#include "intake/file_kinds.h"
#include "intake/locate/linkage.h"
#include "intake/locate/matching.h"

#include <stdint.h>
#include <string.h>

enum {
    ID_DIGITS = 3, /* a shorter number in a path is more likely a version */
    SPARE_COPIES = 1,
    SPARE_PROGRAMS = 2,
};

struct source {
    const struct file *file;
    const char *name; /* less any prefix that a platform could have put on it */
};
typedef VEC(struct source) source_list;

static size_t depth_of(const char *path) {
    size_t depth = 0;
    for (; (path = strchr(path, '/')); path++) {
        depth++;
    }
    return depth;
}

static const char *last_word(const char *path) {
    const char *word = path + strlen(path);
    while (word > path && !strchr("/_ ", word[-1])) {
        word--;
    }
    return word;
}

static bool has_id(const char *path) {
    size_t run = 0;
    for (; *path && run < ID_DIGITS; path++) {
        run = strchr("0123456789", *path) ? run + 1 : 0;
    }
    return run == ID_DIGITS;
}

/* Where the word begins in which two paths first differ. */
static size_t shared_start(const char *a, const char *b) {
    size_t start = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++) {
        start = strchr("/_ ", a[i]) ? i + 1 : start;
    }
    return start;
}

static int compare_names(const void *a, const void *b) {
    const struct source *first = a;
    const struct source *second = b;
    int order = strcasecmp(first->name, second->name);
    return order ? order : strcmp(first->file->path, second->file->path);
}

/* Copies below a student's own sources are backups, so only those nearest the top count. */
static source_list top_sources(struct arena *arena, const struct tree *tree) {
    source_list sources = {0};
    size_t least = SIZE_MAX;
    VEC_EACH (file, &tree->files) {
        size_t depth = depth_of(file->path);
        if (name_is_source(file->path) && !path_is_test(file->path) && depth <= least) {
            sources.count = depth < least ? 0 : sources.count;
            least = depth;
            const char *name = path_name(file->path);
            VEC_PUSH(arena, &sources, (struct source){file, has_id(name) ? last_word(name) : name});
        }
    }
    VEC_SORT(&sources, compare_names);
    return sources;
}

/* How many parts ask for a file of this name. */
static size_t parts_naming(struct arena *arena, const struct assignment *assignment,
                           const char *name) {
    size_t count = 0;
    for (size_t i = 0; assignment && i < assignment->parts.count; i++) {
        count += part_names_file(arena, &assignment->parts.items[i], name);
    }
    return count;
}

static string_list find_copies(struct arena *arena, const struct assignment *assignment,
                               const source_list *sources, size_t parts) {
    for (size_t first = 0, end = 0; first < sources->count; first = end) {
        const char *name = sources->items[first].name;
        string_list paths = {0};
        for (; end < sources->count && name_equal(sources->items[end].name, name); end++) {
            VEC_PUSH(arena, &paths, sources->items[end].file->path);
        }
        size_t wanted = parts_naming(arena, assignment, name);
        /* A number that every path has, such as the course's, tells nobody apart. */
        const char *one = sources->items[first].file->path;
        const char *other = sources->items[end - 1].file->path;
        size_t start = shared_start(one, other);
        bool ids = has_id(one + start) && has_id(other + start);
        if (paths.count > (wanted ? wanted : parts) + (ids ? 0 : SPARE_COPIES)) {
            return paths;
        }
    }
    return (string_list){0};
}

/* The build file nearest the top, or nothing. */
static struct bytes top_build_file(const struct tree *tree) {
    const struct file *top = NULL;
    VEC_EACH (file, &tree->files) {
        if ((name_matches("CMakeLists.txt", file->path) || name_matches("Makefile", file->path)) &&
            (!top || depth_of(file->path) < depth_of(top->path))) {
            top = file;
        }
    }
    return top ? top->content : bytes_of("");
}

/* The programs that one build file names are one person's. */
static string_list find_programs(struct arena *arena, const source_list *sources, size_t parts,
                                 struct bytes build_file) {
    string_list paths = {0};
    size_t most = parts + SPARE_PROGRAMS;
    for (size_t i = 0; sources->count > most && i < sources->count; i++) {
        SCOPED_ARENA(scratch);
        const struct file *file = sources->items[i].file;
        if (linkage_read(scratch, file->content).main == MAIN_DEFINED &&
            !bytes_contain(build_file, path_name(file->path))) {
            VEC_PUSH(arena, &paths, file->path);
        }
    }
    return paths.count > most ? paths : (string_list){0};
}

string_list crowding_find(struct arena *arena, const struct assignment *assignment,
                          const struct tree *tree) {
    source_list sources = top_sources(arena, tree);
    size_t parts = assignment && assignment->parts.count > 0 ? assignment->parts.count : 1;
    string_list copies = find_copies(arena, assignment, &sources, parts);
    return copies.count > 0 ? copies : find_programs(arena, &sources, parts, top_build_file(tree));
}
