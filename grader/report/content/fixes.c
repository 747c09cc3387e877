#include "report/content/fixes.h"

#include "report/content/lookup.h"

#include <math.h>

struct gathering {
    struct arena *arena;
    const struct part_mark *part;
    fix_list fixes;
};

static struct fix *add_fix(struct gathering *gathering, enum fix_kind kind) {
    VEC_PUSH(gathering->arena, &gathering->fixes,
             (struct fix){.kind = kind, .part = gathering->part});
    return VEC_LAST(&gathering->fixes);
}

static void add_case(struct gathering *gathering, struct fix *fix, const struct case_mark *mark) {
    VEC_PUSH(gathering->arena, &fix->cases, mark);
    fix->marks += mark->max_score - mark->score;
}

/* Leaks are all one. Other findings are one fault if they share a line, or misuse one block. */
static bool same_fault(const struct finding *a, const struct finding *b) {
    if (a->kind == FINDING_LEAK || b->kind == FINDING_LEAK) {
        return a->kind == b->kind;
    }
    return (places_equal(a->place, b->place) && (a->place.file || a->kind == b->kind)) ||
           (a->kind == b->kind && a->origin.file && places_equal(a->origin, b->origin));
}

static struct fix *fix_with_fault(const struct gathering *gathering,
                                  const struct finding *finding) {
    VEC_EACH (fix, &gathering->fixes) {
        VEC_EACH (known, &fix->findings) {
            if (same_fault(known, finding)) {
                return fix;
            }
        }
    }
    return NULL;
}

/* The fault in whose failed cases alone the finding shows, which it most likely follows from. */
static struct fix *fix_with_every_sighting(const struct gathering *gathering,
                                           const struct finding *finding) {
    VEC_EACH (fix, &gathering->fixes) {
        bool within = fix->kind == FIX_FINDING && finding->kind != FINDING_LEAK;
        VEC_EACH (mark, &gathering->part->cases) {
            within = within && (!lookup_finding(mark, finding) || fix_has_case(fix, mark));
        }
        if (within) {
            return fix;
        }
    }
    return NULL;
}

static struct fix *place_finding(struct gathering *gathering, struct fix *fix,
                                 const struct finding *finding) {
    fix = fix ? fix : add_fix(gathering, finding->kind == FINDING_LEAK ? FIX_LEAKS : FIX_FINDING);
    findings_merge(gathering->arena, &fix->findings, finding);
    return fix;
}

/* A case with no line of its own joins those with its symptom, unless they are at several. */
static struct fix *fix_with_symptom(const struct gathering *gathering,
                                    const struct symptom *symptom, const struct place *place) {
    struct fix *alike = NULL;
    size_t count = 0;
    VEC_EACH (fix, &gathering->fixes) {
        if (fix->kind == FIX_CASES && text_equal(fix->symptom.key, symptom->key)) {
            if (symptom->any_line || places_equal(fix->place, *place)) {
                return fix;
            }
            alike = fix;
            count++;
        }
    }
    return !place->file && count == 1 ? alike : NULL;
}

static void place_case(struct gathering *gathering, const struct case_mark *mark) {
    struct symptom symptom = symptom_of(gathering->arena, gathering->part, mark);
    struct place place = lookup_diagnosed(&mark->result->diagnosis);
    bool plain_to_see = symptom.any_line && mark->result->verdict == VERDICT_WRONG_OUTPUT;
    const struct finding *finding = plain_to_see ? NULL : symptom_finding(gathering->part, mark);
    struct fix *fix = finding
                          ? place_finding(gathering, fix_with_fault(gathering, finding), finding)
                          : fix_with_symptom(gathering, &symptom, &place);
    if (!fix) {
        fix = add_fix(gathering, FIX_CASES);
        fix->symptom = symptom;
        fix->place = place;
    }
    add_case(gathering, fix, mark);
}

static void gather_runs(struct gathering *gathering) {
    for (int diagnosed = 1; diagnosed >= 0; diagnosed--) {
        VEC_EACH (mark, &gathering->part->cases) {
            if (lookup_failed(mark) && mark->result->verdict != VERDICT_GRADER_ERROR &&
                (mark->result->diagnosis.calls.count > 0) == diagnosed) {
                place_case(gathering, mark);
            }
        }
    }
    VEC_EACH (finding, &gathering->part->findings) {
        struct fix *fix = fix_with_fault(gathering, finding);
        place_finding(gathering, fix ? fix : fix_with_every_sighting(gathering, finding), finding);
    }
}

