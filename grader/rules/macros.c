#include "rules/macros.h"

#include <string.h>

enum {
    ARGUMENT_DEPTH_LIMIT = 100
};

struct macro {
    struct code_token name;
    bool has_parameters, variadic;
    string_list parameters;
    code_token_list body;
    bool expanding; /* its name is plain text until its expansion has been read */
};

typedef VEC(code_token_list) argument_list;

/* A token yet to be read, or the end of a macro's expansion. */
struct pending {
    struct code_token token;
    struct macro *ends;
};
typedef VEC(struct pending) pending_stack;

bool macros_spend(struct macros *macros, size_t cost) {
    macros->budget -= cost < macros->budget ? cost : macros->budget;
    return macros->budget > 0;
}

static size_t cost_of(const code_token_list *tokens) {
    size_t cost = 0;
    VEC_EACH (token, tokens) {
        cost += 1 + strlen(token->text) / CODE_TOKEN_BYTES;
    }
    return cost;
}

/* Gives the index at which the body starts. */
static size_t read_parameters(struct arena *arena, const code_token_list *definition,
                              struct macro *macro) {
    size_t i = 2;
    for (; i < definition->count && !code_is(definition, i, ")"); i++) {
        macro->variadic = code_is(definition, i, "...");
        if (definition->items[i].kind == TOKEN_WORD) {
            VEC_PUSH(arena, &macro->parameters, code_text(definition, i));
        } else if (macro->variadic && code_is(definition, i - 1, "( ,")) {
            VEC_PUSH(arena, &macro->parameters, "__VA_ARGS__");
        }
    }
    return i + 1;
}

void macros_define(struct macros *macros, const code_token_list *definition, bool has_parameters) {
    struct macro *macro = ARENA_NEW(macros->arena, struct macro, 1);
    macro->name = definition->items[0];
    macro->has_parameters = has_parameters;
    size_t start = has_parameters ? read_parameters(macros->arena, definition, macro) : 1;
    for (size_t i = start; i < definition->count; i++) {
        VEC_PUSH(macros->arena, &macro->body, definition->items[i]);
    }
    name_map_set(macros->arena, &macros->by_name, macro->name.text, macro);
}

void macros_undefine(struct macros *macros, const char *name) {
    name_map_set(macros->arena, &macros->by_name, name, NULL);
}

const struct code_token *macros_find(const struct macros *macros, const char *name) {
    const struct macro *macro = name_map_get(&macros->by_name, name);
    return macro ? &macro->name : NULL;
}

static void push_tokens(struct arena *arena, pending_stack *stack, const code_token_list *tokens) {
    for (size_t i = tokens->count; i > 0; i--) {
        VEC_PUSH(arena, stack, (struct pending){.token = tokens->items[i - 1]});
    }
}

/* The next token, which stays on the stack; or NULL. */
static const struct code_token *peek(pending_stack *stack) {
    for (; stack->count > 0 && VEC_LAST(stack)->ends; stack->count--) {
        VEC_LAST(stack)->ends->expanding = false;
    }
    return stack->count > 0 ? &VEC_LAST(stack)->token : NULL;
}

/* Takes from '(' to the matching ')' off the stack. */
static argument_list take_arguments(struct arena *arena, pending_stack *stack,
                                    const struct macro *macro) {
    argument_list arguments = {0};
    VEC_PUSH(arena, &arguments, (code_token_list){0});
    stack->count--;
    int depth = 0;
    for (const struct code_token *token; (token = peek(stack));) {
        stack->count--;
        depth += text_equal(token->text, "(") - text_equal(token->text, ")");
        if (depth < 0) {
            break;
        }
        bool takes_the_rest = macro->variadic && arguments.count == macro->parameters.count;
        if (depth == 0 && text_equal(token->text, ",") && !takes_the_rest) {
            VEC_PUSH(arena, &arguments, (code_token_list){0});
        } else {
            VEC_PUSH(arena, VEC_LAST(&arguments), *token);
        }
    }
    return arguments;
}

