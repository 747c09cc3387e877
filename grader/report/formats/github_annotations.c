#include "report/formats/github.h"

#include "base/encoding.h"
#include "report/content/fixes.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/plain.h"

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

static void annotate_rules(struct annotating *annotating, const rule_mark_list *rules) {
    VEC_EACH (mark, rules) {
        VEC_EACH (breach, &mark->result->breaches) {
            annotate(annotating, LEVEL_WARNING, breach->place,
                     arena_format(annotating->text.arena, "Rule %s", mark->rule->name),
                     breach->message);
        }
    }
}

static void annotate_fix(struct annotating *annotating, const struct fix *fix) {
    struct arena *arena = annotating->text.arena;
    const char *part = fix->part->unit->part->name;
    string_list failed = {0};
    VEC_EACH (mark, &fix->cases) {
        VEC_PUSH(arena, &failed,
                 arena_format(arena, "%s (%s)", (*mark)->test_case->name, words_verdict(*mark)));
    }
    if (fix->part->unit->result.status == PART_BUILD_FAILED) {
        annotate(annotating, LEVEL_ERROR, fix->place,
                 arena_format(arena, "Part %s does not build", part), fix->message);
    } else if (failed.count > 0) {
        annotate(
            annotating, LEVEL_ERROR, fix->place,
            arena_format(arena, "Part %s fails %s", part, words_count(arena, failed.count, "case")),
            arena_format(arena, "%s Fails %s.", fix->message,
                         words_some(arena, &failed, MOST_CASES_NAMED)));
    }
    VEC_EACH (finding, &fix->findings) {
        if (finding != fix->findings.items || failed.count == 0) {
            annotate(annotating, LEVEL_WARNING, finding->place, finding_words[finding->kind],
                     words_finding_message(finding));
        }
    }
}

static void annotate_part(struct annotating *annotating, const struct part_mark *part) {
    SCOPED_ARENA(scratch);
    annotating->unit = part->unit;
    fix_list fixes = fixes_of_part(scratch, part);
    VEC_EACH (fix, &fixes) {
        if (fix->kind != FIX_RULE) {
            annotate_fix(annotating, fix);
        }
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
