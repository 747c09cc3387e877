#include "course/dialogue.h"

#include "base/pattern.h"

#include <string.h>

enum {
    MOST_STEPS = 2000,
    MOST_TYPED_BYTES = 4000 /* a terminal holds 4,095 of a line */
};

const char *const step_words[STEP_KIND_COUNT] = {
    [STEP_TEXT] = "<",      [STEP_PATTERN] = "~",        [STEP_TYPE] = ">",
    [STEP_EOF] = "eof",     [STEP_INTERRUPT] = "ctrl-c", [STEP_SUSPEND] = "ctrl-z",
    [STEP_WAITS] = "waits", [STEP_ENDS] = "ends",
};

bool step_reads(const struct step *step) {
    return step->kind == STEP_TEXT || step->kind == STEP_PATTERN;
}

static const char *text_mistake(struct arena *arena, const struct step *step) {
    size_t offset = 0;
    if (step->kind == STEP_TYPE) {
        return strlen(step->text) > MOST_TYPED_BYTES
                   ? arena_format(arena, "a terminal takes at most %d bytes in a line",
                                  MOST_TYPED_BYTES)
                   : NULL;
    }
    if (!*step->text) {
        return arena_format(arena, "'%s' needs something to look for", step_words[step->kind]);
    }
    const char *mistake =
        step->kind == STEP_PATTERN ? pattern_mistake(arena, bytes_of(step->text), &offset) : NULL;
    return mistake ? arena_format(arena, "this is not a pattern that can be used: %s", mistake)
                   : NULL;
}

/* `line` starts with its first word or sign. */
static struct step parse_step(struct arena *arena, const char *line) {
    if (strchr(line, '\r')) {
        return (struct step){
            .mistake =
                "this line holds a carriage return; save the file with LF or CRLF line ends"};
    }
    int kind = text_index(step_words, STEP_KIND_COUNT, (char[]){*line, '\0'});
    if (kind >= 0) {
        struct step step = {(enum step_kind)kind, .text = line + 1 + (line[1] == ' ')};
        struct bytes trimmed = bytes_trim_end(bytes_of(step.text), " \t");
        step.text = step_reads(&step) ? arena_copy(arena, trimmed.data, trimmed.size) : step.text;
        step.mistake = text_mistake(arena, &step);
        return step;
    }
    kind = text_index(step_words, STEP_KIND_COUNT, text_lower(arena, text_trim(arena, line)));
    if (kind >= 0) {
        return (struct step){(enum step_kind)kind, .text = ""};
    }
    return (struct step){.mistake = arena_format(
                             arena,
                             "'%.60s' is not a step; write '< printed text', '~ pattern', '> typed "
                             "line', 'waits', 'ends', 'eof', 'ctrl-c' or 'ctrl-z'",
                             line)};
}

step_list dialogue_parse(struct arena *arena, struct bytes content) {
    step_list steps = {0};
    bool ended = false;
    size_t number = 1;
    for (struct bytes line; steps.count <= MOST_STEPS && bytes_next_line(&content, &line);
         number++) {
        const char *text = arena_copy(arena, line.data, line.size);
        text += strspn(text, " \t\f\v");
        if (!*text || (*text == '#' && !strchr(text, '\r'))) {
            continue;
        }
        struct step step = parse_step(arena, text);
        step.line = number;
        if (steps.count == MOST_STEPS) {
            step.mistake = arena_format(arena, "a dialogue has at most %d steps", MOST_STEPS);
        } else if (!step.mistake && ended && !step_reads(&step)) {
            step.mistake = "the program has ended by this step, so no program could pass it";
        }
        ended |= step.kind == STEP_ENDS;
        VEC_PUSH(arena, &steps, step);
    }
    return steps;
}
