#include "diagnose/diagnose.h"

#include "diagnose/findings.h"
#include "diagnose/verdicts.h"

bool diagnose_has_work(const struct part_result *result) {
    VEC_EACH (marked, &result->cases) {
        if (marked->verdict != VERDICT_PASSED ||
            findings_kinds(&marked->findings) & ~KIND_BIT(FINDING_LEAK)) {
            return true;
        }
    }
    return false;
}

void diagnose_part(struct runner *runner, const struct build_subject *subject,
                   const struct build *build, const run_call_list *calls,
                   struct part_result *result) {
    if (!diagnose_has_work(result) || !debugger_is_installed()) {
        return;
    }
    struct diagnoser diagnoser = {runner, subject, build,
                                  calls,  result,  .files = listing_read(runner->arena, subject)};
    for (int visible = 1; visible >= 0; visible--) {
        for (size_t i = 0; i < result->cases.count; i++) {
            if (subject->part->cases.items[i].visible == visible) {
                VEC_PUSH(runner->arena, &diagnoser.order, i);
            }
        }
    }
    diagnose_findings(&diagnoser);
    diagnose_verdicts(&diagnoser);
}
