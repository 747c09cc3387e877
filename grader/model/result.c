#include "model/result.h"

const char *const verdict_names[VERDICT_COUNT] = {
    [VERDICT_GRADER_ERROR] = "grader-error", [VERDICT_NOT_RUN] = "not-run",
    [VERDICT_OUTPUT_LIMIT] = "output-limit", [VERDICT_OUT_OF_MEMORY] = "out-of-memory",
    [VERDICT_TIMED_OUT] = "timed-out",       [VERDICT_MEMORY_ERROR] = "memory-error",
    [VERDICT_CRASHED] = "crashed",           [VERDICT_BAD_EXIT] = "bad-exit",
    [VERDICT_WRONG_OUTPUT] = "wrong-output", [VERDICT_PASSED] = "passed",
};
const char *const part_status_names[PART_STATUS_COUNT] = {"built", "missing", "build-failed",
                                                          "grader-error"};
const char *const memory_check_names[MEMORY_CHECK_COUNT] = {"not-checked", "clean", "findings"};

struct part_result result_without_runs(struct arena *arena, const struct part *part,
                                       enum part_status status, enum verdict verdict) {
    struct part_result result = {.status = status};
    VEC_EACH (rule, &part->rules) {
        VEC_PUSH(arena, &result.rules, (struct rule_result){.name = rule->name});
    }
    VEC_EACH (test_case, &part->cases) {
        VEC_PUSH(arena, &result.cases,
                 (struct case_result){.name = test_case->name, .verdict = verdict});
    }
    return result;
}

bool places_equal(struct place a, struct place b) {
    return a.line == b.line && text_equal(a.file, b.file);
}

void diagnosis_add_call(struct arena *arena, struct diagnosis *diagnosis, struct call call) {
    VEC_EACH (known, &diagnosis->calls) {
        if (places_equal(known->place, call.place)) {
            return;
        }
    }
    if (call.place.file) {
        VEC_PUSH(arena, &diagnosis->calls, call);
    }
}

bool findings_hold(const finding_list *findings, const struct finding *finding) {
    VEC_EACH (known, findings) {
        if (known->kind == finding->kind && places_equal(known->place, finding->place)) {
            return true;
        }
    }
    return false;
}

void findings_merge(struct arena *arena, finding_list *findings, const struct finding *finding) {
    if (!findings_hold(findings, finding)) {
        VEC_PUSH(arena, findings, *finding);
    }
}

bool case_was_checked(const struct case_result *result) {
    bool checked = false;
    for (size_t i = 0; i < MOST_TOOLS; i++) {
        checked |= result->checks[i] != MEMORY_NOT_CHECKED && !(result->called_for & 1U << i);
    }
    return checked;
}

unsigned findings_kinds(const finding_list *findings) {
    unsigned kinds = 0;
    VEC_EACH (finding, findings) {
        kinds |= KIND_BIT(finding->kind);
    }
    return kinds;
}

finding_list result_findings(struct arena *arena, const struct part_result *result) {
    finding_list findings = {0};
    VEC_EACH (case_result, &result->cases) {
        VEC_EACH (finding, &case_result->findings) {
            findings_merge(arena, &findings, finding);
        }
    }
    return findings;
}

bool result_memory_checked(const struct part_result *result) {
    VEC_EACH (run, &result->cases) {
        if (case_was_checked(run)) {
            return true;
        }
    }
    return false;
}

bool result_leaks_checked(const struct part_result *result) {
    VEC_EACH (run, &result->cases) {
        if (run->leaks_checked) {
            return true;
        }
    }
    return false;
}

bool result_has_grader_error(const struct part_result *result) {
    VEC_EACH (run, &result->cases) {
        if (run->verdict == VERDICT_GRADER_ERROR) {
            return true;
        }
    }
    return result->status == PART_GRADER_ERROR;
}
