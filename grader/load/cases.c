#include "load/cases.h"

#include "course/case_settings.h"
#include "kinds/kinds.h"

#include <string.h>

static int compare_drafts(const void *a, const void *b) {
    return strcmp(((const struct case_draft *)a)->settings.name,
                  ((const struct case_draft *)b)->settings.name);
}

static void apply_table(struct loader *loader, struct part_draft *part,
                        const struct yaml_node *table) {
    VEC_EACH (entry, &table->entries) {
        struct case_draft *draft = case_draft_find(part, entry->key->text);
        draft = draft ? draft : case_draft_add(loader, part, entry->key->text);
        case_settings_read(loader, entry, kind_of(&draft->settings)->uses, draft);
    }
}

static void check_total(struct loader *loader, const struct part_draft *part) {
    double weight = 0;
    VEC_EACH (draft, &part->cases) {
        weight += draft->settings.weight;
    }
    if (part->cases.count == 0) {
        string_list patterns =
            case_settings_paths(loader->arena, &part->every_case.settings, USE_FILES);
        loader_note(loader, part->node->place, "part '%s' has no cases: %s has no files like %s",
                    part->part.name, part->part.cases_folder,
                    patterns.count ? strings_join(loader->arena, &patterns, " and ") : "*.bats");
    } else if (weight == 0 && part->part.marks > 0) {
        loader_note(loader, part->node->place,
                    "every case of '%s' has weight 0, so its marks cannot be earned",
                    part->part.name);
    }
}

/* The part's own setting is meant for every case, but only some kinds of case can honour it. */
static void check_fail_malloc(struct loader *loader, const struct part_draft *part) {
    VEC_EACH (draft, &part->cases) {
        if (part->every_case.settings.fail_malloc && !(kind_of(&draft->settings)->uses & USE_RUN)) {
            loader_note(loader, draft->place,
                        "'fail-malloc' cannot apply to the test '%s'; give it to cases with files, "
                        "in cases.yaml",
                        draft->settings.name);
            return;
        }
    }
}

void cases_load(struct loader *loader, struct part_draft *draft, const struct yaml_node *table) {
    for (size_t kind = 0; kind < case_kind_count; kind++) {
        if (case_kinds[kind]->list) {
            case_kinds[kind]->list(loader, kind, draft);
        }
    }
    if (table && !case_count_allowed(loader, draft, table->entries.count)) {
        return;
    }
    if (table && field_is_map(loader, "cases", table)) {
        apply_table(loader, draft, table);
    }
    for (size_t kind = 0; kind < case_kind_count; kind++) {
        if (case_kinds[kind]->complete) {
            case_kinds[kind]->complete(loader, kind, draft);
        }
    }
    VEC_SORT(&draft->cases, compare_drafts);
    check_total(loader, draft);
    check_fail_malloc(loader, draft);
    VEC_EACH (each, &draft->cases) {
        if (each->found) {
            VEC_PUSH(loader->arena, &draft->part.cases, each->settings);
        }
    }
}
