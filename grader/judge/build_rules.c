#include "judge/build_rules.h"

#include <string.h>

struct facts {
    struct arena *arena;
    const struct build_subject *subject;
    const struct build *build;
};

/* Each returns what is wrong, or NULL. `rule` is NULL when the rubric has no such rule. */
typedef const char *fault_finder(const struct facts *facts, const struct rule *rule);

static const char *werror_fault(const struct facts *facts, const struct rule *rule) {
    (void)rule;
    return facts->build->method.without_werror ? "It has compiler warnings, which -Werror makes "
                                                 "errors; it was built without -Werror."
                                               : NULL;
}

static const char *build_fault(const struct facts *facts, const struct rule *rule) {
    const struct build_subject *subject = facts->subject;
    if (facts->build->method.fallback) {
        string_list flags =
            flags_of_fallback(facts->arena, &subject->part->build, subject->source->language,
                              facts->build->method.fallback);
        return arena_format(facts->arena, "It builds only with %s.",
                            strings_join(facts->arena, &flags, " "));
    }
    return rule ? werror_fault(facts, rule) : NULL;
}

static const char *makefile_fault(const struct facts *facts, const struct rule *rule) {
    const struct build *build = facts->build;
    const struct part *part = facts->subject->part;
    if (!rule && !part->build.makefile) {
        return NULL;
    }
    if (!build->method.make) {
        return facts->subject->source->has_makefile
                   ? "The Makefile does not build the program, so it was compiled directly."
                   : "The part's folder has no Makefile, so it was compiled directly.";
    }
    if (!text_equal(build->made_as, part->program)) {
        return arena_format(facts->arena, "The Makefile names the program %s instead of %s.",
                            build->made_as, part->program);
    }
    return build->method.named_goal
               ? arena_format(facts->arena, "Plain 'make' does not build %s; '%s' does.",
                              part->program, build->command)
               : NULL;
}

static const char *flags_fault(const struct facts *facts, const struct rule *rule) {
    string_list missing = {0};
    for (size_t i = 0; rule && i < rule->names.count; i++) {
        const char *flag = rule->names.items[i];
        VEC_EACH (command, &facts->build->compiles) {
            if (!flags_include(command, flag) && !strings_contain(&missing, flag)) {
                VEC_PUSH(facts->arena, &missing, flag);
            }
        }
    }
    return missing.count == 0 ? NULL
                              : arena_format(facts->arena, "The Makefile compiles without %s.",
                                             strings_join(facts->arena, &missing, " "));
}

static const struct check_row {
    fault_finder *find;
    enum rule_check check;
    enum note_level without_a_rule;
} rows[] = {
    {build_fault, CHECK_BUILDS, NOTE_ATTENTION},
    {makefile_fault, CHECK_MAKEFILE, NOTE_INFO},
    {flags_fault, CHECK_COMPILER_FLAGS, NOTE_INFO},
    {werror_fault, CHECK_NO_WARNINGS, NOTE_ATTENTION},
};

/* The line of the Makefile that a breach concerns cannot be known, but its file can. */
static const struct file *find_makefile(struct arena *arena, const struct part_source *source) {
    static const char *const names[] = {"GNUmakefile", "makefile", "Makefile"};
    const struct file *file = NULL;
    for (size_t i = 0; i < COUNT_OF(names) && !file; i++) {
        file = files_find(&source->files, path_join(arena, source->folder, names[i]));
    }
    return file;
}

/* "list.c:12:5: error: ...", or with no error the first warning. */
static struct place first_complaint(struct arena *arena, const char *log) {
    const char *kind = log && strstr(log, " error: ") ? " error: " : ": warning: ";
    string_list lines = text_split(arena, log ? log : "", "\n");
    VEC_EACH (line, &lines) {
        const char *colon = strchr(*line, ':');
        if (colon && **line != '/' && strstr(*line, kind)) {
            return (struct place){arena_copy(arena, *line, (size_t)(colon - *line)),
                                  (int)strtol(colon + 1, NULL, 10)};
        }
    }
    return (struct place){0};
}

static void judge_rule(const struct facts *facts, const struct check_row *row,
                       const struct rule *rule, struct rule_result *result) {
    bool built = facts->build->program.size > 0;
    if (!built && row->check != CHECK_BUILDS) {
        return;
    }
    struct breach breach = {.message = built ? row->find(facts, rule) : "It does not build."};
    const struct file *makefile = find_makefile(facts->arena, facts->subject->source);
    if (row->check == CHECK_BUILDS || row->check == CHECK_NO_WARNINGS) {
        breach.place = first_complaint(facts->arena, facts->build->log);
    } else if (makefile) {
        breach.place.file = path_name(makefile->path);
    }
    result->outcome = breach.message ? RULE_BROKEN : RULE_KEPT;
    if (breach.message) {
        VEC_PUSH(facts->arena, &result->breaches, breach);
    }
}

void build_rules_judge(struct arena *arena, const struct build_subject *subject,
                       const struct build *build, struct part_result *result) {
    const struct facts facts = {arena, subject, build};
    const rule_list *rules = &subject->part->rules;
    for (const struct check_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        bool covered = build->program.size == 0;
        for (size_t i = 0; i < rules->count; i++) {
            if (rules->items[i].check == row->check) {
                judge_rule(&facts, row, &rules->items[i], &result->rules.items[i]);
                covered = true;
            }
        }
        const char *fault = covered ? NULL : row->find(&facts, NULL);
        if (fault) {
            note_add(arena, &result->notes, row->without_a_rule, "%s", fault);
        }
    }
    const struct file *makefile = build->method.make ? find_makefile(arena, subject->source) : NULL;
    if (makefile && !bytes_contain(makefile->content, "clean")) {
        note_add(arena, &result->notes, NOTE_INFO, "The Makefile has no clean target.");
    }
}
