/* no-findings and cases-pass. */
#include "rules/checks.h"
#include "tools/tools.h"

void check_cases_pass(struct inquiry *inquiry) {
    VEC_EACH (run, &inquiry->runs->cases) {
        if (run->verdict != VERDICT_PASSED && run->verdict != VERDICT_GRADER_ERROR &&
            strings_contain(&inquiry->rule->needs, run->name)) {
            inquiry_breach(inquiry, (struct place){0}, "the case '%s' has to pass", run->name);
        }
    }
    inquiry->unsure |= result_has_grader_error(inquiry->runs);
}

/* Whether some run was checked for these kinds. A program with no threads has no races. For all the
 * memory kinds together, which is the default, one tool will do. */
static bool was_checked(const struct part_result *runs, unsigned kinds) {
    unsigned unchecked = (kinds & MEMORY_KINDS) == MEMORY_KINDS ? kinds & ~MEMORY_KINDS : kinds;
    VEC_EACH (run, &runs->cases) {
        unchecked &= tools_unchecked_kinds(run);
    }
    return !unchecked && (kinds & KIND_BIT(FINDING_LEAK)
                              ? result_leaks_checked(runs)
                              : !(kinds & MEMORY_KINDS) || result_memory_checked(runs));
}

void check_no_findings(struct inquiry *inquiry) {
    finding_list findings = result_findings(inquiry->arena, inquiry->runs);
    VEC_EACH (finding, &findings) {
        if (rule_names_finding(inquiry->rule, finding->kind)) {
            inquiry_breach(inquiry, finding->place, "found: %s", finding_kind_names[finding->kind]);
        }
    }
    inquiry->unsure = !was_checked(inquiry->runs, rule_kinds(inquiry->rule));
    check_cases_pass(inquiry);
}
