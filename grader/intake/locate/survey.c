#include "intake/locate/survey.h"

#include "intake/file_kinds.h"

#include <string.h>

static const struct surveyed *item(const void *pointer) {
    return *(struct surveyed *const *)pointer;
}

static int compare_plain(const void *a, const void *b) {
    int order = strcmp(item(a)->plain, item(b)->plain);
    return order ? order : strcmp(item(a)->path, item(b)->path);
}

static int compare_folders(const void *a, const void *b) {
    return strcmp(item(a)->folder, item(b)->folder);
}

static int compare_path(const void *path, const void *file) {
    return strcmp(path, item(file)->path);
}

size_t shared_folder_size(const char *a, const char *b) {
    size_t shared = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++) {
        shared = a[i] == '/' ? i + 1 : shared;
    }
    return shared;
}

static void mark_only_sources(const surveyed_list *sources) {
    SCOPED_ARENA(scratch);
    surveyed_list sorted = {0};
    VEC_EACH (source, sources) {
        VEC_PUSH(scratch, &sorted, *source);
    }
    VEC_SORT(&sorted, compare_folders);
    VEC_EACH (source, &sorted) {
        (*source)->only_source =
            (source == sorted.items || compare_folders(source - 1, source) != 0) &&
            (source == VEC_LAST(&sorted) || compare_folders(source, source + 1) != 0);
    }
}

static void survey_add(struct survey *survey, const struct file *file) {
    struct arena *arena = survey->arena;
    struct surveyed *surveyed = ARENA_NEW(arena, struct surveyed, 1);
    *surveyed = (struct surveyed){
        .path = file->path,
        .name = path_name(file->path),
        .folder = path_folder(arena, file->path),
        .plain = name_plain(arena, file->path),
        .content = file->content,
    };
    surveyed->is_source = name_is_source(surveyed->plain);
    VEC_PUSH(arena, &survey->files, surveyed);
    VEC_PUSH(arena, &survey->by_plain, surveyed);
    if (surveyed->is_source) {
        VEC_PUSH(arena, &survey->sources, surveyed);
    } else if (name_is_header(surveyed->plain)) {
        VEC_PUSH(arena, &survey->headers, surveyed);
    }
}

static bool has_file(const struct tree *tree, const char *folder, const char *name) {
    SCOPED_ARENA(arena);
    return files_starting_with(&tree->files, path_join(arena, folder, name)).count > 0;
}

/* CMake's folders hold copies of headers and whole downloaded libraries. One that was run in the
 * student's own folder of sources is not one of these. */
static string_list stale_build_folders(struct arena *arena, const struct tree *tree) {
    enum {
        MOST_FOLDERS = 100
    };
    string_list folders = {0};
    VEC_EACH (file, &tree->files) {
        if (folders.count == MOST_FOLDERS || !text_equal(path_name(file->path), "CMakeCache.txt")) {
            continue;
        }
        const char *folder = path_folder(arena, file->path);
        const char *root = folder;
        while (*root && !has_file(tree, root, "CMakeLists.txt")) {
            root = path_folder(arena, root);
        }
        const char *way = path_relative(arena, root, folder);
        bool own = has_file(tree, root, "CMakeLists.txt") &&
                   (strcasestr(way, "build") ||
                    text_lists_caseless("out bin debug release", way, strcspn(way, "/")));
        VEC_PUSH(arena, &folders, own ? folder : path_join(arena, folder, "_deps"));
    }
    return folders;
}

static bool is_cmakes(const string_list *folders, const struct file *file) {
    VEC_EACH (folder, folders) {
        if (path_within(file->path, *folder)) {
            return true;
        }
    }
    const char *name = path_name(file->path);
    return text_lists("CMakeCache.txt cmake_install.cmake CTestTestfile.cmake", name) ||
           (text_equal(name, "Makefile") &&
            text_starts_with(file->content.data, "# CMAKE generated file"));
}

struct survey survey_tree(struct arena *arena, const struct tree *tree) {
    struct survey survey = {.arena = arena, .tree = tree, .wrapper = ""};
    string_list stale = stale_build_folders(arena, tree);
    size_t unread = 0;
    VEC_EACH (file, &tree->files) {
        while (unread < tree->unread.count && strcmp(tree->unread.items[unread], file->path) < 0) {
            unread++;
        }
        bool read =
            unread == tree->unread.count || !text_equal(tree->unread.items[unread], file->path);
        if (read && !is_cmakes(&stale, file)) {
            survey_add(&survey, file);
        }
    }
    VEC_SORT(&survey.by_plain, compare_plain);
    mark_only_sources(&survey.sources);
    const surveyed_list *code = survey.sources.count > 0 ? &survey.sources : &survey.headers;
    if (code->count > 0) {
        const char *first = code->items[0]->path;
        size_t size = shared_folder_size(first, (*VEC_LAST(code))->path);
        survey.wrapper = arena_copy(arena, first, size > 0 ? size - 1 : 0);
    }
    return survey;
}

const struct linkage *survey_linkage(const struct survey *survey, struct surveyed *file) {
    if (!file->linkage) {
        file->linkage = ARENA_NEW(survey->arena, struct linkage, 1);
        *file->linkage = linkage_read(survey->arena, file->content);
    }
    return file->linkage;
}

bool survey_has_main(const struct survey *survey, struct surveyed *file) {
    return survey_linkage(survey, file)->main == MAIN_DEFINED;
}

bool survey_is_test(const struct survey *survey, const struct surveyed *file) {
    return path_is_test(file->path + (file->is_source ? strlen(survey->wrapper) : 0));
}

struct surveyed *survey_find(const struct survey *survey, const char *path) {
    const surveyed_list *files = &survey->files;
    struct surveyed **found =
        files->count ? bsearch(path, files->items, files->count, sizeof *found, compare_path)
                     : NULL;
    return found ? *found : NULL;
}

surveyed_list survey_named(const struct survey *survey, const char *plain) {
    const surveyed_list *all = &survey->by_plain;
    size_t first = 0;
    for (size_t high = all->count; first < high;) {
        size_t middle = first + (high - first) / 2;
        if (strcmp(all->items[middle]->plain, plain) < 0) {
            first = middle + 1;
        } else {
            high = middle;
        }
    }
    size_t end = first;
    while (end < all->count && text_equal(all->items[end]->plain, plain)) {
        end++;
    }
    return first < end ? (surveyed_list){all->items + first, end - first, 0} : (surveyed_list){0};
}

const char *paths_in_words(struct arena *arena, const string_list *paths) {
    enum {
        MOST_SHOWN = 4
    };
    size_t shown = paths->count > MOST_SHOWN ? MOST_SHOWN - 1 : paths->count;
    struct buffer text = {.arena = arena};
    for (size_t i = 0; i < shown; i++) {
        buffer_add_text(&text, i == 0 ? "" : i + 1 == paths->count ? " and " : ", ");
        buffer_add_text(&text, paths->items[i]);
    }
    if (shown < paths->count) {
        buffer_format(&text, " and %zu more", paths->count - shown);
    }
    return buffer_text(&text);
}
