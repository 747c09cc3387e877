#include "report/content/ledger.h"

#include "report/content/lookup.h"
#include "report/content/words.h"

#define SHOWN_ROUNDED "the rows above are rounded"

/* What the rows add up to as they are shown. A row's marks start with its number, or with '?'. */
static double sum_shown(const struct grid *table) {
    double sum = 0;
    VEC_EACH (row, &table->rows) {
        sum += strtod(row->cells.items[1], NULL);
    }
    return sum;
}

/* Rows are shown to two decimals, so this is whatever then lies between them and the total. */
static void add_remainder(struct arena *arena, struct grid *table, const char *name, double total,
                          const char *reason) {
    const char *change =
        words_change(arena, strtod(words_mark(arena, total), NULL) - sum_shown(table));
    if (!text_equal(change, "0")) {
        grid_add(arena, table, TONE_PLAIN, STRINGS(arena, name, change, reason));
    }
}

static struct grid start(struct arena *arena) {
    struct grid table = {.align = "lrl"};
    grid_add(arena, &table, TONE_PLAIN, STRINGS(arena, "Item", "Marks", "Result"));
    return table;
}

const char *ledger_rule_marks(struct arena *arena, const struct rule_mark *mark) {
    return mark->rule->marks > 0 ? words_out_of(arena, true, mark->score, mark->rule->marks)
                                 : words_mark(arena, mark->score);
}

static void add_rule(struct arena *arena, struct grid *table, const struct rule_mark *mark) {
    static const struct {
        const char *word;
        enum tone tone;
    } outcomes[] = {
        [RULE_UNKNOWN] = {"not checked", TONE_PLAIN},
        [RULE_KEPT] = {"kept", TONE_GOOD},
        [RULE_BROKEN] = {"broken", TONE_BAD},
    };
    grid_add(arena, table, outcomes[mark->result->outcome].tone,
             STRINGS(arena, arena_format(arena, "rule %s", mark->rule->name),
                     ledger_rule_marks(arena, mark), outcomes[mark->result->outcome].word));
}

static void add_part(struct arena *arena, struct grid *table, const struct part_mark *mark,
                     bool known) {
    const struct part *part = mark->unit->part;
    enum part_status status = mark->unit->result.status;
    const char *result = words_part_status(mark->unit);
    if (status == PART_BUILT) {
        result = arena_format(arena, "%zu of %s passed", lookup_passed(mark),
                              words_count(arena, mark->cases.count, "case"));
    }
    if (mark->findings.count > 0) {
        result = arena_format(arena, "%s, %s", result,
                              words_count(arena, mark->findings.count, "memory finding"));
    }
    bool clean = lookup_passed(mark) == mark->cases.count && mark->findings.count == 0;
    enum tone tone = clean                                          ? TONE_GOOD
                     : status == PART_MISSING && part->extra_credit ? TONE_PLAIN
                     : known && mark->score <= 0                    ? TONE_BAD
                                                                    : TONE_WARNING;
    const char *name =
        arena_format(arena, "%s%s", part->name, part->extra_credit ? " (extra credit)" : "");
    grid_add(
        arena, table, tone,
        STRINGS(arena, name, words_out_of(arena, known, mark->score, mark->max_score), result));
}

/* An item that is blank is not awaited once the student has an override or is excused. */
static void add_manual(struct arena *arena, struct grid *table, const struct manual_mark *mark,
                       bool awaited) {
    const struct manual_item *item = mark->item;
    if (item->kind == MANUAL_MARKS && (mark->given || awaited)) {
        const char *marked = mark->comment_costs > 0
                                 ? arena_format(arena, "marked by a person, less %s for comments",
                                                words_mark(arena, mark->comment_costs))
                                 : "marked by a person";
        grid_add(arena, table, mark->given ? TONE_PLAIN : TONE_WARNING,
                 STRINGS(arena, item->name,
                         words_out_of(arena, mark->given, mark->score, item->marks),
                         mark->given ? marked : "still to be marked by a person"));
    } else if (mark->score < 0) {
        grid_add(arena, table, TONE_BAD,
                 STRINGS(arena, item->name, words_change(arena, mark->score),
                         item->text ? item->text : "taken off by a person"));
    }
}

const char *ledger_total(struct arena *arena, const struct student_mark *student) {
    if (student->known) {
        return arena_format(arena, "%s / %s", words_score(arena, student, ""),
                            words_mark(arena, student->max_score));
    }
    return student->status == MARK_NEEDS_ATTENTION ? "held back" : status_words[student->status];
}

struct grid ledger_student(struct arena *arena, const struct student_mark *student) {
    struct grid table = start(arena);
    VEC_EACH (part, &student->parts) {
        add_part(arena, &table, part, lookup_part_known(student, part));
    }
    VEC_EACH (rule, &student->rules) {
        if (rule->rule->marks > 0 || rule->result->outcome == RULE_BROKEN) {
            add_rule(arena, &table, rule);
        }
    }
    VEC_EACH (manual, &student->manual) {
        add_manual(arena, &table, manual, student->pending > 0);
    }
    const char *rounded = SHOWN_ROUNDED;
    VEC_EACH (step, &student->adjustments) {
        const char *reason = step->reason ? step->reason : "";
        if (text_equal(step->kind, "rounding")) {
            rounded = reason;
        } else {
            grid_add(arena, &table, TONE_PLAIN,
                     STRINGS(arena, step->kind, words_change(arena, step->change), reason));
        }
    }
    if (student->known && student->parts.count > 0) {
        add_remainder(arena, &table, "rounding", student->score, rounded);
    }
    grid_add(arena, &table, TONE_PLAIN, STRINGS(arena, "Total", ledger_total(arena, student), ""));
    return table;
}

struct grid ledger_part(struct arena *arena, const struct part_mark *part) {
    struct grid table = start(arena);
    double sum = 0;
    VEC_EACH (mark, &part->cases) {
        bool known = mark->result->verdict != VERDICT_GRADER_ERROR;
        grid_add(arena, &table, lookup_failed(mark) ? TONE_BAD : TONE_GOOD,
                 STRINGS(arena, arena_format(arena, "case %s", mark->test_case->name),
                         words_out_of(arena, known, mark->score, mark->max_score),
                         words_verdict(mark)));
        sum += mark->score;
    }
    VEC_EACH (rule, &part->rules) {
        add_rule(arena, &table, rule);
        sum += rule->score;
    }
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        if (part->finding_costs[kind] > 0) {
            grid_add(arena, &table, TONE_BAD,
                     STRINGS(arena, finding_words[kind],
                             words_change(arena, -part->finding_costs[kind]), "charged once"));
            sum -= part->finding_costs[kind];
        }
    }
    if (part->known) {
        bool floored = sum < -0.005;
        add_remainder(arena, &table, floored ? "cap" : "rounding", part->score,
                      floored ? "a part never scores below 0" : SHOWN_ROUNDED);
    }
    grid_add(arena, &table, TONE_PLAIN,
             STRINGS(arena, "Total", words_out_of(arena, part->known, part->score, part->max_score),
                     ""));
    return table;
}
