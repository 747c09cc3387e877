#include "kinds/bats/helpers.h"

#include "course/course_file.h"

#include <ctype.h>
#include <string.h>

#define ENDING ".bash"

static bool is_in_name(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '-' || c == '.';
}

static bool has_word(const char *line, const char *word) {
    for (const char *at = line; *word && (at = strstr(at, word)); at++) {
        if ((at == line || !is_in_name(at[-1])) && !is_in_name(at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

/* Only `load` can leave out the ending. */
static bool names_helper(const string_list *lines, const char *name) {
    SCOPED_ARENA(arena);
    const char *stem = arena_copy(arena, name, strlen(name) - strlen(ENDING));
    VEC_EACH (line, lines) {
        if ((*line)[strspn(*line, " \t")] != '#' &&
            (has_word(*line, name) || (has_word(*line, "load") && has_word(*line, stem)))) {
            return true;
        }
    }
    return false;
}

static bool add_lines(struct arena *arena, const struct course_file *file, string_list *lines,
                      struct error *error) {
    struct bytes content;
    if (!course_file_read(arena, file, &content, error)) {
        return false;
    }
    string_list own = text_split(arena, content.data, "\n");
    strings_extend(arena, lines, &own);
    return true;
}

/* Bats loads setup_suite.bash by itself, and the test's own folder always stays. */
static bool is_used(const string_list *lines, const char *name) {
    return strchr(name, '/') || text_equal(name, "setup_suite" ENDING) || names_helper(lines, name);
}

static bool narrow_case(struct arena *arena, struct test_case *test_case, struct error *error) {
    SCOPED_ARENA(scratch);
    const course_file_list all = test_case->support;
    bool *kept = ARENA_NEW(scratch, bool, all.count);
    string_list lines = {0};
    test_case->support = (course_file_list){0};
    bool read = add_lines(scratch, &test_case->source, &lines, error);
    for (size_t known = 0; read && known < lines.count;) {
        known = lines.count;
        for (size_t i = 0; read && i < all.count; i++) {
            const struct course_file *file = &all.items[i];
            if (!kept[i] && is_used(&lines, file->name)) {
                kept[i] = true;
                VEC_PUSH(arena, &test_case->support, *file);
                read =
                    !text_ends_with(file->name, ENDING) || add_lines(scratch, file, &lines, error);
            }
        }
    }
    return read;
}

bool bats_narrow(struct arena *arena, struct part *shown, struct error *error) {
    VEC_EACH (test_case, &shown->cases) {
        if (test_case->support.count > 0 && !narrow_case(arena, test_case, error)) {
            return false;
        }
    }
    return true;
}
