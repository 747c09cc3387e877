#include "course/rubric.h"
#include "course/case_settings.h"
#include "course/draft.h"
#include "course/part_settings.h"
#include "course/policy_settings.h"
#include "course/rule_settings.h"
#include "course/values.h"

#define PART(member) offsetof(struct part_draft, member)
#define RUBRIC(member) offsetof(struct rubric_draft, member)

enum {
    MOST_PARTS = 100
};

_Static_assert(RUBRIC(defaults) == 0, "the parts' settings need the defaults to come first");

/* The parts' settings come first, so that those of the top level are there for each part. */
static bool read_with_settings(struct loader *loader, const char *owner,
                               const struct yaml_node *map, const struct field *own, size_t count,
                               void *target) {
    field_list fields = {0};
    settings_add_fields(loader->arena, &part_settings, "", ~0U, &fields);
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(loader->arena, &fields, own[i]);
    }
    return fields_read(loader, owner, map, fields.items, fields.count, target);
}

static struct part_draft read_part(struct loader *loader, const struct yaml_node *map,
                                   const struct part_draft *defaults) {
    static const struct field fields[] = {
        {"name", value_name, PART(part.name)},
        {"marks", value_amount, PART(part.marks)},
        {"extra-credit", value_bool, PART(part.extra_credit)},
        {"folder", value_folder, PART(part.folder)},
        {"sources", value_files, PART(part.sources)},
        {"program", value_name, PART(part.program)},
        {"solution", value_file, PART(solution_folder)},
        {"cases", part_read_case_settings, 0},
        {"rules", part_read_rules, PART(part.rules)},
    };
    struct part_draft draft = *defaults;
    draft.node = map;
    if (read_with_settings(loader, "a part", map, fields, COUNT_OF(fields), &draft)) {
        field_required(loader, map, "a part", "name");
        field_required(loader, map, "a part", "marks");
    }
    return draft;
}

static bool read_parts(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    struct rubric_draft *rubric = target;
    if (!field_is_list(loader, key, value, MOST_PARTS)) {
        return false;
    }
    string_list seen = {0};
    VEC_EACH (item, &value->entries) {
        struct part_draft draft = read_part(loader, item->value, &rubric->defaults);
        if (draft.part.name && field_unique(loader, item->value->place, draft.part.name, &seen)) {
            part_complete(loader->arena, &draft);
            VEC_PUSH(loader->arena, &rubric->parts, draft);
        }
    }
    return value->entries.count > 0 || MISTAKE(loader, value->place, "'parts' lists no part");
}

void rubric_read(struct loader *loader, const struct yaml_node *root, struct rubric_draft *rubric) {
    static const struct field fields[] = {
        {"format", NULL, 0},
        {"title", value_text, RUBRIC(assignment.title)},
        {"parts", read_parts, 0},
        {"rules", rubric_read_rules, RUBRIC(assignment.rules)},
        {"manual", rubric_read_manual, RUBRIC(assignment)},
        {"late", rubric_read_late, RUBRIC(assignment.policy)},
        {"rounding", rubric_read_rounding, RUBRIC(assignment.policy)},
        {"cap", rubric_read_cap, RUBRIC(assignment.policy)},
    };
    *rubric = (struct rubric_draft){.defaults = part_defaults(loader->arena),
                                    .assignment.policy.round_to = 0.01};
    read_with_settings(loader, "the rubric", root, fields, COUNT_OF(fields), rubric);
    field_required(loader, root, "a rubric", "parts");
}
