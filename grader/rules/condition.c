#include "rules/condition.h"

#include <stdint.h>
#include <string.h>

enum {
    NESTING_LIMIT = 100
};

struct value {
    int64_t number; /* within 32 bits, so that no operation overflows */
    bool known;
};

struct parser {
    const struct macros *macros;
    code_token_list tokens;
    size_t at;
    int depth;
    bool malformed;
};

/* Loosest first. */
static const char *const precedence[] = {"||", "&&", "== !=", "< > <= >=", "+ -", "*"};

enum truth truth_not(enum truth a) {
    return TRUTH_YES - a;
}

enum truth truth_and(enum truth a, enum truth b) {
    return a < b ? a : b;
}

enum truth truth_or(enum truth a, enum truth b) {
    return a > b ? a : b;
}

enum truth condition_defined(const struct macros *macros, const char *name) {
    const struct code_token *macro = macros_find(macros, name);
    if (macro) {
        return macro->doubtful ? TRUTH_MAYBE : TRUTH_YES;
    }
    if (text_equal(name, "__cplusplus")) {
        return macros->dialect == LEXER_CXX ? TRUTH_YES : TRUTH_NO;
    }
    if (text_lists("__linux__ __linux __unix__ __unix __GNUC__ __STDC__", name)) {
        return TRUTH_YES;
    }
    if (text_lists("_WIN32 _WIN64 _MSC_VER _DEBUG __APPLE__ __MINGW32__ __CYGWIN__", name)) {
        return TRUTH_NO;
    }
    bool may_be_the_systems =
        name[0] == '_' || text_starts_with(name, "M_") || text_starts_with(name, "EXIT_") ||
        text_ends_with(name, "_MAX") || text_ends_with(name, "_MIN") ||
        text_lists("BUFSIZ CHAR_BIT EOF INFINITY NAN NULL assert bool true false linux unix", name);
    return may_be_the_systems ? TRUTH_MAYBE : TRUTH_NO;
}

static enum truth truth_of(struct value value) {
    return !value.known ? TRUTH_MAYBE : value.number ? TRUTH_YES : TRUTH_NO;
}

static struct value from_truth(enum truth truth) {
    return (struct value){truth == TRUTH_YES, truth != TRUTH_MAYBE};
}

static struct value from_number(int64_t number) {
    bool fits = number >= INT32_MIN && number <= INT32_MAX;
    return (struct value){fits ? number : 0, fits};
}

static struct value apply(const char *operation, struct value left, struct value right) {
    if (text_lists("&& ||", operation)) {
        return from_truth(
            (operation[0] == '&' ? truth_and : truth_or)(truth_of(left), truth_of(right)));
    }
    int64_t a = left.number;
    int64_t b = right.number;
    static const char *const operations[] = {"==", "!=", "<", ">", "<=", ">=", "+", "-", "*"};
    const int64_t results[] = {a == b, a != b, (a < b), (a > b), a <= b,
                               a >= b, a + b,  a - b,   a * b};
    return left.known && right.known
               ? from_number(results[text_index(operations, COUNT_OF(operations), operation)])
               : from_truth(TRUTH_MAYBE);
}

static struct value value_of(const struct parser *parser, const struct code_token *token) {
    if (token->kind == TOKEN_NUMBER && !token->doubtful) {
        char *rest = NULL;
        int64_t number = strtoll(token->text, &rest, 0);
        return rest[strspn(rest, "uUlL")] ? from_truth(TRUTH_MAYBE) : from_number(number);
    }
    if (parser->macros->dialect == LEXER_CXX && text_lists("true false", token->text)) {
        return from_number(token->text[0] == 't');
    }
    bool undefined = token->kind == TOKEN_WORD && !token->doubtful &&
                     condition_defined(parser->macros, token->text) == TRUTH_NO;
    return from_truth(undefined ? TRUTH_NO : TRUTH_MAYBE);
}

static struct value parse_level(struct parser *parser, size_t level);

static struct value parse_operand(struct parser *parser) {
    if (parser->at >= parser->tokens.count || parser->depth == NESTING_LIMIT) {
        parser->malformed = true;
        return from_truth(TRUTH_MAYBE);
    }
    const struct code_token *token = &parser->tokens.items[parser->at++];
    struct value value = value_of(parser, token);
    parser->depth++;
    if (text_equal(token->text, "(")) {
        value = parse_level(parser, 0);
        parser->malformed |= !code_is(&parser->tokens, parser->at++, ")");
    } else if (text_equal(token->text, "!")) {
        value = from_truth(truth_not(truth_of(parse_operand(parser))));
    } else if (text_lists("+ -", token->text)) {
        value = apply(token->text, from_number(0), parse_operand(parser));
    }
    parser->depth--;
    return value;
}

static struct value parse_level(struct parser *parser, size_t level) {
    if (level == COUNT_OF(precedence)) {
        return parse_operand(parser);
    }
    struct value value = parse_level(parser, level + 1);
    while (code_is(&parser->tokens, parser->at, precedence[level])) {
        const char *operation = code_text(&parser->tokens, parser->at++);
        value = apply(operation, value, parse_level(parser, level + 1));
    }
    return value;
}

/* `defined` is settled first, so that its operand is not expanded. */
static code_token_list settle_defined(struct macros *macros, const code_token_list *expression) {
    code_token_list settled = {0};
    for (size_t i = 0; i < expression->count; i++) {
        struct code_token token = expression->items[i];
        token.doubtful = false;
        if (code_is(expression, i, "defined")) {
            bool bracketed = code_is(expression, i + 1, "(");
            enum truth truth = condition_defined(macros, code_text(expression, i + 1 + bracketed));
            token.kind = TOKEN_NUMBER;
            token.text = truth == TRUTH_NO ? "0" : "1";
            token.doubtful = truth == TRUTH_MAYBE;
            i += bracketed ? 3 : 1;
        }
        VEC_PUSH(macros->arena, &settled, token);
    }
    return settled;
}

enum truth condition_value(struct macros *macros, const code_token_list *expression) {
    code_token_list settled = settle_defined(macros, expression);
    struct parser parser = {.macros = macros};
    macros_expand(macros->arena, macros, &settled, &parser.tokens);
    struct value value = parse_level(&parser, 0);
    return parser.malformed || parser.at != parser.tokens.count ? TRUTH_MAYBE : truth_of(value);
}
