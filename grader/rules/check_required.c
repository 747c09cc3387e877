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

/* If a function has the name but not the signature, sets `near` to its place. */
static bool has_function(struct inquiry *inquiry, const char *wanted, struct place *near) {
    const struct evidence *evidence = inquiry->evidence;
    struct signature signature = signature_parse(inquiry->arena, wanted);
    bool by_name = signature.only_cxx && evidence->input->dialect == LEXER_C;
    bool compiled = false;
    for (size_t i = 0; evidence->facts && i < evidence->facts->functions.count; i++) {
        const struct function_fact *function = &evidence->facts->functions.items[i];
        if (text_equal(function->name, signature.name) &&
            inquiry_is_students(inquiry, function->place)) {
            if (by_name || signature_matches(&signature, function)) {
                return true;
            }
            *near = function->place;
            compiled = true;
        }
    }
    /* The compiler says nothing of an unused inline function or template. */
    bool named = !compiled && name_map_get(&evidence->outline.functions, signature.name);
    inquiry->unsure |= named && signature.has_parameters && !by_name &&
                       evidence->build->program.size > 0 && !evidence->facts;
    return named;
}

void check_required_functions(struct inquiry *inquiry) {
    VEC_EACH (name, &inquiry->rule->names) {
        string_list alternatives = text_split(inquiry->arena, *name, "|");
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
                           signature_parse(inquiry->arena, alternatives.items[0]).name,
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
