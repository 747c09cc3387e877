#include "rules/signature.h"

#include "lexer/lexer.h"

#include <string.h>

static const char basic_words[] = "signed unsigned short long int char float double";
/* In place of a type's name, where it is a function or leads to one. */
static const char any_function[] = "()";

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
    bool function; /* its parameters have begun */
};

static void add_word(struct declaration *declaration, const char *word) {
    const char *name = buffer_text(&declaration->name);
    if (!text_lists("const volatile struct class union enum static restrict extern inline "
                    "constexpr virtual explicit friend",
                    word) &&
        (!name[0] || text_lists(basic_words, word))) {
        buffer_format(&declaration->name, "%s%s", name[0] ? " " : "", word);
    }
}

static int angles_opened(const char *text) {
    return text_equal(text, "<") - text_equal(text, ">") - 2 * text_equal(text, ">>");
}

static const char *text_at(const token_list *tokens, size_t index) {
    return index < tokens->count ? tokens->items[index].text : "";
}

static void add_token(struct declaration *declaration, const token_list *tokens, size_t index) {
    const char *text = text_at(tokens, index);
    declaration->angles += angles_opened(text);
    declaration->parentheses += text_equal(text, "(") - text_equal(text, ")");
    declaration->brackets += text_equal(text, "[");
    declaration->function |= declaration->angles == 0 && declaration->brackets == 0 &&
                             text_equal(text, "(") &&
                             !text_lists("* &", text_at(tokens, index + 1));
    if (declaration->angles > 0 || declaration->function) {
        return;
    }
    if (declaration->brackets > 0) {
        buffer_add_text(&declaration->arrays, text);
    } else if (text_equal(text, "*")) {
        buffer_add_char(declaration->parentheses ? &declaration->inner : &declaration->pointer,
                        '*');
    } else if (text_equal(text, "::")) {
        declaration->name = (struct buffer){.arena = declaration->name.arena};
    } else if (tokens->items[index].kind == TOKEN_WORD || text_equal(text, "...")) {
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
        size_t index = (*at)++;
        if (text_equal(text_at(tokens, index), ",") && read.angles == 0 && read.parentheses == 0) {
            break;
        }
        add_token(&read, tokens, index);
    }
    if (read.function) {
        return (struct spelling){any_function,
                                 read.inner.size > 0 ? buffer_text(&read.inner) : "*"};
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

/* The bracket that opens the parameters, or the end. Sets `name` to the first token of the name. */
static size_t find_name(const token_list *tokens, size_t *name) {
    size_t open = 0;
    for (int angles = 0; open < tokens->count; open++) {
        if (angles == 0 && text_lists("( operator", text_at(tokens, open))) {
            break;
        }
        angles += angles_opened(text_at(tokens, open));
    }
    if (!text_equal(text_at(tokens, open), "operator")) {
        *name = open == 0 ? 0 : open - 1 - text_equal(text_at(tokens, open - 2), "~");
        return open;
    }
    *name = open;
    for (open += 2; open < tokens->count && !text_equal(text_at(tokens, open), "(");) {
        open++;
    }
    return open;
}

/* Passes back over `Owner::` or `Owner<T>::`, from the token after it. */
static size_t start_of_qualifier(const token_list *tokens, size_t after) {
    size_t at = after - 2;
    for (int angles = 0; at > 0 && (angles < 0 || angles_opened(text_at(tokens, at)) < 0); at--) {
        angles += angles_opened(text_at(tokens, at));
    }
    return at;
}

struct signature signature_parse(struct arena *arena, const char *text) {
    token_list tokens = lexer_read(arena, bytes_of(text), LEXER_CXX);
    struct signature signature = {.name = "", .owner = "", .result = {"", ""}};
    size_t start = 0;
    size_t open = find_name(&tokens, &start);
    if (open == 0) {
        return signature;
    }
    struct buffer name = {.arena = arena};
    for (size_t at = start; at < open; at++) {
        buffer_add_text(&name, text_at(&tokens, at));
    }
    signature.name = buffer_text(&name);
    while (start >= 2 && text_equal(text_at(&tokens, start - 1), "::")) {
        start = start_of_qualifier(&tokens, start);
        if (!signature.owner[0] && !lexer_is_keyword(text_at(&tokens, start), LEXER_CXX)) {
            signature.owner = text_at(&tokens, start);
        }
    }
    signature.result = parse_type(arena, &tokens, &(size_t){0}, start);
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
    if (text_equal(wanted.name, any_function)) {
        return type->kind == TYPE_FUNCTION &&
               text_equal(VEC_LAST(&type->spellings)->shape, wanted.shape);
    }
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

bool signature_names(const struct signature *signature, const struct function_fact *function) {
    SCOPED_ARENA(arena);
    return text_equal(text_replace(arena, function->name, " ", ""), signature->name) &&
           (!signature->owner[0] || text_equal(function->owner, signature->owner));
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
