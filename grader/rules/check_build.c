#include "rules/check_build.h"

#include "intake/locate/makefiles.h"

struct build_review {
    struct arena *arena;
    const struct build_subject *subject;
    const struct build *build;
    const struct build *plain_make; /* the Makefile as it is written; NULL if that was not tried */
};

/* A rule is kept if this is all zero. */
struct judgement {
    const char *fault;
    bool unknown;
};

/* `rule` is NULL when the rubric has no such rule. */
typedef struct judgement fault_finder(const struct build_review *review, const struct rule *rule);

static struct judgement broken(const char *fault) {
    return (struct judgement){.fault = fault};
}

/* A warning in a supplied file is the course's. */
static struct judgement werror_fault(const struct build *build) {
    bool own = build->said.warning.file || !build->said.supplied_warns;
    return broken(build->method.without_werror && own
                      ? "It has compiler warnings, which -Werror makes errors; it was built "
                        "without -Werror."
                      : NULL);
}

static struct judgement warnings_fault(const struct build_review *review, const struct rule *rule) {
    const struct build *build = review->build;
    struct judgement judgement = werror_fault(build);
    if (!judgement.fault && rule && build->said.warning.file) {
        return broken("It has compiler warnings.");
    }
    VEC_EACH (command, &build->compiles) {
        judgement.unknown |= strings_contain(command, "-w");
    }
    judgement.unknown |= build->method.make && build->compiles.count == 0;
    return judgement;
}

static struct judgement build_fault(const struct build_review *review, const struct rule *rule) {
    const struct build_subject *subject = review->subject;
    if (review->build->method.fallback) {
        string_list flags =
            flags_of_fallback(review->arena, &subject->part->build, subject->source->language,
                              review->build->method.fallback);
        return broken(arena_format(review->arena, "It builds only with %s.",
                                   strings_join(review->arena, &flags, " ")));
    }
    return rule ? werror_fault(review->build) : broken(NULL);
}

static struct judgement plain_make_fault(const struct build_review *review) {
    const struct build *plain = review->plain_make;
    if (!plain || plain->program.size > 0 || plain->hit_limit) {
        return (struct judgement){.unknown = plain && plain->hit_limit};
    }
    return broken(plain->said.werror ? "Plain 'make' fails: -Werror makes an error of a warning."
                                     : "Plain 'make' fails: it builds only with the flags and "
                                       "libraries that marking adds.");
}

static struct judgement makefile_fault(const struct build_review *review, const struct rule *rule) {
    const struct build *build = review->build;
    const struct part *part = review->subject->part;
    if (!rule && !part->build.makefile) {
        return broken(NULL);
    }
    if (rule && build->make_in_doubt) {
        return (struct judgement){.unknown = true};
    }
    if (!build->method.make) {
        return broken(review->subject->source->has_makefile
                          ? "The Makefile does not build the program, so it was compiled directly."
                          : "The part's folder has no Makefile, so it was compiled directly.");
    }
    if (!text_equal(build->made_as, part->program)) {
        return broken(arena_format(review->arena,
                                   "The Makefile names the program %s instead of %s.",
                                   build->made_as, part->program));
    }
    if (build->method.named_goal) {
        return broken(arena_format(review->arena, "Plain 'make' does not build %s; '%s' does.",
                                   part->program, build->command));
    }
    return plain_make_fault(review);
}

static string_list missing_flags(struct arena *arena, const struct rule *rule,
                                 const command_list *commands) {
    string_list missing = {0};
    VEC_EACH (flag, &rule->names) {
        VEC_EACH (command, commands) {
            if (!flags_include(command, *flag) && !strings_contain(&missing, *flag)) {
                VEC_PUSH(arena, &missing, *flag);
            }
        }
    }
    return missing;
}

