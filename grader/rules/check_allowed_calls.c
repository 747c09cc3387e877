/* allowed-calls. A call counts if the student wrote the function's name and gcc's call graph, which
 * is made without built-ins, has the call. What the compiler or a macro adds has no written name.
 */
#include "rules/checks.h"
#include "rules/evidence.h"
#include "rules/standard.h"

#include <string.h>

/* Functions that glibc's headers replace with macros, so that no call of that name is left. */
static const char as_macros[] = "isalnum isalpha isascii isblank iscntrl isdigit isgraph islower "
                                "isprint ispunct isspace isupper isxdigit setjmp sigsetjmp alloca";
static const char variables[] = "stdin stdout stderr environ optarg optind opterr optopt";

/* The name of the free function that has this symbol, or "" for a method or an operator. */
static const char *free_function(struct arena *arena, const char *symbol) {
    static const char *const renamings[] = {"__isoc99_", "__isoc23_", "__sysv_", "__xpg_"};
    /* A name's length follows its scope. Where a scope has class templates too, a function is told
     * by the E that ends its name. */
    static const struct {
        const char *scope, *after;
    } scopes[] = {{"_Z", ""}, {"_ZSt", ""}, {"_ZNSt3_V2", "I"}, {"_ZNSt7__cxx11", "E"}};
    for (size_t i = 0; i < COUNT_OF(renamings); i++) {
        symbol += text_starts_with(symbol, renamings[i]) ? strlen(renamings[i]) : 0;
    }
    for (size_t i = 0; i < COUNT_OF(scopes); i++) {
        char *name = NULL;
        size_t size = text_starts_with(symbol, scopes[i].scope)
                          ? strtoul(symbol + strlen(scopes[i].scope), &name, 10)
                          : 0;
        if (size > 0 && size <= strlen(name) && text_starts_with(name + size, scopes[i].after)) {
            return arena_copy(arena, name, size);
        }
    }
    return text_starts_with(symbol, "_Z") ? "" : symbol;
}

static void judge_use(struct inquiry *inquiry, const string_list *allowed, struct place place,
                      const char *name) {
    if (!strings_match(allowed, name)) {
        inquiry_breach(inquiry, place, "uses the library's %s, which is not among those allowed",
                       name);
    }
}

/* Whether it is a function that the graph does not show: a macro, or one that is only pointed to.
 */
static bool is_hidden_use(const struct evidence *evidence, const struct name_map *linked,
                          size_t index) {
    const code_token_list *tokens = &evidence->code.tokens;
    const char *word = code_text(tokens, index);
    if (name_map_get(&evidence->outline.declared, word)) {
        return false;
    }
    return code_is(tokens, index + 1, "(")
               ? text_lists(as_macros, word)
               : name_map_get(linked, word) && !text_lists(variables, word) &&
                     !code_is(tokens, index - 1, "struct goto") &&
                     !code_is(tokens, index + 1, ":: < :");
}

/* Judges the uses that only tokens show, and gives the names that the student wrote. */
static struct name_map judge_tokens(struct inquiry *inquiry, const string_list *allowed) {
    const struct evidence *evidence = inquiry->evidence;
    const code_token_list *tokens = &evidence->code.tokens;
    struct name_map linked = {0};
    VEC_EACH (symbol, &evidence->facts->symbols) {
        if (!text_starts_with(*symbol, "_Z")) {
            name_map_set(inquiry->arena, &linked, free_function(inquiry->arena, *symbol), symbol);
        }
    }
    struct name_map written = {0};
    for (size_t i = 0; i < tokens->count; i++) {
        const struct code_token *token = &tokens->items[i];
        if (token->kind == TOKEN_WORD && code_is_students(token) &&
            !code_is(tokens, i - 1, ". ->")) {
            name_map_set(inquiry->arena, &written, token->text, token);
            if (is_hidden_use(evidence, &linked, i)) {
                judge_use(inquiry, allowed, token->place, token->text);
            }
        }
    }
    return written;
}

void check_allowed_calls(struct inquiry *inquiry) {
    string_list allowed = standard_expand_groups(inquiry->arena, &inquiry->rule->names);
    VEC_EACH (name, &allowed) {
        *name = standard_unqualified(*name);
    }
    struct name_map written = judge_tokens(inquiry, &allowed);
    /* The graph has no place for what an object file or a unit test defines. */
    struct name_map own = {0};
    VEC_EACH (symbol, &inquiry->evidence->facts->own_symbols) {
        name_map_set(inquiry->arena, &own, *symbol, symbol);
    }
    const struct call_graph *graph = inquiry_graph(inquiry);
    for (size_t i = 0; graph && i < graph->nodes.count; i++) {
        VEC_EACH (call, &graph->nodes.items[i]->calls) {
            if (call->callee->place.file || name_map_get(&own, call->callee->symbol) ||
                !inquiry_is_students(inquiry, call->place)) {
                continue;
            }
            const char *name = free_function(inquiry->arena, call->callee->symbol);
            if (name_map_get(&written, name)) {
                judge_use(inquiry, &allowed, call->place, name);
            }
        }
    }
}
