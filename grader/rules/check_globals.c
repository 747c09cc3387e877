/* max-globals. */
#include "rules/checks.h"
#include "rules/evidence.h"
#include "rules/signature.h"

typedef VEC(const struct variable_fact *) variable_list;

/* One in a header appears in each unit that includes it, and counts once. */
static variable_list find_globals(const struct inquiry *inquiry) {
    variable_list globals = {0};
    struct name_map seen = {0};
    VEC_EACH (variable, &inquiry->evidence->facts->variables) {
        if (variable->role != ROLE_GLOBAL || variable->type.constant ||
            !inquiry_is_students(inquiry, variable->place)) {
            continue;
        }
        const char *key = arena_format(inquiry->arena, "%s:%d:%s", variable->place.file,
                                       variable->place.line, variable->name);
        if (!name_map_get(&seen, key)) {
            name_map_set(inquiry->arena, &seen, key, variable);
            VEC_PUSH(inquiry->arena, &globals, variable);
        }
    }
    return globals;
}

static bool has_allowed_shape(const string_list *shapes, const struct variable_fact *variable) {
    VEC_EACH (shape, shapes) {
        if (signature_type_is(&variable->type, *shape)) {
            return true;
        }
    }
    return shapes->count == 0;
}

void check_max_globals(struct inquiry *inquiry) {
    const struct rule *rule = inquiry->rule;
    variable_list globals = find_globals(inquiry);
    int allowed = 0;
    VEC_EACH (item, &globals) {
        const struct variable_fact *global = *item;
        if (!has_allowed_shape(&rule->names, global)) {
            inquiry_breach(inquiry, global->place,
                           "the global variable %s is not of the allowed form, %s", global->name,
                           strings_join(inquiry->arena, &rule->names, " or "));
        } else if (++allowed > rule->limit) {
            inquiry_breach(inquiry, global->place,
                           "%s is a global variable; the program has %zu and may have %d",
                           global->name, globals.count, rule->limit);
        }
    }
}
