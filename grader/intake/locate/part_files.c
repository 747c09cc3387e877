#include "intake/locate/part_files.h"

#include "intake/file_kinds.h"
#include "intake/locate/build_names.h"
#include "intake/locate/linked_sources.h"
#include "intake/locate/makefiles.h"
#include "intake/locate/project.h"
#include "intake/locate/root.h"
#include "intake/locate/source_faults.h"

#include <string.h>

struct gathering {
    struct placing placing;
    struct arena *arena;
    const struct part *part;
    struct surveyed *main;
    surveyed_list compiled; /* the main source first */
};

static const struct surveyed *add_main_and_makefile(struct gathering *gathering) {
    struct placing *placing = &gathering->placing;
    struct surveyed *main = gathering->main;
    struct surveyed *makefile = root_find(placing, main);
    const char *name = build_name_of_main(placing, main, makefile);
    placing_add(placing, main, path_join(gathering->arena, main->folder, name));
    placing->files.items[0].included = !main->is_source; /* by what the course supplies */
    if (makefile) {
        makefile_place(placing, makefile);
    }
    if (placing->project) {
        project_meet_supplied(placing);
    } else if (makefile) {
        makefile_place_named(placing, makefile);
    }
    return makefile;
}

/* What supplied files and computed includes may ask for cannot be told, so it is all there. */
static void add_all_headers(struct gathering *gathering) {
    VEC_EACH (file, &gathering->placing.survey->files) {
        if (text_equal((*file)->folder, gathering->main->folder) && name_is_header((*file)->name) &&
            !part_replaces(gathering->part, (*file)->path)) {
            placing_add(&gathering->placing, *file, (*file)->path);
        }
    }
    placing_follow_includes(&gathering->placing);
}

static int compare_placed(const void *a, const void *b) {
    return strcmp(((const struct placed *)a)->path, ((const struct placed *)b)->path);
}

static void list_compiled(const struct gathering *gathering, struct part_source *source) {
    VEC_EACH (file, &gathering->compiled) {
        const struct placed *placed = placing_of(&gathering->placing, *file);
        if (*file == gathering->main || !placed->included) {
            VEC_PUSH(gathering->arena, &source->compile,
                     path_relative(gathering->arena, gathering->placing.folder, placed->path));
            enum language language = (*file)->is_source ? name_language(placed->path)
                                                        : part_header_language(gathering->part);
            source->language = language == LANGUAGE_CXX ? LANGUAGE_CXX : source->language;
        }
    }
    if (source->compile.count > 1) {
        strings_sort(&(string_list){source->compile.items + 1, source->compile.count - 1, 0});
    }
}

/* A build file may take the program's name from its folder's. The student's own name for that
 * folder is lost in handing in, or is just a wrapper. */
static const char *name_for_root(const struct placing *placing, const struct surveyed *makefile) {
    static const char *const signs[] = {"get_filename_component", "cmake_path", "CURDIR", "PWD",
                                        "pwd"};
    for (size_t i = 0; makefile && i < COUNT_OF(signs); i++) {
        if (makefile_mentions(makefile, signs[i])) {
            return placing->part->program;
        }
    }
    return "";
}

/* Folders that hold everything are cut off, so that a wrapper changes nothing. */
static struct part_source finish(struct gathering *gathering, const struct surveyed *makefile) {
    struct arena *arena = gathering->arena;
    struct placing *placing = &gathering->placing;
    struct part_source source = {.found = true,
                                 .has_makefile = placing->has_makefile,
                                 .cmake = placing->cmake && placing->has_makefile,
                                 .project = placing->project,
                                 .search = placing->search};
    list_compiled(gathering, &source);
    VEC_SORT(&placing->files, compare_placed);
    size_t cut = shared_folder_size(placing->files.items[0].path, VEC_LAST(&placing->files)->path);
    const char *in_folder = path_join(arena, placing->folder, "Makefile");
    size_t most = shared_folder_size(in_folder, in_folder);
    cut = cut < most ? cut : most;
    VEC_EACH (folder, &placing->searched) {
        most = shared_folder_size(in_folder, path_join(arena, *folder, "header"));
        cut = cut < most ? cut : most;
    }
    const char *folder = path_folder(arena, in_folder + cut);
    const char *top = *folder ? "" : name_for_root(placing, makefile);
    source.folder = *folder ? folder : top;
    VEC_EACH (placed, &placing->files) {
        const char *path = path_join(arena, top, placed->path + cut);
        VEC_PUSH(arena, &source.files, (struct file){path, placed->content});
        VEC_PUSH(arena, &source.originals, placed->file->path);
        if (placed->spare) {
            VEC_PUSH(arena, &source.spare, path);
        }
    }
    return source;
}

struct gathered part_files_gather(const struct survey *survey, const struct assignment *assignment,
                                  const struct match *match, struct surveyed *main) {
    struct gathering gathering = {
        .placing = {.survey = survey, .part = match->part, .folder = main->folder},
        .arena = survey->arena,
        .part = match->part,
        .main = main,
    };
    struct placing *placing = &gathering.placing;
    const struct surveyed *makefile = add_main_and_makefile(&gathering);
    gathering.compiled = linked_sources_place(placing, assignment, main);
    if (placing->computed_include || part_course_files(survey->arena, match->part).count > 0) {
        add_all_headers(&gathering);
    }
    if (placing->project && placing->has_makefile) {
        project_place_rest(placing, makefile);
    }
    source_faults_note(placing);
    if (placing->too_many) {
        note_add(survey->arena, &placing->notes, NOTE_WITHHOLDS,
                 "%s is past a limit: it draws on more than %d files or %d names.",
                 match->part->name, MAX_PART_FILES, MAX_PART_LOOKUPS);
    }
    return (struct gathered){finish(&gathering, makefile), placing->notes, placing->folder};
}
