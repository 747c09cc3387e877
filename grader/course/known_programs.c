#include "course/known_programs.h"

#include "base/files.h"
#include "course/case_names.h"
#include "course/course_file.h"
#include "course/values.h"
#include "lexer/endings.h"

#include <string.h>

/* The name of the program that an entry is, or NULL if it is neither a folder nor a source. */
static const char *program_name(struct arena *arena, const char *path) {
    const char *name = path_name(path);
    const char *ending = path_ending(name);
    if (path_is_folder(path)) {
        return name;
    }
    return ending_is_source(name) ? arena_copy(arena, name, strlen(name) - strlen(ending)) : NULL;
}

/* Gives the names of those that it adds. */
static string_list add_programs(struct loader *loader, struct part_draft *draft, bool right) {
    struct arena *arena = loader->arena;
    const char *folder = path_join(arena, draft->part.cases_folder, right ? "right" : "wrong");
    string_list entries = course_folder_names(loader, draft->node->place, folder);
    string_list names = {0};
    VEC_EACH (entry, &entries) {
        const char *path = path_join(arena, folder, *entry);
        struct known_program known = {
            .name = program_name(arena, path), .path = path, .right = right};
        if (known.name && field_unique(loader, (struct file_line){path, 1}, known.name, &names)) {
            VEC_PUSH(arena, &draft->part.known_programs, known);
        }
    }
    return names;
}

static void add_rule_names(struct arena *arena, string_list *names, const rule_list *rules) {
    VEC_EACH (rule, rules) {
        VEC_PUSH(arena, names, rule->name);
    }
}

static struct known_program read_expectations(struct loader *loader, const struct node_entry *entry,
                                              const struct part *part, const string_list *rules) {
    static const struct field fields[] = {
        {"fails", value_texts, offsetof(struct known_program, fails)},
        {"breaks", value_texts, offsetof(struct known_program, breaks)},
    };
    struct known_program known = {0};
    FIELDS_READ(loader, entry->key->text, entry->value, fields, &known);
    cases_check_names(loader, yaml_node_place(entry->value, "fails"), part, &known.fails);
    VEC_EACH (name, &known.breaks) {
        if (!strings_contain(rules, *name)) {
            loader_note(loader, yaml_node_place(entry->value, "breaks"), "unknown rule '%s'%s",
                        *name, loader_suggest(loader, *name, rules));
        }
    }
    return known;
}

void known_programs_load(struct loader *loader, struct part_draft *draft,
                         const rule_list *file_rules, const struct yaml_node *table) {
    struct part *part = &draft->part;
    string_list wrong = add_programs(loader, draft, false);
    add_programs(loader, draft, true);
    if (!table || !field_is_map(loader, "wrong", table)) {
        return;
    }
    string_list rules = {0};
    add_rule_names(loader->arena, &rules, &part->rules);
    add_rule_names(loader->arena, &rules, file_rules);
    VEC_EACH (entry, &table->entries) {
        const char *name = entry->key->text;
        struct known_program expected = read_expectations(loader, entry, part, &rules);
        int index = text_index(wrong.items, wrong.count, name);
        if (index < 0) {
            loader_note(loader, entry->key->place, "there is no program '%s' in %s/wrong%s", name,
                        part->cases_folder, loader_suggest(loader, name, &wrong));
        } else {
            part->known_programs.items[index].fails = expected.fails;
            part->known_programs.items[index].breaks = expected.breaks;
        }
    }
}
