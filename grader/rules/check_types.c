/* allowed-types. */
#include "rules/checks.h"
#include "rules/evidence.h"
#include "rules/signature.h"
#include "rules/standard.h"

#include <string.h>

static const char *const roles[ROLE_COUNT] = {
    [ROLE_GLOBAL] = "the variable",
    [ROLE_LOCAL] = "the variable",
    [ROLE_MEMBER] = "the member",
    [ROLE_PARAMETER] = "the parameter",
};

struct allowance {
    struct inquiry *inquiry;
    string_list names;
    struct name_map inferred; /* the lines that have `auto` or `decltype` */
};

static bool allows(const struct allowance *allowance, const char *name) {
    return strings_match(&allowance->names, name);
}

static const char *line_key(struct arena *arena, struct place place) {
    return arena_format(arena, "%s:%d", place.file, place.line);
}

static bool is_size(const struct type_fact *type) {
    VEC_EACH (spelling, &type->spellings) {
        if (text_lists("size_t ssize_t size_type ptrdiff_t difference_type streamsize",
                       spelling->name)) {
            return true;
        }
    }
    return false;
}

/* The name by which a rubric allows a basic type. */
static const char *family_of(struct arena *arena, const char *name) {
    name = text_replace(arena, signature_plain_name(arena, name), "unsigned ", "");
    return text_equal(name, "long long") ? "long" : name;
}

/* Input and output need streams, and an iterator is only as bad as its container. */
static bool is_always_allowed(const char *name) {
    return strstr(name, "stream") || strstr(name, "iterator") || strstr(name, "exception") ||
           text_ends_with(name, "_error") || text_starts_with(name, "bad_") ||
           text_lists("_IO_FILE __va_list_tag __va_list ios_base basic_ios basic_filebuf fpos "
                      "failure invalid_argument out_of_range",
                      name);
}

static bool allows_core(const struct allowance *allowance, const struct type_fact *type) {
    const struct spelling *core = VEC_LAST(&type->spellings);
    VEC_EACH (spelling, &type->spellings) {
        if (allows(allowance, spelling->name)) {
            return true;
        }
    }
    switch (type->kind) {
    case TYPE_BASIC:
        return allows(allowance, family_of(allowance->inquiry->arena, core->name)) ||
               (is_size(type) && allows(allowance, "int"));
    case TYPE_ENUM:
        return allows(allowance, "int");
    case TYPE_VOID:
    case TYPE_FUNCTION:
        return !core->shape[0] || allows(allowance, "pointers");
    case TYPE_OWN_CLASS:
        return allows(allowance, "structs");
    case TYPE_LIBRARY_CLASS:
        return is_always_allowed(core->name) ||
               (text_equal(core->name, "basic_string") && allows(allowance, "strings"));
    default:
        return true;
    }
}

static const char *describe_core(struct arena *arena, const struct type_fact *type) {
    const char *name = signature_plain_name(arena, VEC_LAST(&type->spellings)->name);
    if (type->kind == TYPE_VOID || type->kind == TYPE_FUNCTION) {
        return type->kind == TYPE_VOID ? "a pointer to void" : "a pointer to a function";
    }
    name = name[0] ? name : type->spellings.items[0].name;
    return name[0] ? arena_format(arena, "the type %s", name) : "a type of its own";
}

/* What is wrong with the type, or NULL. */
static const char *find_fault(const struct allowance *allowance, const struct type_fact *type) {
    const struct spelling *core = VEC_LAST(&type->spellings);
    size_t depth = strlen(core->shape);
    bool is_text = depth > 0 && text_equal(core->name, "char") && allows(allowance, "strings");
    if (type->kind == TYPE_LIBRARY_CLASS && is_always_allowed(core->name)) {
        return NULL;
    }
    if (is_text) {
        depth = core->shape[depth - 1] == '*' || !strchr(core->shape, '[')
                    ? depth - 1
                    : (size_t)(strrchr(core->shape, '[') - core->shape);
    } else if (!allows_core(allowance, type)) {
        return describe_core(allowance->inquiry->arena, type);
    }
    if (depth == 0 || allows(allowance, "arrays")) {
        return NULL;
    }
    if (memchr(core->shape, '[', depth)) {
        return "an array";
    }
    return allows(allowance, "pointers") ? NULL : "a pointer";
}

static void judge(const struct allowance *allowance, const char *label, const char *name,
                  struct place place, const struct type_fact *type) {
    struct inquiry *inquiry = allowance->inquiry;
    const char *fault = inquiry_is_students(inquiry, place) ? find_fault(allowance, type) : NULL;
    if (fault && !(type->kind == TYPE_BASIC &&
                   name_map_get(&allowance->inferred, line_key(inquiry->arena, place)))) {
        inquiry_breach(inquiry, place, "%s %s uses %s, which is not allowed", label,
                       name[0] ? name : "with no name", fault);
    }
}

void check_allowed_types(struct inquiry *inquiry) {
    const struct evidence *evidence = inquiry->evidence;
    struct allowance allowance = {.inquiry = inquiry};
    string_list names = standard_expand_groups(inquiry->arena, &inquiry->rule->names);
    VEC_EACH (name, &names) {
        VEC_PUSH(inquiry->arena, &allowance.names,
                 text_equal(*name, "string") ? "strings" : standard_unqualified(*name));
    }
    VEC_EACH (token, &evidence->code.tokens) {
        if (evidence->input->dialect == LEXER_CXX && text_lists("auto decltype", token->text)) {
            name_map_set(inquiry->arena, &allowance.inferred,
                         line_key(inquiry->arena, token->place), token);
        }
    }
    VEC_EACH (variable, &evidence->facts->variables) {
        judge(&allowance, roles[variable->role], variable->name, variable->place, &variable->type);
    }
    VEC_EACH (function, &evidence->facts->functions) {
        if (!text_equal(function->name, "main")) {
            judge(&allowance, "the result of", function->name, function->place, &function->result);
        }
    }
}
