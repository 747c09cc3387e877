#include "report/formats/tap.h"

#include "report/content/ledger.h"
#include "report/content/lookup.h"
#include "report/content/outcomes.h"
#include "report/render/plain.h"

/* An unescaped "# TODO" in a student's id would turn their failures into passes. */
static void add_escaped(struct buffer *tap, const char *text) {
    for (; *text; text++) {
        if (*text == '#' || *text == '\\') {
            buffer_add_char(tap, '\\');
        }
        buffer_add_char(tap, *text);
    }
}

static void add_comments(struct buffer *tap, const char *lines) {
    struct bytes line;
    for (struct bytes rest = bytes_of(lines); bytes_next_line(&rest, &line);) {
        buffer_add_text(tap, "# ");
        buffer_add(tap, line.data, line.size);
        buffer_add_char(tap, '\n');
    }
}

static void add_outcome(struct buffer *tap, size_t number, const char *id,
                        const struct outcome *outcome) {
    bool ok = outcome->state == OUTCOME_PASSED || outcome->state == OUTCOME_SKIPPED;
    buffer_format(tap, "%sok %zu - ", ok ? "" : "not ", number);
    add_escaped(tap, arena_format(tap->arena, "%s: %s: %s", id, outcome->group, outcome->name));
    if (outcome->state == OUTCOME_SKIPPED) {
        buffer_format(tap, " # SKIP %s", outcome->message);
    }
    buffer_add_char(tap, '\n');
    if (!ok) {
        add_comments(tap, outcome->message);
        add_comments(tap, outcome->details);
    }
}

struct bytes tap_report(struct arena *arena, const struct gradebook *gradebook) {
    struct buffer tap = {.arena = arena};
    student_list students = lookup_selection(arena, gradebook);
    size_t number = 0;
    buffer_add_text(&tap, "TAP version 13\n");
    VEC_EACH (student, &students) {
        SCOPED_ARENA(scratch);
        struct buffer lines = {.arena = scratch};
        outcome_list outcomes = outcomes_of(scratch, gradebook, *student, students.count == 1);
        buffer_format(&lines, "# score of %s: %s\n", (*student)->id,
                      ledger_total(scratch, *student));
        VEC_EACH (outcome, &outcomes) {
            add_outcome(&lines, ++number, (*student)->id, outcome);
        }
        buffer_add_text(&tap, plain_disarm(scratch, buffer_text(&lines)));
    }
    buffer_format(&tap, "1..%zu\n", number);
    return buffer_bytes(&tap);
}
