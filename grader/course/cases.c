#include "course/cases.h"

#include "base/encoding.h"
#include "base/files.h"
#include "course/bats_tests.h"
#include "course/case_files.h"
#include "course/case_names.h"
#include "course/case_settings.h"

#include <string.h>

enum {
    MOST_CASES = 5000
};

struct case_draft {
    struct case_settings settings;
    struct file_line place; /* where it is listed, or else where its part is */
    bool found;             /* by its files or as a Bats test, and not only in cases.yaml */
};
typedef VEC(struct case_draft) draft_list;

static struct case_draft *find_draft(const draft_list *drafts, const char *name) {
    VEC_EACH (draft, drafts) {
        if (text_equal(draft->settings.plain.name, name)) {
            return draft;
        }
    }
    return NULL;
}

static struct case_draft *add_draft(struct loader *loader, draft_list *drafts,
                                    const struct part_draft *part, const char *name) {
    struct case_draft draft = {part->settings, yaml_node_place(part->node, "cases"), false};
    draft.settings.plain.name = name;
    VEC_PUSH(loader->arena, drafts, draft);
    return VEC_LAST(drafts);
}

static void add_bats_test(struct loader *loader, draft_list *drafts, const struct part_draft *part,
                          const struct bats_test *test) {
    if (find_draft(drafts, test->name)) {
        loader_note(loader, test->place, "there is already a case '%s'; change this title",
                    test->name);
        return;
    }
    const struct test_case *all = &part->settings.plain;
    struct test_case plain = {.name = test->name,
                              .hint = all->hint,
                              .weight = all->weight,
                              .visible = all->visible,
                              .exit_status = EXIT_ANY,
                              .attempts = 1,
                              .bats = test->file,
                              .bats_title = test->title,
                              .bats_support = test->support};
    VEC_PUSH(loader->arena, drafts, (struct case_draft){{.plain = plain}, test->place, true});
}

static void apply_table(struct loader *loader, draft_list *drafts, const struct part_draft *part,
                        const struct yaml_node *table) {
    VEC_EACH (entry, &table->entries) {
        const char *name = entry->key->text;
        struct case_draft *draft = find_draft(drafts, name);
        draft = draft ? draft : add_draft(loader, drafts, part, name);
        draft->place = entry->key->place;
        case_settings_read(loader, name, entry->value, draft->settings.plain.bats.path != NULL,
                           &draft->settings);
    }
}

/* The files that any setting names outright, or by a pattern that only one case has. */
static string_list shared_files(struct arena *arena, const draft_list *drafts,
                                const struct part_draft *part) {
    string_list shared = {0};
    string_list common = case_settings_sources(arena, &part->settings);
    strings_extend(arena, &shared, &part->supply);
    VEC_EACH (source, &common) {
        if (!strchr(*source, '*')) {
            VEC_PUSH(arena, &shared, *source);
        }
    }
    VEC_EACH (draft, drafts) {
        string_list sources = case_settings_sources(arena, &draft->settings);
        VEC_EACH (source, &sources) {
            if (!strings_contain(&common, *source)) {
                VEC_PUSH(arena, &shared,
                         text_replace(arena, *source, "*", draft->settings.plain.name));
            }
        }
    }
    return shared;
}

static bool within_limit(struct loader *loader, const struct part_draft *part, size_t count) {
    return count <= MOST_CASES || MISTAKE(loader, part->node->place, "part '%s' has over %d cases",
                                          part->part.name, MOST_CASES);
}

static bool add_found_cases(struct loader *loader, draft_list *drafts,
                            const struct part_draft *part) {
    string_list patterns = case_settings_sources(loader->arena, &part->settings);
    string_list shared = shared_files(loader->arena, drafts, part);
    string_list names =
        case_names_find(loader, part->node->place, part->part.cases_folder, &patterns, &shared);
    if (!within_limit(loader, part, names.count)) {
        return false;
    }
    VEC_EACH (name, &names) {
        struct case_draft *draft = find_draft(drafts, *name);
        draft = draft ? draft : add_draft(loader, drafts, part, *name);
        if (draft->settings.plain.bats.path) {
            loader_note(loader, draft->place, "'%s' is both a Bats test and a case with files",
                        *name);
        }
        draft->found = true;
    }
    return within_limit(loader, part, drafts->count);
}

static bool collect(struct loader *loader, const struct part_draft *part,
                    const struct yaml_node *table, draft_list *drafts) {
    bats_test_list tests = bats_tests_find(loader, part->node->place, part->part.cases_folder);
    if (!within_limit(loader, part, tests.count) ||
        (table && !within_limit(loader, part, table->entries.count))) {
        return false;
    }
    VEC_EACH (test, &tests) {
        add_bats_test(loader, drafts, part, test);
    }
    if (table && field_is_map(loader, "cases", table)) {
        apply_table(loader, drafts, part, table);
    }
    return add_found_cases(loader, drafts, part);
}

