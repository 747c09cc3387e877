/* required-functions and required-classes. */
#include "rules/checks.h"
#include "rules/evidence.h"
#include "rules/signature.h"
#include "rules/standard.h"

#include <strings.h>

/* Helps with the commonest slip: a name that differs from the one wanted only in case. */
static void report_missing(struct inquiry *inquiry, const char *kind, const char *name,
                           const struct name_map *defined) {
    VEC_EACH (token, &inquiry->evidence->code.tokens) {
        if (strcasecmp(token->text, name) == 0 && name_map_get(defined, token->text) == token) {
            inquiry_breach(inquiry, token->place, "the %s %s must be spelt %s", kind, token->text,
                           name);
            return;
        }
    }
    inquiry_breach(inquiry, (struct place){0}, "the %s %s is not defined", kind, name);
}

/* Splits at each '|' but those of `operator|`, `operator||` and `operator|=`. */
static string_list alternatives_of(struct arena *arena, const char *text) {
    text = text_replace(arena, text, "operator||", "operator\n\n");
    text = text_replace(arena, text, "operator|", "operator\n");
    string_list alternatives = text_split(arena, text, "|");
    VEC_EACH (alternative, &alternatives) {
        *alternative = text_replace(arena, *alternative, "operator\n\n", "operator||");
        *alternative = text_replace(arena, *alternative, "operator\n", "operator|");
    }
    return alternatives;
}

/* C has no classes, so a C program needs only the function's own name. */
static struct signature read_wanted(const struct inquiry *inquiry, const char *text) {
    struct signature signature = signature_parse(inquiry->arena, text);
    signature.owner = inquiry->evidence->input->dialect == LEXER_C ? "" : signature.owner;
    return signature;
}

static const char *full_name(struct arena *arena, struct signature signature) {
    return arena_format(arena, "%s%s%s", signature.owner, signature.owner[0] ? "::" : "",
                        signature.name);
}

/* If a function has the name but not the signature, sets `near` to its place. */
static bool has_function(struct inquiry *inquiry, const char *wanted, struct place *near) {
    const struct evidence *evidence = inquiry->evidence;
    struct signature signature = read_wanted(inquiry, wanted);
    bool by_name = signature.only_cxx && evidence->input->dialect == LEXER_C;
    bool compiled = false;
    for (size_t i = 0; evidence->facts && i < evidence->facts->functions.count; i++) {
        const struct function_fact *function = &evidence->facts->functions.items[i];
        if (signature_names(&signature, function) &&
            inquiry_is_students(inquiry, function->place)) {
            if (by_name || signature_matches(&signature, function)) {
                return true;
            }
            *near = function->place;
            compiled = true;
        }
    }
    /* The compiler says nothing of an unused inline function or template. */
    bool named = !compiled &&
                 name_map_get(&evidence->outline.functions, full_name(inquiry->arena, signature));
    inquiry->unsure |= named && signature.has_parameters && !by_name &&
                       evidence->build->program.size > 0 && !evidence->facts;
    return named;
}

void check_required_functions(struct inquiry *inquiry) {
    VEC_EACH (name, &inquiry->rule->names) {
        string_list alternatives = alternatives_of(inquiry->arena, *name);
        struct place near = {0};
        bool found = alternatives.count == 0;
        VEC_EACH (wanted, &alternatives) {
            found = found || has_function(inquiry, *wanted, &near);
        }
        if (!found && near.file) {
            inquiry_breach(inquiry, near, "this function must be declared as %s",
                           strings_join(inquiry->arena, &alternatives, " or "));
        } else if (!found) {
            report_missing(inquiry, "function",
                           full_name(inquiry->arena, read_wanted(inquiry, alternatives.items[0])),
                           &inquiry->evidence->outline.functions);
        }
    }
}

void check_required_classes(struct inquiry *inquiry) {
    const struct outline *outline = &inquiry->evidence->outline;
    VEC_EACH (name, &inquiry->rule->names) {
        string_list alternatives = text_split(inquiry->arena, *name, "| ");
        bool found = alternatives.count == 0;
        VEC_EACH (wanted, &alternatives) {
            const struct name_map *defined =
                text_equal(*wanted, "main") ? &outline->functions : &outline->classes;
            found = found || name_map_get(defined, standard_unqualified(*wanted));
        }
        if (!found) {
            report_missing(inquiry, "class", alternatives.items[0], &outline->classes);
        }
    }
}
