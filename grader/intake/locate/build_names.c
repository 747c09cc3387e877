#include "intake/locate/build_names.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/locate/makefiles.h"
#include "intake/locate/part_names.h"

/* ".C" is C++ to gcc, but is usually a C file from a disk that ignores case. */
static enum language language_of(const struct survey *survey, struct surveyed *file) {
    bool cxx = text_ends_with(file->name, ".C") && linkage_is_cxx(survey_linkage(survey, file));
    return cxx ? LANGUAGE_CXX : name_language(file->plain);
}

const char *build_name_of(const struct survey *survey, struct surveyed *file) {
    struct arena *arena = survey->arena;
    const char *ending = path_ending(file->plain);
    if (language_of(survey, file) != name_language(file->plain)) {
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
static const char *required_name(struct placing *placing, struct surveyed *main) {
    const struct part *part = placing->part;
    enum language language = language_of(placing->survey, main);
    VEC_EACH (source, &part->sources) {
        if (text_equal(path_name(*source), main->name)) {
            return main->name;
        }
    }
    if (part_has_patterns(part) || part->sources.count == 0) {
        return build_name_of(placing->survey, main);
    }
    VEC_EACH (source, &part->sources) {
        if (main->is_source ? !name_is_header(*source) && name_language(*source) == language
                            : name_is_header(*source)) {
            return path_name(*source);
        }
    }
    if (part->build.command[language].count > 0) {
        return build_name_of(placing->survey, main);
    }
    note_add(placing->survey->arena, &placing->notes, NOTE_ATTENTION,
             "%s is named as %s, which %s does not allow; it was built as %s.", main->path,
             language == LANGUAGE_C ? "C" : "C++", part->name, part->sources.items[0]);
    return path_name(part->sources.items[0]);
}

static bool keeps_its_name(const struct placing *placing, struct surveyed *main,
                           const struct surveyed *makefile, const char *required) {
    return main->is_source && text_equal(path_ending(required), path_ending(main->name)) &&
           text_equal(build_name_of(placing->survey, main), main->name) &&
           (makefile_wants_name(placing->survey->arena, makefile, main, required) ||
            (placing->project && !makefile_mentions(makefile, required) &&
             !name_equal(required, main->name)) ||
            makefile_mentions(makefile, main->name));
}

const char *build_name_of_main(struct placing *placing, struct surveyed *main,
                               const struct surveyed *makefile) {
    const char *name = required_name(placing, main);
    return makefile && keeps_its_name(placing, main, makefile, name) ? main->name : name;
}
