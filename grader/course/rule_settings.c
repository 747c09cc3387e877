#include "course/rule_settings.h"

#include "course/values.h"

#include <stddef.h>

#define AT(member) offsetof(struct rule, member)

enum {
    MOST_GLOBALS = 10000,
    MOST_RULES = 500,
};

enum names_use {
    NAMES_REFUSED,
    NAMES_OPTIONAL,
    NAMES_REQUIRED,
};

static const struct {
    enum names_use names;
    bool on_files;
} checks[CHECK_COUNT] = {
    [CHECK_COMPILER_FLAGS] = {NAMES_REQUIRED, false},
    [CHECK_FORBIDDEN_HEADERS] = {NAMES_REQUIRED, false},
    [CHECK_STANDARD_HEADERS] = {NAMES_OPTIONAL, false},
    [CHECK_FORBIDDEN_CALLS] = {NAMES_REQUIRED, false},
    [CHECK_FORBIDDEN_TYPES] = {NAMES_REQUIRED, false},
    [CHECK_ALLOWED_TYPES] = {NAMES_REQUIRED, false},
    [CHECK_REQUIRED_FUNCTIONS] = {NAMES_REQUIRED, false},
    [CHECK_REQUIRED_CLASSES] = {NAMES_REQUIRED, false},
    [CHECK_MAX_GLOBALS] = {NAMES_OPTIONAL, false},
    [CHECK_REQUIRED_FILES] = {NAMES_REQUIRED, true},
    [CHECK_ONLY_FILES] = {NAMES_REQUIRED, true},
    [CHECK_NO_GENERATED_FILES] = {NAMES_OPTIONAL, true},
    [CHECK_NO_FINDINGS] = {NAMES_OPTIONAL, false},
    [CHECK_CASES_PASS] = {NAMES_REFUSED, false},
};

static bool read_check(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    int check = value_choice(loader, key, value, rule_check_names, CHECK_COUNT);
    *(enum rule_check *)target = check < 0 ? CHECK_COUNT : (enum rule_check)check;
    return check >= 0;
}

static bool read_limit(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    return value_whole(loader, key, value, 0, MOST_GLOBALS, target);
}

static void refuse_key(struct loader *loader, const struct yaml_node *map, const struct rule *rule,
                       const char *key) {
    if (yaml_node_find(map, key)) {
        loader_note(loader, yaml_node_place(map, key), "the check '%s' takes no '%s'",
                    rule_check_names[rule->check], key);
    }
}

/* No kind named means every kind. */
static void settle_finding_kinds(struct loader *loader, struct file_line place,
                                 string_list *names) {
    VEC_EACH (name, names) {
        struct yaml_node word = {.kind = NODE_TEXT, .place = place, .text = *name};
        value_choice(loader, "names", &word, finding_kind_names, FINDING_KIND_COUNT);
    }
    if (names->count == 0) {
        for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
            VEC_PUSH(loader->arena, names, finding_kind_names[kind]);
        }
    }
}

static void check_keys(struct loader *loader, const struct yaml_node *map, struct rule *rule) {
    if (checks[rule->check].names == NAMES_REFUSED) {
        refuse_key(loader, map, rule, "names");
    } else if (checks[rule->check].names == NAMES_REQUIRED && rule->names.count == 0) {
        loader_note(loader, map->place, "the check '%s' needs 'names'",
                    rule_check_names[rule->check]);
    }
    if (rule->check != CHECK_MAX_GLOBALS) {
        refuse_key(loader, map, rule, "limit");
    }
    if (rule->check == CHECK_NO_FINDINGS) {
        settle_finding_kinds(loader, yaml_node_place(map, "names"), &rule->names);
    } else if (rule->check == CHECK_CASES_PASS) {
        field_required(loader, map, "the check 'cases-pass'", "needs");
    } else {
        refuse_key(loader, map, rule, "needs");
    }
}

static void check_level(struct loader *loader, const struct yaml_node *map, const struct rule *rule,
                        bool top_level) {
    if (checks[rule->check].on_files != top_level) {
        loader_note(loader, yaml_node_place(map, "check"), "the check '%s' belongs in %s",
                    rule_check_names[rule->check],
                    top_level ? "the rules of a part" : "the top-level rules, not in a part");
    }
}

static struct rule read_rule(struct loader *loader, const struct yaml_node *map, bool top_level) {
    static const struct field fields[] = {
        {"name", value_name, AT(name)},     {"text", value_text, AT(text)},
        {"check", read_check, AT(check)},   {"names", value_texts, AT(names)},
        {"needs", value_texts, AT(needs)},  {"limit", read_limit, AT(limit)},
        {"marks", value_amount, AT(marks)}, {"cost", value_amount, AT(cost)},
    };
    struct rule rule = {.check = CHECK_COUNT};
    if (!FIELDS_READ(loader, "a rule", map, fields, &rule)) {
        return rule;
    }
    field_required(loader, map, "a rule", "name");
    field_required(loader, map, "a rule", "check");
    rule.priced = yaml_node_find(map, "marks") || yaml_node_find(map, "cost");
    if (yaml_node_find(map, "marks") && yaml_node_find(map, "cost")) {
        loader_note(loader, yaml_node_place(map, "cost"), "a rule has 'marks' or 'cost', not both");
    }
    if (rule.check != CHECK_COUNT) {
        check_level(loader, map, &rule, top_level);
        check_keys(loader, map, &rule);
    }
    return rule;
}

static bool read_rules(struct loader *loader, const char *key, const struct yaml_node *list,
                       bool top_level, rule_list *rules) {
    if (!field_is_list(loader, key, list, MOST_RULES)) {
        return false;
    }
    string_list seen = {0};
    VEC_EACH (item, &list->entries) {
        struct rule rule = read_rule(loader, item->value, top_level);
        if (rule.name && field_unique(loader, item->value->place, rule.name, &seen)) {
            VEC_PUSH(loader->arena, rules, rule);
        }
    }
    return true;
}

bool part_read_rules(struct loader *loader, const char *key, const struct yaml_node *value,
                     void *target) {
    return read_rules(loader, key, value, false, target);
}

bool rubric_read_rules(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    return read_rules(loader, key, value, true, target);
}
