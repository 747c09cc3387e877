#include "report/content/example.h"

#include "course/course_file.h"
#include "report/content/excerpt.h"
#include "report/content/lookup.h"
#include "report/content/reproduce.h"
#include "report/render/glyphs.h"
#include "run/compare.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_DETAIL_LINES = 20,
    MOST_OUTPUT_LINES = 16,
    FEW_LINES = 6, /* of a text that is not itself what went wrong */
};

void example_judgement(const struct account *account, const struct case_mark *mark,
                       const char *said) {
    struct prose *prose = account->prose;
    const char *detail = lookup_detail(account->part, mark);
    const struct difference *difference = &mark->result->difference;
    if (!mark->test_case->visible) {
        return;
    }
    if (detail && strchr(detail, '\n')) {
        excerpt_quote(prose, "Details", bytes_of(detail), 0, MOST_DETAIL_LINES);
    } else if (!text_equal(detail, said)) {
        prose_text(prose, BLOCK_TEXT, "Details", detail);
    }
    if (difference->line > 0) {
        prose_say(prose, "In %s, the first difference is on line %d of %s%s (" GLYPHS_LEGEND "):",
                  mark->test_case->name, difference->line,
                  text_equal(difference->stream, "output") ? "your " : "", difference->stream);
        prose_add(prose, (struct block){.kind = BLOCK_DIFFERENCE, .difference = difference});
    }
}

/* A diff of lines would mislead if it began elsewhere than the judge's difference, as when a
 * tolerance forgives an earlier line or only the start of the output was kept. */
static bool diff_agrees(const struct diff *diff, const struct difference *difference) {
    VEC_EACH (row, &diff->rows) {
        if (!row->same) {
            int line = row->got.number > 0 ? row->got.number : row->expected.number;
            return line == difference->line;
        }
    }
    return false;
}

/* Drops the rows from where the kept output breaks off, which would show lines as missing. */
static void stop_at_cut(struct diff *diff, struct bytes output) {
    const char *cut = memrchr(output.data, '\n', output.size);
    size_t whole = 0;
    for (size_t i = 0; cut && i < diff->rows.count; i++) {
        const struct diff_line *got = &diff->rows.items[i].got;
        whole = got->number > 0 && got->text.data < cut ? i + 1 : whole;
    }
    diff->rows.count = whole;
    diff->more = true;
}

static void add_comparison(const struct account *account, const struct case_mark *mark,
                           struct bytes output) {
    struct prose *prose = account->prose;
    const struct difference *difference = &mark->result->difference;
    struct bytes expected;
    struct error unreadable;
    if (course_file_read(prose->arena, &mark->test_case->expected, &expected, &unreadable)) {
        const struct comparison *comparison =
            compare_for_file(&account->part->unit->part->comparison, &mark->test_case->expected);
        struct diff diff = diff_lines(prose->arena, comparison, expected, output);
        if (output.size >= KEPT_OUTPUT_BYTES) {
            stop_at_cut(&diff, output);
        }
        if (diff_agrees(&diff, difference)) {
            prose_add(prose, (struct block){.kind = BLOCK_DIFF, .diff = diff});
            return;
        }
        excerpt_quote(prose, "The expected output is", expected, difference->line, FEW_LINES);
    }
    excerpt_quote(prose, "Your program printed", output, difference->line, FEW_LINES);
}

static bool read_output(const struct account *account, const struct case_mark *mark,
                        struct bytes *output) {
    return mark->test_case->visible &&
           store_get(account->prose->arena, account->store, &mark->result->output, output);
}

static void add_output(const struct account *account, const struct case_mark *mark,
                       struct bytes output) {
    const struct case_result *result = mark->result;
    bool whole = output.size < KEPT_OUTPUT_BYTES;
    if (result->difference.line > 0 && text_equal(result->difference.stream, "output")) {
        add_comparison(account, mark, output);
    } else if (result->verdict == VERDICT_WRONG_OUTPUT && result->difference.line == 0) {
        const char *detail = lookup_detail(account->part, mark);
        int focus = detail ? excerpt_focus(output, detail) : 0;
        excerpt_quote(account->prose, "Your program printed", output, focus || whole ? focus : 1,
                      MOST_OUTPUT_LINES);
    } else { /* what came last before it stopped */
        excerpt_quote(account->prose, "Your program printed", output, whole ? INT_MAX : 1,
                      FEW_LINES);
    }
}

void example_output(const struct account *account, const struct case_mark *mark) {
    struct bytes output;
    if (!case_converses(mark->test_case) && read_output(account, mark, &output)) {
        add_output(account, mark, output);
    }
    if (mark->test_case->visible && mark->result->errors) {
        excerpt_quote(account->prose, "On standard error it printed",
                      bytes_of(mark->result->errors), 1, FEW_LINES);
    }
}

void example_output_line(const struct account *account, const struct case_mark *mark) {
    struct bytes output;
    const char *detail = lookup_detail(account->part, mark);
    int focus = detail && !case_converses(mark->test_case) && read_output(account, mark, &output)
                    ? excerpt_focus(output, detail)
                    : 0;
    if (focus > 0) {
        excerpt_quote(
            account->prose,
            arena_format(account->prose->arena, "In %s it printed", mark->test_case->name), output,
            focus, 1);
    }
}

void example_commands(const struct account *account, const struct case_mark *mark,
                      const struct finding *finding) {
    struct prose *prose = account->prose;
    if (!mark->test_case->visible) {
        return;
    }
    struct reproduction way =
        reproduce(prose->arena, account->store, account->part->unit, mark, finding);
    VEC_EACH (file, &way.unshown) {
        struct bytes content;
        struct error unreadable;
        if (course_file_read(prose->arena, file, &content, &unreadable)) {
            excerpt_quote(prose,
                          file->path == mark->test_case->input.path
                              ? "The input was"
                              : arena_format(prose->arena, "The file %s held", file->name),
                          content, 1, FEW_LINES);
        }
    }
    prose_text(
        prose, BLOCK_COMMANDS,
        arena_format(prose->arena, "To run %s yourself, %s", mark->test_case->name, way.where),
        way.commands);
    prose_text(prose, BLOCK_TEXT, NULL, way.caveat);
}
