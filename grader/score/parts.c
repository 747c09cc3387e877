#include "score/parts.h"

#include "model/inquiry.h"
#include "sheets/csv.h"
#include "tools/tools.h"

#include <math.h>

double mark_tidy(double mark) {
    static const double grain = 1e9;
    return round(mark * grain) / grain + 0.0; /* adding 0 turns -0 into 0 */
}

double rule_marks_sum(const rule_mark_list *marks) {
    double sum = 0;
    VEC_EACH (mark, marks) {
        sum += mark->score;
    }
    return sum;
}

static void note_broken(struct arena *arena, const struct rule_mark *mark, note_list *notes) {
    const struct rule *rule = mark->rule;
    const char *cause = mark->result->breaches.count > 0
                            ? arena_format(arena, " (%s)", mark->result->breaches.items[0].message)
                            : "";
    double lost = rule->marks + rule->cost;
    if (rule->priced) {
        note_add(arena, notes, NOTE_INFO, "The rule '%s' is broken%s, which costs %s mark%s.",
                 rule->name, cause, csv_number(arena, lost, false), lost == 1 ? "" : "s");
    } else if (rule->check->basis == BASIS_FILES) {
        note_add(arena, notes, NOTE_INFO, "The rule '%s' is broken%s.", rule->name, cause);
    } else {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The rule '%s' is broken%s; a person decides what that costs.", rule->name, cause);
    }
}

static void note_unknown(struct arena *arena, const struct rule *rule, note_list *notes) {
    if (rule->marks > 0) {
        note_add(arena, notes, NOTE_WITHHOLDS,
                 "The rule '%s' carries marks and could not be checked.", rule->name);
    } else if (rule->cost > 0 || !rule->priced) {
        note_add(arena, notes, NOTE_ATTENTION, "The rule '%s' could not be checked.", rule->name);
    }
}

/* `checkable` is false where there was no program to check, which is not our failure. */
static struct rule_mark score_rule(struct arena *arena, const struct rule *rule,
                                   const struct rule_result *result, bool checkable,
                                   note_list *notes) {
    struct rule_mark mark = {.rule = rule, .result = result};
    if (result->outcome == RULE_KEPT) {
        mark.score = rule->marks;
    } else if (result->outcome == RULE_BROKEN) {
        mark.score = mark_tidy(-rule->cost);
        note_broken(arena, &mark, notes);
    } else if (checkable) {
        note_unknown(arena, rule, notes);
    }
    return mark;
}

rule_mark_list score_submission_rules(struct arena *arena, const struct assignment *assignment,
                                      const struct work *work, note_list *notes) {
    rule_mark_list marks = {0};
    for (size_t i = 0; i < assignment->rules.count; i++) {
        VEC_PUSH(
            arena, &marks,
            score_rule(arena, &assignment->rules.items[i], &work->rules.items[i], true, notes));
    }
    return marks;
}

static double score_cases(struct arena *arena, struct part_mark *mark) {
    const struct part *part = mark->unit->part;
    double sum = 0;
    for (size_t i = 0; i < part->cases.count; i++) {
        const struct case_result *result = &mark->unit->result.cases.items[i];
        double most = part_case_marks(part, &part->cases.items[i]);
        VEC_PUSH(arena, &mark->cases,
                 (struct case_mark){&part->cases.items[i], result, result->share * most, most});
        sum += result->share * most;
    }
    return sum;
}

static double score_rules(struct arena *arena, struct part_mark *mark, note_list *notes) {
    const struct unit *unit = mark->unit;
    const struct part_result *runs = &unit->result;
    for (size_t i = 0; i < unit->part->rules.count; i++) {
        const struct rule *rule = &unit->part->rules.items[i];
        struct rule_result *result = ARENA_NEW(arena, struct rule_result, 1);
        *result = rule->check->basis == BASIS_RUNS && runs->status == PART_BUILT
                      ? inquiry_judge((struct inquiry){arena, rule, .runs = runs})
                      : runs->rules.items[i];
        /* Work that does not build can still earn the marks of a rule on its source. */
        bool earnable = rule->check->basis == BASIS_SOURCE && rule->check->identifies &&
                        rule->marks > 0 && runs->status == PART_BUILD_FAILED;
        bool checkable = (runs->status == PART_BUILT || earnable) && !result_has_grader_error(runs);
        VEC_PUSH(arena, &mark->rules, score_rule(arena, rule, result, checkable, notes));
    }
    return rule_marks_sum(&mark->rules);
}

