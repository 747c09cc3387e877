#include "authoring/mutants.h"

#include "base/encoding.h"

#include <string.h>

struct swap {
    const char *from, *to;
    bool binary_only;
};

/* clang-format off */
static const struct swap swaps[] = {
    {"<", "<=", false}, {"<=", "<", false}, {">", ">=", false}, {">=", ">", false},
    {"<", ">=", false}, {"<=", ">", false}, {">", "<=", false}, {">=", "<", false},
    {"==", "!=", false}, {"!=", "==", false},
    {"+", "-", true}, {"-", "+", false}, {"*", "/", true}, {"/", "*", false}, {"%", "/", false},
    {"+=", "-=", false}, {"-=", "+=", false}, {"*=", "/=", false}, {"/=", "*=", false},
    {"%=", "/=", false}, {"++", "--", false}, {"--", "++", false},
    {"&", "|", true}, {"|", "&", false}, {"^", "&", false}, {"<<", ">>", false}, {">>", "<<", false},
    {"&=", "|=", false}, {"|=", "&=", false}, {"^=", "&=", false},
    {"&&", "||", false}, {"||", "&&", false}, {"!", "", false}, {"~", "", false},
    {"true", "false", false}, {"false", "true", false},
};
/* clang-format on */

/* A walk over the tokens that knows just enough grammar to tell where statements start. */
struct walk {
    struct arena *arena;
    const struct file *file;
    enum lexer_dialect dialect;
    token_list tokens;
    mutant_list *mutants;
    int braces;    /* open since a function's body began; 0 outside one */
    int parens;    /* open */
    bool in_head;  /* of an if, for, while or switch */
    bool in_label; /* before the colon of a label or a case */
    bool at_start; /* the next token starts a statement */
    int statement_line;
};

/* An empty token stands before the first and after the last. */
static const struct token *token_at(const struct walk *walk, size_t index) {
    static const struct token none = {.kind = TOKEN_OTHER, .text = ""};
    return index < walk->tokens.count ? &walk->tokens.items[index] : &none;
}

static bool is_one_of(const struct walk *walk, size_t index, const char *words) {
    return text_lists(words, token_at(walk, index)->text);
}

static bool is_name(const struct walk *walk, size_t index) {
    const struct token *token = token_at(walk, index);
    return token->kind == TOKEN_WORD && !lexer_is_keyword(token->text, walk->dialect);
}

/* Without types, only the spacing tells "a * b" from "Node *next" and "Node* next". */
static bool is_binary(const struct walk *walk, size_t index) {
    enum token_kind before = token_at(walk, index - 1)->kind;
    bool after_operand = is_name(walk, index - 1) || before == TOKEN_NUMBER ||
                         before == TOKEN_CHARACTER || before == TOKEN_STRING ||
                         is_one_of(walk, index - 1, ") ] ++ --");
    bool even = token_at(walk, index)->after_space == token_at(walk, index + 1)->after_space;
    return after_operand && (even || !is_one_of(walk, index, "* &"));
}

static void add(struct walk *walk, size_t first, size_t last, const char *replacement) {
    const struct token *from = token_at(walk, first);
    const struct token *to = token_at(walk, last);
    struct mutant mutant = {.file = walk->file,
                            .offset = from->offset,
                            .size = to->offset + to->size - from->offset,
                            .replacement = replacement,
                            .line = from->line};
    mutant.statement_line = walk->braces > 0 && !from->in_directive ? walk->statement_line : 0;
    VEC_PUSH(walk->arena, walk->mutants, mutant);
}

static void change_token(struct walk *walk, size_t index) {
    const struct token *token = token_at(walk, index);
    for (size_t i = 0; i < COUNT_OF(swaps); i++) {
        if (text_equal(token->text, swaps[i].from) &&
            (!swaps[i].binary_only || is_binary(walk, index))) {
            add(walk, index, index, swaps[i].to);
        }
    }
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_CHARACTER) {
        add(walk, index, index, arena_format(walk->arena, "(%s + 1)", token->text));
    }
    if (token->kind == TOKEN_NUMBER && !text_equal(token->text, "0")) {
        add(walk, index, index, arena_format(walk->arena, "(%s - 1)", token->text));
    }
}

