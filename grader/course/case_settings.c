#include "course/case_settings.h"

#include "course/values.h"

#include <string.h>

#define AT(member) offsetof(struct case_settings, member)

enum {
    MOST_ATTEMPTS = 100
};

static bool read_pattern(struct loader *loader, const char *key, const struct yaml_node *value,
                         void *target) {
    const char *star = strchr(value->text, '*');
    if (star && strpbrk(star + 1, "*/")) {
        return field_wrong(loader, key, value, "a path with at most one '*', in its last step");
    }
    return value_file(loader, key, value, target);
}

static bool read_pattern_or_none(struct loader *loader, const char *key,
                                 const struct yaml_node *value, void *target) {
    *(const char **)target = NULL;
    return yaml_node_is(value, "none") || read_pattern(loader, key, value, target);
}

static bool read_input(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    struct case_settings *settings = target;
    settings->input_stated = true;
    return read_pattern_or_none(loader, key, value, &settings->input);
}

static bool read_sandbox_name(struct loader *loader, const char *key, const struct yaml_node *value,
                              const char **name) {
    return strchr(value->text, '*')
               ? field_wrong(loader, key, value, "a map from the program's name for a file to ours")
               : value_file(loader, key, value, name);
}

static bool read_patterns(struct loader *loader, const char *key, const struct yaml_node *value,
                          void *target) {
    pattern_list *patterns = target;
    *patterns = (pattern_list){0};
    if (yaml_node_is(value, "none") || value->kind == NODE_EMPTY) {
        return true;
    }
    if (value->kind != NODE_MAP) {
        return field_wrong(loader, key, value, "a map such as {data.txt: \"*.data\"}");
    }
    VEC_EACH (entry, &value->entries) {
        struct file_pattern pattern = {0};
        if (read_sandbox_name(loader, key, entry->key, &pattern.name) &&
            read_pattern(loader, pattern.name, entry->value, &pattern.source)) {
            VEC_PUSH(loader->arena, patterns, pattern);
        }
    }
    return patterns->count == value->entries.count;
}

static bool read_attempts(struct loader *loader, const char *key, const struct yaml_node *value,
                          void *target) {
    return value_whole(loader, key, value, 1, MOST_ATTEMPTS, target);
}

static bool read_text_or_none(struct loader *loader, const char *key, const struct yaml_node *value,
                              void *target) {
    *(const char **)target = NULL;
    return yaml_node_is(value, "none") || value_text(loader, key, value, target);
}

/* A Bats test takes the first BATS_FIELD_COUNT, and only a part takes the last. */
static const struct field fields[] = {
    {"weight", value_amount, AT(plain.weight)},
    {"visible", value_bool, AT(plain.visible)},
    {"hint", read_text_or_none, AT(plain.hint)},
    {"stdin", read_input, 0},
    {"files", read_patterns, AT(files)},
    {"args", value_words, AT(plain.args)},
    {"expected", read_pattern_or_none, AT(expected)},
    {"exit", value_exit, AT(plain.exit_status)},
    {"stderr", read_pattern_or_none, AT(expected_errors)},
    {"writes", read_patterns, AT(writes)},
    {"attempts", read_attempts, AT(plain.attempts)},
    {"checker_args", value_words, AT(plain.checker_args)},
    {"baseline", read_text_or_none, AT(plain.baseline)},
    {"also_stdin", read_patterns, AT(also_inputs)},
    {"folder", NULL, 0},
};
enum {
    BATS_FIELD_COUNT = 3
};

bool part_read_case_settings(struct loader *loader, const char *key, const struct yaml_node *value,
                             void *target) {
    struct part_draft *draft = target;
    struct case_settings *settings = &draft->settings;
    bool read = FIELDS_READ(loader, key, value, fields, settings);
    if (yaml_node_find(value, "files") && !yaml_node_is(yaml_node_find(value, "files"), "none") &&
        !settings->input_stated) {
        settings->input = NULL;
    }
    const struct yaml_node *folder = yaml_node_find(value, "folder");
    return read && (!folder || value_file(loader, "folder", folder, &draft->cases_folder));
}

void case_settings_read(struct loader *loader, const char *name, const struct yaml_node *map,
                        bool is_bats_test, struct case_settings *settings) {
    size_t count = is_bats_test ? BATS_FIELD_COUNT : COUNT_OF(fields) - 1;
    fields_read(loader, name, map, fields, count, settings);
}

static void add_sources(struct arena *arena, string_list *sources, const char *one,
                        const pattern_list *more) {
    if (one) {
        VEC_PUSH(arena, sources, one);
    }
    VEC_EACH (pattern, more) {
        VEC_PUSH(arena, sources, pattern->source);
    }
}

string_list case_settings_inputs(struct arena *arena, const struct case_settings *settings) {
    string_list sources = {0};
    add_sources(arena, &sources, settings->input, &settings->files);
    add_sources(arena, &sources, NULL, &settings->also_inputs);
    return sources;
}

string_list case_settings_sources(struct arena *arena, const struct case_settings *settings) {
    string_list sources = case_settings_inputs(arena, settings);
    add_sources(arena, &sources, settings->expected, &settings->writes);
    add_sources(arena, &sources, settings->expected_errors, &(pattern_list){0});
    return sources;
}
