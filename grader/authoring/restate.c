#include "authoring/restate.h"

#include "authoring/yaml_text.h"
#include "course/case_settings.h"
#include "course/yaml_tree.h"
#include "kinds/kinds.h"

static json_t *from_node(const struct yaml_node *node) {
    if (node->kind == NODE_EMPTY || node->kind == NODE_TEXT) {
        return node->kind == NODE_TEXT ? json_text(node->text) : json_null();
    }
    json_t *copy = node->kind == NODE_MAP ? json_object() : json_array();
    VEC_EACH (entry, &node->entries) {
        if (entry->key) {
            json_object_set_new(copy, entry->key->text, from_node(entry->value));
        } else {
            json_array_append_new(copy, from_node(entry->value));
        }
    }
    return copy;
}

static json_t *amount(double value) {
    return json_sprintf("%.15g", value);
}

static void fix_limits(json_t *settings, const struct part *part) {
    if (!json_is_object(json_object_get(settings, "limits"))) {
        json_object_set_new(settings, "limits", json_object());
    }
    json_t *limits = json_object_get(settings, "limits");
    json_object_set_new(limits, "cpu", json_sprintf("%ldms", part->limits.cpu_ms));
    json_object_set_new(limits, "wall", json_sprintf("%ldms", part->limits.wall_ms));
}

static json_t *restate_tests(const struct unit_tests *tests) {
    json_t *sources = json_array();
    VEC_EACH (source, &tests->sources) {
        json_array_append_new(sources, json_text(source->name));
    }
    return json_pack("{s:s, s:o, s:s}", "framework", tests->framework, "sources", sources,
                     "run-skipped", tests->run_skipped ? "true" : "false");
}

/* `rules` are in the order of `list`, but may lack some. */
static void restate_rules(json_t *list, const rule_list *rules) {
    for (size_t i = 0; i < json_array_size(list);) {
        json_t *rule = json_array_get(list, i);
        const char *name = json_string_value(json_object_get(rule, "name"));
        if (i == rules->count || !text_equal(name, rules->items[i].name)) {
            json_array_remove(list, i);
            continue;
        }
        if (json_object_get(rule, "needs")) {
            json_object_set_new(rule, "needs", json_texts(&rules->items[i].needs));
        }
        i++;
    }
}

static void restate_part(json_t *settings, const struct part *part) {
    json_object_set_new(settings, "marks", amount(part->marks));
    json_object_set_new(settings, "cases",
                        json_pack("{s:s, s:s}", "stdin", "none", "expected", "none"));
    json_object_del(settings, "solution");
    if (part->tests.framework) {
        json_object_set_new(settings, "tests", restate_tests(&part->tests));
    }
    if (part->cpu_times_reference > 0) {
        fix_limits(settings, part);
    }
    restate_rules(json_object_get(settings, "rules"), &part->rules);
}

bool restate_rubric(struct arena *arena, const struct assignment *assignment, struct bytes *yaml,
                    struct error *error) {
    struct loader loader = {.arena = arena};
    const struct yaml_node *root = yaml_tree_load(&loader, assignment->rubric_path);
    if (!loader_finish(&loader, error)) {
        return false;
    }
    json_auto_t *rubric = json_pack("{s:s}", "format", "1");
    json_object_update_new(rubric, from_node(root));
    for (size_t i = 0; i < assignment->parts.count; i++) {
        restate_part(json_array_get(json_object_get(rubric, "parts"), i),
                     &assignment->parts.items[i]);
    }
    return yaml_text(arena, rubric, yaml, error);
}

/* NULL for a setting that has nothing to say. */
static json_t *restate_setting(const struct part *part, const struct setting *row,
                               const struct test_case *test_case) {
    const void *member = (const char *)test_case + row->offset;
    course_file_list files = setting_files(row, test_case);
    json_t *map = NULL;
    switch (row->type) {
    case SETTING_BOOL:
        return json_string(*(const bool *)member ? "true" : "false");
    case SETTING_EXIT:
    case SETTING_INT:
        return *(const int *)member == EXIT_ANY       ? json_string("any")
               : *(const int *)member == EXIT_NONZERO ? json_string("nonzero")
                                                      : amount(*(const int *)member);
    case SETTING_REAL:
        return amount(*(const double *)member);
    case SETTING_TEXT:
        return *(const char *const *)member ? json_text(*(const char *const *)member) : NULL;
    case SETTING_WORDS:
        return ((const string_list *)member)->count > 0 ? json_texts(member) : NULL;
    case SETTING_FILE:
        return files.count > 0 ? json_text(part_file_name(part, files.items)) : NULL;
    default:
        VEC_EACH (file, &files) {
            map = map ? map : json_object();
            json_object_set_new(map, file->name, json_text(part_file_name(part, file)));
        }
        return map;
    }
}

static json_t *restate_case(const struct part *part, const struct test_case *test_case) {
    json_t *map = json_object();
    SETTINGS_EACH (row, &case_settings) {
        json_t *value =
            row->use & kind_of(test_case)->uses ? restate_setting(part, row, test_case) : NULL;
        if (value) {
            json_object_set_new(map, row->key, value);
        }
    }
    return map;
}

bool restate_cases(struct arena *arena, const struct part *part, struct bytes *yaml,
                   struct error *error) {
    json_t *cases = json_object();
    VEC_EACH (test_case, &part->cases) {
        json_object_set_new(cases, test_case->name, restate_case(part, test_case));
    }
    json_auto_t *table = json_pack("{s:s, s:o}", "format", "1", "cases", cases);
    return yaml_text(arena, table, yaml, error);
}
