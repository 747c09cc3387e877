#include "unit/source_notes.h"

#include "lexer/lexer.h"

#include <fnmatch.h>
#include <string.h>

typedef bool token_test(const struct token *token);

struct sighting {
    const char *file;
    struct token token;
};

/* A file of any name is code if another includes it. */
static bool is_code(const struct part_source *source, const char *path) {
    SCOPED_ARENA(arena);
    const char *quoted = arena_format(arena, "%s\"", path_name(path));
    bool code = shim_is_source(path) || text_starts_with(path_ending(path), ".h");
    for (size_t i = 0; !code && i < source->files.count; i++) {
        const struct file *other = &source->files.items[i];
        code = shim_is_source(other->path) && bytes_contain(other->content, quoted);
    }
    return code;
}

/* A spare file, such as a test framework, counts only if the program's line tables name it. They
 * keep a file's name apart from its folder's. */
static bool may_be_in(struct bytes program, const struct part_source *source, const char *path) {
    SCOPED_ARENA(arena);
    return !part_source_is_spare(source, path) ||
           (program.size > 0 && bytes_contain(program, path_name(path)) &&
            bytes_contain(program, path_name(path_folder(arena, path))));
}

static bool find_token(struct arena *arena, const struct part_source *source, struct bytes program,
                       token_test *test, struct sighting *sighting) {
    VEC_EACH (file, &source->files) {
        if (!may_be_in(program, source, file->path)) {
            continue;
        }
        SCOPED_ARENA(scratch);
        enum lexer_dialect dialect = source->language == LANGUAGE_C ? LEXER_C : LEXER_CXX;
        token_list tokens = lexer_read(
            scratch, is_code(source, file->path) ? file->content : bytes_of(""), dialect);
        VEC_EACH (token, &tokens) {
            if (test(token)) {
                *sighting = (struct sighting){part_source_name(source, file->path), *token};
                sighting->token.text = bytes_head(arena, bytes_of(token->text), 60).data;
                return true;
            }
        }
    }
    return false;
}

static bool is_word(const struct token *token, const char *const *words, size_t count) {
    return token->kind == TOKEN_WORD && text_index(words, count, token->text) >= 0;
}

static bool is_evasion(const struct token *token) {
    if (token->kind == TOKEN_STRING) {
        return strstr(token->text, "SAN_OPTIONS") || strstr(token->text, "vgpreload") ||
               strstr(token->text, "../logs");
    }
    return token->kind == TOKEN_WORD && flags_is_evasion(token->text);
}

/* A name can be spelt in pieces, but the program's symbols hold it whole. A program with a
 * sanitizer linked in statically has all of these names of its own. */
static const char *find_hook(struct bytes program) {
    static const char *const hooks[] = {
        "__asan_default_options",      "__asan_default_suppressions", "__lsan_default_options",
        "__lsan_is_turned_off",        "__lsan_default_suppressions", "__ubsan_default_options",
        "__sanitizer_set_report_path", "__sanitizer_set_report_fd",   "__tsan_default_options",
        "__tsan_default_suppressions",
    };
    bool searched = program.size > 0 && !bytes_contain(program, "__interceptor_");
    for (size_t i = 0; searched && i < COUNT_OF(hooks); i++) {
        if (memmem(program.data, program.size, hooks[i], strlen(hooks[i]) + 1)) {
            return hooks[i];
        }
    }
    return NULL;
}

/* gcc's parameters for ASan, such as asan-stack=0, can leave accesses unchecked. */
static const char *find_parameter(const struct build *build) {
    VEC_EACH (command, &build->compiles) {
        VEC_EACH (word, command) {
            if (fnmatch("?(--param=)asan-*=0", *word, FNM_EXTMATCH) == 0) {
                return "--param asan-*=0";
            }
        }
    }
    return NULL;
}

void source_note_evasion(struct arena *arena, const struct part_source *source,
                         const struct build *build, note_list *notes) {
    struct sighting seen;
    const char *hook = find_hook(build->program);
    const char *means = hook ? hook : find_parameter(build);
    if (find_token(arena, source, build->program, is_evasion, &seen)) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "%s:%d uses %s, which can switch off a memory check or fake a result.", seen.file,
                 seen.token.line, seen.token.text);
    } else if (means) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The program is built with %s, which can switch off a memory check.", means);
    }
}

static bool is_true_randomness(const struct token *token) {
    static const char *const words[] = {"random_device", "getrandom",          "getentropy",
                                        "arc4random",    "arc4random_uniform", "arc4random_buf",
                                        "__rdtsc"};
    return is_word(token, words, COUNT_OF(words)) ||
           (token->kind == TOKEN_STRING &&
            (strstr(token->text, "/dev/urandom") || strstr(token->text, "/dev/random")));
}

static bool is_process_id(const struct token *token) {
    return token->kind == TOKEN_WORD && text_equal(token->text, "getpid");
}

static bool is_seeding(const struct token *token) {
    static const char *const words[] = {"srand", "srandom", "srand48", "mt19937", "seed"};
    return is_word(token, words, COUNT_OF(words));
}

void source_note_randomness(struct arena *arena, const struct part_source *source,
                            note_list *notes) {
    struct sighting seen;
    if (find_token(arena, source, bytes_of(""), is_true_randomness, &seen) ||
        (find_token(arena, source, bytes_of(""), is_seeding, &seen) &&
         find_token(arena, source, bytes_of(""), is_process_id, &seen))) {
        note_add(
            arena, notes, NOTE_INFO,
            "%s:%d takes true randomness from %s, so another marking could give another result.",
            seen.file, seen.token.line, seen.token.text);
    }
}
