#include "intake/locate/linked_sources.h"

#include "intake/file_kinds.h"
#include "intake/locate/build_names.h"
#include "intake/locate/part_names.h"
#include "intake/locate/project.h"

#include <string.h>

struct choice {
    struct placing *placing;
    struct arena *arena;
    const struct assignment *assignment;
    const struct part *part;
    struct surveyed *main;
    surveyed_list compiled; /* the main source first */
};

static void add_compiled(struct choice *choice, struct surveyed *file) {
    struct placing *placing = choice->placing;
    if (!placing_of(placing, file)) {
        placing_add(placing, file,
                    path_join(choice->arena, file->folder, build_name_of(placing->survey, file)));
    }
    if (placing_of(placing, file)) {
        VEC_PUSH(choice->arena, &choice->compiled, file);
    }
}

static bool is_anothers(const struct choice *choice, const struct surveyed *file) {
    SCOPED_ARENA(scratch);
    VEC_EACH (other, &choice->assignment->parts) {
        if (!parts_share_sources(other, choice->part) &&
            (file->owner == other ||
             (!part_has_patterns(other) && part_names_file(scratch, other, file->path)))) {
            return true;
        }
    }
    return false;
}

static bool shares_folder(const struct choice *choice) {
    VEC_EACH (other, &choice->assignment->parts) {
        if (!parts_share_sources(other, choice->part) &&
            text_equal(other->folder, choice->part->folder)) {
            return true;
        }
    }
    VEC_EACH (file, &choice->placing->survey->sources) {
        if ((*file)->owner && !parts_share_sources((*file)->owner, choice->part) &&
            text_equal((*file)->folder, choice->main->folder)) {
            return true;
        }
    }
    return false;
}

static bool is_compiled(const struct choice *choice, const struct surveyed *file) {
    VEC_EACH (compiled, &choice->compiled) {
        if (*compiled == file) {
            return true;
        }
    }
    return false;
}

/* Whether linking the file could be right at all. */
static bool may_join(const struct choice *choice, struct surveyed *file) {
    const struct placed *placed = placing_of(choice->placing, file);
    return !(placed && placed->included) && !is_compiled(choice, file) &&
           !part_replaces(choice->part, file->path) && !is_anothers(choice, file) &&
           !survey_has_main(choice->placing->survey, file);
}

/* The compiled file that `file` is another version of, or NULL. */
static struct surveyed *version_of(const struct choice *choice, struct surveyed *file,
                                   bool by_name) {
    const struct survey *survey = choice->placing->survey;
    VEC_EACH (compiled, &choice->compiled) {
        if (bytes_equal((*compiled)->content, file->content) ||
            ((!by_name || text_equal((*compiled)->plain, file->plain)) &&
             linkages_clash(survey_linkage(survey, *compiled), survey_linkage(survey, file)))) {
            return *compiled;
        }
    }
    return NULL;
}

static bool has_included_header(const struct choice *choice, const struct surveyed *file) {
    size_t stem_size = strlen(file->plain) - strlen(path_ending(file->plain));
    VEC_EACH (placed, &choice->placing->files) {
        const char *plain = placed->file->plain;
        if (placed->included && name_is_header(plain) && path_ending(plain) == plain + stem_size &&
            strncmp(plain, file->plain, stem_size) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_needed(const struct choice *choice, struct surveyed *file) {
    const struct survey *survey = choice->placing->survey;
    VEC_EACH (compiled, &choice->compiled) {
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

static void add_pattern_match(struct choice *choice, struct surveyed *file) {
    bool chosen = choice->placing->project && choice->placing->has_makefile; /* by that */
    const struct surveyed *version = version_of(choice, file, !chosen);
    if (!version) {
        add_compiled(choice, file);
    } else if (!chosen && !bytes_equal(version->content, file->content)) {
        note_add(
            choice->arena, &choice->placing->notes, NOTE_WITHHOLDS,
            "%s and %s are different versions of one file; remove the one that does not count.",
            version->path, file->path);
    }
}

/* Whether sources that name folders, such as src/ and lib/, take the file from the same project. */
static bool is_listed_with_main(const struct choice *choice, const struct surveyed *file) {
    SCOPED_ARENA(arena);
    const char *project = path_folder(arena, choice->main->folder);
    return part_lists_path(arena, choice->part, file->path) &&
           (text_equal(project, path_folder(arena, file->folder)) ||
            text_equal(choice->main->folder, path_folder(arena, file->folder)));
}

/* In a folder of its own, every source is the part's unless it would not link. */
static void add_siblings(struct choice *choice, const surveyed_list *sources) {
    bool patterns = part_has_patterns(choice->part);
    bool own_folder = !shares_folder(choice);
    VEC_EACH (file, sources) {
        bool near =
            text_equal((*file)->folder, choice->main->folder) ||
            is_listed_with_main(choice, *file) ||
            (choice->main->is_source && project_takes(choice->placing, choice->main, *file));
        if (choice->placing->too_many || !near || !may_join(choice, *file)) {
            continue;
        }
        if (patterns && part_names_file(choice->arena, choice->part, (*file)->path)) {
            add_pattern_match(choice, *file);
        } else if ((!patterns || !choice->main->is_source) && own_folder &&
                   !version_of(choice, *file, false) &&
                   name_language((*file)->plain) <= name_language(choice->main->plain)) {
            add_compiled(choice, *file);
        }
    }
}

/* Any other source must show that it belongs: by its header, or by defining what is missing. */
static bool add_needed(struct choice *choice, const surveyed_list *sources) {
    size_t before = choice->compiled.count;
    VEC_EACH (file, sources) {
        choice->placing->lookups += 1 + choice->placing->files.count / 50;
        choice->placing->too_many |= choice->placing->lookups > MAX_PART_LOOKUPS;
        bool beside = text_equal((*file)->folder, choice->main->folder) ||
                      project_may_use(choice->placing, *file);
        if (choice->placing->too_many || (!beside && !has_included_header(choice, *file))) {
            continue;
        }
        if (may_join(choice, *file) && !version_of(choice, *file, false) &&
            (has_included_header(choice, *file) || is_needed(choice, *file))) {
            add_compiled(choice, *file);
        }
    }
    return choice->compiled.count > before;
}

surveyed_list linked_sources_place(struct placing *placing, const struct assignment *assignment,
                                   struct surveyed *main) {
    struct choice choice = {placing, placing->survey->arena, assignment, placing->part,
                            .main = main};
    surveyed_list sources = {0};
    VEC_EACH (file, &placing->survey->sources) {
        VEC_PUSH(choice.arena, &sources, *file);
    }
    VEC_SORT(&sources, compare_likeliest);
    VEC_PUSH(choice.arena, &choice.compiled, main);
    placing_follow_includes(placing);
    add_siblings(&choice, &sources);
    do {
        placing_follow_includes(placing);
    } while (add_needed(&choice, &sources));
    return choice.compiled;
}
