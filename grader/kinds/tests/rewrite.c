#include "kinds/tests/rewrite.h"

#include <string.h>

#define PREAMBLE                                                                                   \
    "void cgrade_unbuilt(const char *) __asm__(\"cgrade_test_unbuilt\") "                          \
    "__attribute__((noreturn));\n#line 1\n"

enum {
    MOST_ERROR_BYTES = 400
};

const char *rewrite_literal(struct arena *arena, const char *text) {
    struct buffer literal = {.arena = arena};
    buffer_add_char(&literal, '"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at > '~' || strchr("\"\\?", *at)) {
            buffer_format(&literal, "\\%03o", *at);
        } else {
            buffer_add_char(&literal, (char)*at);
        }
    }
    buffer_add_char(&literal, '"');
    return buffer_text(&literal);
}

/* False if those tokens are replaced already. */
static bool replace(struct arena *arena, struct rewrite *rewrite, const struct token *first,
                    const struct token *last, const char *text) {
    VEC_EACH (edit, &rewrite->edits) {
        if (edit->offset == first->offset) {
            return false;
        }
    }
    VEC_PUSH(arena, &rewrite->edits,
             (struct text_edit){first->offset, last->offset + last->size - first->offset, text});
    return true;
}

const struct file *rewrite_find_included(const file_list *present, const char *from,
                                         const char *name) {
    SCOPED_ARENA(arena);
    const struct file *exact =
        files_find(present, path_resolve(arena, path_folder(arena, from), name));
    const struct file *namesake = NULL;
    VEC_EACH (file, present) {
        if (!namesake && text_equal(path_name(file->path), path_name(name))) {
            namesake = file;
        }
    }
    return exact ? exact : namesake;
}

void rewrite_includes(struct arena *arena, struct rewrite *rewrite,
                      const struct framework *framework, const char *path,
                      const file_list *present) {
    VEC_EACH (include, &rewrite->file->includes) {
        const char *name = test_file_included(arena, include);
        const struct file *meant = rewrite_find_included(present, path, name);
        if (framework->own_header && test_words_match(framework->header, name)) {
            replace(arena, rewrite, include, include, framework->own_header);
        } else if (meant && *include->text == '"' && !strpbrk(meant->path, "\"\n\r")) {
            const char *way = path_relative(arena, path_folder(arena, path), meant->path);
            replace(arena, rewrite, include, include, arena_format(arena, "\"%s\"", way));
        }
    }
}

static const char *write_main(struct arena *arena, const struct test_suite *suite, size_t index) {
    const struct framework *framework = suite->framework;
    const struct test_file *file = &suite->files.items[index];
    string_list calls = {0};
    VEC_EACH (function, &file->functions) {
        if (text_lists("void )", test_file_word(file, function->name + 2)) &&
            test_file_holds(file, function, framework->group_sign)) {
            const char *name = test_file_word(file, function->name);
            VEC_PUSH(arena, &calls, text_replace(arena, framework->run_group, "@", name));
        }
    }
    bool grouped = calls.count > 0;
    VEC_EACH (test, &suite->tests) {
        if (!grouped && tests_compiled_in(suite, test->file) == index) {
            VEC_PUSH(arena, &calls, text_replace(arena, framework->run_test, "@", test->title));
        }
    }
    return arena_format(arena, "\nint main(void) { %s return 0; }\n",
                        strings_join(arena, &calls, "\n"));
}

void rewrite_tests(struct arena *arena, struct rewrite *rewrite, const struct test_suite *suite,
                   size_t index) {
    const struct framework *framework = suite->framework;
    const struct test_file *file = rewrite->file;
    VEC_EACH (function, &file->functions) {
        size_t end = function->open + 1;
        while (end < function->close && !text_equal(test_file_word(file, end), ";")) {
            end++;
        }
        if (tests_start_with_skip(framework, file, function)) {
            replace(arena, rewrite, &file->tokens.items[function->open + 1],
                    &file->tokens.items[end], "");
        }
    }
    if (framework->main_macro) {
        token_list tokens = lexer_read(arena, file->text, LEXER_CXX);
        VEC_EACH (token, &tokens) {
            if (text_equal(token->text, framework->main_macro)) {
                replace(arena, rewrite, token, token, "CGRADE_HAS_THE_MAIN");
            }
        }
    }
    if (framework->run_test && !tests_main_for(suite, index) &&
        tests_compiled_in(suite, index) == index) {
        rewrite->ending = write_main(arena, suite, index);
    }
}

