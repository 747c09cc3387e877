#include "authoring/expectations.h"

#include "kinds/kinds.h"
#include "report/content/words.h"
#include "score/parts.h"
#include "tools/tools.h"

#include <string.h>

enum {
    MOST_NAMES = 5
};

struct review {
    struct arena *arena;
    struct proof *proof;
    const struct entrant *entrant;
    struct part_mark mark;
    bool thorough;
};

#define FAULT(review, ...)                                                                         \
    proof_add((review)->proof, PROOF_FAILED, (review)->entrant->label, __VA_ARGS__)

static const char *first_error(struct arena *arena, const char *log) {
    string_list lines = text_split(arena, log ? log : "", "\n");
    VEC_EACH (line, &lines) {
        if (strstr(*line, "error") || strstr(*line, "undefined reference")) {
            return *line;
        }
    }
    return lines.count > 0 ? *VEC_LAST(&lines) : "the build made no program";
}

static string_list failed_cases(const struct review *review) {
    string_list names = {0};
    VEC_EACH (mark, &review->mark.cases) {
        if (mark->result->verdict != VERDICT_PASSED) {
            VEC_PUSH(review->arena, &names, mark->test_case->name);
        }
    }
    return names;
}

static bool is_free(const struct rule *rule) {
    return rule->priced && rule->marks + rule->cost == 0;
}

/* A lone source file breaks many rules on layout, so those count only where they are listed. */
static string_list broken_rules(const struct review *review) {
    const string_list *listed = &review->entrant->known->breaks;
    string_list names = {0};
    VEC_EACH (mark, &review->mark.rules) {
        if (mark->result->outcome == RULE_BROKEN &&
            (!is_free(mark->rule) || strings_contain(listed, mark->rule->name))) {
            VEC_PUSH(review->arena, &names, mark->rule->name);
        }
    }
    VEC_EACH (rule, &review->entrant->work->rules) {
        if (rule->outcome == RULE_BROKEN && strings_contain(listed, rule->name)) {
            VEC_PUSH(review->arena, &names, rule->name);
        }
    }
    return names;
}

static void expect_passes(const struct review *review) {
    VEC_EACH (mark, &review->mark.cases) {
        const struct case_result *result = mark->result;
        if (result->verdict != VERDICT_PASSED) {
            FAULT(review, "fails the case %s. %s %s", result->name,
                  result->summary ? result->summary : "", result->detail ? result->detail : "");
        }
    }
}

/* A right program may be a bare source file, so it may break a rule that is known to be free. */
static void expect_rules_kept(const struct review *review) {
    VEC_EACH (mark, &review->mark.rules) {
        const struct rule *rule = mark->rule;
        if (is_free(rule) && review->entrant->role == ENTRANT_RIGHT) {
            continue;
        }
        if (mark->result->outcome == RULE_BROKEN) {
            FAULT(review, "breaks the rule %s: %s", rule->name,
                  words_breach(review->arena, review->mark.unit, mark->result->breaches.items));
        } else if (mark->result->outcome == RULE_UNKNOWN && !is_free(rule)) {
            FAULT(review, "could not be checked against the rule %s", rule->name);
        }
    }
}

static void expect_no_findings(const struct review *review) {
    VEC_EACH (finding, &review->mark.findings) {
        if (review->entrant->role == ENTRANT_REFERENCE ||
            review->mark.finding_costs[finding->kind] > 0) {
            FAULT(review, "%s", words_finding(review->arena, review->mark.unit, finding));
        }
    }
}

static void expect_checked(const struct review *review) {
    string_list names = {0};
    VEC_EACH (mark, &review->mark.cases) {
        const struct case_result *result = mark->result;
        bool unchecked =
            tools_not_checking(review->arena, review->mark.unit->part, result, review->thorough)
                .count > 0;
        if (unchecked && result->verdict == VERDICT_PASSED && kind_of(mark->test_case)->one_run) {
            VEC_PUSH(review->arena, &names, result->name);
        }
    }
    if (names.count > 0) {
        FAULT(review, "could not be checked for memory errors on %s",
              words_some(review->arena, &names, MOST_NAMES));
    }
}

