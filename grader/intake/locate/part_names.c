#include "intake/locate/part_names.h"

#include "intake/file_kinds.h"

#include <fnmatch.h>
#include <string.h>

bool part_has_patterns(const struct part *part) {
    VEC_EACH (source, &part->sources) {
        if (name_is_pattern(*source)) {
            return true;
        }
    }
    return false;
}

bool part_names_only_headers(const struct part *part) {
    VEC_EACH (source, &part->sources) {
        if (!name_is_header(*source)) {
            return false;
        }
    }
    return part->sources.count > 0;
}

bool part_allows_language(const struct part *part, enum language language) {
    if (part_names_only_headers(part)) {
        return language == part_header_language(part);
    }
    VEC_EACH (source, &part->sources) {
        if (!name_is_source(*source) || name_language(*source) == language) {
            return part->build.command[language].count > 0;
        }
    }
    return false;
}

enum language part_header_language(const struct part *part) {
    SCOPED_ARENA(arena);
    course_file_list files = part_course_files(arena, part);
    bool cxx = part->build.command[LANGUAGE_C].count == 0;
    VEC_EACH (file, &files) {
        cxx |= name_is_source(file->name) && name_language(file->name) == LANGUAGE_CXX &&
               part->build.command[LANGUAGE_CXX].count > 0;
    }
    return cxx ? LANGUAGE_CXX : LANGUAGE_C;
}

static bool is_same_but_for_ending(struct arena *arena, const char *wanted, const char *plain) {
    bool same_kind = name_is_header(wanted)
                         ? name_is_header(plain)
                         : name_is_source(plain) && name_language(plain) == name_language(wanted);
    return same_kind && name_equal(name_stem(arena, wanted), name_stem(arena, plain));
}

bool part_names_file(struct arena *arena, const struct part *part, const char *path) {
    const char *plain = name_plain(arena, path);
    VEC_EACH (source, &part->sources) {
        const char *wanted = name_unaccented(arena, *source);
        if (name_matches(*source, path) || name_matches(wanted, plain) ||
            is_same_but_for_ending(arena, wanted, plain)) {
            return true;
        }
    }
    return false;
}

bool part_lists_path(struct arena *arena, const struct part *part, const char *path) {
    VEC_EACH (source, &part->sources) {
        if (strchr(*source, '/') && (fnmatch(*source, path, FNM_PATHNAME) == 0 ||
                                     fnmatch(arena_format(arena, "*/%s", *source), path, 0) == 0)) {
            return true;
        }
    }
    return false;
}

bool part_names_folder(const struct part *part, const char *name) {
    SCOPED_ARENA(arena);
    const char *plain = name_unaccented(arena, name);
    return *plain && (name_equal(plain, part->name) ||
                      name_equal(plain, name_unaccented(arena, path_name(part->folder))));
}

bool supplied_replaces(const struct course_file *supplied, const char *path) {
    size_t above = strlen(path) - strlen(supplied->name);
    return text_ends_with(path, supplied->name) && (above == 0 || path[above - 1] == '/');
}

static bool has_course_file(const struct part *part, const char *path, bool under_any_folders) {
    VEC_EACH (file, &part->tests.sources) {
        if (text_equal(path_name(file->name), path_name(path))) {
            return true;
        }
    }
    VEC_EACH (file, &part->build.supplied) {
        if (under_any_folders ? supplied_replaces(file, path) : text_equal(file->name, path)) {
            return true;
        }
    }
    return false;
}

bool part_supplies(const struct part *part, const char *name) {
    return has_course_file(part, name, false);
}

bool part_replaces(const struct part *part, const char *path) {
    return has_course_file(part, path, true);
}

int part_likes_name(const struct part *part, const struct surveyed *file) {
    SCOPED_ARENA(arena);
    const char *stem = name_stem(arena, file->plain);
    bool named = name_equal(stem, part->program) || name_equal(stem, part->name);
    bool main = text_equal(stem, "main");
    return named ? 3 : main ? 1 + part_names_folder(part, path_name(file->folder)) : 0;
}

bool parts_share_sources(const struct part *a, const struct part *b) {
    return a == b || (text_equal(a->folder, b->folder) && a->sources.count > 0 &&
                      strings_contain(&b->sources, a->sources.items[0]));
}
