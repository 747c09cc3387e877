#include "kinds/tests/test_file.h"

#include "base/paths.h"

#include <fnmatch.h>
#include <string.h>

struct macro {
    const char *name, *value; /* no value once it is undefined */
};

/* One #if and its branches. */
struct choice {
    bool live, settled; /* whether this branch counts, and whether no later one can */
};

struct file_reader {
    struct arena *arena;
    VEC(struct macro) macros;
    VEC(struct choice) choices;
};

bool test_words_match(const char *patterns, const char *word) {
    char pattern[256];
    for (const char *at = patterns; at && *at; at += strspn(at, " ")) {
        size_t size = strcspn(at, " ");
        *(char *)mempcpy(pattern, at, size < sizeof pattern ? size : 0) = '\0';
        if (fnmatch(pattern, word, FNM_EXTMATCH) == 0) {
            return true;
        }
        at += size;
    }
    return false;
}

static const char *word_at(const token_list *tokens, size_t index) {
    return index < tokens->count ? tokens->items[index].text : "";
}

const char *test_file_word(const struct test_file *file, size_t index) {
    return word_at(&file->tokens, index);
}

static const char *value_of(const struct file_reader *reader, const char *name) {
    for (size_t i = reader->macros.count; i-- > 0;) {
        if (text_equal(reader->macros.items[i].name, name)) {
            return reader->macros.items[i].value;
        }
    }
    return NULL;
}

/* `line` is a whole directive. Only a lone term is worked out, with or without a '!'. */
static bool holds(const struct file_reader *reader, const token_list *line) {
    const char *directive = word_at(line, 1);
    bool negated = text_equal(directive, "ifndef");
    bool only_defined = text_ends_with(directive, "def");
    const char *term = NULL;
    for (size_t i = 2; i < line->count; i++) {
        const char *word = word_at(line, i);
        if (text_lists("! defined ( )", word)) {
            negated ^= *word == '!';
            only_defined |= *word == 'd';
        } else if (term) {
            return true;
        } else {
            term = word;
        }
    }
    const char *value = term && *term >= '0' && *term <= '9' ? term : value_of(reader, term);
    return negated != (value && (only_defined || !text_equal(value, "0")));
}

static bool is_live(const struct file_reader *reader) {
    return reader->choices.count == 0 || VEC_LAST(&reader->choices)->live;
}

static void read_directive(struct file_reader *reader, const token_list *line) {
    const char *directive = word_at(line, 1);
    if (text_lists("if ifdef ifndef", directive)) {
        struct choice choice = {.settled = !is_live(reader)};
        VEC_PUSH(reader->arena, &reader->choices, choice);
    }
    if (text_lists("if ifdef ifndef elif else", directive) && reader->choices.count > 0) {
        struct choice *choice = VEC_LAST(&reader->choices);
        choice->live = !choice->settled && (text_equal(directive, "else") || holds(reader, line));
        choice->settled |= choice->live;
    } else if (text_equal(directive, "endif") && reader->choices.count > 0) {
        reader->choices.count--;
    } else if (text_lists("define undef", directive) && is_live(reader)) {
        VEC_PUSH(reader->arena, &reader->macros,
                 (struct macro){word_at(line, 2), *directive == 'd' ? word_at(line, 3) : NULL});
    }
}

static void define_flags(struct file_reader *reader, const string_list *flags, bool cxx) {
    string_list settings = STRINGS(reader->arena, "__linux__", "__unix__", "__GNUC__", "__STDC__",
                                   cxx ? "__cplusplus" : NULL);
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i];
        if (text_starts_with(flag, "-D")) {
            VEC_PUSH(reader->arena, &settings,
                     flag[2] || i + 1 == flags->count ? flag + 2 : flags->items[i + 1]);
        }
    }
    VEC_EACH (setting, &settings) {
        size_t size = strcspn(*setting, "=");
        VEC_PUSH(reader->arena, &reader->macros,
                 (struct macro){arena_copy(reader->arena, *setting, size),
                                (*setting)[size] ? *setting + size + 1 : "1"});
    }
}

