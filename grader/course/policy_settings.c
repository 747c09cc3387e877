#include "course/policy_settings.h"

#include "base/dates.h"
#include "course/values.h"

#include <stddef.h>

#define ITEM(member) offsetof(struct manual_item, member)
#define POLICY(member) offsetof(struct policy, member)

enum {
    MOST_MANUAL_ITEMS = 500,
    MOST_STEPS = 100,
};

static void settle_manual_kind(struct loader *loader, const struct yaml_node *map,
                               struct manual_item *item) {
    static const char *const keys[] = {
        [MANUAL_MARKS] = "marks", [MANUAL_DEDUCTION] = "deduct", [MANUAL_QUESTION] = "question"};
    int stated = 0;
    for (size_t kind = 0; kind < COUNT_OF(keys); kind++) {
        if (yaml_node_find(map, keys[kind])) {
            item->kind = (enum manual_kind)kind;
            stated++;
        }
    }
    if (stated != 1) {
        loader_note(loader, map->place,
                    "a manual item needs exactly one of 'marks', 'deduct' and 'question'");
        return;
    }
    static const char *const misplaced[][2] = {[MANUAL_MARKS] = {"cost"},
                                               [MANUAL_DEDUCTION] = {"cost"},
                                               [MANUAL_QUESTION] = {"text", "default"}};
    for (size_t i = 0; i < COUNT_OF(misplaced[0]); i++) {
        const char *key = misplaced[item->kind][i];
        if (key && yaml_node_find(map, key)) {
            loader_note(loader, yaml_node_place(map, key), "'%s' does not go with '%s'", key,
                        keys[item->kind]);
        }
    }
}

static struct manual_item read_manual_item(struct loader *loader, const struct yaml_node *map) {
    static const struct field fields[] = {
        {"name", value_name, ITEM(name)},
        {"text", value_text, ITEM(text)},
        {"marks", value_amount, ITEM(marks)},
        {"deduct", value_amount, ITEM(marks)},
        {"question", value_text, ITEM(text)},
        {"cost", value_amount, ITEM(marks)},
        {"default", value_amount, ITEM(default_marks)},
    };
    struct manual_item item = {0};
    if (!FIELDS_READ(loader, "a manual item", map, fields, &item)) {
        return item;
    }
    field_required(loader, map, "a manual item", "name");
    settle_manual_kind(loader, map, &item);
    item.text = item.text ? item.text : item.name;
    item.has_default = yaml_node_find(map, "default") != NULL;
    if (item.kind != MANUAL_QUESTION && item.default_marks > item.marks) {
        loader_note(loader, yaml_node_place(map, "default"),
                    "'default' is above the item's %g marks", item.marks);
    }
    return item;
}

bool rubric_read_manual(struct loader *loader, const char *key, const struct yaml_node *value,
                        void *target) {
    struct assignment *assignment = target;
    if (!field_is_list(loader, key, value, MOST_MANUAL_ITEMS)) {
        return false;
    }
    string_list seen = {0};
    VEC_EACH (entry, &value->entries) {
        struct manual_item item = read_manual_item(loader, entry->value);
        if (item.name && field_unique(loader, entry->value->place, item.name, &seen)) {
            VEC_PUSH(loader->arena, &assignment->manual, item);
        }
    }
    return true;
}

static bool read_time_zone(struct loader *loader, const char *key, const struct yaml_node *value,
                           void *target) {
    bool exists = date_zone_exists(value->text);
    /* A stand-in lets the deadline still be checked. */
    *(const char **)target = exists ? value->text : "UTC";
    return exists || field_wrong(loader, key, value, "a time zone such as Europe/London");
}

static bool read_deadline(struct loader *loader, const char *key, const struct yaml_node *value,
                          void *target) {
    struct policy *policy = target;
    struct error error;
    if (value->kind != NODE_TEXT) {
        return field_wrong(loader, key, value, "a date and time such as 2027-01-15 23:59");
    }
    policy->has_deadline = date_parse(value->text, policy->time_zone, &policy->deadline, &error);
    return policy->has_deadline || MISTAKE(loader, value->place, "the deadline %s", error.message);
}

static void read_step(struct loader *loader, const struct yaml_node *map, struct policy *policy) {
    static const struct field fields[] = {
        {"within", value_seconds, offsetof(struct late_step, within_s)},
        {"percent", value_percent, offsetof(struct late_step, percent)},
    };
    struct late_step step = {.within_s = -1, .percent = -1};
    if (!FIELDS_READ(loader, "a step", map, fields, &step)) {
        return;
    }
    field_required(loader, map, "a step", "within");
    field_required(loader, map, "a step", "percent");
    if (step.within_s < 0 || step.percent < 0) {
        return;
    }
    struct late_step last = policy->steps.count ? *VEC_LAST(&policy->steps) : (struct late_step){0};
    if (step.within_s <= last.within_s) {
        loader_note(loader, map->place, "'within' must be above 0 and grow from step to step");
    } else if (step.percent < last.percent) {
        loader_note(loader, map->place,
                    "later work would lose less; 'percent' is what is taken off, not what is kept");
    }
    VEC_PUSH(loader->arena, &policy->steps, step);
}

static bool read_steps(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    if (!field_is_list(loader, key, value, MOST_STEPS)) {
        return false;
    }
    VEC_EACH (entry, &value->entries) {
        read_step(loader, entry->value, target);
    }
    return true;
}

bool rubric_read_late(struct loader *loader, const char *key, const struct yaml_node *value,
                      void *target) {
    static const struct field fields[] = {
        {"time-zone", read_time_zone, POLICY(time_zone)},
        {"deadline", read_deadline, 0},
        {"grace", value_seconds, POLICY(grace_s)},
        {"steps", read_steps, 0},
        {"percent-per-day", value_percent, POLICY(percent_per_day)},
    };
    const struct policy *policy = target;
    return FIELDS_READ(loader, key, value, fields, target) &&
           (policy->steps.count == 0 || !yaml_node_find(value, "percent-per-day") ||
            MISTAKE(loader, yaml_node_place(value, "percent-per-day"),
                    "give 'steps' or 'percent-per-day', not both"));
}

static bool read_round_to(struct loader *loader, const char *key, const struct yaml_node *value,
                          void *target) {
    return value_amount(loader, key, value, target) &&
           (*(double *)target >= 1e-6 || field_wrong(loader, key, value, "at least 0.000001"));
}

static bool read_rounding_mode(struct loader *loader, const char *key,
                               const struct yaml_node *value, void *target) {
    static const char *const modes[] = {
        [ROUND_NEAREST] = "nearest", [ROUND_UP] = "up", [ROUND_DOWN] = "down"};
    int mode = value_choice(loader, key, value, modes, COUNT_OF(modes));
    *(enum rounding *)target = mode < 0 ? ROUND_NEAREST : (enum rounding)mode;
    return mode >= 0;
}

bool rubric_read_rounding(struct loader *loader, const char *key, const struct yaml_node *value,
                          void *target) {
    static const struct field fields[] = {
        {"to", read_round_to, POLICY(round_to)},
        {"mode", read_rounding_mode, POLICY(rounding)},
    };
    return FIELDS_READ(loader, key, value, fields, target);
}

bool rubric_read_cap(struct loader *loader, const char *key, const struct yaml_node *value,
                     void *target) {
    struct policy *policy = target;
    policy->has_cap =
        !yaml_node_is(value, "none") && value_amount(loader, key, value, &policy->cap);
    return policy->has_cap || yaml_node_is(value, "none");
}
