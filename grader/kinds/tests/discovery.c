#include "kinds/tests/discovery.h"

#include "base/paths.h"
#include "course/course_file.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_TESTS = 5001 /* one more than a part may have, so that it is refused */
};

static const char *slug_of(struct arena *arena, const char *title) {
    char *words = arena_strdup(arena, title);
    for (unsigned char *at = (unsigned char *)words; *at; at++) {
        *at = isalnum(*at) || *at == '_' || *at >= 0x80 ? (unsigned char)tolower(*at) : ' ';
    }
    string_list list = text_split(arena, words, " ");
    return list.count > 0 ? strings_join(arena, &list, "-") : "test";
}

/* The test that the token at `index` names, if it is one of the macros; or NULL. */
static const char *title_at(struct arena *arena, const struct test_file *file, size_t index,
                            const struct test_macro *macros) {
    for (; macros->name && text_equal(test_file_word(file, index + 1), "("); macros++) {
        if (!test_words_match(macros->name, test_file_word(file, index))) {
            continue;
        }
        struct buffer title = {.arena = arena};
        for (const char *at = macros->title; *at; at++) {
            if (*at == '@') {
                buffer_add_text(&title,
                                test_file_argument(arena, file, index, (size_t)(*++at - '0')));
            } else {
                buffer_add_char(&title, *at);
            }
        }
        return buffer_text(&title);
    }
    return NULL;
}

bool tests_start_with_skip(const struct framework *framework, const struct test_file *file,
                           const struct test_function *function) {
    return test_words_match(framework->off_calls, test_file_word(file, function->open + 1)) &&
           text_equal(test_file_word(file, function->open + 2), "(");
}

static bool is_off(const struct framework *framework, const struct test_file *file,
                   const struct test_function *function) {
    SCOPED_ARENA(arena);
    bool off = tests_start_with_skip(framework, file, function);
    for (size_t at = function->name; at < function->open; at++) {
        const char *setting =
            arena_format(arena, "%s%s%s%s", test_file_word(file, at), test_file_word(file, at + 1),
                         test_file_word(file, at + 2), test_file_word(file, at + 3));
        off |= test_words_match(framework->off_tokens, test_file_word(file, at)) ||
               (*setting == '.' && test_words_match(framework->off_tokens, setting));
    }
    return off;
}

static void add_test(struct arena *arena, struct test_suite *suite, struct unit_test test) {
    const char *stem = suite->framework->prose_titles ? slug_of(arena, test.title) : test.title;
    const struct test_file *file = &suite->files.items[test.file];
    test.name = stem;
    size_t copies = 1;
    VEC_EACH (other, &suite->tests) {
        if (other->file == test.file && text_equal(other->title, test.title)) {
            return;
        }
        if (text_equal(other->name, test.name)) { /* any "-2" comes later in the list */
            test.name = arena_format(arena, "%s-%zu", stem, ++copies);
        }
    }
    if (test.function) {
        test.line = file->tokens.items[test.function->name].line;
        test.off = is_off(suite->framework, file, test.function);
    }
    VEC_PUSH(arena, &suite->tests, test);
}

static const struct test_function *find_body(const struct framework *framework,
                                             const struct test_file *file, const char *title) {
    VEC_EACH (function, &file->functions) {
        const char *name = test_file_word(file, function->name);
        bool by_macro = text_equal(name, framework->defining->name);
        if (text_equal(by_macro ? test_file_word(file, function->name + 2) : name, title)) {
            return function;
        }
    }
    return NULL;
}

/* The body may be in the file that adds the test, or in any other. */
static void add_chosen(struct arena *arena, struct test_suite *suite, struct unit_test test) {
    size_t adder = test.file;
    for (size_t i = 0; i < suite->files.count && !test.function; i++) {
        size_t file = (adder + i) % suite->files.count;
        test.function = find_body(suite->framework, &suite->files.items[file], test.title);
        test.file = test.function ? file : adder;
    }
    add_test(arena, suite, test);
}

