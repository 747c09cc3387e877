#include "base/pattern.h"

#include "base/encoding.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum {
    LEAST_STEPS = 2000000,
    STEPS_PER_BYTE = 16,
    MOST_HEAP_KB = 64 << 10,
    WORKSPACE_INTS = 1200, /* room for about 200 ways of matching at once */
};

struct effort {
    size_t steps_left, at;
    struct pattern_match furthest;
};

/* Called before each item of the pattern. PCRE2's own limit counts neither the bytes that an item
 * scans nor the tries at earlier starting points. */
static int count_step(pcre2_callout_block *block, void *context) {
    struct effort *effort = context;
    size_t at = block->current_position;
    size_t steps = 1 + (at > effort->at ? at - effort->at : 0);
    struct pattern_match *furthest = &effort->furthest;
    if (steps > effort->steps_left) {
        return PCRE2_ERROR_CALLOUT;
    }
    effort->steps_left -= steps;
    effort->at = at;
    if (at > furthest->text_offset ||
        (at == furthest->text_offset && block->pattern_position > furthest->pattern_offset)) {
        *furthest = (struct pattern_match){PATTERN_MISSED, at, block->pattern_position};
    }
    return 0;
}

static pcre2_code *compile(struct bytes pattern, uint32_t options, int *cause, size_t *offset) {
    return pcre2_compile((PCRE2_SPTR)pattern.data, pattern.size,
                         options | PCRE2_MULTILINE | PCRE2_AUTO_CALLOUT, cause, offset, NULL);
}

const char *pattern_mistake(struct arena *arena, struct bytes pattern, size_t *offset) {
    int cause = 0;
    uint32_t references = 0;
    *offset = 0;
    pcre2_code *code = compile(pattern, utf8_valid(pattern) ? PCRE2_UTF : 0, &cause, offset);
    if (!code) {
        PCRE2_UCHAR words[200];
        pcre2_get_error_message(cause, words, sizeof words);
        return arena_strdup(arena, (const char *)words);
    }
    pcre2_pattern_info(code, PCRE2_INFO_BACKREFMAX, &references);
    pcre2_code_free(code);
    return references > 0 ? "it refers back to a group, which can take any time to match" : NULL;
}

static int run(const pcre2_code *code, struct bytes text, bool backtrack, struct effort *effort,
               size_t *end) {
    int workspace[WORKSPACE_INTS];
    int found = PCRE2_ERROR_NOMEMORY;
    pcre2_match_data *data = pcre2_match_data_create(1, NULL);
    pcre2_match_context *context = pcre2_match_context_create(NULL);
    if (data && context) {
        PCRE2_SPTR start = (PCRE2_SPTR)(text.data ? text.data : "");
        pcre2_set_callout(context, count_step, effort);
        pcre2_set_heap_limit(context, MOST_HEAP_KB);
        pcre2_set_match_limit(context, UINT32_MAX);
        found = backtrack ? pcre2_match(code, start, text.size, 0, 0, data, context)
                          : pcre2_dfa_match(code, start, text.size, 0, 0, data, context, workspace,
                                            WORKSPACE_INTS);
        *end = found >= 0 ? pcre2_get_ovector_pointer(data)[1] : 0;
    }
    pcre2_match_context_free(context);
    pcre2_match_data_free(data);
    return found;
}

static struct pattern_match attempt(struct bytes pattern, struct bytes text, unsigned flags,
                                    bool backtrack) {
    bool whole = flags & PATTERN_WHOLE;
    uint32_t options = (utf8_valid(pattern) && utf8_valid(text) ? PCRE2_UTF : 0) |
                       (flags & PATTERN_CASELESS ? PCRE2_CASELESS : 0) |
                       (whole ? PCRE2_ANCHORED | PCRE2_NO_START_OPTIMIZE : 0) |
                       (whole && backtrack ? PCRE2_ENDANCHORED : 0) |
                       (backtrack ? 0 : PCRE2_NO_AUTO_POSSESS);
    struct effort effort = {.steps_left = LEAST_STEPS + STEPS_PER_BYTE * text.size};
    int cause = 0;
    size_t end = 0;
    pcre2_code *code = compile(pattern, options, &cause, &end);
    int found = code ? run(code, text, backtrack, &effort, &end) : PCRE2_ERROR_NULL;
    pcre2_code_free(code);
    if (found >= 0 && (!whole || end == text.size)) {
        return (struct pattern_match){.outcome = PATTERN_MATCHED, .text_offset = end};
    }
    return found >= PCRE2_ERROR_NOMATCH ? effort.furthest
                                        : (struct pattern_match){.outcome = PATTERN_UNDECIDED};
}

/* What backtracking cannot settle goes to the matcher that follows every way at once. */
struct pattern_match pattern_match(struct bytes pattern, struct bytes text, unsigned flags) {
    struct pattern_match match = attempt(pattern, text, flags, true);
    return match.outcome == PATTERN_UNDECIDED ? attempt(pattern, text, flags, false) : match;
}
