#include "authoring/kit.h"

#include "authoring/bundle.h"
#include "base/asset.h"
#include "base/version.h"
#include "kinds/bats/helpers.h"
#include "kinds/tests/tests.h"

DECLARE_ASSET(kit_check);
DECLARE_ASSET(kit_dockerfile);
DECLARE_ASSET(kit_readme_md);

#define RUBRIC_HEADING                                                                             \
    "# Each part's marks here are those of its visible cases alone. README.md has the full "       \
    "marks.\n"

static rule_list without_hidden_needs(struct arena *arena, const struct part *shown) {
    rule_list rules = {0};
    VEC_EACH (rule, &shown->rules) {
        struct rule kept = *rule;
        kept.needs = (string_list){0};
        VEC_EACH (name, &rule->needs) {
            if (part_case(shown, *name)) {
                VEC_PUSH(arena, &kept.needs, *name);
            }
        }
        if (kept.needs.count > 0 || rule->check->needs != KEY_REQUIRED) {
            VEC_PUSH(arena, &rules, kept);
        }
    }
    return rules;
}

/* Each case that stays is worth just what it is worth in marking. */
static struct part cut_down(struct arena *arena, const struct part *part, struct kit *kit) {
    struct part shown = *part;
    shown.cases = (__typeof__(shown.cases)){0};
    shown.marks = 0;
    VEC_EACH (test_case, &part->cases) {
        const char *cause = test_case->visible ? case_gives_away(arena, part, test_case) : NULL;
        if (cause) {
            VEC_PUSH(arena, &kit->warnings,
                     arena_format(arena, "The visible case %s of %s is left out: %s.",
                                  test_case->name, part->name, cause));
        } else if (test_case->visible) {
            VEC_PUSH(arena, &shown.cases, *test_case);
            shown.marks += part_case_marks(part, test_case);
        }
    }
    shown.rules = without_hidden_needs(arena, &shown);
    kit->case_count += shown.cases.count;
    return shown;
}

static bool add_handouts(struct arena *arena, const struct part *part, struct kit *kit,
                         struct error *error) {
    const char *statement = path_join(arena, part->cases_folder, "statement.md");
    const char *starter = path_join(arena, part->cases_folder, "template");
    const char *folder = arena_format(arena, "%s/cases/%s", kit->name, part->name);
    if (!path_is_file(statement)) {
        VEC_PUSH(arena, &kit->warnings, arena_format(arena, "There is no %s.", statement));
    } else if (!bundle_copy(arena, statement, path_join(arena, folder, "statement.md"), &kit->files,
                            error)) {
        return false;
    }
    return !path_is_folder(starter) ||
           bundle_copy(arena, starter, path_join(arena, folder, "template"), &kit->files, error);
}

static const char *table_of_parts(struct arena *arena, const struct assignment *whole,
                                  const struct assignment *shown) {
    struct buffer rows = {.arena = arena};
    VEC_EACH (here, &shown->parts) {
        const struct part *all = assignment_part(whole, here->name);
        buffer_format(&rows, "| %s%s | `%s`%s%s | %zu of %zu | %.4g of %.4g |\n", all->name,
                      all->extra_credit ? " (extra credit)" : "",
                      strings_join(arena, &all->sources, "` or `"), *all->folder ? " in " : "",
                      all->folder, here->cases.count, all->cases.count, part_max_score(here),
                      part_max_score(all));
    }
    return buffer_text(&rows);
}

/* Every file of an archive has the same time, so Make could not tell a newer kit that was unpacked
 * over an older one. The build's folder is named after the source instead. */
static const char *source_mark(struct arena *arena, const file_list *source) {
    enum {
        DIGITS = 12
    };
    struct hasher hasher;
    hasher_start(&hasher, "kit");
    VEC_EACH (file, source) {
        hasher_add(&hasher, file->content);
    }
    struct hash hash = hasher_finish(&hasher);
    return arena_copy(arena, hash.hex, DIGITS);
}

/* An image's name is in lower case, with single marks between its words. */
static const char *image_name(struct arena *arena, const char *assignment) {
    string_list words = text_split(arena, text_lower(arena, assignment), "._-");
    return arena_format(arena, "check-%s", strings_join(arena, &words, "-"));
}

static void add_filled(struct arena *arena, struct kit *kit, const char *name, struct bytes form,
                       const string_list *swaps) {
    const char *text = form.data;
    for (size_t i = 0; i + 1 < swaps->count; i += 2) {
        text = text_replace(arena, text, swaps->items[i], swaps->items[i + 1]);
    }
    VEC_PUSH(arena, &kit->files, (struct file){path_join(arena, kit->name, name), bytes_of(text)});
}

static bool add_everything(struct arena *arena, const struct assignment *whole,
                           const struct assignment *shown, struct kit *kit, struct error *error) {
    const char *grader = path_join(arena, kit->name, "cgrade");
    if (!bundle_grader(arena, whole, grader, &kit->files, error)) {
        return false;
    }
    string_list lacking = bundle_warnings(arena, whole, grader, &kit->files);
    strings_extend(arena, &kit->warnings, &lacking);
    string_list swaps =
        STRINGS(arena, "@VERSION@", CGRADE_VERSION, "@SOURCE@", source_mark(arena, &kit->files),
                "@NAME@", whole->name, "@IMAGE@", image_name(arena, whole->name), "@TOTAL@",
                arena_format(arena, "%g", assignment_max_score(whole)), "@PARTS@\n",
                table_of_parts(arena, whole, shown), "@TITLE@", whole->title);
    add_filled(arena, kit, "check", asset_kit_check, &swaps);
    add_filled(arena, kit, "Dockerfile", asset_kit_dockerfile, &swaps);
    add_filled(arena, kit, "README.md", asset_kit_readme_md, &swaps);
    bool added = bundle_course(arena, shown, kit->name, &kit->files, error);
    VEC_EACH (file, &kit->files) {
        if (added && path_within(file->path, path_join(arena, kit->name, "rubrics"))) {
            file->content = bytes_of(arena_format(arena, RUBRIC_HEADING "%s", file->content.data));
        }
    }
    VEC_EACH (part, &shown->parts) {
        added = added && add_handouts(arena, part, kit, error);
    }
    return added;
}

bool kit_make(struct arena *arena, const struct assignment *assignment, struct kit *kit,
              struct error *error) {
    *kit = (struct kit){.name = arena_format(arena, "%s-kit", assignment->name)};
    struct assignment shown = *assignment;
    shown.parts = (__typeof__(shown.parts)){0};
    VEC_EACH (part, &assignment->parts) {
        VEC_PUSH(arena, &shown.parts, cut_down(arena, part, kit));
        if (VEC_LAST(&shown.parts)->cases.count == 0) {
            return FAIL(error, STATUS_USAGE,
                        "the part %s has no case for the kit; give one 'visible: true' in "
                        "%s/cases.yaml. %s",
                        part->name, part->cases_folder, strings_join(arena, &kit->warnings, " "));
        }
        if (!tests_narrow(arena, part, VEC_LAST(&shown.parts), error) ||
            !bats_narrow(arena, VEC_LAST(&shown.parts), error)) {
            return false;
        }
    }
    return add_everything(arena, assignment, &shown, kit, error);
}
