/* forbidden-calls and forbidden-types. A name in compiled code that the program does not declare
 * can only be the library's. Where the program declares it too, the compiler's facts decide. */
#include "rules/checks.h"
#include "rules/evidence.h"
#include "rules/standard.h"

#include <fnmatch.h>
#include <string.h>

enum {
    QUALIFIER_LIMIT = 16 /* tokens before a name */
};

enum owner {
    OWNER_PROGRAM,
    OWNER_LIBRARY,
    OWNER_EITHER
};

static bool is_pattern(const char *name) {
    return strpbrk(name, "*?[") != NULL;
}

/* Whether the token has the name. A pattern takes no keyword, nor a name that is reserved for the
 * compiler unless it starts as one. */
static bool has_name(const struct evidence *evidence, const struct code_token *token,
                     const char *name) {
    if (!is_pattern(name)) {
        return text_equal(token->text, name);
    }
    return token->kind == TOKEN_WORD && fnmatch(name, token->text, 0) == 0 &&
           !lexer_is_keyword(token->text, evidence->input->dialect) &&
           (*name == '_' || !text_starts_with(token->text, "__"));
}

/* Whose name the token is, going by what is written around it. */
static enum owner owner_of(const struct evidence *evidence, size_t index) {
    const code_token_list *tokens = &evidence->code.tokens;
    size_t first = index;
    while (code_is(tokens, first - 1, "::") && first >= 2 && index - first < QUALIFIER_LIMIT &&
           tokens->items[first - 2].kind == TOKEN_WORD &&
           !lexer_is_keyword(code_text(tokens, first - 2), LEXER_CXX)) {
        first -= 2;
    }
    bool is_using_declaration =
        code_is(tokens, first - 1, "using") && code_is(tokens, index + 1, ";");
    if (!code_is_students(&tokens->items[index]) || evidence->outline.declares[index] ||
        is_using_declaration) {
        return OWNER_PROGRAM;
    }
    if (first < index && code_is(tokens, first, "std")) {
        return OWNER_LIBRARY;
    }
    return name_map_get(&evidence->outline.declared, code_text(tokens, index)) ? OWNER_EITHER
                                                                               : OWNER_LIBRARY;
}

static bool is_linked(const struct facts *facts, const char *name) {
    VEC_EACH (symbol, &facts->symbols) {
        if (standard_symbol_is(*symbol, name)) {
            return true;
        }
    }
    return false;
}

static void report_call(struct inquiry *inquiry, struct place place, const char *name) {
    inquiry_breach(inquiry, place, "uses the library's %s, which is not allowed", name);
}

/* The library calls itself, and so do its templates:
 * only a call from the student's lines counts. */
static void find_calls_in_graph(struct inquiry *inquiry, const char *name) {
    const struct call_graph *graph = inquiry_graph(inquiry);
    for (size_t i = 0; graph && i < graph->nodes.count; i++) {
        VEC_EACH (call, &graph->nodes.items[i]->calls) {
            if (inquiry_is_students(inquiry, call->place) && !call->callee->place.file &&
                standard_symbol_is(call->callee->symbol, name)) {
                report_call(inquiry, call->place, name);
            }
        }
    }
}

/* A library function that one of the rule's names stands for. */
struct function {
    const char *name; /* with the rule's qualifier */
    bool linked;
    bool ambiguous; /* only the call graph can tell whether the student calls it */
};

struct call_search {
    struct inquiry *inquiry;
    const char *qualifier; /* "std::", "list::" or "" */
    struct name_map by_word;
    VEC(struct function *) functions;
};

static struct function *function_named(struct call_search *search, const char *word) {
    struct arena *arena = search->inquiry->arena;
    struct function *function = (struct function *)name_map_get(&search->by_word, word);
    if (!function) {
        function = ARENA_NEW(arena, struct function, 1);
        function->name = arena_format(arena, "%s%s", search->qualifier, word);
        function->linked = is_linked(search->inquiry->evidence->facts, function->name);
        name_map_set(arena, &search->by_word, word, function);
        VEC_PUSH(arena, &search->functions, function);
    }
    return function;
}

/* What "str*" or "*" matches in C++ but is a class or a stream, such as string(3, 'x') or cout. */
static bool is_library_object(const struct evidence *evidence, const char *word) {
    return text_lists("stdin stdout stderr", word) ||
           (evidence->input->dialect == LEXER_CXX &&
            (text_lists("cin cout cerr clog endl", word) || text_ends_with(word, "stream") ||
             standard_is_header(word, LEXER_CXX)));
}