static double sum_costs(const double costs[FINDING_KIND_COUNT]) {
    double sum = 0;
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        sum += costs[kind];
    }
    return sum;
}

static double charge_findings(struct part_mark *mark) {
    VEC_EACH (finding, &mark->findings) {
        mark->finding_costs[finding->kind] = mark->unit->part->finding_costs[finding->kind];
    }
    return sum_costs(mark->finding_costs);
}

static bool kind_can_cost(const struct part *part, enum finding_kind kind) {
    VEC_EACH (rule, &part->rules) {
        if (rule->marks + rule->cost > 0 && rule_names_finding(rule, kind)) {
            return true;
        }
    }
    return part->finding_costs[kind] > 0;
}

static bool findings_can_cost(const struct part *part) {
    bool can = false;
    for (int kind = 0; KIND_BIT(kind) & MEMORY_KINDS; kind++) {
        can |= kind_can_cost(part, (enum finding_kind)kind);
    }
    return can;
}

/* A tool that stops at another fault never gets to its leak check. */
static bool leak_may_be_hidden(const struct part_mark *mark) {
    bool hidden = !result_leaks_checked(&mark->unit->result);
    VEC_EACH (run, &mark->unit->result.cases) {
        hidden |= run->verdict == VERDICT_PASSED && run->findings.count > 0 && !run->leaks_checked;
    }
    return hidden && !(findings_kinds(&mark->findings) & KIND_BIT(FINDING_LEAK));
}

static bool race_may_be_hidden(const struct part_mark *mark) {
    unsigned unchecked = 0;
    VEC_EACH (run, &mark->unit->result.cases) {
        unchecked |= run->share > 0 ? tools_unchecked_kinds(run) : 0;
    }
    return unchecked & ~findings_kinds(&mark->findings) & KIND_BIT(FINDING_DATA_RACE);
}

static void note_memory_checks(struct arena *arena, const struct part_mark *mark, bool thorough,
                               note_list *notes) {
    const struct unit *unit = mark->unit;
    if (unit->result.status != PART_BUILT || mark->score == 0) {
        return;
    }
    if (!thorough && findings_can_cost(unit->part)) {
        note_add(arena, notes, NOTE_INFO,
                 "This was a quick pass without Valgrind, which may find more that costs marks.");
    }
    if (sum_costs(unit->part->finding_costs) > 0 && !result_memory_checked(&unit->result)) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "Memory findings cost marks, but no run could be checked for them.");
    } else if (thorough && kind_can_cost(unit->part, FINDING_LEAK) && leak_may_be_hidden(mark)) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "Leaks cost marks, but the check for them could not finish on every case.");
    }
    if (kind_can_cost(unit->part, FINDING_DATA_RACE) && race_may_be_hidden(mark)) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "Data races cost marks, but not every case could be checked for them.");
    }
}

/* A program that does badly may be the template, with the real work saved under another name. */
static void note_rivals(struct arena *arena, const struct unit *unit, double case_marks,
                        note_list *notes) {
    bool badly = case_marks < unit->part->marks && case_marks <= unit->part->marks / 2;
    if (unit->rivals && unit->result.status != PART_MISSING &&
        unit->result.status != PART_GRADER_ERROR && badly) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The work may be in %s, which was not marked; the marked file earns at most half "
                 "of the cases' marks.",
                 unit->rivals);
    }
}

struct part_mark score_part(struct arena *arena, const struct unit *unit, bool thorough,
                            note_list *notes) {
    struct part_mark mark = {.unit = unit,
                             .max_score = mark_tidy(part_max_score(unit->part)),
                             .findings = result_findings(arena, &unit->result)};
    note_list own = {0};
    VEC_EACH (note, &unit->result.notes) {
        VEC_PUSH(arena, &own, *note);
    }
    if (result_has_grader_error(&unit->result) && notes_level(&own) != NOTE_WITHHOLDS) {
        note_add(arena, &own, NOTE_WITHHOLDS, "The grader failed, so the mark is withheld.");
    }
    double earned = score_cases(arena, &mark);
    note_rivals(arena, unit, mark_tidy(earned), &own);
    earned += score_rules(arena, &mark, &own);
    mark.score = mark_tidy(fmax(0, earned - charge_findings(&mark)));
    note_memory_checks(arena, &mark, thorough, &own);
    mark.known = notes_level(&own) != NOTE_WITHHOLDS;
    VEC_EACH (note, &own) {
        note_add(arena, notes, note->level, "%s: %s", unit->part->name, note->text);
    }
    return mark;
}
