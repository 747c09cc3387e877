#include "intake/locate/project.h"

#include "course/course_file.h"
#include "intake/file_kinds.h"
#include "intake/locate/makefiles.h"
#include "intake/locate/matching.h"

#include <string.h>

enum {
    MOST_WITH_DATA = MAX_PART_FILES * 9 / 10 /* data is left out rather than pass the limit */
};

static const char *below_root(const struct placing *placing, const char *path) {
    return *placing->folder ? path + strlen(placing->folder) + 1 : path;
}

bool project_may_use(const struct placing *placing, const struct surveyed *file) {
    static const char asides[] = "example examples demo demos sample samples bench benchmark "
                                 "benchmarks doc docs old backup backups";
    if (!placing->project || !path_within(file->folder, placing->folder)) {
        return false;
    }
    const char *path = below_root(placing, file->path);
    return !path_is_test(path) && !text_lists_caseless(asides, path, strcspn(path, "/"));
}

bool project_takes(const struct placing *placing, const struct surveyed *main,
                   const struct surveyed *file) {
    static const char borrowed[] = "vendor third_party thirdparty external extern deps";
    if (!project_may_use(placing, file)) {
        return false;
    }
    const char *path = below_root(placing, file->path);
    size_t top = strcspn(path, "/");
    return placing->part->build.library
               ? !text_lists_caseless(borrowed, path, top)
               : path[top] && strncmp(path, below_root(placing, main->path), top + 1) == 0;
}

static void forward_copies(struct placing *placing, const struct course_file *supplied,
                           const char *path) {
    struct arena *arena = placing->survey->arena;
    surveyed_list copies = survey_named(placing->survey, name_plain(arena, supplied->name));
    VEC_EACH (copy, &copies) {
        if (path_within((*copy)->folder, placing->folder) && !text_equal((*copy)->path, path) &&
            supplied_replaces(supplied, (*copy)->path)) {
            placing_forward(placing, *copy, (*copy)->path, path);
        }
    }
}

/* A file that cannot be read here fails the build as the grader's error. */
void project_meet_supplied(struct placing *placing) {
    struct arena *arena = placing->survey->arena;
    const struct build_recipe *recipe = &placing->part->build;
    course_file_list given = part_course_files(arena, placing->part);
    VEC_EACH (supplied, &given) {
        struct surveyed *file = ARENA_NEW(arena, struct surveyed, 1);
        file->path = path_join(arena, placing->folder, supplied->name);
        file->folder = path_folder(arena, file->path);
        struct error unused;
        if (!name_is_code(supplied->name) ||
            !course_file_read(arena, supplied, &file->content, &unused)) {
            continue;
        }
        if (name_is_header(supplied->name) || (placing->has_makefile && !recipe->library)) {
            forward_copies(placing, supplied, file->path);
        }
        placing_follow(placing, (struct placed){.path = file->path, .file = file});
    }
}

/* A Makefile goes on past another part that it cannot build, but CMake needs every source. */
static string_list folders_of_others(const struct placing *placing) {
    string_list folders = {0};
    const char *own = placing->files.items[0].path;
    VEC_EACH (file, &placing->survey->sources) {
        if (!placing->cmake && (*file)->owner &&
            !parts_share_sources((*file)->owner, placing->part)) {
            bool apart = !path_within(own, (*file)->folder);
            VEC_PUSH(placing->survey->arena, &folders, apart ? (*file)->folder : (*file)->path);
        }
    }
    return folders;
}

static bool is_left(const struct placing *placing, const string_list *others,
                    const struct surveyed *file) {
    VEC_EACH (other, others) {
        if (path_within(file->path, *other)) {
            return false;
        }
    }
    bool rival_makefile = makefile_supplied(placing->part) && name_is_makefile(file->name) &&
                          text_equal(file->folder, placing->folder);
    /* Lists of dependencies name the files of the student's own machine. */
    return path_within(file->folder, placing->folder) && !rival_makefile &&
           !text_ends_with(file->name, ".d") && !placing_of(placing, file) &&
           !part_supplies(placing->part, below_root(placing, file->path));
}

static bool is_build_text(const struct surveyed *file) {
    return name_is_make_text(file->plain) || name_matches("CMakeLists.txt", file->name) ||
           name_matches("*.cmake", file->name) || name_matches("*.*.in", file->name);
}

/* The names of files and folders in the project's build files. */
struct mentions {
    string_list names; /* sorted */
    string_list patterns;
};

static void add_mentions(struct arena *arena, const struct surveyed *file,
                         struct mentions *mentions) {
    enum {
        MOST_PATTERNS = 100
    };
    string_list words = makefile_words(arena, file, "/");
    VEC_EACH (word, &words) {
        const char *pattern = text_replace(arena, *word, "%", "*");
        if (!text_starts_with(pattern, "*.")) {
            VEC_PUSH(arena, &mentions->names, *word);
        } else if (mentions->patterns.count < MOST_PATTERNS &&
                   !strings_contain(&mentions->patterns, pattern)) {
            VEC_PUSH(arena, &mentions->patterns, pattern);
        }
    }
}

static bool is_mentioned(const struct mentions *mentions, const struct surveyed *file,
                         bool loosely) {
    return strings_sorted_contain(&mentions->names, file->name) ||
           (loosely && (strings_match(&mentions->patterns, file->name) ||
                        strings_sorted_contain(&mentions->names, path_name(file->folder))));
}

/* Intake keeps only the name of a picture or a PDF, and a build may copy or install one. */
static void place_unread(struct placing *placing, const struct mentions *mentions) {
    struct arena *arena = placing->survey->arena;
    VEC_EACH (path, &placing->survey->tree->unread) {
        if (placing->files.count < MOST_WITH_DATA && path_within(*path, placing->folder) &&
            !name_is_code(*path) && strings_sorted_contain(&mentions->names, path_name(*path))) {
            struct surveyed *file = ARENA_NEW(arena, struct surveyed, 1);
            *file = (struct surveyed){*path, path_name(*path), path_folder(arena, *path),
                                      name_plain(arena, *path), .content = bytes_of("")};
            placing_add(placing, file, *path);
        }
    }
}

static void place_data(struct placing *placing, const string_list *others,
                       const struct surveyed *build_file) {
    SCOPED_ARENA(arena);
    struct mentions mentions = {0};
    add_mentions(arena, build_file, &mentions);
    VEC_EACH (placed, &placing->files) {
        if (is_build_text(placed->file)) {
            add_mentions(arena, placed->file, &mentions);
        }
    }
    strings_sort(&mentions.names);
    place_unread(placing, &mentions);
    for (int loosely = 0; loosely < 2; loosely++) {
        VEC_EACH (file, &placing->survey->files) {
            if (placing->files.count < MOST_WITH_DATA && is_mentioned(&mentions, *file, loosely) &&
                is_left(placing, others, *file)) {
                placing_add(placing, *file, (*file)->path);
            }
        }
    }
}

void project_place_rest(struct placing *placing, const struct surveyed *build_file) {
    size_t first = placing->files.count;
    size_t searched = placing->search.count;
    string_list others = folders_of_others(placing);
    VEC_EACH (file, &placing->survey->files) {
        if (!placing->too_many && (name_is_code((*file)->name) || is_build_text(*file)) &&
            is_left(placing, &others, *file)) {
            placing_add(placing, *file, (*file)->path);
        }
    }
    makefile_place_named(placing, build_file); /* which may lie outside the root */
    placing_follow_includes(placing);
    place_data(placing, &others, build_file);
    for (size_t i = first; i < placing->files.count; i++) {
        placing->files.items[i].spare = true;
    }
    placing->search.count = searched;
}