/* A kind's cost is taken once, so it is at stake in the first fix that has the kind. */
static void add_finding_costs(struct gathering *gathering) {
    unsigned charged = 0;
    VEC_EACH (fix, &gathering->fixes) {
        VEC_EACH (finding, &fix->findings) {
            if (!(charged & KIND_BIT(finding->kind))) {
                fix->marks += gathering->part->finding_costs[finding->kind];
            }
            charged |= KIND_BIT(finding->kind);
        }
    }
}

static bool breaks(const struct fix *fix, const struct rule_mark *mark) {
    const struct rule *rule = mark->rule;
    bool broken = fix->kind == FIX_BUILD && rule->check->basis == BASIS_BUILD;
    VEC_EACH (failed, &fix->cases) {
        broken |= strings_contain(&rule->needs, (*failed)->test_case->name);
    }
    VEC_EACH (finding, &fix->findings) {
        VEC_EACH (breach, &mark->result->breaches) {
            broken |= rule_names_finding(rule, finding->kind) &&
                      places_equal(breach->place, finding->place);
        }
    }
    return broken;
}

struct fix fix_of_rule(struct arena *arena, const struct part_mark *part,
                       const struct rule_mark *rule) {
    struct fix fix = {.kind = FIX_RULE, .part = part, .marks = rule->rule->marks - rule->score};
    VEC_PUSH(arena, &fix.rules, rule);
    fix_describe(arena, &fix);
    return fix;
}

/* A rule that another fix breaks is part of what is at stake there. */
static void place_rule(struct gathering *gathering, const struct rule_mark *mark) {
    VEC_EACH (fix, &gathering->fixes) {
        if (breaks(fix, mark)) {
            VEC_PUSH(gathering->arena, &fix->rules, mark);
            fix->marks += mark->rule->marks - mark->score;
            return;
        }
    }
    struct fix fix = fix_of_rule(gathering->arena, gathering->part, mark);
    VEC_PUSH(gathering->arena, &gathering->fixes, fix);
}

/* Among fixes of equal cost, a fault comes before a leak or a rule, and otherwise the order stays.
 */
static bool comes_before(const struct fix *a, const struct fix *b) {
    return fabs(a->marks - b->marks) > 1e-6 ? a->marks > b->marks : a->kind < b->kind;
}

static void sort(fix_list *fixes) {
    for (size_t i = 1; i < fixes->count; i++) {
        struct fix fix = fixes->items[i];
        size_t at = i;
        for (; at > 0 && comes_before(&fix, &fixes->items[at - 1]); at--) {
            fixes->items[at] = fixes->items[at - 1];
        }
        fixes->items[at] = fix;
    }
}

fix_list fixes_of_part(struct arena *arena, const struct part_mark *part) {
    struct gathering gathering = {.arena = arena, .part = part};
    enum part_status status = part->unit->result.status;
    if (status == PART_BUILT) {
        gather_runs(&gathering);
        sort(&gathering.fixes);
        add_finding_costs(&gathering);
    } else if (status != PART_GRADER_ERROR) {
        add_fix(&gathering, FIX_BUILD)->marks = part->max_score;
    }
    VEC_EACH (fix, &gathering.fixes) {
        fix_describe(arena, fix);
    }
    VEC_EACH (rule, &part->rules) {
        if (rule->result->outcome == RULE_BROKEN) {
            place_rule(&gathering, rule);
        }
    }
    VEC_EACH (fix, &gathering.fixes) {
        fix->marks = fmin(fix->marks, part->max_score - part->score);
    }
    sort(&gathering.fixes);
    return gathering.fixes;
}

fix_list fixes_of_student(struct arena *arena, const struct student_mark *student) {
    fix_list fixes = {0};
    VEC_EACH (part, &student->parts) {
        bool untried = part->unit->part->extra_credit && part->unit->result.status == PART_MISSING;
        fix_list own = lookup_part_known(student, part) && !untried ? fixes_of_part(arena, part)
                                                                    : (fix_list){0};
        VEC_EACH (fix, &own) {
            VEC_PUSH(arena, &fixes, *fix);
        }
    }
    VEC_EACH (rule, &student->rules) {
        if (rule->result->outcome == RULE_BROKEN) {
            struct fix fix = fix_of_rule(arena, NULL, rule);
            VEC_PUSH(arena, &fixes, fix);
        }
    }
    sort(&fixes);
    return fixes;
}
