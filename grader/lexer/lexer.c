#include "lexer/lexer.h"

#include <string.h>

enum {
    END = -1,
    RAW_DELIMITER_LIMIT = 16,
    LONGEST_PUNCTUATOR = 4,
};

struct scanner {
    struct bytes source;
    enum lexer_dialect dialect;
    size_t at;  /* the next character, which is never the start of a splice */
    size_t end; /* just after the last character taken */
};

static bool is_one_of(int c, const char *set) {
    return c > 0 && strchr(set, c) != NULL;
}

static bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static bool is_word_character(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' ||
           c == '$' || c >= 0x80;
}

static bool ends_line(int c) {
    return c == '\n' || c == '\r' || c == END;
}

static int byte_at(struct bytes source, size_t at) {
    return at < source.size ? (unsigned char)source.data[at] : END;
}

/* Like gcc, allows blanks between the backslash and the line's end. */
static size_t skip_splices(struct bytes source, size_t at) {
    while (byte_at(source, at) == '\\') {
        size_t next = at + 1;
        while (is_one_of(byte_at(source, next), " \t")) {
            next++;
        }
        if (!is_one_of(byte_at(source, next), "\r\n")) {
            break;
        }
        at = next + (source.data[next] == '\r' && byte_at(source, next + 1) == '\n' ? 2 : 1);
    }
    return at;
}

static int peek(const struct scanner *scanner, int ahead) {
    size_t at = scanner->at;
    for (; ahead > 0; ahead--) {
        at = skip_splices(scanner->source, at + 1);
    }
    return byte_at(scanner->source, at);
}

static void move_to(struct scanner *scanner, size_t end) {
    scanner->end = end;
    scanner->at = skip_splices(scanner->source, end);
}

static void take(struct scanner *scanner, size_t count) {
    for (; count > 0 && scanner->at < scanner->source.size; count--) {
        move_to(scanner, scanner->at + 1);
    }
}

static bool skip_comment(struct scanner *scanner) {
    if (peek(scanner, 0) != '/' || !is_one_of(peek(scanner, 1), "/*")) {
        return false;
    }
    bool block = peek(scanner, 1) == '*';
    take(scanner, 2);
    while (block ? peek(scanner, 0) != END && (peek(scanner, 0) != '*' || peek(scanner, 1) != '/')
                 : !ends_line(peek(scanner, 0))) {
        take(scanner, 1);
    }
    take(scanner, block ? 2 : 0);
    return true;
}

static void skip_space(struct scanner *scanner, struct token *token) {
    for (;;) {
        int c = peek(scanner, 0);
        if (c == '\0' || is_one_of(c, " \t\f\v\r\n")) {
            token->starts_line |= ends_line(c);
            take(scanner, 1);
        } else if (!skip_comment(scanner)) {
            return;
        }
        token->after_space = true;
    }
}

static void scan_quoted(struct scanner *scanner, int close, bool has_escapes) {
    take(scanner, 1);
    for (int c = peek(scanner, 0); !ends_line(c); c = peek(scanner, 0)) {
        take(scanner, has_escapes && c == '\\' && !ends_line(peek(scanner, 1)) ? 2 : 1);
        if (c == close) {
            return;
        }
    }
}

/* From the opening quote. Splices mean nothing inside. False if the delimiter is malformed. */
static bool scan_raw_string(struct scanner *scanner) {
    struct bytes source = scanner->source;
    char closing[RAW_DELIMITER_LIMIT + 2] = ")";
    size_t size = 1;
    for (int c; (c = byte_at(source, scanner->at + size)) != '('; size++) {
        if (size > RAW_DELIMITER_LIMIT || c <= ' ' || is_one_of(c, ")\\")) {
            return false;
        }
        closing[size] = (char)c;
    }
    size_t body = scanner->at + size + 1;
    closing[size++] = '"';
    const char *found = memmem(source.data + body, source.size - body, closing, size);
    move_to(scanner, found ? (size_t)(found - source.data) + size : source.size);
    return true;
}

static void scan_number(struct scanner *scanner) {
    for (;;) {
        int c = peek(scanner, 0);
        int next = peek(scanner, 1);
        if ((is_one_of(c, "eEpP") && is_one_of(next, "+-")) ||
            (c == '\'' && is_word_character(next))) {
            take(scanner, 2);
        } else if (is_word_character(c) || c == '.') {
            take(scanner, 1);
        } else {
            return;
        }
    }
}

/* Takes a literal with its prefix, if one starts here. */
static bool scan_literal(struct scanner *scanner, enum token_kind *kind) {
    int first = peek(scanner, 0);
    int prefix = first == 'u' && peek(scanner, 1) == '8' ? 2 : is_one_of(first, "uUL");
    bool raw = scanner->dialect == LEXER_CXX && peek(scanner, prefix) == 'R';
    int quote = peek(scanner, prefix + raw);
    if (!is_one_of(quote, raw ? "\"" : "\"'")) {
        return false;
    }
    take(scanner, (size_t)prefix + raw);
    if (!raw || !scan_raw_string(scanner)) {
        scan_quoted(scanner, quote, true);
    }
    *kind = quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    return true;
}

