#include "similarity/dead_code.h"

/* A symbol, or past the end a blank one, so that patterns need no bounds checks. */
static struct symbol peek(const symbol_list *symbols, size_t at) {
    return at < symbols->count ? symbols->items[at] : (struct symbol){0};
}

static bool spelt(const symbol_list *symbols, size_t at, const char *text) {
    return peek(symbols, at).spelling == symbol_spelling(text);
}

static void drop(symbol_list *symbols, size_t from, size_t to) {
    for (size_t i = from; i < to && i < symbols->count; i++) {
        symbols->items[i].dropped = true;
    }
}

static bool starts_statement(const symbol_list *symbols, size_t at) {
    if (at == 0 || symbols->items[at].starts_unit) {
        return true;
    }
    char before = symbols->items[at - 1].mark;
    return before == ';' || before == '{' || before == '}';
}

/* Just past the block or simple statement that starts at `at`. */
static size_t statement_end(const symbol_list *symbols, size_t at) {
    for (long depth = 0; at < symbols->count; at++) {
        char mark = symbols->items[at].mark;
        depth += (mark == '{' || mark == '(') - (mark == '}' || mark == ')');
        if (depth <= 0 && (mark == ';' || mark == '}')) {
            return at + 1;
        }
    }
    return at;
}

/* Each of these gives the end of the dead code that starts at `at`, or `at`. */
static size_t unreachable_end(const symbol_list *symbols, size_t at) {
    bool guard = (spelt(symbols, at, "if") || spelt(symbols, at, "while")) &&
                 peek(symbols, at + 1).mark == '(' && peek(symbols, at + 3).mark == ')' &&
                 (spelt(symbols, at + 2, "0") || spelt(symbols, at + 2, "false"));
    return guard ? statement_end(symbols, at + 4) : at;
}

static size_t prototype_end(const symbol_list *symbols, size_t at) {
    for (size_t i = at; i < symbols->count && (i == at || !symbols->items[i].starts_unit); i++) {
        char mark = symbols->items[i].mark;
        if (mark == '{' || mark == '=') {
            break;
        }
        if (mark == ')' && peek(symbols, i + 1).mark == ';') {
            return i + 2;
        }
    }
    return at;
}

void dead_code_drop_inert(symbol_list *symbols) {
    long parentheses = 0;
    for (size_t at = 0; at < symbols->count;) {
        const struct symbol *symbol = &symbols->items[at];
        size_t end = symbol->starts_unit ? prototype_end(symbols, at) : at;
        parentheses = symbol->starts_unit ? 0 : parentheses;
        if (end == at && parentheses == 0 && starts_statement(symbols, at)) {
            end = symbol->mark == ';' ? at + 1 : unreachable_end(symbols, at);
        }
        drop(symbols, at, end);
        parentheses += end > at ? 0 : (symbol->mark == '(') - (symbol->mark == ')');
        at = end > at ? end : at + 1;
    }
}

/* One appearance of a name. If it lies in a statement that does nothing but declare or set that
 * name, `from` and `to` bound the statement. */
struct use {
    uint32_t name;
    size_t from, to;
};
typedef VEC(struct use) use_list;

static bool is_setter(const symbol_list *symbols, size_t at) {
    static const char *const setters[] = {
        ";", "=", "++", "--", "+=", "-=", "*=", "/=", "^=", "|=", "&="};
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        if (spelt(symbols, at, setters[i])) {
            return true;
        }
    }
    return false;
}

/* Where the variable is in `[type] [*] x ...` or `(void) x ...`. */
static size_t skip_type(const symbol_list *symbols, size_t at) {
    if (peek(symbols, at).mark == '(' && spelt(symbols, at + 1, "void")) {
        return at + 3;
    }
    if (peek(symbols, at).kind != SYMBOL_TYPE) {
        return at;
    }
    return peek(symbols, at + 1).mark == '*' ? at + 2 : at + 1;
}

/* The statement at `at` as a use, if it sets one variable and calls nothing; else a zeroed one. */
static struct use read_store(const symbol_list *symbols, size_t at) {
    size_t target = skip_type(symbols, at);
    if (peek(symbols, target).kind != SYMBOL_NAME || !is_setter(symbols, target + 1)) {
        return (struct use){0};
    }
    for (size_t i = target + 1; i < symbols->count && !symbols->items[i].starts_unit; i++) {
        char mark = symbols->items[i].mark;
        if (mark == ';') {
            return (struct use){symbols->items[target].spelling, at, i + 1};
        }
        if (mark == ',' || mark == '{' || mark == '}' ||
            (mark == '(' && !symbols->items[i - 1].mark)) {
            break;
        }
    }
    return (struct use){0};
}

static use_list list_uses(struct arena *arena, const symbol_list *symbols) {
    use_list uses = {0};
    struct use store = {0};
    for (size_t at = 0; at < symbols->count; at++) {
        const struct symbol *symbol = &symbols->items[at];
        if (starts_statement(symbols, at)) {
            store = read_store(symbols, at);
        }
        if (symbol->kind == SYMBOL_NAME && !symbol->dropped) {
            bool stored = at < store.to && symbol->spelling == store.name;
            VEC_PUSH(arena, &uses, stored ? store : (struct use){.name = symbol->spelling});
        }
    }
    return uses;
}

/* By name, with a name's reads before its stores. */
static int compare_uses(const void *first, const void *second) {
    const struct use *a = first;
    const struct use *b = second;
    return a->name != b->name ? ORDER(a->name, b->name) : ORDER(a->to, b->to);
}

void dead_code_drop_unread(symbol_list *symbols) {
    SCOPED_ARENA(arena);
    use_list uses = list_uses(arena, symbols);
    VEC_SORT(&uses, compare_uses);
    const struct use *first = uses.items;
    VEC_EACH (use, &uses) {
        first = use->name == first->name ? first : use;
        if (first->to > 0 && (use == first || use->to != use[-1].to)) {
            drop(symbols, use->from, use->to);
        }
    }
}
