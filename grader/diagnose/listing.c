#include "diagnose/listing.h"

#include "base/encoding.h"
#include "intake/locate/part_names.h"
#include "lexer/endings.h"

enum {
    MOST_BYTES = 512 << 10, /* of all the files */
    MOST_DEPTH = 32,
    MOST_NAME_BYTES = 80,
};

const char *listing_text(const struct listed_file *file, size_t index) {
    return index < file->tokens.count ? file->tokens.items[index].text : "";
}

bool listing_is(const struct listed_file *file, size_t index, const char *words) {
    return index < file->tokens.count && text_lists(words, listing_text(file, index));
}

static bool is_word(const struct listed_file *file, size_t index) {
    return index < file->tokens.count && file->tokens.items[index].kind == TOKEN_WORD;
}

static int line_of(const struct listed_file *file, size_t index) {
    return file->tokens.items[index < file->tokens.count ? index : file->tokens.count - 1].line;
}

/* The index after a token, or after all that it encloses. */
static size_t skip(const struct listed_file *file, size_t index) {
    return 1 + (index < file->tokens.count ? file->closers[index] : index);
}

static void match_brackets(struct arena *arena, struct listed_file *file) {
    VEC(size_t) open = {0};
    file->closers = ARENA_NEW(arena, size_t, file->tokens.count);
    for (size_t i = 0; i < file->tokens.count; i++) {
        file->closers[i] = i;
        if (listing_is(file, i, "( [ {")) {
            VEC_PUSH(arena, &open, i);
        } else if (open.count > 0 && listing_is(file, i, ") ] }")) {
            file->closers[open.items[--open.count]] = i;
        }
    }
}

/* The index after the statement that starts at `at`. */
static size_t after_statement(const struct listed_file *file, size_t at, int depth) {
    if (listing_is(file, at, "{") || depth > MOST_DEPTH) {
        return skip(file, at);
    }
    if (listing_is(file, at, "for while switch if")) {
        size_t end = after_statement(file, skip(file, at + 1), depth + 1);
        bool more = listing_is(file, at, "if") && listing_is(file, end, "else");
        return more ? after_statement(file, end + 1, depth + 1) : end;
    }
    at = listing_is(file, at, "do") ? after_statement(file, at + 1, depth + 1) : at;
    while (at < file->tokens.count && !listing_is(file, at, "; }")) {
        at = skip(file, at);
    }
    return at + 1;
}

static void find_loops(struct arena *arena, struct listed_file *file) {
    bool *ends_do = ARENA_NEW(arena, bool, file->tokens.count);
    for (size_t at = 0; at < file->tokens.count; at++) {
        if (!listing_is(file, at, "for while do") || ends_do[at]) {
            continue;
        }
        size_t test = listing_is(file, at, "do") ? after_statement(file, at + 1, 0) : at;
        if (test < file->tokens.count) {
            ends_do[test] = true;
        }
        VEC_PUSH(arena, &file->loops,
                 (struct listed_loop){line_of(file, at),
                                      line_of(file, after_statement(file, at, 0) - 1),
                                      line_of(file, test)});
    }
}

/* The bracket that opens the parameters of the function that tokens `start` to `brace` begin, or
 * `brace`. */
static size_t find_parameters(const struct listed_file *file, size_t start, size_t brace) {
    for (size_t at = start; at < brace; at = skip(file, at)) {
        if (listing_is(file, at, "operator")) {
            for (at = skip(file, at + 1); at < brace && !listing_is(file, at, "("); at++) {
            }
            return at < brace ? at : brace;
        }
        if (listing_is(file, at, "(") && is_word(file, at - 1) &&
            !listing_is(file, at - 1, "__attribute__ alignas decltype")) {
            return at;
        }
    }
    return brace;
}

