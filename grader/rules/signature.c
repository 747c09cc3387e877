#include "rules/signature.h"

#include "lexer/lexer.h"

#include <string.h>

static const char basic_words[] = "signed unsigned short long int char float double";

const char *signature_plain_name(struct arena *arena, const char *name) {
    string_list words = text_split(arena, name, " ");
    if (words.count == 0 || !text_lists(basic_words, words.items[0])) {
        return text_equal(name, "_Bool")          ? "bool"
               : text_equal(name, "basic_string") ? "string"
                                                  : name;
    }
    string_list plain = {0};
    if (strings_contain(&words, "unsigned")) {
        VEC_PUSH(arena, &plain, "unsigned");
    }
    size_t before = plain.count;
    VEC_EACH (word, &words) {
        if (!text_lists("signed unsigned int", *word)) {
            VEC_PUSH(arena, &plain, *word);
        }
    }
    if (plain.count == before) {
        VEC_PUSH(arena, &plain, "int");
    }
    return strings_join(arena, &plain, " ");
}

/* A declaration as it is read from left to right. */
struct declaration {
    struct buffer name;
    struct buffer inner;   /* the stars of `(*b)`, which apply before the dimensions */
    struct buffer arrays;  /* the dimensions */
    struct buffer pointer; /* the other stars */
    int angles, brackets, parentheses;
};

static void add_word(struct declaration *declaration, const char *word) {
    const char *name = buffer_text(&declaration->name);
    if (!text_lists("const volatile struct class union enum static restrict", word) &&
        (!name[0] || text_lists(basic_words, word))) {
        buffer_format(&declaration->name, "%s%s", name[0] ? " " : "", word);
    }
}

static void add_token(struct declaration *declaration, const struct token *token) {
    const char *text = token->text;
    declaration->angles +=
        text_equal(text, "<") - text_equal(text, ">") - 2 * text_equal(text, ">>");
    declaration->parentheses += text_equal(text, "(") - text_equal(text, ")");
    declaration->brackets += text_equal(text, "[");
    if (declaration->angles > 0) {
        return;
    }
    if (declaration->brackets > 0) {
        buffer_add_text(&declaration->arrays, text);
    } else if (text_equal(text, "*")) {
        buffer_add_char(declaration->parentheses ? &declaration->inner : &declaration->pointer,
                        '*');
    } else if (text_equal(text, "::")) {
        declaration->name = (struct buffer){.arena = declaration->name.arena};
    } else if (token->kind == TOKEN_WORD) {
        add_word(declaration, text);
    }
    declaration->brackets -= text_equal(text, "]");
}

/* Reads from `*at` up to `end`, or past the comma that ends a parameter. */
static struct spelling parse_type(struct arena *arena, const token_list *tokens, size_t *at,
                                  size_t end) {
    struct buffer empty = {.arena = arena};
    struct declaration read = {.name = empty, .inner = empty, .arrays = empty, .pointer = empty};
    while (*at < end) {
        const struct token *token = &tokens->items[(*at)++];
        if (text_equal(token->text, ",") && read.angles == 0 && read.parentheses == 0) {
            break;
        }
        add_token(&read, token);
    }
    return (struct spelling){
        .name = signature_plain_name(arena, buffer_text(&read.name)),
        .shape = arena_format(arena, "%s%s%s", buffer_text(&read.inner), buffer_text(&read.arrays),
                              buffer_text(&read.pointer)),
    };
}

static void parse_parameters(struct arena *arena, const token_list *tokens, size_t at,
                             struct signature *signature) {
    size_t end = tokens->count;
    while (end > at && !text_equal(tokens->items[--end].text, ")")) {
    }
    while (at < end) {
        struct spelling type = parse_type(arena, tokens, &at, end);
        if (!text_equal(type.name, "void") || type.shape[0]) {
            VEC_PUSH(arena, &signature->parameters, type);
        }
    }
}

struct signature signature_parse(struct arena *arena, const char *text) {
    token_list tokens = lexer_read(arena, bytes_of(text), LEXER_CXX);
    struct signature signature = {.name = "", .result = {"", ""}};
    size_t open = 0;
    while (open < tokens.count && !text_equal(tokens.items[open].text, "(")) {
        open++;
    }
    if (open == 0) {
        return signature;
    }
    size_t name = open - 1;
    signature.name = tokens.items[name].text;
    while (name >= 2 && text_equal(tokens.items[name - 1].text, "::")) {
        name -= 2;
    }
    signature.result = parse_type(arena, &tokens, &(size_t){0}, name);
    signature.has_parameters = open < tokens.count;
    parse_parameters(arena, &tokens, open + 1, &signature);
    VEC_EACH (token, &tokens) {
        signature.only_cxx |= text_lists("string & :: <", token->text);
    }
    return signature;
}

/* An array parameter is a pointer to the array's elements. */
static const char *decay(struct arena *arena, const char *shape) {
    const char *rest = shape[0] == '[' ? strchr(shape, ']') : NULL;
    return rest ? arena_format(arena, "*%s", rest + 1) : shape;
}

static bool has_spelling(const struct type_fact *type, struct spelling wanted, bool is_parameter) {
    SCOPED_ARENA(arena);
    VEC_EACH (spelling, &type->spellings) {
        bool same_shape =
            is_parameter ? text_equal(decay(arena, spelling->shape), decay(arena, wanted.shape))
                         : text_equal(spelling->shape, wanted.shape);
        if (same_shape && (!wanted.name[0] ||
                           text_equal(signature_plain_name(arena, spelling->name), wanted.name))) {
            return true;
        }
    }
    return false;
}

bool signature_matches(const struct signature *signature, const struct function_fact *function) {
    if (!signature->has_parameters) {
        return true;
    }
    bool matches =
        signature->parameters.count == function->parameters.count &&
        (!signature->result.name[0] || has_spelling(&function->result, signature->result, false));
    for (size_t i = 0; matches && i < function->parameters.count; i++) {
        matches =
            has_spelling(&function->parameters.items[i], signature->parameters.items[i], true);
    }
    return matches;
}

bool signature_type_is(const struct type_fact *type, const char *written) {
    SCOPED_ARENA(arena);
    token_list tokens = lexer_read(arena, bytes_of(written), LEXER_CXX);
    return has_spelling(type, parse_type(arena, &tokens, &(size_t){0}, tokens.count), false);
}
