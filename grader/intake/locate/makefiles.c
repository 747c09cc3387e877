#include "intake/locate/makefiles.h"

#include "base/encoding.h"
#include "course/course_file.h"
#include "intake/file_kinds.h"
#include "intake/locate/matching.h"

#include <string.h>

/* In the order that Make tries them. */
static const char *const names_make_finds[] = {"GNUmakefile", "makefile", "Makefile"};

static bool is_found_by_make(const char *name) {
    return text_index(names_make_finds, COUNT_OF(names_make_finds), name) >= 0;
}

const struct course_file *makefile_supplied(const struct part *part) {
    VEC_EACH (file, &part->build.supplied) {
        if (part->build.makefile && is_found_by_make(file->name)) {
            return file;
        }
    }
    return NULL;
}

static struct surveyed *find_in(const struct survey *survey, const char *folder) {
    for (size_t i = 0; i < COUNT_OF(names_make_finds); i++) {
        struct surveyed *file =
            survey_find(survey, path_join(survey->arena, folder, names_make_finds[i]));
        if (file) {
            return file;
        }
    }
    surveyed_list misnamed = survey_named(survey, "makefile");
    VEC_EACH (file, &misnamed) {
        if (text_equal((*file)->folder, folder)) {
            return *file;
        }
    }
    return NULL;
}

static string_list words_of(struct arena *arena, const struct surveyed *makefile) {
    struct bytes text = encoding_narrow(arena, makefile->content);
    return text_split(arena, arena_copy(arena, text.data, text.size), " \t\r\n:;=,|<>(){}\"'\\");
}

static bool holds_another_part(const struct placing *placing, const char *folder) {
    VEC_EACH (file, &placing->survey->files) {
        if ((*file)->owner && !parts_share_sources((*file)->owner, placing->part) &&
            (!*folder || path_within((*file)->path, folder))) {
            return true;
        }
    }
    return false;
}

/* The folder above, if that can still be the part's own; else NULL. */
static const char *folder_above(const struct placing *placing, const char *folder) {
    if (!*folder || part_names_folder(placing->part, path_name(folder))) {
        return NULL;
    }
    const char *above = path_folder(placing->survey->arena, folder);
    return holds_another_part(placing, above) ? NULL : above;
}

/* A file that cannot be read here fails the build as the grader's error. */
static struct surveyed *read_supplied(const struct placing *placing,
                                      const struct course_file *supplied) {
    struct arena *arena = placing->survey->arena;
    struct surveyed *makefile = ARENA_NEW(arena, struct surveyed, 1);
    *makefile = (struct surveyed){.name = supplied->name, .folder = placing->folder};
    struct error unused;
    if (!course_file_read(arena, supplied, &makefile->content, &unused)) {
        makefile->content = bytes_of("");
    }
    const char *above = folder_above(placing, placing->folder);
    string_list words = words_of(arena, makefile);
    VEC_EACH (word, &words) {
        if (above && path_within(path_resolve(arena, "", *word), path_name(placing->folder))) {
            makefile->folder = above;
        }
    }
    return makefile;
}

struct surveyed *makefile_find(struct placing *placing) {
    const struct part *part = placing->part;
    const struct course_file *supplied = makefile_supplied(part);
    struct surveyed *makefile = supplied ? read_supplied(placing, supplied) : NULL;
    for (const char *folder = placing->folder; part->build.makefile && folder && !makefile;
         folder = folder_above(placing, folder)) {
        makefile = find_in(placing->survey, folder);
    }
    if (makefile && !supplied && part->build.supplied.count > 0 &&
        !text_equal(makefile->folder, placing->folder)) {
        note_add(placing->survey->arena, &placing->notes, NOTE_ATTENTION,
                 "%s was not used, since the supplied files go beside the sources, in %s.",
                 makefile->path, placing->folder);
        return NULL;
    }
    placing->folder = makefile ? makefile->folder : placing->folder;
    return makefile;
}

bool makefile_wants_name(struct arena *arena, const struct surveyed *makefile,
                         const struct surveyed *source, const char *other) {
    string_list words = words_of(arena, makefile);
    const char *stem = name_stem(arena, source->name);
    return strings_contain(&words, source->name) ||
           strings_contain(&words, arena_format(arena, "%s.o", stem)) ||
           (strings_contain(&words, stem) && !strings_contain(&words, other));
}

