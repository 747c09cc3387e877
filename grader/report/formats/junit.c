#include "report/formats/junit.h"

#include "report/content/lookup.h"
#include "report/content/outcomes.h"
#include "report/content/words.h"
#include "report/render/markup.h"

static const char *const elements[OUTCOME_STATE_COUNT] = {
    [OUTCOME_FAILED] = "failure", [OUTCOME_ERROR] = "error", [OUTCOME_SKIPPED] = "skipped"};

static void add_outcome(struct buffer *xml, const char *suite, const struct outcome *outcome) {
    const char *element = elements[outcome->state];
    markup(xml, "<testcase classname=\"%s.%s\" name=\"%s\"", suite, outcome->group, outcome->name);
    if (element) {
        markup(xml, "><%s message=\"%s\">%s</%s></testcase>\n", element, outcome->message,
               *outcome->details ? outcome->details : outcome->message, element);
    } else {
        markup(xml, "/>\n");
    }
}

static void add_suite(struct buffer *xml, const struct gradebook *gradebook,
                      const struct student_mark *student, bool detailed) {
    SCOPED_ARENA(scratch);
    outcome_list outcomes = outcomes_of(scratch, gradebook, student, detailed);
    size_t counts[OUTCOME_STATE_COUNT] = {0};
    VEC_EACH (outcome, &outcomes) {
        counts[outcome->state]++;
    }
    const char *suite =
        arena_format(scratch, "%s.%s", gradebook->work->assignment->name, student->file_name);
    markup(xml,
           "<testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n"
           "<properties><property name=\"id\" value=\"%s\"/>"
           "<property name=\"score\" value=\"%s\"/>"
           "<property name=\"max_score\" value=\"%s\"/></properties>\n",
           suite, outcomes.count, counts[OUTCOME_FAILED], counts[OUTCOME_ERROR],
           counts[OUTCOME_SKIPPED], student->id, words_score(scratch, student, ""),
           words_mark(scratch, student->max_score));
    VEC_EACH (outcome, &outcomes) {
        add_outcome(xml, suite, outcome);
    }
    markup(xml, "</testsuite>\n");
}

struct bytes junit_report(struct arena *arena, const struct gradebook *gradebook) {
    struct buffer xml = {.arena = arena};
    student_list students = lookup_selection(arena, gradebook);
    markup(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"%s\">\n",
           gradebook->work->assignment->name);
    VEC_EACH (student, &students) {
        add_suite(&xml, gradebook, *student, students.count == 1);
    }
    markup(&xml, "</testsuites>\n");
    return buffer_bytes(&xml);
}
