#include "intake/locate/linkage.h"

#include "base/encoding.h"
#include "lexer/lexer.h"

#include <stdio.h>
#include <string.h>

enum {
    WINDOW_BYTES = 128 * 1024, /* tokens take far more memory than their text */
    MAX_TRACKED_IFS = 64,
    MAX_NAME_BYTES = 128,
};

/* The top-level declaration being read. */
struct declaration {
    char name[MAX_NAME_BYTES]; /* the last one before any bracket */
    size_t words;
    bool qualified; /* "::" came last */
    bool function, local, assigned, aggregate, transparent;
};

struct scan {
    struct arena *arena;
    struct linkage linkage;
    struct arena *window; /* of the tokens being read */
    string_list window_defines;
    struct declaration declaration;
    size_t braces, brackets;
    size_t ifs, dead_from; /* `dead_from` is the depth of an "#if 0" being skipped, or 0 */
    size_t braces_at_if[MAX_TRACKED_IFS];
};

static void scan_include(struct scan *scan, const struct token *operand) {
    if (operand->kind != TOKEN_HEADER || strlen(operand->text) < 3) {
        scan->linkage.computed_include = true;
        return;
    }
    string_list *list = *operand->text == '"' ? &scan->linkage.quoted : &scan->linkage.angled;
    VEC_PUSH(scan->arena, list,
             arena_copy(scan->arena, operand->text + 1, strlen(operand->text) - 2));
}

static void scan_directive(struct scan *scan, const char *name, const struct token *operand) {
    if (text_starts_with(name, "if")) {
        scan->braces_at_if[scan->ifs++ % MAX_TRACKED_IFS] = scan->braces;
        if (!scan->dead_from && text_equal(name, "if") && operand &&
            text_equal(operand->text, "0")) {
            scan->dead_from = scan->ifs;
        }
    } else if (scan->ifs > 0 && (text_starts_with(name, "el") || text_equal(name, "endif"))) {
        scan->dead_from = scan->dead_from == scan->ifs ? 0 : scan->dead_from;
        if (text_equal(name, "endif")) {
            scan->ifs--;
        } else { /* both branches may open the same function */
            scan->braces = scan->braces_at_if[(scan->ifs - 1) % MAX_TRACKED_IFS];
        }
    } else if (!scan->dead_from && operand && text_equal(name, "include")) {
        scan_include(scan, operand);
    }
}

static void define(struct scan *scan) {
    const struct declaration *declaration = &scan->declaration;
    if (declaration->function && text_equal(declaration->name, "main")) {
        enum main_function main = scan->ifs > 0 ? MAIN_CONDITIONAL : MAIN_DEFINED;
        scan->linkage.main = main > scan->linkage.main ? main : scan->linkage.main;
    } else if (*declaration->name && !declaration->local) {
        VEC_PUSH(scan->window, &scan->window_defines,
                 arena_strdup(scan->window, declaration->name));
    }
}

static void scan_word(struct scan *scan, const char *word) {
    static const char *const local[] = {"static", "typedef", "using", "template", "inline"};
    static const char *const aggregates[] = {"struct", "class", "union", "enum"};
    struct declaration *declaration = &scan->declaration;
    if (text_index(local, COUNT_OF(local), word) >= 0 || text_equal(word, "extern")) {
        declaration->local = true;
    } else if (text_index(aggregates, COUNT_OF(aggregates), word) >= 0) {
        declaration->aggregate = true;
    } else if (text_equal(word, "namespace")) {
        declaration->transparent = true;
    } else if (text_equal(word, "main") && !declaration->qualified && !declaration->assigned) {
        /* Even after a macro call that has no ';'. */
        *declaration = (struct declaration){.name = "main", .words = 2};
    } else if (!declaration->function && !declaration->assigned) {
        bool member = declaration->qualified && !strstr(declaration->name, "::");
        size_t kept = member ? strlen(declaration->name) : 0;
        snprintf(declaration->name + kept, MAX_NAME_BYTES - kept, "%s%s", kept ? "::" : "", word);
        declaration->words++;
    }
}

static void open_top_brace(struct scan *scan) {
    struct declaration *declaration = &scan->declaration;
    if (declaration->function && !declaration->assigned) {
        define(scan);
    }
    /* What a namespace or `extern "C"` holds is at the top level too. */
    bool linkage = declaration->local && !declaration->aggregate && declaration->words == 0;
    scan->braces += !declaration->transparent && !linkage;
    bool goes_on = declaration->aggregate && !declaration->function;
    *declaration = (struct declaration){.local = goes_on && declaration->local};
}

