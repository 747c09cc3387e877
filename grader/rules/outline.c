#include "rules/outline.h"

enum {
    LOOK_LIMIT = 64 /* tokens in a specifier or a return type; bounds the work on odd source */
};

/* The body of a class or a namespace. */
struct scope {
    const char *name;
    size_t end;
};

struct scan {
    struct arena *arena;
    const code_token_list *tokens;
    enum lexer_dialect dialect;
    size_t *closers; /* for each opening bracket, the index of its partner; otherwise its own */
    VEC(struct scope) scopes; /* that have begun, the innermost last */
    struct name_map variables;
    struct outline outline;
};

/* The kinds of bracket are matched apart, so that a missing one upsets only its own kind. */
static void match_brackets(struct scan *scan, const char *opening, const char *closing) {
    VEC(size_t) open = {0};
    for (size_t i = 0; i < scan->tokens->count; i++) {
        if (code_is(scan->tokens, i, opening)) {
            VEC_PUSH(scan->arena, &open, i);
        } else if (open.count > 0 && code_is(scan->tokens, i, closing)) {
            scan->closers[open.items[--open.count]] = i;
        }
    }
}

/* The index after a token, or after all that it encloses. */
static size_t skip(const struct scan *scan, size_t index) {
    return 1 + (index < scan->tokens->count ? scan->closers[index] : index);
}

static bool is_word(const struct scan *scan, size_t index) {
    return index < scan->tokens->count && scan->tokens->items[index].kind == TOKEN_WORD;
}

static bool is_name(const struct scan *scan, size_t index) {
    return is_word(scan, index) && !lexer_is_keyword(code_text(scan->tokens, index), scan->dialect);
}

static void note(struct scan *scan, struct name_map *table, size_t index) {
    const struct code_token *token = &scan->tokens->items[index];
    name_map_set(scan->arena, table, token->text, token);
}

static void note_declaration(struct scan *scan, struct name_map *definitions, size_t index) {
    scan->outline.declares[index] = true;
    note(scan, &scan->outline.declared, index);
    if (definitions && !scan->tokens->items[index].supplied) {
        note(scan, definitions, index);
    }
}

/* From the name of a class or a namespace. */
static void enter_scope(struct scan *scan, size_t name) {
    size_t open = name + 1;
    while (open < name + LOOK_LIMIT && !code_is(scan->tokens, open, "{ ;")) {
        open++;
    }
    VEC_PUSH(scan->arena, &scan->scopes,
             (struct scope){code_text(scan->tokens, name), skip(scan, open)});
}

/* The class or namespace of the function whose name starts at `first`, or "". */
static const char *find_owner(struct scan *scan, size_t first) {
    const code_token_list *tokens = scan->tokens;
    if (code_is(tokens, first - 1, "::")) {
        size_t at = first - 2;
        if (code_is(tokens, at, ">")) {
            while (first - at < LOOK_LIMIT && !code_is(tokens, at + 1, "<")) {
                at--;
            }
        }
        return code_text(tokens, at);
    }
    while (scan->scopes.count > 0 && VEC_LAST(&scan->scopes)->end <= first) {
        scan->scopes.count--;
    }
    return scan->scopes.count > 0 ? VEC_LAST(&scan->scopes)->name : "";
}

/* Its name is the tokens from `first` up to `open`. */
static void note_function(struct scan *scan, size_t first, size_t open) {
    const struct code_token *token = &scan->tokens->items[first];
    struct buffer name = {.arena = scan->arena};
    for (size_t at = first; at < open; at++) {
        buffer_add_text(&name, code_text(scan->tokens, at));
    }
    if (!token->supplied) {
        name_map_set(scan->arena, &scan->outline.functions, buffer_text(&name), token);
        name_map_set(
            scan->arena, &scan->outline.functions,
            arena_format(scan->arena, "%s::%s", find_owner(scan, first), buffer_text(&name)),
            token);
    }
}