static void add_function(struct arena *arena, struct listed_file *file, const char *owner,
                         size_t parameters, size_t brace) {
    size_t head = parameters - 1;
    for (size_t back = 1; back <= 3; back++) {
        head = listing_is(file, parameters - 1 - back, "operator") ? parameters - 1 - back : head;
    }
    head -= listing_is(file, head - 1, "~");
    head -= listing_is(file, head - 1, "::") && is_word(file, head - 2) ? 2 : 0;
    struct buffer name = {.arena = arena};
    buffer_format(&name, "%s%s", owner, *owner ? "::" : "");
    for (size_t at = head; at < parameters; at++) {
        buffer_add_text(&name, listing_text(file, at));
    }
    const char *shown = encoding_printable_line(
        arena, bytes_head(arena, buffer_bytes(&name), MOST_NAME_BYTES).data);
    VEC_PUSH(arena, &file->functions,
             (struct listed_function){shown, head, brace, file->closers[brace]});
}

/* The class whose body opens at `brace`, or "". */
static const char *class_opened(const struct listed_file *file, size_t start, size_t brace) {
    const char *name = "";
    for (size_t at = start; at < brace && !listing_is(file, at, ":"); at++) {
        name = listing_is(file, at, "class struct") ? listing_text(file, at + 1) : name;
    }
    return text_equal(name, "{") ? "" : name;
}

static void find_functions(struct arena *arena, struct listed_file *file, size_t start, size_t end,
                           const char *owner, int depth) {
    for (size_t at = start; at < end && depth < MOST_DEPTH; at = skip(file, at)) {
        if (listing_is(file, at, "{")) {
            size_t parameters = find_parameters(file, start, at);
            if (parameters < at && listing_is(file, skip(file, at), ", {")) {
                continue; /* a member's initialiser */
            }
            if (parameters < at) {
                add_function(arena, file, owner, parameters, at);
            } else {
                find_functions(arena, file, at + 1, file->closers[at],
                               class_opened(file, start, at), depth + 1);
            }
        }
        bool label = listing_is(file, at - 1, "public private protected");
        start = label || listing_is(file, at, "; {") ? skip(file, at) : start;
    }
}

listing listing_read(struct arena *arena, const struct build_subject *subject) {
    const struct part_source *source = subject->source;
    listing files = {0};
    size_t bytes = 0;
    VEC_EACH (given, &source->files) {
        const char *name = part_source_name(source, given->path);
        if (!(ending_is_code(name) || text_lists(".tpp .inl", path_ending(name))) ||
            part_supplies(subject->part, name) || bytes + given->content.size > MOST_BYTES) {
            continue;
        }
        bytes += given->content.size;
        struct listed_file file = {path_join(arena, BUILD_DEBUG_ROOT, given->path),
                                   .name = encoding_printable_line(arena, name)};
        token_list all =
            lexer_read(arena, given->content, source->language == LANGUAGE_C ? LEXER_C : LEXER_CXX);
        VEC_EACH (token, &all) {
            if (!token->in_directive) {
                VEC_PUSH(arena, &file.tokens, *token);
            }
        }
        match_brackets(arena, &file);
        find_functions(arena, &file, 0, file.tokens.count, "", 0);
        find_loops(arena, &file);
        VEC_PUSH(arena, &files, file);
    }
    return files;
}

const struct listed_file *listing_file(const listing *files, struct place place) {
    VEC_EACH (file, files) {
        if (text_equal(file->name, place.file)) {
            return file;
        }
    }
    return NULL;
}

const struct listed_function *listing_function(const struct listed_file *file, int line) {
    VEC_EACH (function, &file->functions) {
        if (line_of(file, function->head) <= line && line <= line_of(file, function->close)) {
            return function;
        }
    }
    return NULL;
}

bool listing_call(const listing *files, const char *path, int line, struct call *call) {
    SCOPED_ARENA(arena);
    VEC_EACH (file, files) {
        if (path && file->tokens.count > 0 && line > 0 && line <= VEC_LAST(&file->tokens)->line &&
            text_equal(path_resolve(arena, "", path), path_resolve(arena, "", file->path))) {
            const struct listed_function *function = listing_function(file, line);
            *call = (struct call){function ? function->name : NULL, {file->name, line}};
            return true;
        }
    }
    return false;
}

bool listing_mentions(const listing *files, struct place place, int last, const char *words) {
    const struct listed_file *file = listing_file(files, place);
    for (size_t at = 0; file && at < file->tokens.count; at++) {
        int line = file->tokens.items[at].line;
        if (line >= place.line && line <= last && listing_is(file, at, words)) {
            return true;
        }
    }
    return false;
}
