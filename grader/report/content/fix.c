#include "report/content/fix.h"

#include "kinds/kinds.h"
#include "report/content/compiler_log.h"
#include "report/content/lookup.h"
#include "report/content/words.h"

#include <ctype.h>

bool fix_has_case(const struct fix *fix, const struct case_mark *mark) {
    VEC_EACH (own, &fix->cases) {
        if (*own == mark) {
            return true;
        }
    }
    return false;
}

/* The diagnosis that a case gives of this fix; NULL if it does not show the fix. */
static const struct diagnosis *diagnosis_in(const struct fix *fix, const struct case_mark *mark) {
    if (fix->findings.count == 0) {
        return fix_has_case(fix, mark) ? &mark->result->diagnosis : NULL;
    }
    const struct finding *own = lookup_finding(mark, fix->findings.items);
    struct place stop = lookup_diagnosed(&mark->result->diagnosis);
    bool stopped_there = own && !own->diagnosis.message && fix_has_case(fix, mark) &&
                         mark->result->verdict <= VERDICT_CRASHED && stop.file &&
                         places_equal(stop, own->place);
    return stopped_there ? &mark->result->diagnosis : own ? &own->diagnosis : NULL;
}

static bool is_empty(const struct diagnosis *diagnosis) {
    return !diagnosis->message && diagnosis->calls.count == 0;
}

/* How much a student can learn from the case, in the order of what matters. */
static int merit(const struct fix *fix, const struct case_mark *mark) {
    const struct diagnosis *diagnosis = diagnosis_in(fix, mark);
    if (!diagnosis) {
        return 0;
    }
    return 1 + 8 * mark->test_case->visible + 4 * fix_has_case(fix, mark) +
           2 * !is_empty(diagnosis) + kind_of(mark->test_case)->one_run;
}

/* The one place where a diagnosis leaves its case, so the one that must drop a hidden case's
 * values. */
static void choose_example(struct fix *fix) {
    int best = 0;
    VEC_EACH (mark, &fix->part->cases) {
        int own = merit(fix, mark);
        if (own > best || (own == best && own > 0 && mark->max_score > fix->example->max_score)) {
            fix->example = mark;
            best = own;
        }
    }
    VEC_EACH (mark, &fix->part->cases) {
        const struct diagnosis *diagnosis = diagnosis_in(fix, mark);
        if (diagnosis && !is_empty(diagnosis) &&
            (mark == fix->example || is_empty(&fix->diagnosis))) {
            fix->diagnosis = *diagnosis;
            if (mark != fix->example || !mark->test_case->visible) {
                fix->diagnosis.values = (string_list){0};
            }
        }
    }
}

static void set_title(struct arena *arena, struct fix *fix, const char *what) {
    const char *place = words_place(arena, fix->part ? fix->part->unit : NULL, &fix->place);
    fix->title = arena_format(arena, "%c%s%s%s", toupper((unsigned char)*what), what + 1,
                              place ? " at " : "", place ? place : "");
}

static void describe_build(struct arena *arena, struct fix *fix) {
    const struct unit *unit = fix->part->unit;
    const struct part *part = unit->part;
    if (unit->result.status == PART_BUILD_FAILED) {
        compiler_message_list errors = compiler_log_read(arena, unit, true);
        fix->place = errors.count > 0 ? errors.items[0].place : (struct place){0};
        fix->message = errors.count > 0 ? compiler_message_words(errors.items)
                                        : "The build did not make the program.";
        set_title(arena, fix, "Does not build");
    } else if (unit->rivals) {
        fix->title = "Ambiguous";
        fix->message = arena_format(
            arena, "More than one file could be this part: %s. None was marked.", unit->rivals);
    } else {
        fix->title = "Not handed in";
        fix->message = arena_format(
            arena, "No source for this part was found. We looked for %s%s%s.",
            strings_join(arena, &part->sources, " or "), *part->folder ? " in " : "", part->folder);
    }
}

static void describe_cases(struct arena *arena, struct fix *fix) {
    const struct case_result *result = fix->example->result;
    /* What is wrong with an output that can be shown says more than which line printed it. */
    bool ended_early = result->difference.line > 0 && !result->difference.got;
    bool shown = fix->symptom.explains || (fix->example->test_case->visible && !ended_early);
    bool diagnosed = fix->diagnosis.message && (result->verdict < VERDICT_BAD_EXIT || !shown);
    fix->place = lookup_diagnosed(&fix->diagnosis);
    fix->message = diagnosed ? fix->diagnosis.message : fix->symptom.message;
    /* The place is then the allocation's, and not the crash's. */
    set_title(arena, fix,
              result->failed_allocation.file     ? "A failed allocation is mishandled"
              : lookup_failed_test(fix->example) ? "A test fails"
                                                 : words_verdict(fix->example));
}

/* A warning on the line of a bad access names the mistake, where the tool saw only its effect. */
static void prefer_warning(struct arena *arena, struct fix *fix) {
    const struct finding *finding = fix->findings.items;
    if (finding->kind != FINDING_INVALID_ACCESS || !text_equal(fix->message, finding->message)) {
        return;
    }
    compiler_message_list warnings = compiler_log_read(arena, fix->part->unit, false);
    VEC_EACH (warning, &warnings) {
        if (warning->plain.crashes && fix->place.file && places_equal(warning->place, fix->place)) {
            fix->message = warning->plain.message;
            fix->diagnosis.advice = warning->plain.advice;
            return;
        }
    }
}

static void describe_finding(struct arena *arena, struct fix *fix) {
    const struct finding *finding = fix->findings.items;
    struct place diagnosed = lookup_diagnosed(&fix->diagnosis);
    fix->place = diagnosed.file ? diagnosed : finding->place;
    fix->message = fix->diagnosis.message ? fix->diagnosis.message : finding->message;
    prefer_warning(arena, fix);
    set_title(arena, fix, finding_words[finding->kind]);
    if (fix->kind == FIX_LEAKS && fix->findings.count > 1) {
        fix->title = arena_format(arena, "%s and %s", fix->title,
                                  words_count(arena, fix->findings.count - 1, "other place"));
    }
}

static void describe_rule(struct arena *arena, struct fix *fix) {
    const struct rule_mark *mark = fix->rules.items[0];
    const struct breach *breach = mark->result->breaches.items;
    fix->place = breach ? breach->place : (struct place){0};
    fix->message = breach ? breach->message : mark->rule->text;
    set_title(arena, fix, arena_format(arena, "Rule %s is broken", mark->rule->name));
}

void fix_describe(struct arena *arena, struct fix *fix) {
    if (fix->kind == FIX_BUILD) {
        describe_build(arena, fix);
    } else if (fix->kind == FIX_RULE) {
        describe_rule(arena, fix);
    } else {
        choose_example(fix);
        if (fix_has_case(fix, fix->example)) {
            fix->symptom = symptom_of(arena, fix->part, fix->example);
        }
        (fix->kind == FIX_CASES ? describe_cases : describe_finding)(arena, fix);
    }
    fix->message = fix->message ? fix->message : "";
}