/* (...) {, with any of const, noexcept, override, try or -> TYPE before the brace. */
static bool has_body(const struct scan *scan, size_t open, bool is_constructor) {
    const code_token_list *tokens = scan->tokens;
    size_t at = skip(scan, open);
    while (code_is(tokens, at, "const noexcept override final try")) {
        at = code_is(tokens, at + 1, "(") ? skip(scan, at + 1) : at + 1;
    }
    if (code_is(tokens, at, "->")) {
        for (int i = 0; i < LOOK_LIMIT && !code_is(tokens, at, "{ ; )"); i++) {
            at = skip(scan, at);
        }
    }
    return code_is(tokens, at, is_constructor ? "{ :" : "{") ||
           (code_is(tokens, at, "=") && code_is(tokens, at + 1, "default"));
}

static bool defines_function(struct scan *scan, size_t index) {
    const code_token_list *tokens = scan->tokens;
    bool initialises_member = code_is(tokens, index - 1, ", :") &&
                              !code_is(tokens, index - 2, "public private protected");
    return code_is(tokens, index + 1, "(") && !initialises_member &&
           !code_is(tokens, index - 1, "( . -> = ! && || new ?") &&
           has_body(scan, index + 1, text_equal(find_owner(scan, index), code_text(tokens, index)));
}

/* From `operator`. */
static void read_operator(struct scan *scan, size_t index) {
    size_t open = index + 2;
    while (open < index + LOOK_LIMIT && !code_is(scan->tokens, open, "( ;")) {
        open++;
    }
    if (code_is(scan->tokens, open, "(") && has_body(scan, open, false)) {
        note_function(scan, index, open);
    }
}

/* Whether a type comes just before: `int NAME`, `Node *NAME` or `(*NAME)`, but not `a * NAME`. */
static bool follows_type(const struct scan *scan, size_t index) {
    size_t at = index - 1;
    for (int i = 0; i < LOOK_LIMIT && code_is(scan->tokens, at, "* & &&"); i++) {
        at--;
    }
    if (code_is(scan->tokens, at, "(")) {
        return code_is(scan->tokens, index - 1, "*") && code_is(scan->tokens, index + 1, ")");
    }
    if (code_is(scan->tokens, at,
                "return else do case throw new delete sizeof and or not xor "
                "using public private protected")) {
        return false;
    }
    return is_word(scan, at) &&
           (at == index - 1 || !name_map_get(&scan->variables, code_text(scan->tokens, at)));
}

/* Whether the name is a type that is being used: `const NAME x`, `static NAME<int> x`. */
static bool is_used_as_type(const struct scan *scan, size_t index) {
    return code_is(scan->tokens, index - 1,
                   "const static inline extern typedef constexpr mutable virtual friend volatile "
                   "typename") &&
           (code_is(scan->tokens, index + 1, "< * & ::") || is_word(scan, index + 1));
}

/* From `class`, `struct` or `union`. */
static void read_class(struct scan *scan, size_t index) {
    const code_token_list *tokens = scan->tokens;
    size_t at = index + 1;
    if (code_is(tokens, at, "__attribute__ alignas")) {
        at = skip(scan, at + 1);
    }
    while (code_is(tokens, at + 1, "::") && is_name(scan, at)) {
        at += 2;
    }
    size_t after = at + 1 + code_is(tokens, at + 1, "final");
    if (is_name(scan, at) && code_is(tokens, after, "{ :") && !code_is(tokens, index - 1, "enum")) {
        note_declaration(scan, &scan->outline.classes, at);
        enter_scope(scan, at);
    }
}

/* From `typedef`. A declarator's name is the last before ',' ';' or '[', or is in `(*NAME)`. */
static void read_typedef(struct scan *scan, size_t index) {
    const code_token_list *tokens = scan->tokens;
    int angles = 0;
    size_t at = index + 1;
    for (int i = 0; i < LOOK_LIMIT && !code_is(tokens, at, ";"); i++, at = skip(scan, at)) {
        angles +=
            code_is(tokens, at, "<") - code_is(tokens, at, ">") - 2 * code_is(tokens, at, ">>");
        if (code_is(tokens, at, "(") && code_is(tokens, at + 1, "*") && is_name(scan, at + 2)) {
            note_declaration(scan, &scan->outline.classes, at + 2);
        } else if (angles == 0 && is_name(scan, at) && code_is(tokens, at + 1, ", ; [")) {
            note_declaration(scan, &scan->outline.classes, at);
        }
    }
}

