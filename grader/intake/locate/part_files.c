#include "intake/locate/part_files.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/locate/makefiles.h"
#include "intake/locate/project.h"
#include "intake/locate/root.h"
#include "intake/locate/source_faults.h"

#include <string.h>

struct gathering {
    struct placing placing;
    struct arena *arena;
    const struct assignment *assignment;
    const struct part *part;
    struct surveyed *main;
    surveyed_list compiled; /* the main source first */
};

/* ".C" is C++ to gcc, but is usually a C file from a disk that ignores case. */
static enum language language_of(const struct survey *survey, struct surveyed *file) {
    bool cxx = text_ends_with(file->name, ".C") && linkage_is_cxx(survey_linkage(survey, file));
    return cxx ? LANGUAGE_CXX : name_language(file->plain);
}

/* The file's own name, changed only as far as a compiler needs. */
static const char *compilable_name(const struct gathering *gathering, struct surveyed *file) {
    struct arena *arena = gathering->arena;
    const char *ending = path_ending(file->plain);
    if (language_of(gathering->placing.survey, file) != name_language(file->plain)) {
        ending = ".cpp";
    }
    bool option = *file->name == '-' || *file->name == '@';
    const char *stem = name_stem(arena, name_is_code(file->name) ? file->name : file->plain);
    /* Leaves room for the rest within a file name's 255 bytes, and cuts no character in two. */
    struct bytes kept = bytes_head(arena, bytes_of(stem), 240);
    while (!utf8_valid(kept)) {
        kept.size--;
    }
    return arena_format(arena, "%s%.*s%s", option ? "_" : "", (int)kept.size, kept.data, ending);
}

/* The name that the rubric asks for, in the file's language if there is one. */
static const char *required_name(struct gathering *gathering) {
    const struct part *part = gathering->part;
    struct surveyed *main = gathering->main;
    enum language language = language_of(gathering->placing.survey, main);
    VEC_EACH (source, &part->sources) {
        if (text_equal(path_name(*source), main->name)) {
            return main->name;
        }
    }
    if (part_has_patterns(part) || part->sources.count == 0) {
        return compilable_name(gathering, main);
    }
    VEC_EACH (source, &part->sources) {
        if (main->is_source ? !name_is_header(*source) && name_language(*source) == language
                            : name_is_header(*source)) {
            return path_name(*source);
        }
    }
    if (part->build.command[language].count > 0) {
        return compilable_name(gathering, main);
    }
    note_add(gathering->arena, &gathering->placing.notes, NOTE_ATTENTION,
             "%s is named as %s, which %s does not allow; it was built as %s.", main->path,
             language == LANGUAGE_C ? "C" : "C++", part->name, part->sources.items[0]);
    return path_name(part->sources.items[0]);
}

static void add_compiled(struct gathering *gathering, struct surveyed *file, const char *name) {
    struct placing *placing = &gathering->placing;
    if (!placing_of(placing, file)) {
        placing_add(placing, file, path_join(gathering->arena, file->folder, name));
    }
    if (placing_of(placing, file)) {
        VEC_PUSH(gathering->arena, &gathering->compiled, file);
    }
}

static bool keeps_its_name(const struct gathering *gathering, const struct surveyed *makefile,
                           const char *required) {
    struct surveyed *main = gathering->main;
    return main->is_source && text_equal(path_ending(required), path_ending(main->name)) &&
           text_equal(compilable_name(gathering, main), main->name) &&
           (makefile_wants_name(gathering->arena, makefile, main, required) ||
            (gathering->placing.project && !makefile_mentions(makefile, required) &&
             !name_equal(required, main->name)) ||
            makefile_mentions(makefile, main->name));
}

