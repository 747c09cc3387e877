#include "rules/preprocess.h"

#include "base/asset.h"
#include "lexer/endings.h"
#include "rules/name_map.h"
#include "rules/standard.h"

#include <string.h>

DECLARE_ASSET(preprocess_sh);

enum {
    TOKEN_LIMIT = 500 * 1000,
    FILE_LIMIT = 2 * 1024 * 1024, /* bytes; a larger file goes to gcc as it is */
};

/* Not #error, #line, a misspelt one, or any pragma but `once`. */
static bool is_wanted_directive(const token_list *tokens, size_t at) {
    const char *name = at + 1 < tokens->count ? tokens->items[at + 1].text : "";
    return text_lists("if ifdef ifndef elif elifdef elifndef else endif define undef include "
                      "include_next import",
                      name) ||
           (at + 2 < tokens->count && text_equal(tokens->items[at + 2].text, "once"));
}

static const char *plain_text(const struct token *token) {
    bool has_quote = !token->in_directive && strpbrk(token->text, "'\"");
    return token->kind == TOKEN_OTHER ? " " : has_quote ? " \"\"" : token->text;
}

/* The same tokens on the same lines, less what stops `gcc -fdirectives-only` and no rule looks at.
 * An apostrophe under `#if 0` is enough, so literals are emptied. */
static struct bytes make_plain(struct arena *arena, const struct code_input *input,
                               const struct file *file) {
    SCOPED_ARENA(scratch);
    token_list tokens = lexer_read(scratch, file->content, input->dialect);
    struct buffer text = {.arena = arena};
    if (strings_contain(&input->supplied, file->path)) {
        buffer_add_text(&text, "#pragma cgrade supplied\n#line 1\n");
    }
    int line = 1;
    bool wanted = true;
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (token->starts_line) {
            wanted = !token->in_directive || is_wanted_directive(&tokens, i);
        }
        for (; line < token->line; line++) {
            buffer_add_text(&text, token->in_directive && !token->starts_line ? "\\\n" : "\n");
        }
        buffer_add_text(&text, token->after_space ? " " : "");
        buffer_add_text(&text, wanted ? plain_text(token) : "");
    }
    buffer_add_text(&text, "\n");
    return buffer_bytes(&text);
}

struct job preprocess_job(struct arena *arena, const struct code_input *input) {
    string_list options = input->dialect == LEXER_CXX ? STRINGS(arena, "-xc++") : (string_list){0};
    file_list files = {0};
    VEC_EACH (file, &input->files) {
        bool is_code = ending_is_code(file->path) && file->content.size <= FILE_LIMIT;
        VEC_PUSH(arena, &files,
                 is_code ? (struct file){file->path, make_plain(arena, input, file)} : *file);
        /* A Makefile can give each source a search path of its own. */
        const char *folder = path_folder(arena, path_relative(arena, input->folder, file->path));
        const char *option = arena_format(arena, "-idirafter./%s", folder);
        if (ending_is_header(file->path) && !strings_contain(&options, option)) {
            VEC_PUSH(arena, &options, option);
        }
    }
    struct job job = code_job(arena, input, &options);
    string_list command = job.argv;
    job.argv = STRINGS(arena, "bash", "-c", asset_preprocess_sh.data, "preprocess",
                       arena_format(arena, "%zu", command.count - input->units.count));
    strings_extend(arena, &job.argv, &command);
    job.files = files;
    return job;
}

struct reader {
    struct arena *arena;
    const struct code_input *input;
    struct code code;
    struct name_map included; /* paths */
    const char *file;         /* this and the next two follow the line markers */
    unsigned long line;
    bool supplied;
};

static bool is_own_header(const struct code_input *input, const char *written) {
    SCOPED_ARENA(arena);
    const char *name = standard_header_name(arena, written);
    VEC_EACH (file, &input->files) {
        if (text_equal(path_name(file->path), path_name(name)) &&
            (*written == '"' ||
             (text_ends_with(file->path, name) && !standard_is_header(name, LEXER_CXX)))) {
            return true;
        }
    }
    return false;
}

static struct code_token placed(const struct reader *reader, const char *text,
                                enum token_kind kind) {
    return (struct code_token){
        text, {reader->file, (int)reader->line}, kind, reader->supplied, false};
}

/* `# LINE "FILE"`, with a 3 after it if a supplied file wrote the tokens; `#pragma cgrade HEADER`;
 * or `#cgrade missing NAME`. */
static void read_directive(struct reader *reader, const char *text) {
    static const char include[] = "#pragma cgrade ";
    static const char missing[] = "#cgrade missing ";
    struct arena *arena = reader->arena;
    const char *open = strchr(text, '"');
    const char *close = strrchr(text, '"');
    if (text_starts_with(text, include) && !is_own_header(reader->input, text + strlen(include))) {
        VEC_PUSH(arena, &reader->code.includes,
                 placed(reader, text + strlen(include), TOKEN_HEADER));
    } else if (text_starts_with(text, missing)) {
        VEC_PUSH(arena, &reader->code.missing, text + strlen(missing));
    } else if (text_starts_with(text, "# ") && open != close) {
        const char *name = arena_copy(arena, open + 1, (size_t)(close - open - 1));
        name = text_replace(arena, text_replace(arena, name, "\\\"", "\""), "\\\\", "\\");
        reader->file = path_resolve(arena, reader->input->folder, name);
        reader->line = strtoul(text + 1, NULL, 10) - 1;
        reader->supplied =
            strchr(close, '3') || strings_contain(&reader->input->supplied, reader->file);
        name_map_set(arena, &reader->included, reader->file, reader->file);
    }
}

/* No compiler reads a header that nothing includes, so it is taken as it is written. */
static void add_if_unused(struct reader *reader, const struct file *file) {
    const struct code_input *input = reader->input;
    if (!ending_is_header(file->path) || name_map_get(&reader->included, file->path) ||
        (input->folder[0] && !path_within(file->path, input->folder)) ||
        file->content.size > FILE_LIMIT || reader->code.tokens.count > TOKEN_LIMIT) {
        return;
    }
    token_list tokens = lexer_read(reader->arena, file->content, input->dialect);
    bool supplied = strings_contain(&input->supplied, file->path);
    VEC_EACH (token, &tokens) {
        if (!token->in_directive) {
            VEC_PUSH(reader->arena, &reader->code.tokens,
                     (struct code_token){
                         token->text, {file->path, token->line}, token->kind, supplied, true});
        }
    }
}

struct code preprocess_read(struct arena *arena, const struct code_input *input,
                            struct bytes output) {
    struct reader reader = {arena, input, .file = ""};
    struct bytes line;
    for (; reader.code.tokens.count <= TOKEN_LIMIT && bytes_next_line(&output, &line);
         reader.line++) {
        if (line.size > 0 && line.data[0] == '#') {
            read_directive(&reader, arena_copy(arena, line.data, line.size));
            continue;
        }
        token_list tokens = lexer_read(arena, line, input->dialect);
        VEC_EACH (token, &tokens) {
            VEC_PUSH(arena, &reader.code.tokens, placed(&reader, token->text, token->kind));
        }
    }
    if (reader.code.tokens.count > TOKEN_LIMIT) {
        return (struct code){0};
    }
    VEC_EACH (file, &input->files) {
        add_if_unused(&reader, file);
    }
    reader.code.complete = true;
    return reader.code;
}
