#include "kinds/bats/tap.h"

#include "base/encoding.h"
#include "base/text.h"

#include <string.h>

enum {
    MOST_ACCOUNT_BYTES = 2000
};

static const char *shorten(struct arena *arena, const char *text) {
    struct bytes start = bytes_head(arena, bytes_of(text), MOST_ACCOUNT_BYTES);
    return text_trim(arena, encoding_printable(arena, start));
}

/* Bats says "# (in test file ...)" and "#   `command' failed" before anything that was printed. */
static void read_failure(struct arena *arena, const string_list *lines,
                         struct script_outcome *outcome) {
    struct buffer account = {.arena = arena};
    const char *failed = NULL;
    VEC_EACH (line, lines) {
        if (text_starts_with(*line, "# ")) {
            buffer_format(&account, "%s\n", *line + 2);
            failed = !failed && text_starts_with(*line, "#   `") ? *line : failed;
        }
    }
    outcome->missed_command |= failed && text_ends_with(failed, "' failed with status 127");
    outcome->account = shorten(arena, buffer_text(&account));
}

/* The line with the test's result, or NULL if it has none or Bats has failures of its own. */
static const char *find_result(const string_list *lines) {
    static const char *const not_the_test[] = {"setup_file failed", "teardown_file failed"};
    const char *result = NULL;
    VEC_EACH (line, lines) {
        if (text_starts_with(*line, "ok ") || text_starts_with(*line, "not ok ")) {
            if (result || text_ends_with(*line, not_the_test[0]) ||
                text_ends_with(*line, not_the_test[1])) {
                return NULL;
            }
            result = *line;
        }
    }
    return strings_contain(lines, "1..1") ? result : NULL;
}

bool script_tap_read(struct arena *arena, const char *tap, const char *complaints,
                     struct script_outcome *outcome, struct error *error) {
    SCOPED_ARENA(scratch);
    string_list lines = text_split(scratch, tap, "\n");
    const char *result = find_result(&lines);
    if (!result) {
        return FAIL(error, STATUS_GRADER_ERROR, "Bats did not run it to a result.\n%s",
                    shorten(scratch, arena_format(scratch, "%s%s", complaints, tap)));
    }
    if (text_starts_with(result, "ok ") && strstr(result, " # skip")) {
        return FAIL(error, STATUS_GRADER_ERROR, "it was skipped, and a case must pass or fail");
    }
    *outcome = (struct script_outcome){.passed = text_starts_with(result, "ok "),
                                       .missed_command = strstr(complaints, "\nBW01: ") != NULL};
    if (!outcome->passed) {
        read_failure(arena, &lines, outcome);
    }
    return true;
}
