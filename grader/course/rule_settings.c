#include "course/rule_settings.h"

#include "course/values.h"

#include <stddef.h>

#define AT(member) offsetof(struct rule, member)

enum {
    MOST_GLOBALS = 10000,
    MOST_RULES = 500,
};

static bool read_check(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    string_list names = {0};
    for (const struct rule_check *check = loader->checks; check->name; check++) {
        VEC_PUSH(loader->arena, &names, check->name);
    }
    int row = value_choice(loader, key, value, names.items, names.count);
    *(const struct rule_check **)target = row < 0 ? NULL : &loader->checks[row];
    return row >= 0;
}

static bool read_limit(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    return value_whole(loader, key, value, 0, MOST_GLOBALS, target);
}

static void check_key(struct loader *loader, const struct yaml_node *map, const struct rule *rule,
                      const char *key, enum key_use use, bool given) {
    if (use == KEY_REFUSED && yaml_node_find(map, key)) {
        loader_note(loader, yaml_node_place(map, key), "the check '%s' takes no '%s'",
                    rule->check->name, key);
    } else if (use == KEY_REQUIRED && !given) {
        loader_note(loader, map->place, "the check '%s' needs '%s'", rule->check->name, key);
    }
}

/* No kind named means every kind of memory error. */
static void settle_finding_kinds(struct loader *loader, struct file_line place,
                                 string_list *names) {
    VEC_EACH (name, names) {
        struct yaml_node word = {.kind = NODE_TEXT, .place = place, .text = *name};
        value_choice(loader, "names", &word, finding_kind_names, FINDING_KIND_COUNT);
    }
    if (names->count == 0) {
        for (size_t kind = 0; KIND_BIT(kind) & MEMORY_KINDS; kind++) {
            VEC_PUSH(loader->arena, names, finding_kind_names[kind]);
        }
    }
}

static void fit_to_check(struct loader *loader, const struct yaml_node *map, struct rule *rule,
                         bool top_level) {
    const struct rule_check *check = rule->check;
    if ((check->basis == BASIS_FILES) != top_level) {
        loader_note(loader, yaml_node_place(map, "check"), "the check '%s' belongs in %s",
                    check->name,
                    top_level ? "the rules of a part" : "the top-level rules, not in a part");
    }
    check_key(loader, map, rule, "names", check->names, rule->names.count > 0);
    check_key(loader, map, rule, "limit", check->limit, yaml_node_find(map, "limit"));
    check_key(loader, map, rule, "needs", check->needs, rule->needs.count > 0);
    if (check->of_findings) {
        settle_finding_kinds(loader, yaml_node_place(map, "names"), &rule->names);
    }
}

static struct rule read_rule(struct loader *loader, const struct yaml_node *map, bool top_level) {
    static const struct field fields[] = {
        {"name", value_name, AT(name)},     {"text", value_text, AT(text)},
        {"check", read_check, AT(check)},   {"names", value_texts, AT(names)},
        {"needs", value_texts, AT(needs)},  {"limit", read_limit, AT(limit)},
        {"marks", value_amount, AT(marks)}, {"cost", value_amount, AT(cost)},
    };
    struct rule rule = {0};
    if (!FIELDS_READ(loader, "a rule", map, fields, &rule)) {
        return rule;
    }
    field_required(loader, map, "a rule", "name");
    field_required(loader, map, "a rule", "check");
    rule.priced = yaml_node_find(map, "marks") || yaml_node_find(map, "cost");
    if (yaml_node_find(map, "marks") && yaml_node_find(map, "cost")) {
        loader_note(loader, yaml_node_place(map, "cost"), "a rule has 'marks' or 'cost', not both");
    }
    if (rule.check) {
        fit_to_check(loader, map, &rule, top_level);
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
