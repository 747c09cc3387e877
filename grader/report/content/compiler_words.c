#include "report/content/compiler_words.h"

#include "report/content/compiler_table.h"
#include "report/render/glyphs.h"

#include <regex.h>
#include <string.h>

enum {
    MOST_GROUPS = 10,
    MOST_SEARCHED_BYTES = 1500,
    MOST_NAME_CHARACTERS = 80
};

/* "$1" is the first group that took part in the match, and so on, whichever alternative it is in.
 */
static const char *fill(struct arena *arena, const char *form, const char *text,
                        const regmatch_t *groups) {
    string_list names = {0};
    for (size_t i = 1; i < MOST_GROUPS; i++) {
        if (groups[i].rm_so >= 0) {
            struct bytes name = {text + groups[i].rm_so,
                                 (size_t)(groups[i].rm_eo - groups[i].rm_so)};
            VEC_PUSH(arena, &names, glyphs_line(arena, name, MOST_NAME_CHARACTERS));
        }
    }
    struct buffer filled = {.arena = arena};
    for (; *form; form++) {
        if (*form != '$') {
            buffer_add_char(&filled, *form);
            continue;
        }
        size_t index = (size_t)(*++form - '1');
        buffer_add_text(&filled, index < names.count ? names.items[index] : "");
    }
    return buffer_text(&filled);
}

/* Compiling a pattern costs far more than this look for a piece that any match has. */
static bool may_match(const struct compiler_row *row, const char *text) {
    SCOPED_ARENA(arena);
    string_list clues = text_split(arena, row->clues, "|");
    VEC_EACH (clue, &clues) {
        if (strstr(text, *clue)) {
            return true;
        }
    }
    return false;
}

static bool matches(const struct compiler_row *row, const char *text, regmatch_t *groups) {
    regex_t pattern;
    if (!may_match(row, text) || regcomp(&pattern, row->pattern, REG_EXTENDED) != 0) {
        return false;
    }
    bool found = regexec(&pattern, text, MOST_GROUPS, groups, 0) == 0;
    regfree(&pattern);
    return found;
}

struct plain_words compiler_words_for(struct arena *arena, const char *text) {
    SCOPED_ARENA(scratch);
    const char *start = bytes_head(scratch, bytes_of(text), MOST_SEARCHED_BYTES).data;
    regmatch_t groups[MOST_GROUPS];
    for (const struct compiler_row *row = compiler_rows; row->name; row++) {
        if (matches(row, start, groups)) {
            return (struct plain_words){row->name, fill(arena, row->message, start, groups),
                                        fill(arena, row->advice, start, groups), row->crashes};
        }
    }
    return (struct plain_words){0};
}

string_list compiler_words_names(struct arena *arena) {
    string_list names = {0};
    for (const struct compiler_row *row = compiler_rows; row->name; row++) {
        VEC_PUSH(arena, &names, row->name);
    }
    return names;
}
