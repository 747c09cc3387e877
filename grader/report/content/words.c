#include "report/content/words.h"

#include "report/content/lookup.h"
#include "report/render/glyphs.h"
#include "sheets/csv.h"

#include <math.h>

const char *const verdict_words[VERDICT_COUNT] = {
    [VERDICT_GRADER_ERROR] = "not marked (grader error)",
    [VERDICT_NOT_RUN] = "not run",
    [VERDICT_OUTPUT_LIMIT] = "too much output",
    [VERDICT_OUT_OF_MEMORY] = "out of memory",
    [VERDICT_TIMED_OUT] = "timed out",
    [VERDICT_MEMORY_ERROR] = "memory error",
    [VERDICT_CRASHED] = "crashed",
    [VERDICT_BAD_EXIT] = "wrong exit status",
    [VERDICT_WRONG_OUTPUT] = "wrong output",
    [VERDICT_PASSED] = "passed",
};
static const char *const part_status_words[PART_STATUS_COUNT] = {
    [PART_BUILT] = "built",
    [PART_MISSING] = "not handed in",
    [PART_BUILD_FAILED] = "does not build",
    [PART_GRADER_ERROR] = "grader error",
};
const char *const finding_words[FINDING_KIND_COUNT] = {
    [FINDING_LEAK] = "Memory leak",
    [FINDING_INVALID_ACCESS] = "Invalid memory access",
    [FINDING_BAD_FREE] = "Bad free",
    [FINDING_UNINITIALISED] = "Uninitialised value",
    [FINDING_UNDEFINED_BEHAVIOUR] = "Undefined behaviour",
    [FINDING_DATA_RACE] = "Data race",
};
const char *const status_words[MARK_STATUS_COUNT] = {
    [MARK_GRADED] = "graded",
    [MARK_NEEDS_ATTENTION] = "needs attention",
    [MARK_NOT_SUBMITTED] = "not submitted",
    [MARK_EXCUSED] = "excused",
};
const enum tone status_tones[MARK_STATUS_COUNT] = {
    [MARK_GRADED] = TONE_GOOD,
    [MARK_NEEDS_ATTENTION] = TONE_WARNING,
    [MARK_NOT_SUBMITTED] = TONE_BAD,
    [MARK_EXCUSED] = TONE_PLAIN,
};

const char *words_mark(struct arena *arena, double mark) {
    return csv_number(arena, round(mark * 100) / 100, false);
}

const char *words_change(struct arena *arena, double change) {
    const char *text = words_mark(arena, change);
    return change < 0 || text_equal(text, "0") ? text : arena_format(arena, "+%s", text);
}

const char *words_out_of(struct arena *arena, bool known, double mark, double most) {
    return arena_format(arena, "%s / %s", known ? words_mark(arena, mark) : "?",
                        words_mark(arena, most));
}

const char *words_score(struct arena *arena, const struct student_mark *student,
                        const char *unknown) {
    return student->known ? csv_number(arena, student->score, false) : unknown;
}

const char *words_count(struct arena *arena, size_t count, const char *noun) {
    return arena_format(arena, "%zu %s%s", count, noun, text_plural(count));
}

const char *words_some(struct arena *arena, const string_list *names, size_t most) {
    string_list shown = *names;
    shown.count = names->count < most ? names->count : most;
    const char *text = strings_join(arena, &shown, ", ");
    return shown.count == names->count
               ? text
               : arena_format(arena, "%s and %zu more", text, names->count - shown.count);
}

const char *words_title(const struct gradebook *gradebook) {
    const struct assignment *assignment = gradebook->work->assignment;
    return assignment->title ? assignment->title : assignment->name;
}

const char *words_part_status(const struct unit *unit) {
    enum part_status status = unit->result.status;
    return status == PART_MISSING && unit->rivals ? "ambiguous" : part_status_words[status];
}

const char *words_part_column(struct arena *arena, const struct part *part) {
    return arena_format(arena, "%s/%s%s", part->name, part->extra_credit ? "+" : "",
                        words_mark(arena, part_max_score(part)));
}

const char *words_student(struct arena *arena, const struct student_mark *student) {
    return student->name ? arena_format(arena, "%s (%s)", student->name, student->id) : student->id;
}

const char *words_place(struct arena *arena, const struct unit *unit, const struct place *place) {
    const char *file = lookup_original(unit, place);
    return file && place->line > 0 ? arena_format(arena, "%s:%d", file, place->line) : file;
}

const char *words_finding(struct arena *arena, const struct unit *unit,
                          const struct finding *finding) {
    const char *place = words_place(arena, unit, &finding->place);
    const char *kind = finding_words[finding->kind];
    const char *other = words_place(arena, unit, &finding->origin);
    if (finding->kind == FINDING_DATA_RACE && place && other && !text_equal(place, other)) {
        place = arena_format(arena, "%s and %s", place, other);
    }
    return place ? arena_format(arena, "%s at %s", kind, place) : kind;
}

const char *words_breach(struct arena *arena, const struct unit *unit,
                         const struct breach *breach) {
    const char *place = words_place(arena, unit, &breach->place);
    return place ? arena_format(arena, "%s: %s", place, breach->message) : breach->message;
}

const char *words_finding_message(const struct finding *finding) {
    return finding->diagnosis.message ? finding->diagnosis.message : finding->message;
}

const char *words_verdict(const struct case_mark *mark) {
    bool partly = mark->result->share > 0 && mark->result->share < 1;
    if (lookup_failed_test(mark)) {
        return "failed test";
    }
    return partly ? "partly right" : verdict_words[mark->result->verdict];
}

const char *words_first_lines(struct arena *arena, const char *text) {
    enum {
        MOST_CHARACTERS = 200
    };
    string_list lines = text_split(arena, text, "\n");
    VEC_EACH (line, &lines) {
        *line = text_trim(arena, *line);
    }
    return glyphs_line(arena, bytes_of(strings_join(arena, &lines, " ")), MOST_CHARACTERS);
}
