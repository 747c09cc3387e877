#include "intake/locate/placing.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/locate/matching.h"

#include <limits.h>
#include <string.h>

const char *placing_resolve(struct arena *arena, const char *folder, const char *relative) {
    SCOPED_ARENA(scratch);
    string_list steps = text_split(scratch, relative, "/");
    VEC_EACH (step, &steps) {
        if (strlen(*step) > NAME_MAX) {
            return NULL;
        }
    }
    const char *path = path_resolve(arena, folder, relative);
    return *path == '/' || path_within(path, "..") ? NULL : path;
}

struct placed *placing_of(const struct placing *placing, const struct surveyed *file) {
    VEC_EACH (placed, &placing->files) {
        if (placed->file == file) {
            return placed;
        }
    }
    return NULL;
}

/* What is at `path`, or is a file where that needs a folder, or the other way round. */
static struct placed *in_the_way(const struct placing *placing, const char *path) {
    VEC_EACH (placed, &placing->files) {
        if (path_within(path, placed->path) || path_within(placed->path, path)) {
            return placed;
        }
    }
    return NULL;
}

static bool has_room(struct placing *placing, const char *path) {
    placing->too_many |= placing->files.count == MAX_PART_FILES;
    return !placing->too_many && *path && !in_the_way(placing, path);
}

void placing_add(struct placing *placing, struct surveyed *file, const char *path) {
    struct arena *arena = placing->survey->arena;
    if (!has_room(placing, path)) {
        return;
    }
    struct bytes content = encoding_narrow(arena, file->content);
    if (encoding_wide(file->content)) {
        note_add(arena, &placing->notes, NOTE_INFO, "%s is in UTF-16, and was read as UTF-8.",
                 file->path);
    }
    VEC_PUSH(arena, &placing->files, (struct placed){path, file, .content = content});
}

/* The nearest file of that name, and among those the one spelt the same. */
static struct surveyed *find_by_name(struct placing *placing, const struct surveyed *includer,
                                     const char *wanted) {
    const struct survey *survey = placing->survey;
    const char *name = path_name(wanted);
    surveyed_list named = survey_named(survey, name_plain(survey->arena, name));
    const char *spelt = placing_resolve(survey->arena, includer->folder, wanted);
    struct surveyed *best = NULL;
    size_t best_rank = 0;
    placing->lookups += named.count;
    VEC_EACH (file, &named) {
        size_t rank = shared_folder_size((*file)->path, includer->path) * 4 + 1;
        rank += text_equal((*file)->folder, includer->folder) ? 2 : 0;
        rank += name_equal((*file)->name, name);
        rank = spelt && name_equal((*file)->path, spelt) ? SIZE_MAX : rank;
        if (rank > best_rank) {
            best = *file;
            best_rank = rank;
        }
    }
    return best;
}

static void note_if_unread(struct placing *placing, const char *path) {
    if (path && strings_contain(&placing->survey->tree->unread, path)) {
        note_add(placing->survey->arena, &placing->notes, NOTE_ATTENTION,
                 "%s is included, but is too large or is not text, so it was left out.", path);
    }
}

void placing_forward(struct placing *placing, struct surveyed *file, const char *path,
                     const char *target) {
    struct arena *arena = placing->survey->arena;
    if (has_room(placing, path)) {
        const char *way = path_relative(arena, path_folder(arena, path), target);
        struct bytes content = bytes_of(arena_format(arena, "#include \"%s\"\n", way));
        VEC_PUSH(arena, &placing->files,
                 (struct placed){path, file, content, .forwards = true, .included = true});
    }
}

/* A second name forwards to the first, so that "#pragma once" still holds. */
static void place_included(struct placing *placing, struct surveyed *file, const char *path) {
    struct placed *first = placing_of(placing, file);
    if (first) {
        placing_forward(placing, file, path, first->path);
    } else {
        placing_add(placing, file, path);
    }
    if ((first = placing_of(placing, file))) {
        first->included = true;
    }
}

/* Has a direct build look where `spelt` leads to `path`. A folder is opened to <name> only if it is
 * meant for that, since a time.h of the student's would hide the system's. */
static void add_search(struct placing *placing, const char *path, const char *spelt, bool angled) {
    struct arena *arena = placing->survey->arena;
    const char *folder =
        path_resolve(arena, "", arena_copy(arena, path, strlen(path) - strlen(spelt)));
    const char *way = path_relative(arena, placing->folder, folder);
    if (angled && !strchr(spelt, '/') && text_ends_with(spelt, ".h") &&
        !name_matches("inc*", folder) &&
        !name_equal(name_stem(arena, spelt), placing->part->name) &&
        !(placing->part->build.library &&
          name_equal(name_stem(arena, spelt), name_stem(arena, placing->part->build.library)))) {
        return;
    }
    const char *option = arena_format(arena, "%s%s%s", angled ? "-I" : "-iquote",
                                      *way && strchr("-=$", *way) ? "./" : "", *way ? way : ".");
    if (!strings_contain(&placing->search, option)) {
        VEC_PUSH(arena, &placing->search, option);
    }
    VEC_PUSH(arena, &placing->searched, folder);
}

