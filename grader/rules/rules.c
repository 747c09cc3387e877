#include "rules/rules.h"

#include "base/encoding.h"
#include "rules/checks.h"

#include <string.h>

enum {
    BREACH_LIMIT = 20, /* reported for one rule on the code */
    MESSAGE_LIMIT = 400
};

static int compare_breaches(const void *left, const void *right) {
    const struct breach *a = left;
    const struct breach *b = right;
    int order = strcmp(a->place.file ? a->place.file : "", b->place.file ? b->place.file : "");
    order = order ? order : (a->place.line > b->place.line) - (a->place.line < b->place.line);
    return order ? order : strcmp(a->message, b->message);
}

/* The first few, one a line, in order of place. */
static breach_list select_breaches(struct arena *arena, const breach_list *all) {
    breach_list selected = {0};
    VEC_EACH (breach, all) {
        bool wanted = selected.count < BREACH_LIMIT;
        VEC_EACH (known, &selected) {
            wanted &= !breach->place.file || known->place.line != breach->place.line ||
                      !text_equal(known->place.file, breach->place.file);
        }
        if (wanted) {
            VEC_PUSH(arena, &selected, *breach);
        }
    }
    VEC_SORT(&selected, compare_breaches);
    return selected;
}

struct rule_result rules_judge_code(struct arena *arena, struct evidence *evidence,
                                    const struct rule *rule) {
    evidence_gather(evidence);
    if (!evidence->code.complete || (rule->check->basis == BASIS_PROGRAM && !evidence->facts)) {
        return (struct rule_result){.name = rule->name, .outcome = RULE_UNKNOWN};
    }
    SCOPED_ARENA(scratch);
    struct rule_result result =
        inquiry_judge((struct inquiry){scratch, rule, .evidence = evidence});
    result.breaches = select_breaches(arena, &result.breaches);
    VEC_EACH (breach, &result.breaches) {
        if (breach->place.file) {
            breach->place.file = encoding_printable_line(
                arena, path_relative(scratch, evidence->input->folder, breach->place.file));
        }
        struct bytes message = bytes_head(scratch, bytes_of(breach->message), MESSAGE_LIMIT);
        breach->message = encoding_printable_line(arena, message.data);
    }
    return result;
}

static void note_departures(struct arena *arena, struct evidence *evidence, note_list *notes) {
    static const struct {
        const char *name;
        void (*judge)(struct inquiry *inquiry);
        enum note_level level;
    } checks[] = {{"builds", check_builds, NOTE_ATTENTION},
                  {"makefile", check_makefile, NOTE_INFO},
                  {"no-warnings", check_no_warnings, NOTE_ATTENTION}};
    for (size_t i = 0; i < COUNT_OF(checks) && evidence->build->program.size > 0; i++) {
        struct inquiry inquiry = {arena, .evidence = evidence};
        if (!part_has_rule(evidence->subject->part, checks[i].name)) {
            checks[i].judge(&inquiry);
        }
        VEC_EACH (breach, &inquiry.breaches) {
            note_add(arena, notes, checks[i].level, "%s", breach->message);
        }
    }
    const struct file *makefile = evidence->build->method.make ? evidence_makefile(evidence) : NULL;
    if (evidence->build->make_lacks) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The project's own build needs something that marking lacks, which may not be the "
                 "student's fault: %s",
                 evidence->build->make_lacks);
    } else if (evidence->build->method.any_cmake) {
        note_add(arena, notes, NOTE_INFO, "The project asks for a newer CMake than marking has.");
    }
    if (makefile && !evidence->subject->source->cmake &&
        !bytes_contain(makefile->content, "clean")) {
        note_add(arena, notes, NOTE_INFO, "The Makefile has no clean target.");
    }
}

bool rules_judge_part(struct runner *runner, const struct build_subject *subject,
                      const struct build *build, struct part_result *result, struct error *error) {
    SCOPED_ARENA(scratch);
    struct arena *arena = runner->arena;
    struct evidence evidence = {scratch, runner, subject, build, .error = error};
    for (size_t i = 0; i < subject->part->rules.count && !evidence.failed; i++) {
        const struct rule *rule = &subject->part->rules.items[i];
        if (rule->check->basis == BASIS_BUILD) {
            result->rules.items[i] =
                inquiry_judge((struct inquiry){arena, rule, .evidence = &evidence});
        } else if (rule->check->basis != BASIS_RUNS) {
            result->rules.items[i] = rules_judge_code(arena, &evidence, rule);
        }
    }
    note_departures(arena, &evidence, &result->notes);
    return !evidence.failed;
}
