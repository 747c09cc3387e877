#include "authoring/expectations.h"

#include "report/content/compiler_log.h"
#include "report/content/words.h"
#include "score/parts.h"
#include "tools/tools.h"

enum {
    MOST_NAMES = 5
};

struct trial {
    struct arena *arena;
    struct proof *proof;
    const struct entrant *entrant;
    struct part_mark mark;
    bool thorough;
};

#define FAULT(trial, ...)                                                                          \
    proof_add((trial)->proof, PROOF_FAILED, (trial)->entrant->label, __VA_ARGS__)

static const char *first_error(struct arena *arena, const struct unit *unit) {
    compiler_message_list errors = compiler_log_read(arena, unit, true);
    const char *log =
        errors.count > 0 ? arena_copy(arena, errors.items[0].lines.data, errors.items[0].lines.size)
                         : unit->result.build_log;
    string_list lines = text_split(arena, log ? log : "", "\n");
    return lines.count == 0   ? "the build made no program"
           : errors.count > 0 ? lines.items[0]
                              : *VEC_LAST(&lines);
}

static string_list failed_cases(const struct trial *trial) {
    string_list names = {0};
    VEC_EACH (mark, &trial->mark.cases) {
        if (mark->result->verdict != VERDICT_PASSED) {
            VEC_PUSH(trial->arena, &names, mark->test_case->name);
        }
    }
    return names;
}

static bool is_free(const struct rule *rule) {
    return rule->priced && rule->marks + rule->cost == 0;
}

/* A lone source file breaks many rules on layout, so those count only where they are listed. */
static string_list broken_rules(const struct trial *trial) {
    const string_list *listed = &trial->entrant->known->breaks;
    string_list names = {0};
    VEC_EACH (mark, &trial->mark.rules) {
        if (mark->result->outcome == RULE_BROKEN &&
            (!is_free(mark->rule) || strings_contain(listed, mark->rule->name))) {
            VEC_PUSH(trial->arena, &names, mark->rule->name);
        }
    }
    VEC_EACH (rule, &trial->entrant->work->rules) {
        if (rule->outcome == RULE_BROKEN && strings_contain(listed, rule->name)) {
            VEC_PUSH(trial->arena, &names, rule->name);
        }
    }
    return names;
}

static void expect_passes(const struct trial *trial) {
    VEC_EACH (mark, &trial->mark.cases) {
        const struct case_result *result = mark->result;
        if (result->verdict != VERDICT_PASSED) {
            FAULT(trial, "fails the case %s. %s %s", result->name,
                  result->summary ? result->summary : "", result->detail ? result->detail : "");
        }
    }
}

/* A right program may be a bare source file, so it may break a rule that is known to be free. */
static void expect_rules_kept(const struct trial *trial) {
    VEC_EACH (mark, &trial->mark.rules) {
        const struct rule *rule = mark->rule;
        if (is_free(rule) && trial->entrant->role == ENTRANT_RIGHT) {
            continue;
        }
        if (mark->result->outcome == RULE_BROKEN) {
            FAULT(trial, "breaks the rule %s: %s", rule->name,
                  words_breach(trial->arena, trial->mark.unit, mark->result->breaches.items));
        } else if (mark->result->outcome == RULE_UNKNOWN && !is_free(rule)) {
            FAULT(trial, "could not be checked against the rule %s", rule->name);
        }
    }
}

static void expect_no_findings(const struct trial *trial) {
    VEC_EACH (finding, &trial->mark.findings) {
        if (trial->entrant->role == ENTRANT_REFERENCE ||
            trial->mark.finding_costs[finding->kind] > 0) {
            FAULT(trial, "%s", words_finding(trial->arena, trial->mark.unit, finding));
        }
    }
}

