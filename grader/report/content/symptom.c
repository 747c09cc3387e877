#include "report/content/symptom.h"

#include "kinds/kinds.h"
#include "report/content/lookup.h"
#include "report/render/glyphs.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_QUOTED_CHARACTERS = 40,
    MOST_MESSAGE_CHARACTERS = 400
};

static const char *quoted(struct arena *arena, struct bytes text) {
    return arena_format(arena, "\"%s\"", glyphs_line(arena, text, MOST_QUOTED_CHARACTERS));
}

static const char *name_at(const char *line, int column) {
    switch (line[glyphs_prefix(bytes_of(line), (size_t)column - 1)]) {
    case ' ':
        return "a space";
    case '\t':
        return "a tab";
    case '\0':
        return "the end of the line";
    default:
        return NULL;
    }
}

static const char *white_space_message(struct arena *arena, const struct case_mark *mark) {
    const struct difference *difference = &mark->result->difference;
    bool shown = mark->test_case->visible && difference->got && difference->expected &&
                 difference->column > 0;
    const char *got = shown ? name_at(difference->got, difference->column) : NULL;
    const char *expected = shown ? name_at(difference->expected, difference->column) : NULL;
    return got && expected && !text_equal(got, expected)
               ? arena_format(arena, "Only white space differs: you print %s where %s belongs.",
                              got, expected)
               : mark->result->summary;
}

static bool has_word(struct bytes text) {
    for (size_t i = 1; i < text.size; i++) {
        if (isalpha((unsigned char)text.data[i - 1]) && isalpha((unsigned char)text.data[i])) {
            return true;
        }
    }
    return false;
}

/* The prompt or label that comes before the expected line, or stands in its place; else empty. */
static struct bytes extra_text(const struct difference *difference) {
    const char *got = difference->got;
    const char *expected = difference->expected;
    if (!got || !expected || !*expected || !text_equal(difference->stream, "output")) {
        return (struct bytes){0};
    }
    size_t size = 0;
    if (text_ends_with(got, expected)) {
        size = strlen(got) - strlen(expected);
        size = size > 0 && strchr(" :?>=", got[size - 1]) && strpbrk(got, ":?>=") ? size : 0;
    } else if (!strpbrk(expected, ":?>") && difference->line == 1) {
        size = strcspn(got, ":?>");
        size = got[size] && (got[size] != ':' || !got[size + 1 + strspn(got + size + 1, " ")] ||
                             strcasestr(got, "enter "))
                   ? size + 1
                   : 0;
    }
    struct bytes extra = bytes_trim_end((struct bytes){got, size}, " ");
    return has_word(extra) ? extra : (struct bytes){0};
}

static const char *difference_message(struct arena *arena, const struct difference *difference) {
    const char *stream = text_equal(difference->stream, "output") ? "your output" : NULL;
    if (!stream || difference->column > MOST_QUOTED_CHARACTERS) {
        return NULL;
    }
    if (difference->got && difference->expected) {
        return arena_format(arena, "Line %d of %s is %s, and should be %s.", difference->line,
                            stream, quoted(arena, bytes_of(difference->got)),
                            quoted(arena, bytes_of(difference->expected)));
    }
    if (difference->got) {
        return arena_format(arena, "Your output should end before line %d, %s.", difference->line,
                            quoted(arena, bytes_of(difference->got)));
    }
    return difference->expected && difference->line > 1
               ? arena_format(arena, "Your output ends before line %d, which should be %s.",
                              difference->line, quoted(arena, bytes_of(difference->expected)))
               : NULL;
}

static const char *own_message(struct arena *arena, const struct case_mark *mark,
                               const char *detail) {
    const struct case_result *result = mark->result;
    const char *message = NULL;
    if (detail && !strchr(detail, '\n')) {
        message = glyphs_line(arena, bytes_of(detail), MOST_MESSAGE_CHARACTERS);
    } else if (mark->test_case->visible && result->difference.line > 0) {
        message = difference_message(arena, &result->difference);
    }
    return message ? message : result->summary;
}

