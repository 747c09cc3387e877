#include "course/case_settings.h"

#include "course/values.h"

#include <string.h>

#define AT(member) offsetof(struct case_draft, settings.member)

_Static_assert(offsetof(struct case_draft, settings) == 0, "a row serves a draft and a case");

enum {
    MOST_ATTEMPTS = 100,
    MOST_CASES = 5000
};

static bool read_pattern(struct loader *loader, const char *key, const struct yaml_node *value,
                         void *target) {
    const char *star = strchr(value->text, '*');
    if (star && strchr(star + 1, '*')) {
        return field_wrong(loader, key, value, "a path with at most one '*'");
    }
    return value_file(loader, key, value, target);
}

static bool read_file(struct loader *loader, const char *key, const struct yaml_node *value,
                      void *target) {
    struct course_file *file = target;
    file->path = NULL;
    return yaml_node_is(value, "none") || read_pattern(loader, key, value, &file->path);
}

static bool read_sandbox_name(struct loader *loader, const char *key, const struct yaml_node *value,
                              const char **name) {
    return strchr(value->text, '*')
               ? field_wrong(loader, key, value, "a map from the program's name for a file to ours")
               : value_file(loader, key, value, name);
}

static bool read_files(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    course_file_list *patterns = target;
    *patterns = (course_file_list){0};
    if (yaml_node_is(value, "none") || value->kind == NODE_EMPTY) {
        return true;
    }
    if (value->kind != NODE_MAP) {
        return field_wrong(loader, key, value, "a map such as {data.txt: \"*.data\"}");
    }
    VEC_EACH (entry, &value->entries) {
        struct course_file pattern = {0};
        if (read_sandbox_name(loader, key, entry->key, &pattern.name) &&
            read_pattern(loader, pattern.name, entry->value, &pattern.path)) {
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

static bool read_fail_malloc(struct loader *loader, const char *key, const struct yaml_node *value,
                             void *target) {
    static const char *const words[] = {"none", "each"};
    int choice = value_choice(loader, key, value, words, COUNT_OF(words));
    *(const char **)target = choice > 0 ? words[choice] : NULL;
    return choice >= 0;
}

static const struct setting rows[] = {
    {"", "weight", value_amount, AT(weight), SETTING_REAL, USE_MARKS},
    {"", "visible", value_bool, AT(visible), SETTING_BOOL, USE_MARKS},
    {"", "hint", read_text_or_none, AT(hint), SETTING_TEXT, USE_MARKS},
    {"", "stdin", read_file, AT(input), SETTING_FILE, USE_INPUT},
    {"", "dialogue", read_file, AT(dialogue), SETTING_FILE, USE_INPUT},
    {"", "files", read_files, AT(files), SETTING_FILES, USE_INPUT},
    {"", "args", value_words, AT(args), SETTING_WORDS, USE_RUN},
    {"", "expected", read_file, AT(expected), SETTING_FILE, USE_OUTPUT},
    {"", "exit", value_exit, AT(exit_status), SETTING_EXIT, USE_RUN},
    {"", "stderr", read_file, AT(expected_errors), SETTING_FILE, USE_OUTPUT},
    {"", "writes", read_files, AT(writes), SETTING_FILES, USE_WRITTEN},
    {"", "attempts", read_attempts, AT(attempts), SETTING_INT, USE_RUN},
    {"", "fail-malloc", read_fail_malloc, AT(fail_malloc), SETTING_TEXT, USE_RUN},
    {"", "checker_args", value_words, AT(checker_args), SETTING_WORDS, USE_RUN},
    {"", "baseline", read_text_or_none, AT(baseline), SETTING_TEXT, USE_RUN},
    {"", "also_stdin", read_files, AT(also_inputs), SETTING_FILES, USE_INPUT},
    {"", "client", read_file, AT(client), SETTING_FILE, USE_INPUT},
    {"", "server", read_file, AT(server), SETTING_FILE, USE_INPUT},
    {"", "peer_args", value_words, AT(peer_args), SETTING_WORDS, USE_RUN},
    {"", NULL, NULL, AT(name), SETTING_TEXT, USE_FOUND},
    {"", NULL, NULL, AT(source), SETTING_FILE, USE_FOUND},
    {"", NULL, NULL, AT(title), SETTING_TEXT, USE_FOUND},
    {"", NULL, NULL, AT(support), SETTING_FILES, USE_FOUND},
};
const struct settings case_settings = {rows, COUNT_OF(rows)};

static bool read_with(struct loader *loader, const char *key, const struct yaml_node *map,
                      unsigned uses, bool of_part, struct case_draft *draft) {
    field_list fields = {0};
    settings_add_fields(loader->arena, &case_settings, "", uses, &fields);
    if (of_part) {
        VEC_PUSH(loader->arena, &fields, (struct field){.key = "folder"});
        VEC_PUSH(loader->arena, &fields, (struct field){.key = "folders"});
    }
    draft->input_stated |= yaml_node_find(map, "stdin") != NULL;
    return fields_read(loader, key, map, fields.items, fields.count, draft);
}

bool part_read_case_settings(struct loader *loader, const char *key, const struct yaml_node *value,
                             void *target) {
    struct part_draft *draft = target;
    bool read = read_with(loader, key, value, ~0U, true, &draft->every_case);
    draft->subfolders = yaml_node_find(value, "folders");
    if (yaml_node_find(value, "files") && !yaml_node_is(yaml_node_find(value, "files"), "none") &&
        !draft->every_case.input_stated) {
        draft->every_case.settings.input.path = NULL;
    }
    const struct yaml_node *folder = yaml_node_find(value, "folder");
    return read && (!folder || value_file(loader, "folder", folder, &draft->cases_folder));
}

void case_settings_read(struct loader *loader, const struct node_entry *entry, unsigned uses,
                        struct case_draft *draft) {
    draft->place = entry->key->place;
    read_with(loader, entry->key->text, entry->value, uses, false, draft);
}

string_list case_settings_paths(struct arena *arena, const struct test_case *settings,
                                unsigned uses) {
    course_file_list files = settings_files(arena, &case_settings, uses, settings);
    string_list paths = {0};
    VEC_EACH (file, &files) {
        VEC_PUSH(arena, &paths, file->path);
    }
    return paths;
}

struct case_draft *case_draft_find(const struct part_draft *part, const char *name) {
    VEC_EACH (draft, &part->cases) {
        if (text_equal(draft->settings.name, name)) {
            return draft;
        }
    }
    return NULL;
}

struct case_draft *case_draft_add(struct loader *loader, struct part_draft *part,
                                  const char *name) {
    VEC_PUSH(loader->arena, &part->cases, part->every_case);
    VEC_LAST(&part->cases)->settings.name = name;
    VEC_LAST(&part->cases)->place = yaml_node_place(part->node, "cases");
    return VEC_LAST(&part->cases);
}

bool case_count_allowed(struct loader *loader, const struct part_draft *part, size_t count) {
    return count <= MOST_CASES || MISTAKE(loader, part->node->place, "part '%s' has over %d cases",
                                          part->part.name, MOST_CASES);
}