static void find_calls(struct inquiry *inquiry, const char *name) {
    const struct evidence *evidence = inquiry->evidence;
    const code_token_list *tokens = &evidence->code.tokens;
    const char *word = standard_unqualified(name);
    const char *qualifier = arena_copy(inquiry->arena, name, (size_t)(word - name));
    struct call_search search = {.inquiry = inquiry,
                                 .qualifier = is_pattern(qualifier) ? "" : qualifier};
    bool of_class = *text_replace(inquiry->arena, search.qualifier, "std::", "") != '\0';
    bool may_be_method = evidence->input->dialect == LEXER_CXX &&
                         (of_class || is_pattern(qualifier) || (word == name && !is_pattern(word)));
    for (size_t i = 0; i < tokens->count; i++) {
        const struct code_token *token = &tokens->items[i];
        if (!has_name(evidence, token, word) ||
            (is_pattern(word) && is_library_object(evidence, token->text))) {
            continue;
        }
        bool called = code_is(tokens, i + 1, "(");
        enum owner owner = owner_of(evidence, i);
        if (owner == OWNER_PROGRAM ||
            (code_is(tokens, i - 1, ". ->") && !(may_be_method && called))) {
            continue;
        }
        struct function *function = function_named(&search, token->text);
        /* The compiler replaces some calls, such as abs(x), so a call needs no symbol. */
        if (owner == OWNER_LIBRARY && !of_class && (called || function->linked)) {
            report_call(inquiry, token->place, function->name);
        } else {
            function->ambiguous |= function->linked;
        }
    }
    VEC_EACH (function, &search.functions) {
        if ((*function)->ambiguous) {
            find_calls_in_graph(inquiry, (*function)->name);
        }
    }
}

void check_forbidden_calls(struct inquiry *inquiry) {
    string_list names = standard_expand_groups(inquiry->arena, &inquiry->rule->names);
    VEC_EACH (name, &names) {
        find_calls(inquiry, *name);
    }
}

static void report_type(struct inquiry *inquiry, struct place place, const char *name) {
    inquiry_breach(inquiry, place, "uses the library's type %s, which is not allowed", name);
}

static void find_type_in_tokens(struct inquiry *inquiry, const char *name) {
    const code_token_list *tokens = &inquiry->evidence->code.tokens;
    for (size_t i = 0; i + 1 < tokens->count; i++) {
        if (!has_name(inquiry->evidence, &tokens->items[i], name) ||
            code_is(tokens, i - 1, ". ->")) {
            continue;
        }
        bool as_type = code_is(tokens, i + 1, "< * & ::") || code_is(tokens, i - 2, "std") ||
                       tokens->items[i + 1].kind == TOKEN_WORD;
        if (as_type && !code_is(tokens, i, "std") &&
            owner_of(inquiry->evidence, i) == OWNER_LIBRARY) {
            report_type(inquiry, tokens->items[i].place, tokens->items[i].text);
        }
    }
}

/* A variable called `list` hides the type from the tokens, but not from the facts. A type that the
 * student never names came from the instructor's code. */
static void find_type_in_facts(struct inquiry *inquiry, const char *name) {
    const struct evidence *evidence = inquiry->evidence;
    struct name_map hidden = {0};
    VEC_EACH (token, &evidence->code.tokens) {
        if (code_is_students(token) && has_name(evidence, token, name) &&
            name_map_get(&evidence->outline.declared, token->text)) {
            name_map_set(inquiry->arena, &hidden, token->text, token);
        }
    }
    VEC_EACH (variable, &evidence->facts->variables) {
        const char *core = VEC_LAST(&variable->type.spellings)->name;
        core = text_equal(core, "basic_string") ? "string" : core;
        if (variable->type.kind == TYPE_LIBRARY_CLASS && name_map_get(&hidden, core) &&
            inquiry_is_students(inquiry, variable->place)) {
            report_type(inquiry, variable->place, core);
        }
    }
}

void check_forbidden_types(struct inquiry *inquiry) {
    string_list names = standard_expand_groups(inquiry->arena, &inquiry->rule->names);
    VEC_EACH (name, &names) {
        find_type_in_tokens(inquiry, standard_unqualified(*name));
        find_type_in_facts(inquiry, standard_unqualified(*name));
    }
}
