#include "report/content/account.h"

#include "course/course_file.h"
#include "kinds/kinds.h"
#include "report/content/lookup.h"
#include "report/content/reproduce.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "run/compare.h"
#include "tools/tools.h"

#include <string.h>

enum {
    SOURCE_CONTEXT_LINES = 2,
    MOST_SOURCE_COLUMNS = 160,
    LINES_BEFORE_ERROR = 10,
    MOST_CASES_NAMED = 3,
    MOST_BREACHES = 10,
    MOST_FINDINGS = 20,
};

static const char *const finding_advice[FINDING_KIND_COUNT] = {
    [FINDING_LEAK] = "Every malloc needs one free, and every new one delete, on each way out of "
                     "the program, early returns included.",
    [FINDING_INVALID_ACCESS] = "An array of n items runs from 0 to n - 1, a string needs one more "
                               "byte for its '\\0', and memory cannot be used once it is freed.",
    [FINDING_BAD_FREE] = "Free each block once, by the pointer that you were given: free after "
                         "malloc, delete after new, and delete[] after new[].",
    [FINDING_UNINITIALISED] = "Local variables and memory from malloc do not start at 0. Give each "
                              "a value before you read it.",
    [FINDING_UNDEFINED_BEHAVIOUR] = "The language gives this no meaning, so it can seem to work on "
                                    "one computer and fail on another.",
};

bool account_case_failed(const struct case_mark *mark) {
    return mark->result->verdict != VERDICT_PASSED || mark->result->share < 1;
}

const char *account_verdict(const struct case_mark *mark) {
    bool partly = mark->result->share > 0 && mark->result->share < 1;
    return partly ? "partly right" : verdict_words[mark->result->verdict];
}

/* From just before the first error, which a page of warnings would otherwise push out of view. */
static const char *from_first_error(const char *log) {
    const char *start = strstr(log, "error: ");
    for (int newlines = 0; start && start > log; start--) {
        if (start[-1] == '\n' && ++newlines > LINES_BEFORE_ERROR) {
            return start;
        }
    }
    return log;
}

void account_build(const struct account *account) {
    struct prose *prose = account->prose;
    const struct part *part = account->part->unit->part;
    const struct part_result *result = &account->part->unit->result;
    if (result->status == PART_MISSING && account->part->unit->rivals) {
        prose_say(prose, "More than one file could be this part: %s. None was marked.",
                  account->part->unit->rivals);
    } else if (result->status == PART_MISSING) {
        prose_say(prose, "No source for this part was found. We looked for %s%s%s.",
                  strings_join(prose->arena, &part->sources, " or "), *part->folder ? " in " : "",
                  part->folder);
    } else if (result->status == PART_BUILD_FAILED) {
        prose_say(prose, "This part does not build, so no case could run. Start with the "
                         "first error: later ones often follow from it.");
        prose_text(prose, BLOCK_COMMANDS, "It was built with", result->build_command);
    } else if (!account->part->known) {
        prose_say(prose, "The grader failed on this part. That is not your fault, and the "
                         "mark is held back until it has been put right.");
    }
    if (result->build_log) {
        const char *log = from_first_error(result->build_log);
        prose_quote(prose,
                    log == result->build_log ? "The compiler said"
                                             : "Near its first error, the compiler said",
                    bytes_of(log));
    }
}

static void quote_file(struct prose *prose, const char *label, const struct course_file *file) {
    struct bytes content;
    struct error unreadable;
    if (course_file_read(prose->arena, file, &content, &unreadable)) {
        prose_quote(prose, label, content);
    }
}