/* Longest first. Those of one character are not listed. */
static const struct punctuator {
    const char *spelling, *meaning;
    bool only_cxx;
} punctuators[] = {
    {"%:%:", "##", false}, {"...", NULL, false}, {"<<=", NULL, false}, {">>=", NULL, false},
    {"->*", NULL, true},   {"::", NULL, true},   {".*", NULL, true},   {"->", NULL, false},
    {"++", NULL, false},   {"--", NULL, false},  {"<<", NULL, false},  {">>", NULL, false},
    {"<=", NULL, false},   {">=", NULL, false},  {"==", NULL, false},  {"!=", NULL, false},
    {"&&", NULL, false},   {"||", NULL, false},  {"+=", NULL, false},  {"-=", NULL, false},
    {"*=", NULL, false},   {"/=", NULL, false},  {"%=", NULL, false},  {"&=", NULL, false},
    {"|=", NULL, false},   {"^=", NULL, false},  {"##", NULL, false},  {"<:", "[", false},
    {":>", "]", false},    {"<%", "{", false},   {"%>", "}", false},   {"%:", "#", false},
};

/* Takes a punctuator of several characters and gives its text, or NULL. */
static const char *scan_long_punctuator(struct scanner *scanner) {
    char ahead[LONGEST_PUNCTUATOR + 1] = "";
    for (int i = 0; i < LONGEST_PUNCTUATOR; i++) {
        ahead[i] = (char)peek(scanner, i);
    }
    bool cxx = scanner->dialect == LEXER_CXX;
    if (cxx && text_starts_with(ahead, "<::") && !is_one_of(ahead[3], ":>")) {
        return NULL; /* vector<::Point> holds no digraph */
    }
    for (const struct punctuator *p = punctuators; p < punctuators + COUNT_OF(punctuators); p++) {
        if (ahead[0] == p->spelling[0] && (cxx || !p->only_cxx) &&
            text_starts_with(ahead, p->spelling)) {
            take(scanner, strlen(p->spelling));
            return p->meaning ? p->meaning : p->spelling;
        }
    }
    return NULL;
}

static void scan_token(struct scanner *scanner, bool wants_header, struct token *token) {
    int c = peek(scanner, 0);
    if (wants_header && is_one_of(c, "<\"")) {
        token->kind = TOKEN_HEADER;
        scan_quoted(scanner, c == '<' ? '>' : '"', false);
    } else if (is_digit(c) || (c == '.' && is_digit(peek(scanner, 1)))) {
        token->kind = TOKEN_NUMBER;
        scan_number(scanner);
    } else if (scan_literal(scanner, &token->kind)) {
        return;
    } else if (is_word_character(c)) {
        token->kind = TOKEN_WORD;
        while (is_word_character(peek(scanner, 0))) {
            take(scanner, 1);
        }
    } else {
        token->kind = is_one_of(c, "[](){}.&*+-~!/%<>^|?:;=,#") ? TOKEN_PUNCTUATOR : TOKEN_OTHER;
        token->text = scan_long_punctuator(scanner);
        take(scanner, token->text ? 0 : 1);
    }
}

static const char *spelling(struct arena *arena, struct bytes source, const struct token *token) {
    struct bytes written = {source.data + token->offset, token->size};
    char *text = arena_alloc(arena, written.size + 1);
    size_t size = 0;
    for (size_t at = 0; at < written.size; at = skip_splices(written, at + 1)) {
        text[size++] = written.data[at];
    }
    return text;
}

static bool follows_include(const token_list *tokens) {
    static const char *const directives[] = {"include", "include_next", "import"};
    if (tokens->count < 2) {
        return false;
    }
    const struct token *last = VEC_LAST(tokens);
    return last->in_directive && !last->starts_line && last[-1].starts_line &&
           text_index(directives, COUNT_OF(directives), last->text) >= 0;
}

static int count_line_ends(struct bytes source, size_t from, size_t to) {
    int count = 0;
    for (size_t at = from; at < to; at++) {
        count +=
            source.data[at] == '\n' || (source.data[at] == '\r' && byte_at(source, at + 1) != '\n');
    }
    return count;
}

token_list lexer_read(struct arena *arena, struct bytes source, enum lexer_dialect dialect) {
    struct scanner scanner = {.source = source, .dialect = dialect};
    move_to(&scanner, source.size >= 3 && memcmp(source.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    token_list tokens = {0};
    struct token previous = {.line = 1};
    for (;;) {
        struct token token = {.starts_line = tokens.count == 0};
        skip_space(&scanner, &token);
        if (peek(&scanner, 0) == END) {
            return tokens;
        }
        token.offset = scanner.at;
        token.line = previous.line + count_line_ends(source, previous.offset, token.offset);
        scan_token(&scanner, !token.starts_line && follows_include(&tokens), &token);
        token.size = scanner.end - token.offset;
        if (!token.text) {
            token.text = spelling(arena, source, &token);
        }
        token.in_directive =
            token.starts_line ? text_equal(token.text, "#") : previous.in_directive;
        VEC_PUSH(arena, &tokens, token);
        previous = token;
    }
}