/* Whether the statement is a jump with no value or an expression, as opposed to a declaration. */
static bool can_be_dropped(const struct walk *walk, size_t index) {
    if (!is_name(walk, index)) {
        return is_one_of(walk, index, "break continue goto delete this * ( ++ --") ||
               (is_one_of(walk, index, "return") && is_one_of(walk, index + 1, ";"));
    }
    while (is_one_of(walk, index + 1, "::")) {
        index += 2;
    }
    return token_at(walk, index + 1)->kind != TOKEN_WORD && !is_one_of(walk, index + 1, "* & < :");
}

static void drop_statement(struct walk *walk, size_t first) {
    int depth = 0;
    for (size_t i = first; i < walk->tokens.count && depth >= 0; i++) {
        if (token_at(walk, i)->in_directive) {
            return;
        }
        if (depth == 0 && is_one_of(walk, i, ";")) {
            add(walk, first, i - 1, "");
            return;
        }
        depth += is_one_of(walk, i, "( [ {") - is_one_of(walk, i, ") ] }");
    }
}

static void start_statement(struct walk *walk, size_t index) {
    walk->statement_line = token_at(walk, index)->line;
    walk->in_head = is_one_of(walk, index, "if for while switch");
    walk->in_label = is_one_of(walk, index, "case") || is_one_of(walk, index + 1, ":");
    if (can_be_dropped(walk, index)) {
        drop_statement(walk, index);
    }
}

static void follow_grammar(struct walk *walk, size_t index) {
    bool was_at_start = walk->at_start;
    bool ends = is_one_of(walk, index, "; else do") ||
                (walk->in_label && is_one_of(walk, index, ":")) ||
                (walk->in_head && is_one_of(walk, index, ")"));
    walk->parens += is_one_of(walk, index, "(") - is_one_of(walk, index, ")");
    if (is_one_of(walk, index, "{")) {
        bool opens_body =
            walk->braces == 0 && is_one_of(walk, index - 1, ") const override noexcept");
        ends = opens_body || was_at_start || is_one_of(walk, index - 1, "try");
        walk->braces += opens_body || walk->braces > 0;
    } else if (is_one_of(walk, index, "}") && walk->braces > 0) {
        ends = was_at_start;
        walk->braces--;
    }
    walk->at_start = ends && walk->parens == 0 && walk->braces > 0;
}

void mutants_find(struct arena *arena, const struct file *file, enum lexer_dialect dialect,
                  mutant_list *mutants) {
    struct walk walk = {arena, file, dialect, lexer_read(arena, file->content, dialect),
                        .mutants = mutants};
    bool in_macro = false;
    for (size_t i = 0; i < walk.tokens.count; i++) {
        const struct token *token = &walk.tokens.items[i];
        in_macro = token->starts_line ? is_one_of(&walk, i + 1, "define") : in_macro;
        if (!token->in_directive && walk.at_start) {
            start_statement(&walk, i);
        }
        if (!token->in_directive || in_macro) {
            change_token(&walk, i);
        }
        if (!token->in_directive) {
            follow_grammar(&walk, i);
        }
    }
}

struct bytes mutant_apply(struct arena *arena, const struct mutant *mutant) {
    struct bytes source = mutant->file->content;
    size_t end = mutant->offset + mutant->size;
    struct buffer text = {.arena = arena};
    buffer_add(&text, source.data, mutant->offset);
    buffer_format(&text, " %s ", mutant->replacement); /* blanks keep it from joining a neighbour */
    for (size_t i = mutant->offset; i < end; i++) {
        if (source.data[i] == '\n' || source.data[i] == '\r') {
            buffer_add_char(&text, source.data[i]);
        }
    }
    buffer_add(&text, source.data + end, source.size - end);
    return buffer_bytes(&text);
}

const char *mutant_describe(struct arena *arena, const struct mutant *mutant) {
    const char *source = mutant->file->content.data;
    const char *at = source + mutant->offset;
    const char *start = at;
    while (start > source && start[-1] != '\n' && start[-1] != '\r') {
        start--;
    }
    size_t rest = strcspn(at, "\r\n");
    size_t shown = mutant->size < rest ? mutant->size : rest;
    const char *line = arena_format(
        arena, "%.*s[%.*s -> %s]%.*s", (int)(at - start), start, (int)shown, at,
        *mutant->replacement ? mutant->replacement : "nothing", (int)(rest - shown), at + shown);
    return encoding_printable_line(arena, text_trim(arena, text_replace(arena, line, "\t", " ")));
}