static void scan_top_punctuator(struct scan *scan, char mark) {
    struct declaration *declaration = &scan->declaration;
    bool variable = !declaration->function && !declaration->assigned &&
                    declaration->words >= (declaration->aggregate ? 2U : 1U);
    if (variable && (mark == '=' || mark == ';')) {
        define(scan);
    }
    declaration->function |= mark == '(' && !declaration->assigned;
    declaration->assigned |= mark == '=' && !declaration->function;
    if (mark == '{') {
        open_top_brace(scan);
    } else if (mark == ';' || mark == '}') {
        *declaration = (struct declaration){0};
    }
}

static void scan_code(struct scan *scan, const struct token *token) {
    char mark = '\0';
    if (token->kind == TOKEN_PUNCTUATOR && !token->text[1]) {
        mark = *token->text;
    }
    if (scan->braces > 0) {
        scan->braces += mark == '{';
        scan->braces -= mark == '}';
        return;
    }
    if (scan->brackets == 0 && token->kind == TOKEN_WORD) {
        scan_word(scan, token->text);
    } else if (scan->brackets == 0) {
        scan_top_punctuator(scan, mark);
    }
    scan->brackets += mark == '(' || mark == '[';
    scan->brackets -= scan->brackets > 0 && (mark == ')' || mark == ']');
    scan->declaration.qualified = text_equal(token->text, "::");
}

static void keep_distinct(struct arena *arena, string_list *names, string_list *kept) {
    strings_sort(names);
    VEC_EACH (name, names) {
        if (name == names->items || !text_equal(name[-1], *name)) {
            VEC_PUSH(arena, kept, arena_strdup(arena, *name));
        }
    }
    *names = (string_list){0};
}

static void scan_tokens(struct scan *scan, const struct token *tokens, size_t count) {
    string_list words = {0};
    for (size_t i = 0; i < count; i++) {
        const struct token *token = &tokens[i];
        if (token->in_directive && token->starts_line && i + 1 < count && !token[1].starts_line) {
            bool has_operand = i + 2 < count && !token[2].starts_line;
            scan_directive(scan, token[1].text, has_operand ? &token[2] : NULL);
        } else if (!token->in_directive && !scan->dead_from) {
            scan_code(scan, token);
        }
        if (token->kind == TOKEN_WORD && !scan->dead_from) {
            VEC_PUSH(scan->window, &words, token->text);
        }
    }
    keep_distinct(scan->arena, &words, &scan->linkage.words);
    keep_distinct(scan->arena, &scan->window_defines, &scan->linkage.defines);
}

/* How many of a window's tokens cannot have been cut short by its end. */
static size_t whole_tokens(const token_list *tokens) {
    for (size_t i = tokens->count; i-- > 1;) {
        if (tokens->items[i].starts_line) {
            return i;
        }
    }
    return tokens->count > 0 ? tokens->count - 1 : 0;
}

struct linkage linkage_read(struct arena *arena, struct bytes source) {
    SCOPED_ARENA(narrowed);
    struct scan scan = {.arena = arena};
    source = encoding_narrow(narrowed, source);
    for (size_t window = WINDOW_BYTES; source.size > 0;) {
        SCOPED_ARENA(scratch);
        bool last = source.size <= window;
        token_list tokens = lexer_read(
            scratch, (struct bytes){source.data, last ? source.size : window}, LEXER_CXX);
        size_t count = last ? tokens.count : whole_tokens(&tokens);
        size_t done = last ? source.size : count > 0 ? tokens.items[count].offset : 0;
        scan.window = scratch;
        scan_tokens(&scan, tokens.items, count);
        source = (struct bytes){source.data + done, source.size - done};
        window = done > 0 ? WINDOW_BYTES : window * 2;
    }
    strings_sort(&scan.linkage.defines);
    strings_sort(&scan.linkage.words);
    return scan.linkage;
}

bool linkage_is_cxx(const struct linkage *linkage) {
    VEC_EACH (header, &linkage->angled) {
        if (!strchr(*header, '.') || strstr(*header, "++")) {
            return true;
        }
    }
    return false;
}

bool linkages_clash(const struct linkage *a, const struct linkage *b) {
    bool a_is_shorter = a->defines.count < b->defines.count;
    VEC_EACH (name, a_is_shorter ? &a->defines : &b->defines) {
        if (strings_sorted_contain(a_is_shorter ? &b->defines : &a->defines, *name)) {
            return true;
        }
    }
    return false;
}

bool linkage_needs(const struct linkage *user, const struct linkage *provider) {
    VEC_EACH (name, &provider->defines) {
        const char *scope_end = strrchr(*name, ':');
        if (strings_sorted_contain(&user->words, scope_end ? scope_end + 1 : *name) &&
            !strings_sorted_contain(&user->defines, *name)) {
            return true;
        }
    }
    return false;
}