/* From `enum`. */
static void read_enumerators(struct scan *scan, size_t index) {
    size_t open = index + 1;
    while (open < index + LOOK_LIMIT && !code_is(scan->tokens, open, "{ ; ( ) =")) {
        open++;
    }
    size_t end = code_is(scan->tokens, open, "{") ? skip(scan, open) : open;
    for (size_t at = open + 1; at < end && !code_is(scan->tokens, at, "enum"); at++) {
        if (code_is(scan->tokens, at - 1, "{ ,") && is_name(scan, at)) {
            note_declaration(scan, NULL, at);
        }
    }
}

/* From `virtual`. */
static void read_virtual(struct scan *scan, size_t index) {
    for (size_t at = index + 1; at < index + LOOK_LIMIT && !code_is(scan->tokens, at, "{ ;");
         at++) {
        if (is_word(scan, at) && code_is(scan->tokens, at + 1, "(")) {
            note(scan, &scan->outline.pointed, at);
            return;
        }
    }
}

static void read_word(struct scan *scan, size_t index) {
    const code_token_list *tokens = scan->tokens;
    if (!is_name(scan, index)) {
        if (code_is(tokens, index, "class struct union")) {
            read_class(scan, index);
        } else if (code_is(tokens, index, "typedef")) {
            read_typedef(scan, index);
        } else if (code_is(tokens, index, "enum")) {
            read_enumerators(scan, index);
        } else if (code_is(tokens, index, "virtual")) {
            read_virtual(scan, index);
        } else if (code_is(tokens, index, "operator")) {
            read_operator(scan, index);
        } else if (code_is(tokens, index, "namespace") && code_is(tokens, index + 2, "{")) {
            enter_scope(scan, index + 1);
        }
    } else if (defines_function(scan, index)) {
        note_declaration(scan, NULL, index);
        note_function(scan, index - code_is(tokens, index - 1, "~"), index + 1);
    } else if (code_is(tokens, index - 1, "using") && code_is(tokens, index + 1, "=")) {
        note_declaration(scan, &scan->outline.classes, index);
    } else if (follows_type(scan, index) && !is_used_as_type(scan, index) &&
               !code_is(tokens, index + 1, "::")) {
        note_declaration(scan, NULL, index);
    } else if (!code_is(tokens, index + 1, "( <")) {
        note(scan, &scan->outline.pointed, index);
    }
}

static void add_facts(struct scan *scan, const struct facts *facts) {
    VEC_EACH (variable, &facts->variables) {
        name_map_set(scan->arena, &scan->variables, variable->name, variable);
        name_map_set(scan->arena, &scan->outline.declared, variable->name, variable);
    }
    VEC_EACH (function, &facts->functions) {
        name_map_set(scan->arena, &scan->outline.declared, function->name, function);
    }
}

struct outline outline_of_code(struct arena *arena, const code_token_list *tokens,
                               const struct facts *facts, enum lexer_dialect dialect) {
    struct scan scan = {
        .arena = arena,
        .tokens = tokens,
        .dialect = dialect,
        .closers = ARENA_NEW(arena, size_t, tokens->count),
        .outline.declares = ARENA_NEW(arena, bool, tokens->count),
    };
    for (size_t i = 0; i < tokens->count; i++) {
        scan.closers[i] = i;
    }
    match_brackets(&scan, "(", ")");
    match_brackets(&scan, "[", "]");
    match_brackets(&scan, "{", "}");
    if (facts) {
        add_facts(&scan, facts);
    }
    for (size_t i = 0; i < tokens->count; i++) {
        if (is_word(&scan, i)) {
            read_word(&scan, i);
        }
    }
    return scan.outline;
}
