#include "authoring/proof.h"

#include "base/encoding.h"

void proof_add(struct proof *proof, enum proof_level level, const char *subject, const char *format,
               ...) {
    struct arena *arena = proof->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_trim(arena, arena_vformat(arena, format, arguments));
    va_end(arguments);
    struct proof_line line = {level, encoding_printable_line(arena, subject),
                              encoding_printable_line(arena, text_replace(arena, text, "\n", " "))};
    VEC_PUSH(arena, &proof->lines, line);
}

size_t proof_count(const struct proof *proof, enum proof_level level) {
    size_t count = 0;
    VEC_EACH (line, &proof->lines) {
        count += line->level == level;
    }
    return count;
}

void proof_lay_out(struct buffer *text, const struct proof *proof, enum proof_level least,
                   const char *prefix) {
    static const char *const words[PROOF_LEVEL_COUNT] = {"ok", "remark", "FAILED"};
    VEC_EACH (line, &proof->lines) {
        if (line->level >= least) {
            buffer_format(text, "  %-6s  %s%s: %s\n", words[line->level], prefix, line->subject,
                          line->text);
        }
    }
}
