#include "report/formats/github.h"

#include "base/encoding.h"
#include "report/content/account.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/plain.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_OF_A_LEVEL = 10,
    MOST_MESSAGE_CHARACTERS = 500,
    MOST_CASES_NAMED = 5
};

enum level {
    LEVEL_ERROR,
    LEVEL_WARNING,
    LEVEL_COUNT
};

struct annotating {
    struct buffer text;
    size_t counts[LEVEL_COUNT];
    const char *id;
    const struct unit *unit; /* or NULL */
};

static const char *escape(struct arena *arena, const char *text, const char *special) {
    struct buffer escaped = {.arena = arena};
    text = plain_disarm(arena, encoding_printable_line(arena, text));
    for (; *text; text++) {
        if (strchr(special, *text)) {
            buffer_format(&escaped, "%%%02X", (unsigned)*text);
        } else {
            buffer_add_char(&escaped, *text);
        }
    }
    return buffer_text(&escaped);
}

static void annotate(struct annotating *annotating, enum level level, struct place place,
                     const char *title, const char *message) {
    static const char property[] = "%:,";
    struct buffer *text = &annotating->text;
    struct arena *arena = text->arena;
    if (annotating->counts[level]++ >= MOST_OF_A_LEVEL) {
        return;
    }
    buffer_add_text(text, level == LEVEL_ERROR ? "::error " : "::warning ");
    if (place.file) {
        buffer_format(text, "file=%s,",
                      escape(arena, lookup_original(annotating->unit, &place), property));
    }
    if (place.file && place.line > 0) {
        buffer_format(text, "line=%d,", place.line);
    }
    buffer_format(
        text, "title=%s::%s\n",
        escape(arena, arena_format(arena, "%s (%s)", title, annotating->id), property),
        escape(arena, glyphs_line(arena, bytes_of(message), MOST_MESSAGE_CHARACTERS), "%"));
}

/* The place in "list.c:12:5: error: ...", if it names one of the student's files. */
static struct place error_place(struct arena *arena, const struct unit *unit, const char *line) {
    const char *colon = strchr(line, ':');
    const char *name = arena_copy(arena, line, colon ? (size_t)(colon - line) : 0);
    long number = colon ? strtol(colon + 1, NULL, 10) : 0;
    VEC_EACH (file, &unit->files) {
        if (number > 0 && number < INT_MAX && text_equal(path_name(file->name), path_name(name))) {
            return (struct place){file->name, (int)number};
        }
    }
    return (struct place){0};
}

static void annotate_build(struct annotating *annotating, const char *title) {
    struct arena *arena = annotating->text.arena;
    const char *log = annotating->unit->result.build_log;
    string_list lines = text_split(arena, log ? log : "", "\n");
    VEC_EACH (line, &lines) {
        const char *message = strstr(*line, "error: ");
        if (message) {
            annotate(annotating, LEVEL_ERROR, error_place(arena, annotating->unit, *line), title,
                     message);
            return;
        }
    }
    annotate(annotating, LEVEL_ERROR, (struct place){0}, title, "The feedback has the build log.");
}

static void annotate_rules(struct annotating *annotating, const rule_mark_list *rules) {
    VEC_EACH (mark, rules) {
        VEC_EACH (breach, &mark->result->breaches) {
            annotate(annotating, LEVEL_WARNING, breach->place,
                     arena_format(annotating->text.arena, "Rule %s", mark->rule->name),
                     breach->message);
        }
    }
}

static void annotate_cases(struct annotating *annotating, const struct part_mark *part) {
    struct arena *arena = annotating->text.arena;
    string_list failed = {0};
    VEC_EACH (mark, &part->cases) {
        if (account_case_failed(mark)) {
            VEC_PUSH(arena, &failed,
                     arena_format(arena, "%s (%s)", mark->test_case->name, account_verdict(mark)));
        }
    }
    if (failed.count > 0) {
        annotate(annotating, LEVEL_ERROR, (struct place){0},
                 arena_format(arena, "Part %s fails %s", part->unit->part->name,
                              words_count(arena, failed.count, "case")),
                 words_some(arena, &failed, MOST_CASES_NAMED));
    }
}

static void annotate_part(struct annotating *annotating, const struct part_mark *part) {
    annotating->unit = part->unit;
    if (part->unit->result.status == PART_BUILD_FAILED) {
        annotate_build(annotating, arena_format(annotating->text.arena, "Part %s does not build",
                                                part->unit->part->name));
    } else if (part->unit->result.status == PART_BUILT) {
        annotate_cases(annotating, part);
    }
    VEC_EACH (finding, &part->findings) {
        annotate(annotating, LEVEL_WARNING, finding->place, finding_words[finding->kind],
                 finding->message);
    }
    annotate_rules(annotating, &part->rules);
}

struct bytes github_annotations(struct arena *arena, const struct gradebook *gradebook) {
    struct annotating annotating = {.text.arena = arena};
    student_list students = lookup_selection(arena, gradebook);
    VEC_EACH (student, &students) {
        annotating.id = (*student)->id;
        annotating.unit = NULL;
        annotate_rules(&annotating, &(*student)->rules);
        VEC_EACH (part, &(*student)->parts) {
            annotate_part(&annotating, part);
        }
    }
    return buffer_bytes(&annotating.text);
}