/* What the body's token at `index` is replaced with. */
static code_token_list replace(struct arena *arena, struct macros *macros,
                               const struct macro *macro, size_t index,
                               const argument_list *arguments, const struct code_token *use) {
    code_token_list tokens = {0};
    struct code_token token = macro->body.items[index];
    int parameter = text_index(macro->parameters.items, macro->parameters.count, token.text);
    if (parameter < 0 || code_is(&macro->body, index - 1, "#")) {
        token.place = use->place;
        token.supplied |= use->supplied;
        token.doubtful |= use->doubtful;
        token.text = parameter < 0 ? token.text : "\"\"";
        token.kind = parameter < 0 ? token.kind : TOKEN_STRING;
        VEC_PUSH(arena, &tokens, token);
    } else if ((size_t)parameter < arguments->count) {
        if (code_is(&macro->body, index - 1, "##") || code_is(&macro->body, index + 1, "##")) {
            return arguments->items[parameter];
        }
        macros_expand(arena, macros, &arguments->items[parameter], &tokens);
    }
    return tokens;
}

static void paste(struct macros *macros, struct code_token *left, const struct code_token *right) {
    if (macros_spend(macros, strlen(left->text) + strlen(right->text))) {
        left->text = arena_format(macros->arena, "%s%s", left->text, right->text);
    }
}

static code_token_list substitute(struct arena *arena, struct macros *macros,
                                  const struct macro *macro, const argument_list *arguments,
                                  const struct code_token *use) {
    code_token_list result = {0};
    bool has_left = false;
    for (size_t i = 0; i < macro->body.count; i++) {
        if (code_is(&macro->body, i, "# ##")) {
            continue;
        }
        code_token_list tokens = replace(arena, macros, macro, i, arguments, use);
        if (!macros_spend(macros, 1 + cost_of(&tokens) + macro->parameters.count)) {
            break;
        }
        bool pastes = has_left && code_is(&macro->body, i - 1, "##") &&
                      !code_is(&result, result.count - 1, ",");
        VEC_EACH (token, &tokens) {
            if (pastes && token == tokens.items && result.count > 0) {
                paste(macros, VEC_LAST(&result), token);
            } else {
                VEC_PUSH(arena, &result, *token);
            }
        }
        has_left = pastes || tokens.count > 0;
    }
    return result;
}

/* Puts the expansion on the stack, which `arena` owns, if `use` calls for one. */
static bool expand_one(struct arena *arena, struct macros *macros, pending_stack *stack,
                       const struct code_token *use) {
    struct macro *macro = (struct macro *)name_map_get(&macros->by_name, use->text);
    if (!macro || macro->expanding || macros->budget == 0) {
        return false;
    }
    SCOPED_ARENA(scratch);
    argument_list arguments = {0};
    if (macro->has_parameters) {
        const struct code_token *next = peek(stack);
        if (!next || !text_equal(next->text, "(")) {
            return false;
        }
        arguments = take_arguments(scratch, stack, macro);
    }
    code_token_list result = substitute(scratch, macros, macro, &arguments, use);
    macro->expanding = true;
    VEC_PUSH(arena, stack, (struct pending){.ends = macro});
    push_tokens(arena, stack, &result);
    return true;
}

void macros_expand(struct arena *arena, struct macros *macros, const code_token_list *tokens,
                   code_token_list *output) {
    if (macros->depth > 0) {
        macros_spend(macros, macros->depth < ARGUMENT_DEPTH_LIMIT ? tokens->count : macros->budget);
    }
    SCOPED_ARENA(scratch);
    pending_stack stack = {0};
    push_tokens(scratch, &stack, tokens);
    macros->depth++;
    for (const struct code_token *next; (next = peek(&stack));) {
        struct code_token token = *next;
        stack.count--;
        if (!expand_one(scratch, macros, &stack, &token)) {
            VEC_PUSH(arena, output, token);
        }
    }
    macros->depth--;
}