static void add_first_difference(struct prose *prose, const struct difference *difference) {
    prose_say(prose,
              "The first difference is on line %d of %s%s (" GLYPHS_LEGEND "):", difference->line,
              text_equal(difference->stream, "output") ? "your " : "", difference->stream);
    prose_add(prose, (struct block){.kind = BLOCK_DIFFERENCE, .difference = difference});
    if (difference->only_white_space) {
        prose_say(prose, "Only white space differs: check your spaces, tabs and newlines.");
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

static void add_output(const struct account *account, const struct case_mark *mark) {
    struct prose *prose = account->prose;
    const struct difference *difference = &mark->result->difference;
    struct bytes output;
    struct bytes expected;
    struct error unreadable;
    if (!store_get(prose->arena, account->store, &mark->result->output, &output)) {
        return;
    }
    if (difference->line > 0 && text_equal(difference->stream, "output") &&
        course_file_read(prose->arena, &mark->test_case->expected, &expected, &unreadable)) {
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
        prose_quote(prose, "The expected output is", expected);
    }
    prose_quote(prose, "Your program printed", output);
}

/* All that can reveal a case. */
static void add_visible_case(const struct account *account, const struct case_mark *mark) {
    struct prose *prose = account->prose;
    const struct case_result *result = mark->result;
    prose_text(prose, BLOCK_TEXT, "Details", result->detail);
    if (result->difference.line > 0) {
        add_first_difference(prose, &result->difference);
    }
    add_output(account, mark);
    if (result->errors) {
        prose_quote(prose, "On standard error it printed", bytes_of(result->errors));
    }
    quote_file(prose, "The input was", &mark->test_case->input);
    VEC_EACH (file, &mark->test_case->files) {
        quote_file(prose, arena_format(prose->arena, "The file %s held", file->name), file);
    }
    prose_text(prose, BLOCK_COMMANDS, "To run this case yourself, in the folder of your source",
               reproduce_case(prose->arena, account->part->unit, mark->test_case));
}

void account_case(const struct account *account, const struct case_mark *mark) {
    prose_text(account->prose, BLOCK_TEXT, NULL, mark->result->summary);
    if (mark->result->verdict == VERDICT_GRADER_ERROR || mark->result->verdict == VERDICT_NOT_RUN) {
        return;
    }
    prose_text(account->prose, BLOCK_TEXT, "Hint", mark->test_case->hint);
    if (mark->test_case->visible) {
        add_visible_case(account, mark);
    }
}

static void add_source(const struct account *account, const char *label,
                       const struct place *place) {
    struct arena *arena = account->prose->arena;
    const struct stored_file *file = account->part ? lookup_file(account->part->unit, place) : NULL;
    struct bytes rest;
    if (!file || place->line < 1 || !store_get(arena, account->store, &file->content, &rest)) {
        return;
    }
    int first = place->line > SOURCE_CONTEXT_LINES ? place->line - SOURCE_CONTEXT_LINES : 1;
    struct buffer text = {.arena = arena};
    struct bytes line;
    for (int number = 1;
         number - SOURCE_CONTEXT_LINES <= place->line && bytes_next_line(&rest, &line); number++) {
        if (number >= first) {
            buffer_format(&text, "%s\n", glyphs_line(arena, line, MOST_SOURCE_COLUMNS));
        }
    }
    if (text.size > 0) {
        prose_add(account->prose, (struct block){.kind = BLOCK_SOURCE,
                                                 .label = label,
                                                 .text = buffer_text(&text),
                                                 .first_line = first,
                                                 .marked_line = place->line});
    }
}

static bool case_shows(const struct case_mark *mark, const struct finding *finding) {
    VEC_EACH (own, &mark->result->findings) {
        if (own->kind == finding->kind && own->place.line == finding->place.line &&
            text_equal(own->place.file, finding->place.file)) {
            return true;
        }
    }
    return false;
}

static void add_sightings(const struct account *account, const struct finding *finding) {
    struct arena *arena = account->prose->arena;
    string_list names = {0};
    const struct test_case *visible = NULL;
    VEC_EACH (mark, &account->part->cases) {
        if (case_shows(mark, finding)) {
            VEC_PUSH(arena, &names, mark->test_case->name);
            visible = !visible && mark->test_case->visible ? mark->test_case : visible;
        }
    }
    prose_say(account->prose, "Found by %s in %s.", tool_finder(finding->finder)->title,
              words_some(arena, &names, MOST_CASES_NAMED));
    if (visible && kind_of(visible)->one_run) {
        prose_text(account->prose, BLOCK_COMMANDS, "To see it yourself",
                   reproduce_finding(arena, account->part->unit, visible, finding->finder));
    }
}

static void add_finding(const struct account *account, const struct finding *finding) {
    struct prose *prose = account->prose;
    const struct unit *unit = account->part->unit;
    prose_add(prose, (struct block){.kind = BLOCK_TOPIC,
                                    .text = words_finding(prose->arena, unit, finding),
                                    .tone = TONE_WARNING});
    prose_text(prose, BLOCK_TEXT, NULL, finding->message);
    add_source(account, lookup_original(unit, &finding->place), &finding->place);
    if (finding->origin_label && finding->origin.file) {
        add_source(account,
                   arena_format(prose->arena, "The memory was %s at %s", finding->origin_label,
                                words_place(prose->arena, unit, &finding->origin)),
                   &finding->origin);
    }
    prose_text(prose, BLOCK_TEXT, "Hint", finding_advice[finding->kind]);
    add_sightings(account, finding);
}

void account_findings(const struct account *account) {
    const finding_list *findings = &account->part->findings;
    for (size_t i = 0; i < findings->count && i < MOST_FINDINGS; i++) {
        add_finding(account, &findings->items[i]);
    }
    if (findings->count > MOST_FINDINGS) {
        prose_say(account->prose, "These are the first %d of %zu findings.", MOST_FINDINGS,
                  findings->count);
    }
}

void account_rule(const struct account *account, const struct rule_mark *mark) {
    struct prose *prose = account->prose;
    const struct unit *unit = account->part ? account->part->unit : NULL;
    size_t count = mark->result->breaches.count;
    prose_text(prose, BLOCK_TEXT, "The rule", mark->rule->text);
    for (size_t i = 0; i < count && i < MOST_BREACHES; i++) {
        prose_text(prose, BLOCK_ITEM, NULL,
                   words_breach(prose->arena, unit, &mark->result->breaches.items[i]));
    }
    if (count > MOST_BREACHES) {
        prose_say(prose, "These are the first %d of %zu places.", MOST_BREACHES, count);
    }
    if (count > 0) {
        const struct place *first = &mark->result->breaches.items[0].place;
        add_source(account, lookup_original(unit, first), first);
    }
}