static const struct surveyed *add_main_and_makefile(struct gathering *gathering) {
    struct placing *placing = &gathering->placing;
    struct surveyed *main = gathering->main;
    struct surveyed *makefile = root_find(placing, main);
    const char *name = required_name(gathering);
    add_compiled(gathering, main,
                 makefile && keeps_its_name(gathering, makefile, name) ? main->name : name);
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

static bool is_anothers(const struct gathering *gathering, const struct surveyed *file) {
    SCOPED_ARENA(scratch);
    VEC_EACH (other, &gathering->assignment->parts) {
        if (!parts_share_sources(other, gathering->part) &&
            (file->owner == other ||
             (!part_has_patterns(other) && part_names_file(scratch, other, file->path)))) {
            return true;
        }
    }
    return false;
}

static bool shares_folder(const struct gathering *gathering) {
    VEC_EACH (other, &gathering->assignment->parts) {
        if (!parts_share_sources(other, gathering->part) &&
            text_equal(other->folder, gathering->part->folder)) {
            return true;
        }
    }
    VEC_EACH (file, &gathering->placing.survey->sources) {
        if ((*file)->owner && !parts_share_sources((*file)->owner, gathering->part) &&
            text_equal((*file)->folder, gathering->main->folder)) {
            return true;
        }
    }
    return false;
}

static bool is_compiled(const struct gathering *gathering, const struct surveyed *file) {
    VEC_EACH (compiled, &gathering->compiled) {
        if (*compiled == file) {
            return true;
        }
    }
    return false;
}

/* Whether linking the file could be right at all. */
static bool may_join(const struct gathering *gathering, struct surveyed *file) {
    const struct placed *placed = placing_of(&gathering->placing, file);
    return !(placed && placed->included) && !is_compiled(gathering, file) &&
           !part_replaces(gathering->part, file->path) && !is_anothers(gathering, file) &&
           !survey_has_main(gathering->placing.survey, file);
}

/* The compiled file that `file` is another version of, or NULL. */
static struct surveyed *version_of(const struct gathering *gathering, struct surveyed *file,
                                   bool by_name) {
    const struct survey *survey = gathering->placing.survey;
    VEC_EACH (compiled, &gathering->compiled) {
        if (bytes_equal((*compiled)->content, file->content) ||
            ((!by_name || text_equal((*compiled)->plain, file->plain)) &&
             linkages_clash(survey_linkage(survey, *compiled), survey_linkage(survey, file)))) {
            return *compiled;
        }
    }
    return NULL;
}

static bool has_included_header(const struct gathering *gathering, const struct surveyed *file) {
    size_t stem_size = strlen(file->plain) - strlen(path_ending(file->plain));
    VEC_EACH (placed, &gathering->placing.files) {
        const char *plain = placed->file->plain;
        if (placed->included && name_is_header(plain) && path_ending(plain) == plain + stem_size &&
            strncmp(plain, file->plain, stem_size) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_needed(const struct gathering *gathering, struct surveyed *file) {
    const struct survey *survey = gathering->placing.survey;
    VEC_EACH (compiled, &gathering->compiled) {
        if (linkage_needs(survey_linkage(survey, *compiled), survey_linkage(survey, file))) {
            return true;
        }
    }
    return false;
}

/* Shorter names first, so that list.c comes before "list (1).c" and list_old.c. */
static int compare_likeliest(const void *left, const void *right) {
    const struct surveyed *a = *(struct surveyed *const *)left;
    const struct surveyed *b = *(struct surveyed *const *)right;
    size_t a_size = strlen(a->path);
    size_t b_size = strlen(b->path);
    return a_size != b_size ? (a_size > b_size) - (a_size < b_size) : strcmp(a->path, b->path);
}

static void add_pattern_match(struct gathering *gathering, struct surveyed *file) {
    bool chosen = gathering->placing.project && gathering->placing.has_makefile; /* by that */
    const struct surveyed *version = version_of(gathering, file, !chosen);
    if (!version) {
        add_compiled(gathering, file, compilable_name(gathering, file));
    } else if (!chosen && !bytes_equal(version->content, file->content)) {
        note_add(
            gathering->arena, &gathering->placing.notes, NOTE_WITHHOLDS,
            "%s and %s are different versions of one file; remove the one that does not count.",
            version->path, file->path);
    }
}

/* Whether sources that name folders, such as src/ and lib/, take the file from the same project. */
static bool is_listed_with_main(const struct gathering *gathering, const struct surveyed *file) {
    SCOPED_ARENA(arena);
    const char *project = path_folder(arena, gathering->main->folder);
    return part_lists_path(arena, gathering->part, file->path) &&
           (text_equal(project, path_folder(arena, file->folder)) ||
            text_equal(gathering->main->folder, path_folder(arena, file->folder)));
}

/* In a folder of its own, every source is the part's unless it would not link. */
static void add_siblings(struct gathering *gathering, const surveyed_list *sources) {
    bool patterns = part_has_patterns(gathering->part);
    bool own_folder = !shares_folder(gathering);
    VEC_EACH (file, sources) {
        bool near = text_equal((*file)->folder, gathering->main->folder) ||
                    is_listed_with_main(gathering, *file) ||
                    (gathering->main->is_source &&
                     project_takes(&gathering->placing, gathering->main, *file));
        if (gathering->placing.too_many || !near || !may_join(gathering, *file)) {
            continue;
        }
        if (patterns && part_names_file(gathering->arena, gathering->part, (*file)->path)) {
            add_pattern_match(gathering, *file);
        } else if ((!patterns || !gathering->main->is_source) && own_folder &&
                   !version_of(gathering, *file, false) &&
                   name_language((*file)->plain) <= name_language(gathering->main->plain)) {
            add_compiled(gathering, *file, compilable_name(gathering, *file));
        }
    }
}

/* Any other source must show that it belongs: by its header, or by defining what is missing. */
static bool add_linked_sources(struct gathering *gathering, const surveyed_list *sources) {
    size_t before = gathering->compiled.count;
    VEC_EACH (file, sources) {
        gathering->placing.lookups += 1 + gathering->placing.files.count / 50;
        gathering->placing.too_many |= gathering->placing.lookups > MAX_PART_LOOKUPS;
        bool beside = text_equal((*file)->folder, gathering->main->folder) ||
                      project_may_use(&gathering->placing, *file);
        if (gathering->placing.too_many || (!beside && !has_included_header(gathering, *file))) {
            continue;
        }
        if (may_join(gathering, *file) && !version_of(gathering, *file, false) &&
            (has_included_header(gathering, *file) || is_needed(gathering, *file))) {
            add_compiled(gathering, *file, compilable_name(gathering, *file));
        }
    }
    return gathering->compiled.count > before;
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
        .assignment = assignment,
        .part = match->part,
        .main = main,
    };
    struct placing *placing = &gathering.placing;
    surveyed_list sources = {0};
    VEC_EACH (file, &survey->sources) {
        VEC_PUSH(survey->arena, &sources, *file);
    }
    VEC_SORT(&sources, compare_likeliest);
    const struct surveyed *makefile = add_main_and_makefile(&gathering);
    placing_follow_includes(placing);
    add_siblings(&gathering, &sources);
    do {
        placing_follow_includes(placing);
    } while (add_linked_sources(&gathering, &sources));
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