static int nesting_of(const char *word) {
    return !*word || word[1] ? 0 : strchr("([{", *word) ? 1 : strchr(")]}", *word) ? -1 : 0;
}

/* The bracket that closes the one at `open`, or the last token. */
static size_t closing(const struct test_file *file, size_t open) {
    size_t at = open;
    for (int depth = 0; at + 1 < file->tokens.count; at++) {
        depth += nesting_of(test_file_word(file, at));
        if (depth <= 0) {
            break;
        }
    }
    return at;
}

static void find_functions(struct arena *arena, struct test_file *file) {
    for (size_t at = 1; at < file->tokens.count; at++) {
        if (!text_equal(test_file_word(file, at), "(")) {
            continue;
        }
        size_t name = at - 1;
        at = closing(file, at);
        size_t open = at + 1;
        while (text_lists("const noexcept override final", test_file_word(file, open))) {
            open++;
        }
        if (text_equal(test_file_word(file, open), "{")) {
            at = closing(file, open);
            VEC_PUSH(arena, &file->functions, (struct test_function){name, open, at});
        }
    }
}

struct test_file test_file_read(struct arena *arena, const char *name, struct bytes text,
                                const string_list *flags) {
    bool cxx = !text_equal(path_ending(name), ".c");
    struct test_file file = {.name = name, .text = text};
    struct file_reader reader = {.arena = arena};
    token_list all = lexer_read(arena, text, cxx ? LEXER_CXX : LEXER_C);
    define_flags(&reader, flags, cxx);
    for (size_t at = 0, start = 0; at < all.count; at++) {
        const struct token *token = &all.items[at];
        start = token->starts_line ? at : start;
        if (token->kind == TOKEN_HEADER) {
            VEC_PUSH(arena, &file.includes, *token);
        }
        if (!token->in_directive && is_live(&reader)) {
            VEC_PUSH(arena, &file.tokens, *token);
        } else if (token->in_directive && (at + 1 == all.count || token[1].starts_line)) {
            read_directive(&reader, &(token_list){all.items + start, at + 1 - start, 0});
        }
    }
    find_functions(arena, &file);
    return file;
}

const struct test_function *test_file_function(const struct test_file *file, const char *name) {
    VEC_EACH (function, &file->functions) {
        if (text_equal(test_file_word(file, function->name), name)) {
            return function;
        }
    }
    return NULL;
}

bool test_file_holds(const struct test_file *file, const struct test_function *function,
                     const char *pattern) {
    bool found = false;
    for (size_t at = function->open; at < function->close && !found; at++) {
        found = test_words_match(pattern, test_file_word(file, at));
    }
    return found;
}

static void add_literal(struct buffer *text, const char *literal) {
    for (const char *at = literal + 1; at[0] && at[1]; at++) {
        bool escaped = *at == '\\';
        at += escaped;
        buffer_add_char(text, (char)(escaped && *at == 'n'   ? '\n'
                                     : escaped && *at == 't' ? '\t'
                                                             : *at));
    }
}

const char *test_file_argument(struct arena *arena, const struct test_file *file, size_t index,
                               size_t number) {
    struct buffer text = {.arena = arena};
    size_t commas = 0;
    int depth = 0;
    for (size_t at = index + 2; at < file->tokens.count && commas <= number; at++) {
        const char *word = test_file_word(file, at);
        depth += nesting_of(word);
        if (depth < 0) {
            break;
        }
        if (depth == 0 && text_equal(word, ",")) {
            commas++;
        } else if (commas == number) {
            (*word == '"' ? add_literal : buffer_add_text)(&text, word);
        }
    }
    return buffer_text(&text);
}

const char *test_file_included(struct arena *arena, const struct token *include) {
    size_t size = strlen(include->text);
    return size < 2 ? "" : arena_copy(arena, include->text + 1, size - 2);
}