/* In a project, a header that some -I would find stays where it is. */
static bool follow_in_place(struct placing *placing, const struct surveyed *includer,
                            const char *spelt, bool angled) {
    struct arena *arena = placing->survey->arena;
    const struct course_file wanted = {.name = spelt};
    VEC_EACH (supplied, &placing->part->build.supplied) {
        if (supplied_replaces(&wanted, supplied->name)) {
            add_search(placing, path_join(arena, placing->folder, supplied->name), spelt, angled);
            return true;
        }
    }
    surveyed_list named = survey_named(placing->survey, name_plain(arena, spelt));
    struct surveyed *best = NULL;
    size_t best_rank = 0;
    placing->lookups += named.count;
    VEC_EACH (file, &named) {
        size_t rank = (shared_folder_size((*file)->path, includer->path) + 1) * PATH_MAX -
                      strlen((*file)->path);
        if (supplied_replaces(&wanted, (*file)->path) && rank > best_rank) {
            best = *file;
            best_rank = rank;
        }
    }
    if (best) {
        place_included(placing, best, best->path);
        add_search(placing, best->path, spelt, angled);
    }
    return best != NULL;
}

static void follow_quoted(struct placing *placing, struct placed includer, const char *spelt) {
    const struct survey *survey = placing->survey;
    struct arena *arena = survey->arena;
    const char *path = placing_resolve(arena, path_folder(arena, includer.path), spelt);
    if (!path || !utf8_valid(bytes_of(path)) ||
        part_supplies(placing->part, path_relative(arena, placing->folder, path))) {
        return;
    }
    const char *wanted = text_replace(arena, spelt, "\\", "/");
    const char *original = placing_resolve(arena, includer.file->folder, wanted);
    struct surveyed *file = original ? survey_find(survey, original) : NULL;
    if (!file && placing->project && follow_in_place(placing, includer.file, spelt, false)) {
        return;
    }
    if (!file && (file = find_by_name(placing, includer.file, wanted)) &&
        !text_equal(file->name, path_name(wanted))) {
        note_add(arena, &placing->notes, NOTE_INFO, "%s was taken for the included \"%s\".",
                 file->path, spelt);
    }
    /* Make finds it by -I where it is, and could not write a program where a folder has its name.
     */
    bool blocks_program =
        placing->has_makefile &&
        path_within(path, path_join(arena, placing->folder, placing->part->program));
    if (file && placing->project && !placing_of(placing, file)) {
        placing_add(placing, file, file->path);
    }
    if (file) {
        place_included(placing, file, blocks_program ? file->path : path);
    } else {
        note_if_unread(placing, original);
    }
}

/* Only a Makefile's -I can make <name> mean a student's file, so it stays where it is. */
static void follow_angled(struct placing *placing, struct placed includer, const char *spelt) {
    if (placing->project && name_is_header(spelt)) {
        follow_in_place(placing, includer.file, spelt, true);
        return;
    }
    struct surveyed *file =
        placing->has_makefile ? find_by_name(placing, includer.file, spelt) : NULL;
    if (file && name_is_header(file->name) && text_equal(file->name, path_name(spelt))) {
        place_included(placing, file, file->path);
    }
}

static bool may_look_up(struct placing *placing) {
    placing->too_many |= ++placing->lookups > MAX_PART_LOOKUPS;
    return !placing->too_many;
}

void placing_follow(struct placing *placing, struct placed includer) {
    const struct linkage *linkage = survey_linkage(placing->survey, includer.file);
    placing->computed_include |= linkage->computed_include;
    for (size_t i = 0; i < linkage->quoted.count && may_look_up(placing); i++) {
        follow_quoted(placing, includer, linkage->quoted.items[i]);
    }
    for (size_t i = 0; i < linkage->angled.count && may_look_up(placing); i++) {
        follow_angled(placing, includer, linkage->angled.items[i]);
    }
}

void placing_follow_includes(struct placing *placing) {
    while (placing->followed < placing->files.count) {
        struct placed includer = placing->files.items[placing->followed++];
        if (!includer.forwards && (includer.included || name_is_code(includer.file->plain))) {
            placing_follow(placing, includer);
        }
    }
}
