#include "rules/code.h"

#include <fnmatch.h>

const char *code_compiler(enum lexer_dialect dialect, const char *wanted) {
    SCOPED_ARENA(arena);
    const char *usual = dialect == LEXER_CXX ? "g++" : "gcc";
    const char *pattern = arena_format(arena, "?(*-)%s?(-+([0-9.]))", usual);
    return wanted && fnmatch(pattern, path_name(wanted), FNM_EXTMATCH) == 0 ? wanted : usual;
}

struct job code_job(struct arena *arena, const struct code_input *input,
                    const string_list *options) {
    string_list command = STRINGS(arena, input->compiler, "-w");
    bool wants_value = false;
    VEC_EACH (flag, &input->flags) {
        bool matters = text_starts_with(*flag, "-D") || text_starts_with(*flag, "-U") ||
                       text_starts_with(*flag, "-I") || text_starts_with(*flag, "-iquote") ||
                       text_starts_with(*flag, "-isystem") || text_starts_with(*flag, "-std=") ||
                       text_lists("-ansi -fpermissive -include -pthread", *flag);
        if (matters || wants_value) {
            VEC_PUSH(arena, &command, *flag);
        }
        wants_value = text_lists("-D -U -I -iquote -isystem -include", *flag);
    }
    strings_extend(arena, &command, options);
    VEC_EACH (unit, &input->units) {
        VEC_PUSH(arena, &command,
                 arena_format(arena, "./%s", path_relative(arena, input->folder, *unit)));
    }
    return (struct job){.argv = command,
                        .folder = input->folder[0] ? input->folder : NULL,
                        .limits = job_tool_limits};
}

const char *code_text(const code_token_list *tokens, size_t index) {
    return index < tokens->count ? tokens->items[index].text : "";
}

bool code_is(const code_token_list *tokens, size_t index, const char *choices) {
    return text_lists(choices, code_text(tokens, index));
}

bool code_is_students(const struct code_token *token) {
    return !token->supplied && !token->unused;
}