static void find_chosen(struct arena *arena, struct test_suite *suite, size_t index) {
    const struct test_file *file = &suite->files.items[index];
    for (size_t at = 0; at < file->tokens.count && suite->tests.count < MOST_TESTS; at++) {
        const char *title = title_at(arena, file, at, suite->framework->adding);
        if (title) {
            add_chosen(arena, suite,
                       (struct unit_test){title, NULL, index, .line = file->tokens.items[at].line});
        }
    }
}

/* A helper such as test_equal(a, b) has other parameters than (void) or (void **state). */
static bool is_test_function(const struct framework *framework, const struct test_file *file,
                             const struct test_function *function) {
    return test_words_match(framework->functions, test_file_word(file, function->name)) &&
           text_lists("void )", test_file_word(file, function->name + 2)) &&
           function->open - function->name <= strlen("f(v**s)") &&
           text_equal(test_file_word(file, function->name - 1), "void");
}

static void find_defined(struct arena *arena, struct test_suite *suite, size_t index) {
    const struct test_file *file = &suite->files.items[index];
    VEC_EACH (function, &file->functions) {
        const char *title = is_test_function(suite->framework, file, function)
                                ? test_file_word(file, function->name)
                                : title_at(arena, file, function->name, suite->framework->defining);
        if (title && suite->tests.count < MOST_TESTS) {
            add_test(arena, suite, (struct unit_test){title, NULL, index, .function = function});
        }
    }
}

const struct test_file *tests_main_for(const struct test_suite *suite, size_t file) {
    if (test_file_function(&suite->files.items[file], "main")) {
        return &suite->files.items[file];
    }
    VEC_EACH (other, &suite->files) {
        if (test_file_function(other, "main")) {
            return other;
        }
    }
    return NULL;
}

bool tests_file_includes(const struct test_file *file, const struct test_file *other) {
    SCOPED_ARENA(arena);
    VEC_EACH (include, &file->includes) {
        if (file != other &&
            text_equal(path_name(test_file_included(arena, include)), path_name(other->name))) {
            return true;
        }
    }
    return false;
}

size_t tests_compiled_in(const struct test_suite *suite, size_t file) {
    const struct test_file *files = suite->files.items;
    for (size_t steps = 0; steps < suite->files.count; steps++) { /* includes can form a ring */
        size_t includer = 0;
        while (includer < suite->files.count &&
               !tests_file_includes(&files[includer], &files[file])) {
            includer++;
        }
        if (includer == suite->files.count) {
            break;
        }
        file = includer;
    }
    return file;
}

void tests_discover(struct arena *arena, struct test_suite *suite) {
    for (size_t i = 0; i < suite->files.count; i++) {
        find_chosen(arena, suite, i);
    }
    for (size_t i = 0; i < suite->files.count; i++) {
        bool has_chosen = false;
        VEC_EACH (test, &suite->tests) {
            has_chosen |= test->file == i;
        }
        if (!has_chosen) {
            find_defined(arena, suite, i);
        }
    }
}

bool tests_read_suite(struct arena *arena, const struct part *part, struct test_suite *suite,
                      struct error *error) {
    *suite = (struct test_suite){.framework = framework_named(part->tests.framework)};
    VEC_EACH (source, &part->tests.sources) {
        struct bytes text;
        if (!course_file_read(arena, source, &text, error)) {
            return false;
        }
        const string_list *flags = &part->build.command[LANGUAGE_CXX];
        if (flags->count == 0 ||
            (text_ends_with(source->name, ".c") && part->build.command[LANGUAGE_C].count > 0)) {
            flags = &part->build.command[LANGUAGE_C];
        }
        VEC_PUSH(arena, &suite->files, test_file_read(arena, source->name, text, flags));
    }
    tests_discover(arena, suite);
    return true;
}
