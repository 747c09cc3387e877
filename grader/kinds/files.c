/* The case that is a set of files: an input, what the program should print, and so on. */
#include "base/files.h"
#include "base/encoding.h"
#include "course/case_files.h"
#include "course/case_folders.h"
#include "course/case_names.h"
#include "course/case_settings.h"
#include "kinds/kind.h"

#include <string.h>

/* The files that any setting names outright, or by a pattern that only one case has. */
static string_list shared_files(struct arena *arena, const struct part_draft *part) {
    string_list shared = {0};
    string_list common = case_settings_paths(arena, &part->every_case.settings, USE_FILES);
    strings_extend(arena, &shared, &part->supply);
    VEC_EACH (source, &common) {
        if (!strchr(*source, '*')) {
            VEC_PUSH(arena, &shared, *source);
        }
    }
    VEC_EACH (draft, &part->cases) {
        string_list sources = case_settings_paths(arena, &draft->settings, USE_FILES);
        VEC_EACH (source, &sources) {
            if (!strings_contain(&common, *source)) {
                VEC_PUSH(arena, &shared, text_replace(arena, *source, "*", draft->settings.name));
            }
        }
    }
    return shared;
}

static bool add_found_cases(struct loader *loader, struct part_draft *part) {
    string_list patterns =
        case_settings_paths(loader->arena, &part->every_case.settings, USE_FILES);
    string_list shared = shared_files(loader->arena, part);
    string_list names =
        case_names_find(loader, part->node->place, part->part.cases_folder, &patterns, &shared);
    if (!case_count_allowed(loader, part, names.count)) {
        return false;
    }
    VEC_EACH (name, &names) {
        struct case_draft *draft = case_draft_find(part, *name);
        draft = draft ? draft : case_draft_add(loader, part, *name);
        if (draft->settings.source.path) {
            loader_note(loader, draft->place, "'%s' is both a test and a case with files", *name);
        }
        if (draft->subfolder) {
            loader_note(loader, draft->place, "'%s' is also the name of a case in %s", *name,
                        draft->subfolder);
        }
        draft->found = true;
    }
    return case_count_allowed(loader, part, part->cases.count);
}

/* A case that brings its own files reads NAME.in only if that is there and is not one of them. */
static void settle_input(struct arena *arena, const char *folder, struct case_draft *draft) {
    struct test_case *settings = &draft->settings;
    if (!settings->input.path || draft->input_stated || settings->files.count == 0) {
        return;
    }
    const char *path = case_path(arena, folder, settings->input.path, draft);
    bool used = path_is_file(path);
    VEC_EACH (file, &settings->files) {
        used &= !text_equal(path, case_path(arena, folder, file->path, draft));
    }
    settings->input.path = used ? settings->input.path : NULL;
}

/* Where the rubric has a pattern for dialogues, a case that is found without one is not one. */
static bool settle_dialogue(struct arena *arena, const struct part_draft *part,
                            struct case_draft *draft) {
    const char **pattern = &draft->settings.dialogue.path;
    if (*pattern && *pattern == part->every_case.settings.dialogue.path && draft->found &&
        !path_is_file(case_path(arena, part->part.cases_folder, *pattern, draft))) {
        *pattern = NULL;
    }
    return *pattern != NULL;
}

/* An interactor is given an answer file only if there is one. */
static void settle_interaction(struct arena *arena, const char *folder, struct case_draft *draft) {
    const char **pattern = &draft->settings.expected.path;
    draft->settings.interactive = true;
    if (text_equal(*pattern, "*.out") && !path_is_file(case_path(arena, folder, *pattern, draft))) {
        *pattern = NULL;
    }
}

static bool check_exists(struct loader *loader, const char *folder, const struct case_draft *draft,
                         const string_list *found) {
    const char *name = draft->settings.name;
    if (!*name || *name == '.' || strchr(name, '/') ||
        !text_equal(name, encoding_printable_line(loader->arena, name))) {
        return MISTAKE(loader, draft->place, "'%s' cannot be the name of a case", name);
    }
    const char *dialogue = draft->settings.dialogue.path;
    string_list inputs = dialogue ? STRINGS(loader->arena, dialogue)
                                  : case_settings_paths(loader->arena, &draft->settings, USE_INPUT);
    const char *missing =
        draft->found ? NULL : case_missing_path(loader->arena, folder, &inputs, name);
    return !missing || MISTAKE(loader, draft->place, "unknown case '%s' (there is no %s)%s", name,
                               missing, loader_suggest(loader, name, found));
}