/* The line in "FILE:LINE:...", if that is this file; else 0. */
static int line_named(const struct test_file *file, const char *message) {
    SCOPED_ARENA(arena);
    size_t size = strcspn(message, ":");
    return message[size] &&
                   text_equal(path_name(arena_copy(arena, message, size)), path_name(file->name))
               ? (int)strtol(message + size + 1, NULL, 10)
               : 0;
}

static bool stub_out(struct arena *arena, struct rewrite *rewrite, int line, const char *error) {
    const struct token *tokens = rewrite->file->tokens.items;
    VEC_EACH (function, &rewrite->file->functions) {
        if (tokens[function->open].line <= line && line <= tokens[function->close].line &&
            replace(
                arena, rewrite, &tokens[function->open], &tokens[function->close],
                arena_format(arena, "{ cgrade_unbuilt(%s); }", rewrite_literal(arena, error)))) {
            return true;
        }
    }
    return false;
}

/* An error in a header names the line of this file that led to it: for a template gcc does so
 * first, and otherwise a note follows. */
bool rewrite_blamed(struct arena *arena, struct rewrite *rewrite, struct bytes log,
                    const char **first_error) {
    const char *error = NULL;
    int required_at = 0;
    bool changed = false;
    for (struct bytes next; bytes_next_line(&log, &next);) {
        const char *message = arena_copy(arena, next.data, next.size);
        int line = line_named(rewrite->file, message);
        if (*message == ' ') {
            continue; /* quoted source */
        }
        if (strstr(message, " error: ")) {
            error = bytes_head(arena, next, MOST_ERROR_BYTES).data;
            *first_error = *first_error ? *first_error : error;
            changed |= stub_out(arena, rewrite, line ? line : required_at, error);
            required_at = 0;
        } else if (line && strstr(message, " required from ")) {
            required_at = line;
        } else if (error && (strstr(message, "note: in expansion of macro") ||
                             strstr(message, "note: in instantiation of"))) {
            changed |= stub_out(arena, rewrite, line, error);
        }
    }
    rewrite->has_stubs |= changed;
    return changed;
}

static int compare_edits(const void *a, const void *b) {
    size_t first = ((const struct text_edit *)a)->offset;
    size_t second = ((const struct text_edit *)b)->offset;
    return (first > second) - (first < second);
}

/* What is replaced leaves its line ends and its directives, since an #if may reach beyond it. */
static void add_remains(struct buffer *text, struct bytes removed) {
    bool directive = false;
    for (const char *end = removed.data + removed.size;
         (removed.data = memchr(removed.data, '\n', (size_t)(end - removed.data)));) {
        bool continued = directive && removed.data[-1] == '\\';
        const char *line = ++removed.data;
        directive = continued || line[strspn(line, " \t")] == '#';
        buffer_add_char(text, '\n');
        buffer_add(text, line, directive ? strcspn(line, "\n") : 0);
    }
}

struct bytes rewrite_text(struct arena *arena, struct rewrite *rewrite) {
    struct bytes source = rewrite->file->text;
    struct buffer text = {.arena = arena};
    size_t done = 0;
    VEC_SORT(&rewrite->edits, compare_edits);
    buffer_add_text(&text, rewrite->has_stubs ? PREAMBLE : "");
    VEC_EACH (edit, &rewrite->edits) {
        if (edit->offset >= done) {
            buffer_add(&text, source.data + done, edit->offset - done);
            buffer_add_text(&text, edit->text);
            add_remains(&text, (struct bytes){source.data + edit->offset, edit->size});
            done = edit->offset + edit->size;
        }
    }
    buffer_add(&text, source.data + done, source.size - done);
    buffer_add_text(&text, rewrite->ending ? rewrite->ending : "");
    return buffer_bytes(&text);
}
