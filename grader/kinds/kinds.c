#include "kinds/kinds.h"

extern const struct case_kind files_kind, bats_kind, dialogue_kind, tests_kind;
const struct case_kind *const case_kinds[] = {&files_kind, &bats_kind, &dialogue_kind, &tests_kind};
const size_t case_kind_count = COUNT_OF(case_kinds);

const struct case_kind *kind_of(const struct test_case *test_case) {
    return case_kinds[test_case->kind];
}

struct case_outcomes kinds_start(struct arena *arena, struct part_result *result) {
    return (struct case_outcomes){result->cases.items,
                                  ARENA_NEW(arena, run_call_list, result->cases.count)};
}

bool kinds_judge(struct output_judge *judge, size_t index, const struct case_outcomes *outcomes,
                 struct error *error) {
    const struct test_case *test_case = &judge->tracer.subject->part->cases.items[index];
    return outcomes->results[index].verdict != VERDICT_NOT_RUN ||
           kind_of(test_case)->judge(judge, index, outcomes, error);
}