static void check_baseline(struct loader *loader, const struct part_draft *part,
                           const struct case_draft *draft, const string_list *found) {
    const char *name = draft->settings.baseline;
    const struct case_draft *baseline = case_draft_find(part, name);
    if (!baseline) {
        loader_note(loader, draft->place, "the baseline '%s' is not a case%s", name,
                    loader_suggest(loader, name, found));
    } else if (baseline->settings.baseline || baseline->settings.source.path) {
        loader_note(loader, draft->place,
                    "the baseline '%s' must be a case with files and no baseline of its own", name);
    }
}

static void check_judging(struct loader *loader, const struct part *part,
                          const struct case_draft *draft) {
    const struct test_case *settings = &draft->settings;
    if (part->comparison.mode == COMPARE_CHECKER) {
        return;
    }
    if (settings->baseline || settings->also_inputs.count > 0 ||
        (settings->checker_args.count > 0 && !settings->interactive)) {
        loader_note(loader, draft->place,
                    "'baseline', 'also_stdin' and 'checker_args' need 'compare: checker'");
    }
    if (!settings->interactive && !settings->expected.path && !settings->expected_errors.path &&
        settings->writes.count == 0 && settings->exit_status == EXIT_ANY) {
        loader_note(loader, draft->place,
                    "case '%s' checks nothing; give it 'expected', 'stderr', 'writes' or 'exit'",
                    settings->name);
    }
}

static void check_peer(struct loader *loader, const struct part *part,
                       const struct case_draft *draft) {
    const struct test_case *settings = &draft->settings;
    if (settings->client.path && settings->server.path) {
        loader_note(loader, draft->place,
                    "case '%s' has both a 'client' and a 'server'; the student's program is one of "
                    "them, so set that to none",
                    settings->name);
    } else if (case_peer(settings) && settings->interactive) {
        loader_note(loader, draft->place, "'client' and 'server' cannot go with an interactor");
    } else if (case_peer(settings) && !part->loopback) {
        loader_note(loader, draft->place, "'client' and 'server' need 'network: loopback'");
    } else if (case_peer(settings) && settings->fail_malloc) {
        loader_note(
            loader, draft->place,
            "case '%s' cannot have 'fail-malloc' with a 'client' or a 'server', which would "
            "be left talking to nobody; set it to none there",
            settings->name);
    } else if (!case_peer(settings) && settings->peer_args.count > 0) {
        loader_note(loader, draft->place, "'peer_args' needs a 'client' or a 'server'");
    }
}

static void list(struct loader *loader, size_t kind, struct part_draft *part) {
    (void)kind;
    case_folders_list(loader, part);
}

static void complete(struct loader *loader, size_t kind, struct part_draft *part) {
    if (!add_found_cases(loader, part)) {
        return;
    }
    string_list found = {0};
    VEC_EACH (draft, &part->cases) {
        if (draft->found) {
            VEC_PUSH(loader->arena, &found, draft->settings.name);
        }
    }
    strings_sort(&found);
    VEC_EACH (draft, &part->cases) {
        if (draft->settings.kind != kind) {
            continue;
        }
        if (settle_dialogue(loader->arena, part, draft)) { /* which the next kind completes */
            draft->found = check_exists(loader, part->part.cases_folder, draft, &found);
            continue;
        }
        if (part->part.comparison.mode == COMPARE_INTERACTOR) {
            settle_interaction(loader->arena, part->part.cases_folder, draft);
        }
        settle_input(loader->arena, part->part.cases_folder, draft);
        if (draft->settings.baseline) {
            check_baseline(loader, part, draft, &found);
        }
        draft->found = check_exists(loader, part->part.cases_folder, draft, &found);
        if (draft->found) {
            check_judging(loader, &part->part, draft);
            check_peer(loader, &part->part, draft);
            case_files_attach(loader, &part->part, draft);
        }
    }
}

const struct case_kind files_kind = {.uses = USE_MARKS | USE_RUN | USE_FILES,
                                     .one_run = true,
                                     .list = list,
                                     .complete = complete,
                                     .judge = kind_judge_one_run};
