#include "report/formats/gradescope_results.h"

#include "report/content/feedback.h"
#include "report/content/outcomes.h"

static json_t *test_json(struct arena *arena, const struct outcome *outcome) {
    json_t *test =
        json_pack("{s:o, s:o, s:s, s:s}", "name",
                  json_text(arena_format(arena, "%s: %s", outcome->group, outcome->name)), "output",
                  json_text(*outcome->details ? outcome->details : outcome->message),
                  "output_format", "text", "visibility", "visible");
    if (outcome->state != OUTCOME_SKIPPED) {
        json_object_set_new(test, "status",
                            json_string(outcome->state == OUTCOME_PASSED ? "passed" : "failed"));
    }
    if (outcome->max_score > 0 || outcome->score < 0) {
        json_object_set_new(test, "score", json_mark(outcome->score));
        json_object_set_new(test, "max_score", json_mark(outcome->max_score));
    }
    return test;
}

struct bytes gradescope_results(struct arena *arena, const struct gradebook *gradebook,
                                const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    json_auto_t *results =
        json_pack("{s:o, s:s, s:s, s:s}", "output",
                  json_text(feedback_summary(scratch, gradebook, student).data), "output_format",
                  "text", "visibility", "visible", "stdout_visibility", "hidden");
    if (student->known) {
        json_t *tests = json_array();
        outcome_list outcomes = outcomes_of(scratch, gradebook, student, true);
        VEC_EACH (outcome, &outcomes) {
            json_array_append_new(tests, test_json(scratch, outcome));
        }
        json_object_set_new(results, "score", json_mark(student->score));
        json_object_set_new(results, "tests", tests);
    }
    return json_bytes(arena, results, JSON_INDENT(1));
}
