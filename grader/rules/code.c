#include "rules/code.h"

#include "base/paths.h"
#include "lexer/endings.h"
#include "rules/condition.h"
#include "rules/standard.h"

#include <string.h>

enum {
    INCLUDE_DEPTH_LIMIT = 64
};

struct source {
    const struct file *file;
    token_list tokens;
    bool supplied, lexed, open;
    size_t once_in; /* the unit in which it said #pragma once */
};

struct reader {
    struct arena *arena;
    const struct code_input *input;
    struct source *sources;
    struct name_map by_path;
    struct macros macros;
    size_t unit; /* counts from 1 */
    int depth;
    struct code code;
};

/* One #if, as far as it has been read. */
struct branch {
    enum truth outer;   /* whether the code around it is compiled */
    enum truth earlier; /* whether an earlier branch was taken */
};

struct reading {
    struct source *source;
    enum truth active;
    VEC(struct branch) branches;
};

static void read_source(struct reader *reader, struct source *source, enum truth active);

const char *code_text(const code_token_list *tokens, size_t index) {
    return index < tokens->count ? tokens->items[index].text : "";
}

bool code_is(const code_token_list *tokens, size_t index, const char *choices) {
    return text_lists(choices, code_text(tokens, index));
}

bool code_is_students(const struct code_token *token) {
    return !token->supplied && !token->doubtful;
}

static struct source *find_source(struct reader *reader, const char *folder, const char *name) {
    SCOPED_ARENA(scratch);
    return (struct source *)name_map_get(&reader->by_path, path_resolve(scratch, folder, name));
}

/* The value of an option such as -I, joined to it or in the next word; else NULL. */
static const char *option_value(const string_list *flags, size_t index, const char *option) {
    const char *flag = flags->items[index];
    if (text_equal(flag, option) && index + 1 < flags->count) {
        return flags->items[index + 1];
    }
    return text_starts_with(flag, option) ? flag + strlen(option) : NULL;
}

static struct source *find_header(struct reader *reader, const struct code_token *header) {
    SCOPED_ARENA(scratch);
    const struct code_input *input = reader->input;
    const char *name = standard_header_name(scratch, header->text);
    struct source *found = NULL;
    if (header->text[0] == '"') {
        found = find_source(reader, path_folder(scratch, header->place.file), name);
    }
    for (size_t i = 0; !found && i < input->flags.count; i++) {
        const char *folder = option_value(&input->flags, i, "-I");
        found =
            folder ? find_source(reader, path_join(scratch, input->folder, folder), name) : NULL;
    }
    /* A Makefile can give each source a search path of its own. */
    for (size_t i = 0; !found && i < input->files.count; i++) {
        if (text_equal(path_name(input->files.items[i].path), path_name(name)) &&
            !standard_is_header(name, LEXER_CXX) &&
            (header->text[0] == '"' || text_ends_with(input->files.items[i].path, name))) {
            found = &reader->sources[i];
        }
    }
    return found;
}

static void include(struct reader *reader, const code_token_list *operand, enum truth active) {
    code_token_list expanded = {0};
    macros_expand(reader->arena, &reader->macros, operand, &expanded);
    if (expanded.count == 0 || !macros_spend(&reader->macros, reader->input->files.count)) {
        return;
    }
    struct code_token header = expanded.items[0];
    struct buffer text = {.arena = reader->arena};
    for (size_t i = 0; i < (code_is(&expanded, 0, "<") ? expanded.count : 1); i++) {
        buffer_add_text(&text, code_text(&expanded, i));
    }
    header.text = buffer_text(&text);
    struct source *source = find_header(reader, &header);
    if (source) {
        read_source(reader, source, active);
    } else if (header.text[0] == '<' || header.text[0] == '"') {
        VEC_PUSH(reader->arena, &reader->code.includes, header);
    }
}

static struct code_token convert(const struct reading *reading, const struct token *token) {
    return (struct code_token){
        .text = token->text,
        .place = {reading->source->file->path, token->line},
        .kind = token->kind,
        .supplied = reading->source->supplied,
        .doubtful = reading->active != TRUTH_YES,
    };
}

/* Whether `#ifndef NAME` at `line` is followed by `#define NAME`. */
static bool opens_guard(const token_list *tokens, const struct token *line) {
    return line + 5 < tokens->items + tokens->count && text_equal(line[1].text, "ifndef") &&
           line[2].text[0] == '_' && line[3].in_directive && text_equal(line[4].text, "define") &&
           text_equal(line[5].text, line[2].text);
}

static enum truth test(struct reader *reader, const struct reading *reading,
                       const struct token *line, const code_token_list *operand) {
    const char *directive = line[1].text;
    const char *name = code_text(operand, 0);
    if (text_equal(directive, "else") ||
        (opens_guard(&reading->source->tokens, line) && !macros_find(&reader->macros, name))) {
        return TRUTH_YES;
    }
    if (!text_ends_with(directive, "def")) {
        return condition_value(&reader->macros, operand);
    }
    enum truth defined = condition_defined(&reader->macros, name);
    return text_ends_with(directive, "ndef") ? truth_not(defined) : defined;
}

/* Obeys #if and its kin. False for any other directive. */
static bool obey_conditional(struct reader *reader, struct reading *reading,
                             const struct token *line, const code_token_list *operand) {
    const char *directive = line[1].text;
    if (text_lists("if ifdef ifndef", directive)) {
        VEC_PUSH(reader->arena, &reading->branches, (struct branch){reading->active, TRUTH_NO});
    } else if (reading->branches.count == 0 ||
               !text_lists("elif elifdef elifndef else endif", directive)) {
        return false;
    }
    struct branch *branch = VEC_LAST(&reading->branches);
    if (text_equal(directive, "endif")) {
        reading->active = branch->outer;
        reading->branches.count--;
        return true;
    }
    enum truth value = test(reader, reading, line, operand);
    reading->active = truth_and(branch->outer, truth_and(truth_not(branch->earlier), value));
    branch->earlier = truth_or(branch->earlier, value);
    return true;
}

