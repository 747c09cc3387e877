#include "intake/locate/makefiles.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/locate/matching.h"

#include <string.h>

#define MAKEFILE_NAMES "GNUmakefile makefile Makefile"

string_list makefile_names(struct arena *arena, bool cmake) {
    return text_split(arena, cmake ? CMAKE_LISTS : MAKEFILE_NAMES, " ");
}

bool name_is_makefile(const char *name) {
    return text_lists(MAKEFILE_NAMES, name);
}

bool name_is_make_text(const char *plain) {
    return text_ends_with(plain, ".mk") || text_starts_with(plain, "makefile") ||
           text_equal(plain, "gnumakefile");
}

const struct course_file *makefile_supplied(const struct part *part) {
    const struct course_file *makefile = NULL;
    VEC_EACH (file, &part->build.supplied) {
        if (part->build.cmake && text_equal(file->name, CMAKE_LISTS)) {
            return file;
        }
        makefile =
            !makefile && part->build.makefile && name_is_makefile(file->name) ? file : makefile;
    }
    return makefile;
}

string_list makefile_words(struct arena *arena, const struct surveyed *makefile,
                           const char *more_separators) {
    struct bytes text = encoding_narrow(arena, makefile->content);
    return text_split(arena, arena_copy(arena, text.data, text.size),
                      arena_format(arena, " \t\r\n:;=,|<>(){}\"'\\%s", more_separators));
}

bool makefile_mentions(const struct surveyed *makefile, const char *name) {
    SCOPED_ARENA(arena);
    string_list words = makefile_words(arena, makefile, "/");
    return strings_contain(&words, name);
}

bool makefile_wants_name(struct arena *arena, const struct surveyed *makefile,
                         const struct surveyed *source, const char *other) {
    string_list words = makefile_words(arena, makefile, "");
    const char *stem = name_stem(arena, source->name);
    return strings_contain(&words, source->name) ||
           strings_contain(&words, arena_format(arena, "%s.o", stem)) ||
           (strings_contain(&words, stem) && !strings_contain(&words, other));
}

static void place_named(struct placing *placing, struct surveyed *file) {
    if (file && !placing_of(placing, file) && !part_replaces(placing->part, file->path) &&
        !text_ends_with(file->name, ".d") &&
        !(name_is_makefile(file->name) && makefile_supplied(placing->part))) {
        placing_add(placing, file, file->path);
    }
}

/* A word that names a folder, as -I../lib does, may stand for any code in it. */
static void place_folder(struct placing *placing, const char *folder, const char *pattern) {
    placing->lookups += 1 + placing->survey->files.count / 100;
    VEC_EACH (file, &placing->survey->files) {
        bool anothers = (*file)->owner && !parts_share_sources((*file)->owner, placing->part);
        if (text_equal((*file)->folder, folder) && name_matches(pattern, (*file)->name) &&
            (name_is_code((*file)->name) || name_is_make_text((*file)->plain)) && !anothers) {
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
    string_list words = makefile_words(arena, makefile, "");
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

void makefile_place(struct placing *placing, struct surveyed *makefile) {
    struct arena *arena = placing->survey->arena;
    const char *usual = placing->cmake ? CMAKE_LISTS : "Makefile";
    if (makefile_supplied(placing->part)) {
        placing->has_makefile = true;
        return;
    }
    if (!text_equal(makefile->name, usual)) {
        note_add(arena, &placing->notes, NOTE_INFO, "%s was taken as the %s.", makefile->path,
                 usual);
    }
    placing_add(placing, makefile,
                name_is_makefile(makefile->name) ? makefile->path
                                                 : path_join(arena, makefile->folder, usual));
    placing->has_makefile = placing_of(placing, makefile) != NULL;
}

void makefile_place_named(struct placing *placing, const struct surveyed *makefile) {
    if (placing->cmake || makefile_supplied(placing->part)) {
        place_words(placing, makefile);
    }
    for (size_t i = 0; i < placing->files.count; i++) {
        struct surveyed *file = placing->files.items[i].file;
        if (name_is_make_text(file->plain) && !name_is_code(file->plain)) {
            drop_carriage_returns(placing, &placing->files.items[i]);
            place_words(placing, file);
        }
    }
}
