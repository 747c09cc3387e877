#include "intake/locate/unused.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"

static bool is_compiled(struct arena *arena, const struct part_source *source,
                        const struct surveyed *file) {
    for (size_t i = 0; i < source->files.count; i++) {
        if (text_equal(source->originals.items[i], file->path)) {
            return strings_contain(&source->compile, path_relative(arena, source->folder,
                                                                   source->files.items[i].path));
        }
    }
    return false;
}

/* Where the course supplies main, another version has a like name or defines the same things. */
static bool could_replace(const struct survey *survey, const struct match *match,
                          struct surveyed *file) {
    struct surveyed *main = match->best.items[0];
    if (!match->supplied_main) {
        return survey_has_main(survey, file);
    }
    return name_has_word(file->plain, name_stem(survey->arena, main->plain)) ||
           linkages_clash(survey_linkage(survey, main), survey_linkage(survey, file));
}

/* Beside another part's program, a file is more likely a draft of that. */
static bool lies_with_another_part(const struct survey *survey, const struct surveyed *main,
                                   const struct surveyed *file) {
    if (text_equal(file->folder, main->folder)) {
        return false;
    }
    VEC_EACH (other, &survey->sources) {
        if ((*other)->owner && text_equal((*other)->folder, file->folder)) {
            return true;
        }
    }
    return false;
}

string_list unused_rivals(const struct survey *survey, const struct match *match,
                          const struct part_source *source) {
    enum {
        MOST_READ = 100
    };
    const struct surveyed *main = match->best.items[0];
    string_list rivals = {0};
    size_t read = 0;
    VEC_EACH (item, match->candidates) {
        struct surveyed *file = *item;
        if (!file->owner && !part_replaces(match->part, file->path) &&
            !(source->project && survey_is_test(survey, file)) &&
            !bytes_equal(file->content, main->content) && read++ < MOST_READ &&
            !is_compiled(survey->arena, source, file) &&
            !lies_with_another_part(survey, main, file) && could_replace(survey, match, file)) {
            VEC_PUSH(survey->arena, &rivals, file->path);
        }
    }
    return rivals;
}

static const char *without_spaces(struct arena *arena, struct bytes content) {
    struct bytes text = encoding_narrow(arena, content);
    string_list words = text_split(arena, arena_copy(arena, text.data, text.size), " \t\r\n");
    return strings_join(arena, &words, "");
}

bool unused_is_template(const struct part *part, const struct part_source *source) {
    if (!part->cases_folder) {
        return false;
    }
    VEC_EACH (file, &source->files) {
        SCOPED_ARENA(arena);
        const char *path = arena_format(arena, "%s/template/%s", part->cases_folder,
                                        part_source_name(source, file->path));
        struct bytes given;
        struct error unread;
        if (name_is_code(file->path) &&
            !(file_read(arena, path, &given, &unread) &&
              text_equal(without_spaces(arena, given), without_spaces(arena, file->content)))) {
            return false;
        }
    }
    return true;
}