/* `line` is the '#', and `count` tokens make up the directive. */
static void obey(struct reader *reader, struct reading *reading, const struct token *line,
                 size_t count) {
    code_token_list operand = {0};
    for (size_t i = 2; i < count; i++) {
        VEC_PUSH(reader->arena, &operand, convert(reading, &line[i]));
    }
    if (count < 2 || obey_conditional(reader, reading, line, &operand) ||
        reading->active == TRUTH_NO || operand.count == 0) {
        return;
    }
    if (text_equal(line[1].text, "define")) {
        macros_define(&reader->macros, &operand, code_is(&operand, 1, "(") && !line[3].after_space);
    } else if (text_equal(line[1].text, "undef")) {
        macros_undefine(&reader->macros, line[2].text);
    } else if (text_lists("include include_next import", line[1].text)) {
        include(reader, &operand, reading->active);
    } else if (text_equal(line[1].text, "pragma") && code_is(&operand, 0, "once")) {
        reading->source->once_in = reader->unit;
    }
}

static void read_tokens(struct reader *reader, struct reading *reading) {
    const token_list *tokens = &reading->source->tokens;
    code_token_list run = {0};
    for (size_t i = 0; i < tokens->count;) {
        for (; i < tokens->count && !tokens->items[i].in_directive; i++) {
            if (reading->active != TRUTH_NO) {
                VEC_PUSH(reader->arena, &run, convert(reading, &tokens->items[i]));
            }
        }
        macros_expand(reader->arena, &reader->macros, &run, &reader->code.tokens);
        run.count = 0;
        size_t start = i++;
        while (i < tokens->count && !tokens->items[i].starts_line) {
            i++;
        }
        if (start < tokens->count) {
            obey(reader, reading, &tokens->items[start], i - start);
        }
    }
}

static void read_source(struct reader *reader, struct source *source, enum truth active) {
    if (source->open || source->once_in == reader->unit) {
        return;
    }
    if (reader->depth == INCLUDE_DEPTH_LIMIT || reader->macros.budget == 0 ||
        source->file->content.size > CODE_FILE_LIMIT) {
        reader->code.complete = false;
        return;
    }
    if (!source->lexed) {
        source->tokens = lexer_read(reader->arena, source->file->content, reader->input->dialect);
        source->lexed = true;
    }
    if (macros_spend(&reader->macros,
                     source->tokens.count + source->file->content.size / CODE_TOKEN_BYTES)) {
        source->open = true;
        reader->depth++;
        read_tokens(reader, &(struct reading){.source = source, .active = active});
        reader->depth--;
        source->open = false;
    }
}

/* -DNAME=VALUE and -UNAME, as the directives that they stand for. */
static struct bytes flag_directives(struct arena *arena, const string_list *flags) {
    struct buffer text = {.arena = arena};
    for (size_t i = 0; i < flags->count; i++) {
        const char *defined = option_value(flags, i, "-D");
        const char *undefined = option_value(flags, i, "-U");
        if (defined) {
            size_t name_size = strcspn(defined, "=");
            buffer_format(&text, "#define %.*s %s\n", (int)name_size, defined,
                          defined[name_size] ? defined + name_size + 1 : "1");
        } else if (undefined) {
            buffer_format(&text, "#undef %s\n", undefined);
        }
    }
    return buffer_bytes(&text);
}

static void read_unit(struct reader *reader, struct source *source, enum truth active) {
    struct file flags = {"", flag_directives(reader->arena, &reader->input->flags)};
    reader->unit++;
    reader->macros.by_name = (struct name_map){0};
    read_source(reader, &(struct source){.file = &flags}, TRUTH_YES);
    read_source(reader, source, active);
}

static bool is_spare_header(const struct reader *reader, const struct source *source) {
    const char *path = source->file->path;
    return !source->lexed && source->file->content.size <= CODE_FILE_LIMIT &&
           ending_is_header(path) &&
           (!reader->input->folder[0] || path_within(path, reader->input->folder));
}

struct code code_read(struct arena *arena, const struct code_input *input) {
    struct reader reader = {
        .arena = arena,
        .input = input,
        .sources = ARENA_NEW(arena, struct source, input->files.count),
        .macros = {.arena = arena, .dialect = input->dialect, .budget = CODE_TOKEN_LIMIT},
        .code.complete = input->units.count > 0,
    };
    for (size_t i = 0; i < input->files.count; i++) {
        const struct file *file = &input->files.items[i];
        reader.sources[i].file = file;
        reader.sources[i].supplied = strings_contain(&input->supplied, file->path);
        name_map_set(arena, &reader.by_path, file->path, &reader.sources[i]);
    }
    VEC_EACH (unit, &input->units) {
        struct source *source = find_source(&reader, "", *unit);
        if (source) {
            read_unit(&reader, source, TRUTH_YES);
        } else {
            reader.code.complete = false;
        }
    }
    bool complete = reader.code.complete && reader.macros.budget > 0;
    for (size_t i = 0; i < input->files.count; i++) {
        if (is_spare_header(&reader, &reader.sources[i])) {
            read_unit(&reader, &reader.sources[i], TRUTH_MAYBE);
        }
    }
    reader.code.complete = complete;
    return reader.code;
}