static void expect_checked(const struct trial *trial) {
    string_list names = {0};
    VEC_EACH (mark, &trial->mark.cases) {
        const struct case_result *result = mark->result;
        bool unchecked =
            tools_not_checking(trial->arena, trial->mark.unit->part, result, trial->thorough)
                .count > 0;
        if (unchecked && result->verdict == VERDICT_PASSED) {
            VEC_PUSH(trial->arena, &names, result->name);
        }
    }
    if (names.count > 0) {
        FAULT(trial, "could not be checked for memory errors on %s",
              words_some(trial->arena, &names, MOST_NAMES));
    }
}

/* Each of these says what the program did, for when all is well. */
static const char *check_right(const struct trial *trial) {
    expect_passes(trial);
    expect_rules_kept(trial);
    expect_no_findings(trial);
    return "";
}

static const char *check_reference(const struct trial *trial) {
    check_right(trial);
    expect_checked(trial);
    struct buffer others = {.arena = trial->arena};
    const struct part_result *result = &trial->mark.unit->result;
    for (size_t i = 0; i < tool_count && result->cases.count > 0; i++) {
        if (tools[i]->applies && result->cases.items[0].checks[i] == MEMORY_CLEAN) {
            buffer_format(&others, ", %s", tools[i]->short_title);
        }
    }
    return arena_format(trial->arena, ", clean under ASan%s%s", buffer_text(&others),
                        trial->thorough ? ", UBSan and Valgrind" : " and UBSan (Valgrind is off)");
}

static const char *check_wrong(const struct trial *trial) {
    struct arena *arena = trial->arena;
    const struct known_program *known = trial->entrant->known;
    string_list failed = failed_cases(trial);
    string_list broken = broken_rules(trial);
    VEC_EACH (name, &known->fails) {
        if (!strings_contain(&failed, *name)) {
            FAULT(trial, "passes the case %s, which it is listed as failing", *name);
        }
    }
    VEC_EACH (name, &known->breaks) {
        if (!strings_contain(&broken, *name)) {
            FAULT(trial, "is not found to break the rule %s, as it is listed to", *name);
        }
    }
    if (known->fails.count + known->breaks.count == 0 &&
        trial->mark.score >= trial->mark.max_score) {
        FAULT(trial, "earns full marks; add a case that it fails, or list the rule that it breaks");
    }
    return arena_format(arena, ", fails %s%s%s", words_count(arena, failed.count, "case"),
                        broken.count > 0 ? ", breaks " : "",
                        words_some(arena, &broken, MOST_NAMES));
}

static void check_built(const struct trial *trial) {
    static const char *(*const checks[])(const struct trial *) = {
        [ENTRANT_REFERENCE] = check_reference,
        [ENTRANT_RIGHT] = check_right,
        [ENTRANT_WRONG] = check_wrong,
    };
    size_t faults = proof_count(trial->proof, PROOF_FAILED);
    const char *account = checks[trial->entrant->role](trial);
    if (proof_count(trial->proof, PROOF_FAILED) == faults) {
        proof_add(trial->proof, PROOF_OK, trial->entrant->label, "%s%s",
                  words_out_of(trial->arena, true, trial->mark.score, trial->mark.max_score),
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
    struct trial trial = {arena, proof, entrant,
                          score_part(arena, entrant->unit, thorough, &unused), thorough};
    if (result->status == PART_GRADER_ERROR) {
        FAULT(&trial, "%s", result->notes.items[0].text);
    } else if (entrant->role == ENTRANT_IDLE) {
        return;
    } else if (entrant->role == ENTRANT_REFERENCE && !part->solution_folder) {
        FAULT(&trial, "there is none, so nothing shows that full marks can be earned");
    } else if (result->status == PART_MISSING) {
        FAULT(&trial, "holds no source that the part takes (%s)",
              strings_join(arena, &part->sources, ", "));
    } else if (result->status == PART_BUILD_FAILED && !is_meant_not_to_build(entrant)) {
        FAULT(&trial, "does not build: %s", first_error(arena, entrant->unit));
    } else {
        check_built(&trial);
    }
}