static bool is_make_text(const struct surveyed *file) {
    return text_ends_with(file->plain, ".mk") || text_starts_with(file->plain, "makefile") ||
           text_equal(file->plain, "gnumakefile");
}

static void place_named(struct placing *placing, struct surveyed *file) {
    if (file && !placing_of(placing, file) && !part_supplies(placing->part, file->name) &&
        !(is_found_by_make(file->name) && makefile_supplied(placing->part))) {
        placing_add(placing, file, file->path);
    }
}

/* A word that names a folder, as -I../lib does, may stand for any code in it. */
static void place_folder(struct placing *placing, const char *folder, const char *pattern) {
    placing->lookups += 1 + placing->survey->files.count / 100;
    VEC_EACH (file, &placing->survey->files) {
        bool anothers = (*file)->owner && !parts_share_sources((*file)->owner, placing->part);
        if (text_equal((*file)->folder, folder) && name_matches(pattern, (*file)->name) &&
            (name_is_code((*file)->name) || is_make_text(*file)) && !anothers) {
            place_named(placing, *file);
        }
    }
}

static void place_word(struct placing *placing, const char *folder, const char *word) {
    static const char *const endings[] = {".c", ".cpp", ".cc", ".cxx"};
    SCOPED_ARENA(arena);
    word += text_starts_with(word, "-I") ? 2 : 0;
    /* What precedes the '/' of $(DIR)/x.c is another word, and is taken as a folder. */
    word += *word == '/';
    const char *path =
        *word ? placing_resolve(arena, folder, text_replace(arena, word, "%", "*")) : NULL;
    if (!path) {
        return;
    }
    if (name_is_pattern(path_name(path))) {
        place_folder(placing, path_folder(arena, path), path_name(path));
        return;
    }
    place_named(placing, survey_find(placing->survey, path));
    const char *stem = path_join(arena, path_folder(arena, path), name_stem(arena, path));
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        place_named(placing,
                    survey_find(placing->survey, arena_format(arena, "%s%s", stem, endings[i])));
    }
    if (!text_equal(path, placing->folder)) {
        place_folder(placing, path, "*");
    }
}

static void place_words(struct placing *placing, const struct surveyed *makefile) {
    SCOPED_ARENA(arena);
    string_list words = words_of(arena, makefile);
    strings_sort(&words);
    VEC_EACH (word, &words) {
        placing->too_many |= placing->lookups > MAX_PART_LOOKUPS;
        if (!placing->too_many && (word == words.items || !text_equal(word[-1], *word))) {
            place_word(placing, placing->folder, *word);
            if (!text_equal(makefile->folder, placing->folder)) {
                place_word(placing, makefile->folder, *word);
            }
        }
    }
}

static void drop_carriage_returns(struct placing *placing, struct placed *placed) {
    struct arena *arena = placing->survey->arena;
    struct bytes old = placed->content;
    if (!bytes_contain(old, "\r")) {
        return;
    }
    bool only_returns = !bytes_contain(old, "\n");
    struct buffer text = {.arena = arena};
    for (size_t i = 0; i < old.size; i++) {
        if (old.data[i] != '\r') {
            buffer_add_char(&text, old.data[i]);
        } else if (only_returns) {
            buffer_add_char(&text, '\n');
        }
    }
    placed->content = buffer_bytes(&text);
    note_add(arena, &placing->notes, NOTE_INFO,
             "%s has CRLF line ends, which Make cannot read; they were converted.",
             placed->file->path);
}

static void place_own(struct placing *placing, struct surveyed *makefile) {
    struct arena *arena = placing->survey->arena;
    if (!text_equal(makefile->name, "Makefile")) {
        note_add(arena, &placing->notes, NOTE_INFO, "%s was taken as the Makefile.",
                 makefile->path);
    }
    placing_add(placing, makefile,
                is_found_by_make(makefile->name) ? makefile->path
                                                 : path_join(arena, makefile->folder, "Makefile"));
    placing->has_makefile = placing_of(placing, makefile) != NULL;
}

void makefile_place(struct placing *placing, struct surveyed *makefile) {
    size_t next = placing->files.count;
    if (makefile_supplied(placing->part)) {
        placing->has_makefile = true;
        place_words(placing, makefile);
    } else {
        place_own(placing, makefile);
    }
    for (; next < placing->files.count; next++) {
        struct surveyed *file = placing->files.items[next].file;
        if (is_make_text(file)) {
            drop_carriage_returns(placing, &placing->files.items[next]);
            place_words(placing, file);
        }
    }
}