/* A case that brings its own files reads NAME.in only if that is there and is not one of them. */
static void settle_input(struct arena *arena, const char *folder, struct case_settings *settings) {
    if (!settings->input || settings->input_stated || settings->files.count == 0) {
        return;
    }
    const char *path = case_path(arena, folder, settings->input, settings->plain.name);
    bool used = path_is_file(path);
    VEC_EACH (file, &settings->files) {
        used &= !text_equal(path, case_path(arena, folder, file->source, settings->plain.name));
    }
    settings->input = used ? settings->input : NULL;
}

static bool check_exists(struct loader *loader, const char *folder, const struct case_draft *draft,
                         const string_list *found) {
    const char *name = draft->settings.plain.name;
    if (!*name || *name == '.' || strchr(name, '/') ||
        !text_equal(name, encoding_printable_line(loader->arena, name))) {
        return MISTAKE(loader, draft->place, "'%s' cannot be the name of a case", name);
    }
    string_list inputs = case_settings_inputs(loader->arena, &draft->settings);
    const char *missing =
        draft->found ? NULL : case_missing_path(loader->arena, folder, &inputs, name);
    return !missing || MISTAKE(loader, draft->place, "unknown case '%s' (there is no %s)%s", name,
                               missing, loader_suggest(loader, name, found));
}

static void check_baseline(struct loader *loader, const draft_list *drafts,
                           const struct case_draft *draft, const string_list *found) {
    const char *name = draft->settings.plain.baseline;
    const struct case_draft *baseline = find_draft(drafts, name);
    if (!baseline) {
        loader_note(loader, draft->place, "the baseline '%s' is not a case%s", name,
                    loader_suggest(loader, name, found));
    } else if (baseline->settings.plain.baseline || baseline->settings.plain.bats.path) {
        loader_note(loader, draft->place,
                    "the baseline '%s' must be a case with files and no baseline of its own", name);
    }
}

static void check_judging(struct loader *loader, const struct part *part,
                          const struct case_draft *draft) {
    const struct case_settings *settings = &draft->settings;
    const struct test_case *plain = &settings->plain;
    if (part->comparison.mode == COMPARE_CHECKER || plain->bats.path) {
        return;
    }
    if (plain->baseline || settings->also_inputs.count > 0 || plain->checker_args.count > 0) {
        loader_note(loader, draft->place,
                    "'baseline', 'also_stdin' and 'checker_args' need 'compare: checker'");
    }
    if (!settings->expected && !settings->expected_errors && settings->writes.count == 0 &&
        plain->exit_status == EXIT_ANY) {
        loader_note(loader, draft->place,
                    "case '%s' checks nothing; give it 'expected', 'stderr', 'writes' or 'exit'",
                    plain->name);
    }
}

static int compare_drafts(const void *a, const void *b) {
    return strcmp(((const struct case_draft *)a)->settings.plain.name,
                  ((const struct case_draft *)b)->settings.plain.name);
}

static void check_total(struct loader *loader, const struct part_draft *part,
                        const draft_list *drafts) {
    double weight = 0;
    VEC_EACH (draft, drafts) {
        weight += draft->settings.plain.weight;
    }
    if (drafts->count == 0) {
        string_list patterns = case_settings_sources(loader->arena, &part->settings);
        loader_note(loader, part->node->place, "part '%s' has no cases: %s has no files like %s",
                    part->part.name, part->part.cases_folder,
                    patterns.count ? strings_join(loader->arena, &patterns, " and ") : "*.bats");
    } else if (weight == 0 && part->part.marks > 0) {
        loader_note(loader, part->node->place,
                    "every case of '%s' has weight 0, so its marks cannot be earned",
                    part->part.name);
    }
}

void cases_load(struct loader *loader, struct part_draft *draft, const struct yaml_node *table) {
    struct part *part = &draft->part;
    draft_list drafts = {0};
    if (!collect(loader, draft, table, &drafts)) {
        return;
    }
    VEC_SORT(&drafts, compare_drafts);
    check_total(loader, draft, &drafts);
    string_list found = {0};
    VEC_EACH (each, &drafts) {
        if (each->found) {
            VEC_PUSH(loader->arena, &found, each->settings.plain.name);
        }
    }
    VEC_EACH (each, &drafts) {
        settle_input(loader->arena, part->cases_folder, &each->settings);
        if (each->settings.plain.baseline) {
            check_baseline(loader, &drafts, each, &found);
        }
        if (check_exists(loader, part->cases_folder, each, &found)) {
            check_judging(loader, part, each);
            struct test_case made = case_files_attach(loader, each->place, part, &each->settings);
            VEC_PUSH(loader->arena, &part->cases, made);
        }
    }
}

void cases_check_names(struct loader *loader, struct file_line place, const struct part *part,
                       const string_list *names) {
    SCOPED_ARENA(scratch);
    string_list known = {0};
    VEC_EACH (test_case, &part->cases) {
        VEC_PUSH(scratch, &known, test_case->name);
    }
    VEC_EACH (name, names) {
        if (!strings_contain(&known, *name)) {
            loader_note(loader, place, "unknown case '%s'%s", *name,
                        loader_suggest(loader, *name, &known));
        }
    }
}