/* Each of these says what the program did, for when all is well. */
static const char *review_right(const struct review *review) {
    expect_passes(review);
    expect_rules_kept(review);
    expect_no_findings(review);
    return "";
}

static const char *review_reference(const struct review *review) {
    review_right(review);
    expect_checked(review);
    struct buffer others = {.arena = review->arena};
    const struct part_result *result = &review->mark.unit->result;
    for (size_t i = 0; i < tool_count && result->cases.count > 0; i++) {
        if (tools[i]->applies && result->cases.items[0].checks[i] == MEMORY_CLEAN) {
            buffer_format(&others, ", %s", tools[i]->short_title);
        }
    }
    return arena_format(review->arena, ", clean under ASan%s%s", buffer_text(&others),
                        review->thorough ? ", UBSan and Valgrind" : " and UBSan (Valgrind is off)");
}

static const char *review_wrong(const struct review *review) {
    struct arena *arena = review->arena;
    const struct known_program *known = review->entrant->known;
    string_list failed = failed_cases(review);
    string_list broken = broken_rules(review);
    VEC_EACH (name, &known->fails) {
        if (!strings_contain(&failed, *name)) {
            FAULT(review, "passes the case %s, which it is listed as failing", *name);
        }
    }
    VEC_EACH (name, &known->breaks) {
        if (!strings_contain(&broken, *name)) {
            FAULT(review, "is not found to break the rule %s, as it is listed to", *name);
        }
    }
    if (known->fails.count + known->breaks.count == 0 &&
        review->mark.score >= review->mark.max_score) {
        FAULT(review,
              "earns full marks; add a case that it fails, or list the rule that it breaks");
    }
    return arena_format(arena, ", fails %s%s%s", words_count(arena, failed.count, "case"),
                        broken.count > 0 ? ", breaks " : "",
                        words_some(arena, &broken, MOST_NAMES));
}

static void review_built(const struct review *review) {
    static const char *(*const reviewers[])(const struct review *) = {
        [ENTRANT_REFERENCE] = review_reference,
        [ENTRANT_RIGHT] = review_right,
        [ENTRANT_WRONG] = review_wrong,
    };
    size_t faults = proof_count(review->proof, PROOF_FAILED);
    const char *account = reviewers[review->entrant->role](review);
    if (proof_count(review->proof, PROOF_FAILED) == faults) {
        proof_add(review->proof, PROOF_OK, review->entrant->label, "%s%s",
                  words_out_of(review->arena, true, review->mark.score, review->mark.max_score),
                  account);
    }
}

/* Failing every case for want of a program proves nothing, unless that is the listed mistake. */
static bool is_meant_not_to_build(const struct entrant *entrant) {
    VEC_EACH (rule, &entrant->unit->part->rules) {
        if (text_equal(rule->check->name, "builds") && entrant->role == ENTRANT_WRONG &&
            strings_contain(&entrant->known->breaks, rule->name)) {
            return true;
        }
    }
    return false;
}

void expectations_check(struct proof *proof, const struct entrant *entrant, bool thorough) {
    SCOPED_ARENA(arena);
    const struct part *part = entrant->unit->part;
    const struct part_result *result = &entrant->unit->result;
    note_list unused = {0};
    struct review review = {arena, proof, entrant,
                            score_part(arena, entrant->unit, thorough, &unused), thorough};
    if (result->status == PART_GRADER_ERROR) {
        FAULT(&review, "%s", result->notes.items[0].text);
    } else if (entrant->role == ENTRANT_IDLE) {
        return;
    } else if (entrant->role == ENTRANT_REFERENCE && !part->solution_folder) {
        FAULT(&review, "there is none, so nothing shows that full marks can be earned");
    } else if (result->status == PART_MISSING) {
        FAULT(&review, "holds no source that the part takes (%s)",
              strings_join(arena, &part->sources, ", "));
    } else if (result->status == PART_BUILD_FAILED && !is_meant_not_to_build(entrant)) {
        FAULT(&review, "does not build: %s", first_error(arena, result->build_log));
    } else {
        review_built(&review);
    }
}
