#include "run/match.h"

#include "base/encoding.h"
#include "base/letter_case.h"
#include "base/pattern.h"
#include "course/course_file.h"
#include "run/compare.h"

#include <string.h>

enum {
    SHOWN_BYTES = 8,
    QUOTED_BYTES = 200
};

static const char *quote(struct arena *arena, struct bytes line) {
    return arena_format(arena, "\"%s%s\"",
                        encoding_printable(arena, bytes_head(arena, line, QUOTED_BYTES)),
                        line.size > QUOTED_BYTES ? "..." : "");
}

static const char *hexadecimal(struct arena *arena, struct bytes bytes, size_t at) {
    struct buffer text = {.arena = arena};
    for (size_t i = at; i < bytes.size && i < at + SHOWN_BYTES; i++) {
        buffer_format(&text, " %02x", (unsigned char)bytes.data[i]);
    }
    buffer_add_text(&text, bytes.size > at + SHOWN_BYTES ? " ..." : " (the end)");
    return buffer_text(&text);
}

static const char *binary_difference(struct arena *arena, struct bytes expected, struct bytes got) {
    size_t at = 0;
    while (at < expected.size && at < got.size && expected.data[at] == got.data[at]) {
        at++;
    }
    return arena_format(arena,
                        "The first difference is at offset %zu (0x%zx). There should be %zu "
                        "byte%s in all, and there are %zu.\nexpected:%s\nyours:   %s",
                        at, at, expected.size, text_plural(expected.size), got.size,
                        hexadecimal(arena, expected, at), hexadecimal(arena, got, at));
}

/* NULL if every line is there. */
static const char *missing_line(struct arena *arena, bool ignore_case, struct bytes expected,
                                struct bytes got) {
    SCOPED_ARENA(scratch);
    struct bytes wanted = ignore_case ? letter_case_fold(scratch, expected) : expected;
    struct bytes rest = ignore_case ? letter_case_fold(scratch, got) : got;
    const char *start = wanted.data;
    struct bytes previous = {0};
    for (struct bytes line; bytes_next_line(&wanted, &line);) {
        line = bytes_trim_end(line, " \t\r");
        if (line.size == 0) {
            continue;
        }
        struct bytes as_written = {expected.data + (line.data - start), line.size};
        const char *found = rest.size ? memmem(rest.data, rest.size, line.data, line.size) : NULL;
        if (!found) {
            return arena_format(arena, "It should contain %s%s%s.", quote(scratch, as_written),
                                previous.data ? " after " : "",
                                previous.data ? quote(scratch, previous) : "");
        }
        size_t used = (size_t)(found - rest.data) + line.size;
        rest = (struct bytes){rest.data + used, rest.size - used};
        previous = as_written;
    }
    return NULL;
}

/* As 'line 2 of WHAT, "..."'. */
static const char *name_line(struct arena *arena, struct bytes text, size_t at, const char *what) {
    struct bytes rest = text;
    struct bytes line = bytes_of("");
    int number = 0;
    while ((size_t)(rest.data - text.data) <= at && bytes_next_line(&rest, &line)) {
        number++;
    }
    return arena_format(arena, "line %d of %s: %s", number > 0 ? number : 1, what,
                        quote(arena, line));
}

/* A pattern may or may not spell out the last line's end, as "(\d+\n)+" does. */
static bool match_pattern(struct arena *arena, bool ignore_case, struct bytes expected,
                          struct bytes got, struct match *match) {
    SCOPED_ARENA(scratch);
    unsigned flags = PATTERN_WHOLE | (ignore_case ? PATTERN_CASELESS : 0);
    struct bytes pattern = bytes_trim_lines(scratch, expected);
    struct bytes text = bytes_trim_lines(scratch, got);
    struct buffer ended = {.arena = scratch};
    buffer_add(&ended, text.data, text.size);
    buffer_add_char(&ended, '\n');
    struct pattern_match bare = pattern_match(pattern, text, flags);
    struct pattern_match last = bare.outcome == PATTERN_MATCHED
                                    ? bare
                                    : pattern_match(pattern, buffer_bytes(&ended), flags);
    match->same = last.outcome == PATTERN_MATCHED;
    if (match->same) {
        return true;
    }
    bool ran_out = last.text_offset > text.size;
    bool goes_on = last.pattern_offset >= pattern.size && last.text_offset < text.size &&
                   text.data[last.text_offset] == '\n';
    const char *needed = name_line(scratch, pattern, last.pattern_offset, "the pattern");
    const char *given = name_line(scratch, text, last.text_offset + goes_on, "yours");
    match->detail = ran_out   ? arena_format(arena, "It ends before %s", needed)
                    : goes_on ? arena_format(arena, "The pattern ends before %s", given)
                              : arena_format(arena, "These do not match:\n%s\n%s", needed, given);
    return bare.outcome != PATTERN_UNDECIDED && last.outcome != PATTERN_UNDECIDED;
}

bool match_file(struct arena *arena, const struct comparison *comparison,
                const struct course_file *file, struct bytes got, struct match *match,
                struct error *error) {
    SCOPED_ARENA(scratch);
    struct bytes expected;
    if (!course_file_read(scratch, file, &expected, error)) {
        return false;
    }
    *match = (struct match){0};
    got = course_file_alike(scratch, file, got);
    if (file->binary) {
        match->same = bytes_equal(expected, got);
        match->detail = match->same ? NULL : binary_difference(arena, expected, got);
    } else if (comparison->mode == COMPARE_CONTAINS) {
        match->detail = missing_line(arena, comparison->ignore_case, expected, got);
        match->same = !match->detail;
    } else if (comparison->mode == COMPARE_REGEX) {
        return match_pattern(arena, comparison->ignore_case, expected, got, match) ||
               FAIL(error, STATUS_GRADER_ERROR,
                    "the pattern in %s takes too many steps on this output. Rewrite any repeat "
                    "within a repeat, such as (a+)+",
                    file->path);
    } else {
        match->same = compare_texts(arena, comparison, expected, got, &match->difference);
    }
    return true;
}
