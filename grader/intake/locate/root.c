#include "intake/locate/root.h"

#include "course/course_file.h"
#include "intake/file_kinds.h"
#include "intake/locate/makefiles.h"
#include "intake/locate/matching.h"

#include <string.h>

static struct surveyed *find_in(const struct survey *survey, const char *folder, bool cmake) {
    string_list names = makefile_names(survey->arena, cmake);
    VEC_EACH (name, &names) {
        struct surveyed *file = survey_find(survey, path_join(survey->arena, folder, *name));
        if (file) {
            return file;
        }
    }
    surveyed_list misnamed = survey_named(survey, cmake ? "cmakelists.txt" : "makefile");
    VEC_EACH (file, &misnamed) {
        if (text_equal((*file)->folder, folder)) {
            return *file;
        }
    }
    return NULL;
}

static bool holds_another_part(const struct placing *placing, const char *folder) {
    VEC_EACH (file, &placing->survey->files) {
        if ((*file)->owner && !parts_share_sources((*file)->owner, placing->part) &&
            path_within((*file)->path, folder)) {
            return true;
        }
    }
    return false;
}

static bool is_for_sources(const char *folder) {
    const char *name = path_name(folder);
    return text_lists_caseless("src srcs source sources include includes inc", name, strlen(name));
}

/* The folder above, or NULL. One CMake project often builds every part, but a Makefile above the
 * part's own folder is not the part's. include/NAME is not that folder. */
static const char *folder_above(const struct placing *placing, const char *folder, bool cmake) {
    const char *above = path_folder(placing->survey->arena, folder);
    bool own = part_names_folder(placing->part, path_name(folder)) &&
               (!is_for_sources(above) ||
                is_for_sources(path_folder(placing->survey->arena, placing->part->folder)));
    return !*folder || (own && !cmake) ? NULL : above;
}

/* Whether `upper` runs `lower`, as by add_subdirectory or make -C. */
static bool leads_to(const struct surveyed *upper, const struct surveyed *lower, bool cmake) {
    SCOPED_ARENA(arena);
    string_list way = text_split(arena, path_relative(arena, upper->folder, lower->folder), "/");
    return makefile_mentions(upper, way.items[0]) ||
           (cmake && !makefile_mentions(lower, "project") && !makefile_mentions(lower, "PROJECT"));
}

static struct surveyed *find_own(const struct placing *placing, bool cmake) {
    struct surveyed *found = NULL;
    for (const char *folder = placing->folder; folder;
         folder = folder_above(placing, folder, cmake)) {
        struct surveyed *file = find_in(placing->survey, folder, cmake);
        bool ours = file && (cmake || text_equal(folder, placing->folder) ||
                             !holds_another_part(placing, folder) ||
                             (!found && makefile_mentions(file, part_product(placing->part))));
        if (ours && (!found || leads_to(file, found, cmake))) {
            found = file;
        }
    }
    return found;
}

/* It goes above each folder of the student's that it mentions. A file that cannot be read here
 * fails the build as the grader's error. */
static struct surveyed *read_supplied(const struct placing *placing,
                                      const struct course_file *supplied) {
    struct arena *arena = placing->survey->arena;
    struct surveyed *file = ARENA_NEW(arena, struct surveyed, 1);
    *file = (struct surveyed){.name = supplied->name, .folder = placing->folder};
    struct error unused;
    if (!course_file_read(arena, supplied, &file->content, &unused)) {
        file->content = bytes_of("");
    }
    const char *folder = placing->folder;
    for (const char *above; (above = folder_above(placing, folder, false)); folder = above) {
        if (makefile_mentions(file, path_name(folder))) {
            file->folder = above;
        }
    }
    return file;
}

/* With no build file to mark the root, it is above the outermost src/ or include/. A library's
 * holds all the sources. */
static const char *guess_root(const struct placing *placing) {
    const struct part *part = placing->part;
    const char *root = placing->folder;
    const char *folder = root;
    for (const char *above; (above = folder_above(placing, folder, false)); folder = above) {
        if (is_for_sources(folder) ||
            (part->build.library && path_within(above, placing->survey->wrapper))) {
            root = above;
        }
    }
    return root;
}

static bool has_code_below(const struct placing *placing) {
    VEC_EACH (file, &placing->survey->files) {
        if (name_is_code((*file)->name) && path_within((*file)->folder, placing->folder) &&
            !text_equal((*file)->folder, placing->folder) &&
            !holds_another_part(placing, (*file)->folder)) {
            return true;
        }
    }
    return false;
}

/* A supplied source that a build file above src/ would never find, or NULL. */
static const char *stray_supplied(const struct placing *placing, const struct surveyed *file) {
    SCOPED_ARENA(arena);
    VEC_EACH (supplied, &placing->part->build.supplied) {
        const char *name = supplied->name;
        if (name_is_source(name) && !strchr(name, '/') && !makefile_mentions(file, name) &&
            survey_named(placing->survey, name_plain(arena, name)).count == 0) {
            return name;
        }
    }
    return NULL;
}

static struct surveyed *find_usable(struct placing *placing) {
    const struct build_recipe *recipe = &placing->part->build;
    struct surveyed *file = recipe->cmake ? find_own(placing, true) : NULL;
    file = !file && recipe->makefile ? find_own(placing, false) : file;
    const char *stray = file && !recipe->library && !text_equal(file->folder, placing->folder)
                            ? stray_supplied(placing, file)
                            : NULL;
    if (stray) {
        note_add(placing->survey->arena, &placing->notes, NOTE_ATTENTION,
                 "%s was not used, since it would not find the supplied %s.", file->path, stray);
    }
    return stray ? NULL : file;
}

struct surveyed *root_find(struct placing *placing, const struct surveyed *main) {
    const struct part *part = placing->part;
    const struct course_file *supplied = makefile_supplied(part);
    struct surveyed *file = supplied ? read_supplied(placing, supplied) : find_usable(placing);
    bool always = part->build.cmake || part->build.library || !main->is_source ||
                  (part->tests.framework && !text_equal(guess_root(placing), placing->folder));
    placing->folder = file ? file->folder : always ? guess_root(placing) : placing->folder;
    placing->cmake = file && name_matches("CMakeLists*", file->name);
    placing->project =
        always || (file && (!text_equal(placing->folder, main->folder) || has_code_below(placing)));
    return file;
}
