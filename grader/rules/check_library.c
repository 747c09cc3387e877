/* forbidden-calls and forbidden-types. A name in compiled code that the program does not declare
 * can only be the library's. Where the program declares it too, the compiler's facts decide. */
#include "rules/checks.h"
#include "rules/standard.h"

#include <string.h>

enum {
    QUALIFIER_LIMIT = 16 /* tokens before a name */
};

enum owner {
    OWNER_PROGRAM,
    OWNER_LIBRARY,
    OWNER_EITHER
};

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

static void find_calls(struct inquiry *inquiry, const char *name) {
    const struct evidence *evidence = inquiry->evidence;
    const code_token_list *tokens = &evidence->code.tokens;
    const char *word = standard_unqualified(name);
    bool of_class = strchr(text_replace(inquiry->arena, name, "std::", ""), ':') != NULL;
    bool may_be_method = evidence->input->dialect == LEXER_CXX && (of_class || word == name);
    bool linked = is_linked(evidence->facts, name);
    bool ambiguous = false;
    for (size_t i = 0; i < tokens->count; i++) {
        if (!text_equal(tokens->items[i].text, word)) {
            continue;
        }
        bool called = code_is(tokens, i + 1, "(");
        enum owner owner = owner_of(evidence, i);
        if (owner == OWNER_PROGRAM ||
            (code_is(tokens, i - 1, ". ->") && !(may_be_method && called))) {
            continue;
        }
        /* The compiler replaces some calls, such as abs(x), so a call needs no symbol. */
        if (owner == OWNER_LIBRARY && !of_class && (called || linked)) {
            report_call(inquiry, tokens->items[i].place, name);
        } else {
            ambiguous |= linked;
        }
    }
    if (ambiguous) {
        find_calls_in_graph(inquiry, name);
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
        if (!text_equal(tokens->items[i].text, name) || code_is(tokens, i - 1, ". ->")) {
            continue;
        }
        bool as_type = code_is(tokens, i + 1, "< * & ::") || code_is(tokens, i - 2, "std") ||
                       tokens->items[i + 1].kind == TOKEN_WORD;
        if (as_type && owner_of(inquiry->evidence, i) == OWNER_LIBRARY) {
            report_type(inquiry, tokens->items[i].place, name);
        }
    }
}

static bool is_library_type(const struct type_fact *type, const char *name) {
    const char *core = VEC_LAST(&type->spellings)->name;
    return type->kind == TYPE_LIBRARY_CLASS &&
           text_equal(core, text_equal(name, "string") ? "basic_string" : name);
}

/* A variable called `list` hides the type from the tokens, but not from the facts. A type that the
 * student never names came from the instructor's code. */
static void find_type_in_facts(struct inquiry *inquiry, const char *name) {
    const struct evidence *evidence = inquiry->evidence;
    bool named = false;
    VEC_EACH (token, &evidence->code.tokens) {
        named |= code_is_students(token) && text_equal(token->text, name);
    }
    if (!named || !name_map_get(&evidence->outline.declared, name)) {
        return;
    }
    VEC_EACH (variable, &evidence->facts->variables) {
        if (inquiry_is_students(inquiry, variable->place) &&
            is_library_type(&variable->type, name)) {
            report_type(inquiry, variable->place, name);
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