static struct judgement flags_fault(const struct build_review *review, const struct rule *rule) {
    struct arena *arena = review->arena;
    const struct build_subject *subject = review->subject;
    if (!rule) {
        return broken(NULL);
    }
    if (!subject->part->build.makefile) { /* what the rubric's command lacks is not the student's */
        string_list *command = ARENA_NEW(arena, string_list, 1);
        *command = subject->part->build.command[subject->source->language];
        string_list missing = missing_flags(arena, rule, &(command_list){command, 1, 1});
        return (struct judgement){.unknown = missing.count > 0};
    }
    if (!subject->source->has_makefile) {
        return broken(arena_format(arena, "There is no Makefile to compile with %s.",
                                   strings_join(arena, &rule->names, " ")));
    }
    string_list missing = missing_flags(arena, rule, &review->build->compiles);
    if (missing.count == 0) {
        return (struct judgement){.unknown = review->build->compiles.count == 0};
    }
    return broken(arena_format(arena, "The Makefile compiles without %s.",
                               strings_join(arena, &missing, " ")));
}

static const struct check_row {
    fault_finder *find;
    enum rule_check check;
    enum note_level without_a_rule;
} rows[] = {
    {build_fault, CHECK_BUILDS, NOTE_ATTENTION},
    {makefile_fault, CHECK_MAKEFILE, NOTE_INFO},
    {flags_fault, CHECK_COMPILER_FLAGS, NOTE_INFO},
    {warnings_fault, CHECK_NO_WARNINGS, NOTE_ATTENTION},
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

static void judge_rule(const struct build_review *review, const struct check_row *row,
                       const struct rule *rule, struct rule_result *result) {
    bool built = review->build->program.size > 0;
    if (!built && row->check != CHECK_BUILDS) {
        return;
    }
    struct judgement judgement = built ? row->find(review, rule) : broken("It does not build.");
    struct breach breach = {.message = judgement.fault};
    const struct file *makefile = find_makefile(review->arena, review->subject->source);
    if (row->check == CHECK_BUILDS || row->check == CHECK_NO_WARNINGS) {
        const struct diagnostic *first =
            row->check == CHECK_BUILDS ? &review->build->complaint : &review->build->said.warning;
        if (first->file && *first->file != '/') {
            breach.place = (struct place){first->file, first->line};
        }
    } else if (makefile) {
        breach.place.file = path_name(makefile->path);
    }
    result->outcome = judgement.fault ? RULE_BROKEN : judgement.unknown ? RULE_UNKNOWN : RULE_KEPT;
    if (judgement.fault) {
        VEC_PUSH(review->arena, &result->breaches, breach);
    }
}

/* Marking adds flags to the student's Makefile and drops others, so its build proves nothing about
 * plain `make`. */
static bool wants_plain_make(const struct build_subject *subject, const struct build *build) {
    return build->program.size > 0 && build->method.make && !build->method.named_goal &&
           !makefile_supplied(subject->part) && part_has_rule(subject->part, CHECK_MAKEFILE);
}

bool build_rules_judge(struct runner *runner, const struct build_subject *subject,
                       const struct build *build, struct part_result *result, struct error *error) {
    struct arena *arena = runner->arena;
    struct build plain;
    const struct build_review review = {arena, subject, build,
                                        wants_plain_make(subject, build) ? &plain : NULL};
    struct build_method as_written = {.make = true, .as_written = true};
    if (review.plain_make &&
        !build_once(runner, subject, BUILD_MARKED, as_written, &plain, error)) {
        return false;
    }
    const rule_list *rules = &subject->part->rules;
    for (const struct check_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        bool covered = build->program.size == 0;
        for (size_t i = 0; i < rules->count; i++) {
            if (rules->items[i].check == row->check) {
                judge_rule(&review, row, &rules->items[i], &result->rules.items[i]);
                covered = true;
            }
        }
        const char *fault = covered ? NULL : row->find(&review, NULL).fault;
        if (fault) {
            note_add(arena, &result->notes, row->without_a_rule, "%s", fault);
        }
    }
    const struct file *makefile = build->method.make ? find_makefile(arena, subject->source) : NULL;
    if (makefile && !bytes_contain(makefile->content, "clean")) {
        note_add(arena, &result->notes, NOTE_INFO, "The Makefile has no clean target.");
    }
    return true;
}