/* A crash is the same crash in any kind of case, but a wrong answer is one only of its own kind and
 * stream. */
static const char *plain_key(struct arena *arena, const struct case_mark *mark, bool judged) {
    const struct case_result *result = mark->result;
    const char *stream = result->difference.stream;
    return judged ? arena_format(arena, "wrong %zu %s", mark->test_case->kind, stream ? stream : "")
                  : arena_format(arena, "%s%s", verdict_names[result->verdict],
                                 result->failed_allocation.file ? " on a failed allocation" : "");
}

struct symptom symptom_of(struct arena *arena, const struct part_mark *part,
                          const struct case_mark *mark) {
    const struct case_result *result = mark->result;
    bool visible = mark->test_case->visible;
    const char *detail = lookup_detail(part, mark);
    bool wrong = result->verdict == VERDICT_WRONG_OUTPUT;
    if (wrong && result->difference.only_white_space) {
        return (struct symptom){"white space", white_space_message(arena, mark),
                                "Check your spaces, tabs and newlines against the task.", true,
                                true};
    }
    struct bytes extra = wrong ? extra_text(&result->difference) : (struct bytes){0};
    if (extra.size > 0) {
        return (struct symptom){
            "extra text",
            arena_format(arena, "Your program prints %s, which the expected output does not have.",
                         visible ? quoted(arena, extra) : "a prompt or a label"),
            "Print only what the task asks for: a program compares the output.", true, true};
    }
    if (result->verdict == VERDICT_BAD_EXIT && result->detail) {
        const char *statuses = arena_copy(arena, result->detail, strcspn(result->detail, "\n"));
        return (struct symptom){statuses, own_message(arena, mark, detail),
                                "The exit status is what main returns, or what is passed to exit.",
                                visible, true};
    }
    if (wrong && kind_of(mark->test_case)->asserts) {
        return (struct symptom){.key = detail ? detail : result->summary,
                                .message = own_message(arena, mark, detail)};
    }
    bool judged = wrong || result->verdict == VERDICT_PASSED;
    return (struct symptom){.key = plain_key(arena, mark, judged),
                            .message = own_message(arena, mark, detail),
                            .explains = !judged && result->diagnosis.message};
}

static bool harmless_elsewhere(const struct part_mark *part, const struct finding *finding) {
    VEC_EACH (mark, &part->cases) {
        if (mark->result->verdict == VERDICT_PASSED && lookup_finding(mark, finding)) {
            return true;
        }
    }
    return false;
}

/* 0 if the finding is no likely cause, and more for a likelier one. */
static int blame(const struct part_mark *part, const struct case_result *result,
                 const struct finding *finding) {
    bool stopped = result->verdict == VERDICT_MEMORY_ERROR || result->verdict == VERDICT_CRASHED;
    bool can_stop = finding->kind == FINDING_INVALID_ACCESS || finding->kind == FINDING_BAD_FREE;
    struct place diagnosed = lookup_diagnosed(&result->diagnosis);
    if (result->failed_allocation.file || finding->kind == FINDING_LEAK ||
        (finding->kind == FINDING_BAD_FREE && !stopped) ||
        (diagnosed.file && result->verdict < VERDICT_MEMORY_ERROR)) {
        return 0;
    }
    if (stopped && diagnosed.file && places_equal(diagnosed, finding->place)) {
        return 4;
    }
    if (!harmless_elsewhere(part, finding)) {
        return stopped && can_stop ? 3 : 2;
    }
    return stopped && can_stop && !diagnosed.file;
}

const struct finding *symptom_finding(const struct part_mark *part, const struct case_mark *mark) {
    const struct finding *likeliest = NULL;
    int most = 0;
    VEC_EACH (finding, &mark->result->findings) {
        int share = blame(part, mark->result, finding);
        likeliest = share > most ? finding : likeliest;
        most = share > most ? share : most;
    }
    return likeliest;
}
