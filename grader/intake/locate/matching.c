#include "intake/locate/matching.h"

#include "intake/file_kinds.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

/* A file that cannot be read here fails the build as the grader's error. */
static bool supplies_main(const struct part *part) {
    SCOPED_ARENA(arena);
    VEC_EACH (file, &part->build.supplied) {
        struct bytes content;
        struct error error;
        if (name_is_source(file->name) && file->path &&
            file_read(arena, file->path, &content, &error) &&
            linkage_read(arena, content).main != MAIN_NONE) {
            return true;
        }
    }
    return false;
}

struct matching {
    const struct survey *survey;
    const struct assignment *assignment;
    struct arena *arena;
};

static bool has_exact_name(const struct part *part, const struct surveyed *file) {
    VEC_EACH (source, &part->sources) {
        if (fnmatch(path_name(*source), file->name, 0) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether `folder` is `required` under some of the wrapper, or none of it. */
static bool is_required_folder(const char *wrapper, const char *folder, const char *required,
                               int (*compare)(const char *, const char *)) {
    if (strlen(folder) < strlen(required)) {
        return false;
    }
    size_t above = strlen(folder) - strlen(required);
    if (!*required || above == 0) {
        return compare(folder, *required ? required : wrapper) == 0;
    }
    return folder[above - 1] == '/' && above - 1 <= strlen(wrapper) &&
           compare(folder + above, required) == 0;
}

static bool is_in_parts_folder(struct arena *arena, const struct part *part,
                               const struct surveyed *file) {
    const char *name = path_name(file->folder);
    VEC_EACH (source, &part->sources) {
        if (name_equal(name, name_stem(arena, *source))) {
            return true;
        }
    }
    return part_names_folder(part, name);
}

/* Directly, or in a subfolder that the part's sources name or that a project may have. */
static bool is_within_parts_folder(struct arena *arena, const struct part *part,
                                   const struct surveyed *file) {
    bool listed = part_lists_path(arena, part, file->path) ||
                  (part_has_build_file(part) && part_has_patterns(part));
    const char *folder = file->folder;
    while (listed && *folder && !part_names_folder(part, path_name(folder))) {
        folder = path_folder(arena, folder);
    }
    return part_names_folder(part, path_name(folder));
}

/* The fit of a file that has one of the part's names, by where it is. */
static enum fit fit_of_place(const struct matching *matching, const struct part *part,
                             const struct surveyed *file) {
    const char *wrapper = matching->survey->wrapper;
    bool patterns = part_has_patterns(part);
    if (patterns || has_exact_name(part, file)) {
        if (!*part->folder && part_lists_path(matching->arena, part, file->path)) {
            return FIT_REQUIRED;
        }
        if (is_required_folder(wrapper, file->folder, part->folder, strcmp)) {
            return FIT_REQUIRED;
        }
        if (is_required_folder(wrapper, file->folder, part->folder, strcasecmp)) {
            return FIT_FOLDER_CASE;
        }
    }
    if (*part->folder && is_within_parts_folder(matching->arena, part, file)) {
        return FIT_PLACED;
    }
    if (!patterns) {
        return FIT_EITHER;
    }
    bool alone = matching->assignment->parts.count == 1;
    return alone || !*part->folder ? FIT_ONLY_PROGRAM : FIT_NONE;
}

/* As q1.cpp hints at 1.cpp, and ann_sort.c at sort.c. */
static bool hints_at(const char *stem, const char *wanted) {
    if (!isdigit((unsigned char)*wanted)) {
        return name_has_word(stem, wanted);
    }
    size_t before = strlen(stem) - strlen(wanted);
    return text_ends_with(stem, wanted) &&
           (before == 0 || !isdigit((unsigned char)stem[before - 1]));
}

static bool may_be_guessed(const struct matching *matching, const struct part *part,
                           const struct surveyed *file) {
    struct arena *arena = matching->arena;
    VEC_EACH (other, &matching->assignment->parts) {
        if (part_names_file(arena, other, file->path)) {
            return false;
        }
    }
    const char *stem = name_stem(arena, file->plain);
    VEC_EACH (source, &part->sources) {
        if (hints_at(stem, name_stem(arena, name_unaccented(arena, *source)))) {
            return true;
        }
    }
    return name_has_word(stem, part->name);
}

static enum fit fit_of_other_name(const struct matching *matching, const struct match *match,
                                  struct surveyed *file) {
    const struct part *part = match->part;
    enum fit fit = FIT_NONE;
    if (is_in_parts_folder(matching->arena, part, file)) {
        fit = FIT_EITHER;
    } else if (name_equal(name_stem(matching->arena, file->plain), part->name)) {
        fit = FIT_PART_NAME;
    } else if (matching->assignment->parts.count == 1) {
        fit = FIT_ONLY_PROGRAM;
    } else if (may_be_guessed(matching, part, file)) {
        fit = FIT_GUESS;
    }
    bool program =
        fit != FIT_NONE && (!file->is_source || file->only_source ||
                            survey_has_main(matching->survey, file) != match->supplied_main);
    return program ? fit : FIT_NONE;
}

/* Of a pattern's matches, only those most like the program's start stand for it. */
static int likeness_to_main(const struct matching *matching, const struct match *match,
                            struct surveyed *file) {
    enum main_function main = survey_linkage(matching->survey, file)->main;
    if (match->supplied_main) {
        return main != MAIN_DEFINED;
    }
    bool outranks_tests = main != MAIN_NONE && !survey_is_test(matching->survey, file);
    return (int)main + (outranks_tests ? MAIN_DEFINED : 0);
}

static void narrow_patterns(const struct matching *matching, const struct match *match,
                            enum fit *fits) {
    const surveyed_list *sources = match->candidates;
    int best = 0;
    for (size_t i = 0; i < sources->count; i++) {
        int likeness =
            fits[i] == FIT_NONE ? 0 : likeness_to_main(matching, match, sources->items[i]);
        best = likeness > best ? likeness : best;
    }
    bool no_mains = match->supplied_main || best == MAIN_NONE;
    const char *last_folder = NULL;
    for (size_t i = 0; i < sources->count; i++) {
        struct surveyed *file = sources->items[i];
        /* What is in the part's own folder stays, for the compiler to say what it lacks. */
        bool placed = *match->part->folder && fits[i] <= FIT_PLACED && file->only_source;
        if (fits[i] == FIT_NONE || (no_mains && text_equal(file->folder, last_folder)) ||
            (!placed && likeness_to_main(matching, match, file) < best)) {
            fits[i] = FIT_NONE;
        } else {
            last_folder = file->folder;
        }
    }
}

/* Of lab/one/one.c and lab/lab/one/one.c, the second is a copy left inside the first. */
static void demote_inner_copies(const surveyed_list *sources, enum fit *fits) {
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < sources->count; i++) {
        size_t size = strlen(sources->items[i]->folder);
        least = fits[i] == FIT_REQUIRED && size < least ? size : least;
    }
    for (size_t i = 0; i < sources->count; i++) {
        if (fits[i] == FIT_REQUIRED && strlen(sources->items[i]->folder) > least) {
            fits[i] = FIT_PLACED;
        }
    }
}

static enum fit *fit_all(const struct matching *matching, const struct match *match) {
    const surveyed_list *sources = match->candidates;
    const struct part *part = match->part;
    enum fit *fits = ARENA_NEW(matching->arena, enum fit, sources->count);
    for (size_t i = 0; i < sources->count; i++) {
        struct surveyed *file = sources->items[i];
        if (part_replaces(part, file->path)) {
            fits[i] = FIT_NONE;
        } else if (part_names_file(matching->arena, part, file->path)) {
            fits[i] = fit_of_place(matching, part, file);
        } else {
            fits[i] = part_has_patterns(part) ? FIT_NONE : fit_of_other_name(matching, match, file);
        }
    }
    if (part_has_patterns(part)) {
        narrow_patterns(matching, match, fits);
    }
    demote_inner_copies(sources, fits);
    return fits;
}

static bool is_free_for(const struct surveyed *file, const struct part *part) {
    return !file->owner || parts_share_sources(file->owner, part);
}

static void take_candidates(const struct survey *survey, struct match *match, const enum fit *fits,
                            enum fit fit) {
    for (size_t i = 0; i < match->candidates->count; i++) {
        struct surveyed *file = match->candidates->items[i];
        if (fits[i] == fit && is_free_for(file, match->part)) {
            file->owner = match->part;
            match->fit = fit;
            VEC_PUSH(survey->arena, &match->best, file);
        }
    }
}

/* Outside the tests, by its name, and then nearer the top. */
static long likelihood(const struct survey *survey, const struct part *part,
                       const struct surveyed *file) {
    enum {
        NAME_WORTH = 10000 /* more than any path's length */
    };
    int rank = part_likes_name(part, file) + (survey_is_test(survey, file) ? 0 : 4);
    return (long)rank * NAME_WORTH - (long)strlen(file->folder);
}

static void put_likeliest_first(const struct survey *survey, struct match *match) {
    VEC_EACH (file, &match->best) {
        struct surveyed *first = match->best.items[0];
        if (likelihood(survey, match->part, *file) > likelihood(survey, match->part, first)) {
            match->best.items[0] = *file;
            *file = first;
        }
    }
}

static void list_worse(const struct matching *matching, struct match *match, const enum fit *fits) {
    const struct survey *survey = matching->survey;
    for (size_t i = 0; i < match->candidates->count; i++) {
        struct surveyed *file = match->candidates->items[i];
        if (fits[i] > match->fit && fits[i] != FIT_NONE && !file->owner &&
            part_names_file(matching->arena, match->part, file->path)) {
            VEC_PUSH(survey->arena, &match->worse, file);
        }
    }
}

static bool names_any(struct arena *arena, const struct part *part, const surveyed_list *files) {
    VEC_EACH (file, files) {
        if (!part_replaces(part, (*file)->path) && part_names_file(arena, part, (*file)->path)) {
            return true;
        }
    }
    return false;
}

/* A header is the main file only where the part names it, and no source. */
static const surveyed_list *candidates_for(const struct matching *matching,
                                           const struct part *part) {
    const struct survey *survey = matching->survey;
    bool names_header = false;
    VEC_EACH (source, &part->sources) {
        names_header |= name_is_header(*source);
    }
    bool headers = part_names_only_headers(part) ||
                   (names_header && !names_any(matching->arena, part, &survey->sources) &&
                    names_any(matching->arena, part, &survey->headers) && supplies_main(part));
    return headers ? &survey->headers : &survey->sources;
}

struct match *match_parts(const struct survey *survey, const struct assignment *assignment) {
    SCOPED_ARENA(scratch);
    struct matching matching = {survey, assignment, scratch};
    size_t count = assignment->parts.count;
    struct match *matches = ARENA_NEW(survey->arena, struct match, count);
    enum fit **fits = ARENA_NEW(scratch, enum fit *, count);
    VEC_EACH (file, &survey->files) {
        (*file)->owner = NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const struct part *part = &assignment->parts.items[i];
        matches[i] = (struct match){.part = part,
                                    .fit = FIT_NONE,
                                    .candidates = candidates_for(&matching, part),
                                    .supplied_main = part->tests.framework || part->build.library ||
                                                     supplies_main(part)};
        fits[i] = fit_all(&matching, &matches[i]);
    }
    /* Fit by fit, so that a file goes to the part that it fits best. */
    for (enum fit fit = FIT_REQUIRED; fit < FIT_NONE; fit++) {
        for (size_t i = 0; i < count; i++) {
            if (matches[i].fit == FIT_NONE) {
                take_candidates(survey, &matches[i], fits[i], fit);
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        list_worse(&matching, &matches[i], fits[i]);
        if (part_has_patterns(matches[i].part)) {
            put_likeliest_first(survey, &matches[i]);
        }
    }
    return matches;
}
