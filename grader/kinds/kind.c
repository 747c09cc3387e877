#include "kinds/kind.h"

bool kind_judge_one_run(struct output_judge *judge, size_t index,
                        const struct case_outcomes *outcomes, struct error *error) {
    return output_judge_case(judge, &judge->tracer.subject->part->cases.items[index],
                             &outcomes->results[index], error);
}
