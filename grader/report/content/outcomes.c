#include "report/content/outcomes.h"

#include "base/encoding.h"
#include "report/content/account.h"
#include "report/content/fixes.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/plain.h"

struct collector {
    struct arena *arena;
    outcome_list outcomes;
    bool detailed;
    struct prose details; /* of the outcome about to be added */
    struct account account;
    fix_list fixes; /* of the part, if `detailed` */
    const char *group;
};

static void add(struct collector *collector, struct outcome outcome) {
    bool passed = outcome.state == OUTCOME_PASSED;
    outcome.group = collector->group;
    outcome.message = passed ? "" : encoding_printable_line(collector->arena, outcome.message);
    outcome.details = collector->details.blocks.count > 0
                          ? plain_prose(collector->arena, &collector->details)
                          : "";
    collector->details.blocks.count = 0;
    VEC_PUSH(collector->arena, &collector->outcomes, outcome);
}

static void add_standing(struct collector *collector, const struct student_mark *student) {
    struct outcome outcome = {.name = "marked", .message = status_words[student->status]};
    if (student->status == MARK_NOT_SUBMITTED || student->status == MARK_EXCUSED) {
        outcome.state = student->status == MARK_EXCUSED ? OUTCOME_SKIPPED : OUTCOME_FAILED;
    } else if (!student->known) {
        string_list concerns = lookup_concerns(collector->arena, student);
        outcome.state = OUTCOME_ERROR;
        outcome.message = arena_format(collector->arena, "the mark is held back: %s",
                                       strings_join(collector->arena, &concerns, " "));
    }
    add(collector, outcome);
}

static void add_rules(struct collector *collector, const rule_mark_list *rules) {
    static const enum outcome_state states[] = {[RULE_UNKNOWN] = OUTCOME_SKIPPED,
                                                [RULE_KEPT] = OUTCOME_PASSED,
                                                [RULE_BROKEN] = OUTCOME_FAILED};
    const struct unit *unit = collector->account.part ? collector->account.part->unit : NULL;
    VEC_EACH (mark, rules) {
        const struct rule_result *result = mark->result;
        if (collector->detailed && result->outcome == RULE_BROKEN) {
            struct fix fix = fix_of_rule(collector->arena, collector->account.part, mark);
            account_fix(&collector->account, &fix, true);
        }
        add(collector,
            (struct outcome){
                .name = arena_format(collector->arena, "rule %s", mark->rule->name),
                .state = states[result->outcome],
                .message = result->breaches.count > 0
                               ? words_breach(collector->arena, unit, result->breaches.items)
                               : "not checked",
                .score = mark->score,
                .max_score = mark->rule->marks,
            });
    }
}

static void tell_in_full(struct collector *collector, const struct fix *fix) {
    prose_text(&collector->details, BLOCK_TOPIC, NULL, fix->title);
    account_fix(&collector->account, fix, true);
}

static void tell_of_case(struct collector *collector, const struct case_mark *mark) {
    VEC_EACH (fix, &collector->fixes) {
        if (fix_has_case(fix, mark) && fix->example == mark) {
            tell_in_full(collector, fix);
        } else if (fix_has_case(fix, mark)) {
            account_case(&collector->account, fix, mark);
        }
    }
}

static void add_case(struct collector *collector, const struct case_mark *mark,
                     enum outcome_state not_run) {
    const struct case_result *result = mark->result;
    struct outcome outcome = {.name =
                                  arena_format(collector->arena, "case %s", mark->test_case->name),
                              .message = words_verdict(mark),
                              .score = mark->score,
                              .max_score = mark->max_score};
    if (lookup_failed(mark)) {
        outcome.state = result->verdict == VERDICT_GRADER_ERROR ? OUTCOME_ERROR
                        : result->verdict == VERDICT_NOT_RUN    ? not_run
                                                                : OUTCOME_FAILED;
        if (result->summary) {
            outcome.message =
                arena_format(collector->arena, "%s: %s", outcome.message, result->summary);
        }
        tell_of_case(collector, mark);
    }
    add(collector, outcome);
}

static void add_memory(struct collector *collector, const struct part_mark *part) {
    struct outcome outcome = {
        .name = "memory", .state = OUTCOME_SKIPPED, .message = "not every case was checked"};
    size_t checked = 0;
    VEC_EACH (mark, &part->cases) {
        checked += case_was_checked(mark->result);
    }
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        outcome.score -= part->finding_costs[kind];
    }
    if (part->findings.count > 0) {
        outcome.state = OUTCOME_FAILED;
        outcome.message = words_finding(collector->arena, part->unit, part->findings.items);
    } else if (checked == part->cases.count) {
        outcome.state = OUTCOME_PASSED;
    }
    VEC_EACH (fix, &collector->fixes) {
        if (fix_has_case(fix, fix->example)) {
            prose_text(&collector->details, BLOCK_TEXT, fix->title,
                       fix->findings.count > 0 ? arena_format(collector->arena, "see case %s.",
                                                              fix->example->test_case->name)
                                               : NULL);
        } else if (fix->findings.count > 0) {
            tell_in_full(collector, fix);
        }
    }
    add(collector, outcome);
}

static enum outcome_state build_state(const struct student_mark *student,
                                      const struct part_mark *part) {
    switch (part->unit->result.status) {
    case PART_BUILT:
        return OUTCOME_PASSED;
    case PART_GRADER_ERROR:
        return OUTCOME_ERROR;
    case PART_MISSING:
        return part->unit->part->extra_credit || !student->known ? OUTCOME_SKIPPED : OUTCOME_FAILED;
    default:
        return OUTCOME_FAILED;
    }
}

static void add_part(struct collector *collector, const struct student_mark *student,
                     const struct part_mark *part) {
    enum outcome_state built = build_state(student, part);
    collector->account.part = part;
    collector->group = part->unit->part->name;
    if (collector->detailed) {
        collector->fixes = fixes_of_part(collector->arena, part);
        account_grader_error(&collector->account);
    }
    VEC_EACH (fix, &collector->fixes) {
        if (fix->kind == FIX_BUILD) {
            account_fix(&collector->account, fix, true);
        }
    }
    add(collector, (struct outcome){
                       .name = "build", .state = built, .message = words_part_status(part->unit)});
    VEC_EACH (mark, &part->cases) {
        add_case(collector, mark, built == OUTCOME_SKIPPED ? OUTCOME_SKIPPED : OUTCOME_FAILED);
    }
    add_memory(collector, part);
    add_rules(collector, &part->rules);
}

outcome_list outcomes_of(struct arena *arena, const struct gradebook *gradebook,
                         const struct student_mark *student, bool detailed) {
    struct collector collector = {
        .arena = arena, .detailed = detailed, .details.arena = arena, .group = "submission"};
    collector.account = (struct account){&collector.details, &gradebook->work->store, NULL};
    add_standing(&collector, student);
    add_rules(&collector, &student->rules);
    VEC_EACH (part, &student->parts) {
        if (lookup_part_selected(gradebook, part->unit->part)) {
            add_part(&collector, student, part);
        }
    }
    return collector.outcomes;
}
