#include "similarity/symbols.h"

#include "intake/file_kinds.h"
#include "lexer/lexer.h"
#include "similarity/dead_code.h"

#include <string.h>

/* Words that can be added or removed without changing what a program does. */
static const char noise[] = "const static inline register volatile extern restrict constexpr std "
                            "virtual override explicit noexcept using namespace";
static const char types[] = "int long short unsigned signed char bool _Bool float double size_t "
                            "ssize_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t "
                            "uint64_t auto";
static const char constants[] = "true false NULL nullptr EXIT_SUCCESS EXIT_FAILURE";
/* Names that a copier cannot change. Those that people also give to variables are left out. */
static const char library[] =
    "printf fprintf sprintf snprintf scanf fscanf sscanf puts fputs fgets putchar getchar fgetc "
    "fputc getc ungetc getline fopen fclose fread fwrite stdin stdout stderr FILE EOF malloc "
    "calloc realloc free exit qsort bsearch atoi atof strtol strtod rand srand memset memcpy "
    "memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strstr strtok strdup "
    "isalpha isdigit isalnum isspace isupper islower tolower toupper sqrt pow fabs assert cin "
    "cout cerr endl vector push_back pop_back emplace_back unordered_map unique_ptr shared_ptr "
    "make_unique make_shared ostream istream ifstream ofstream stringstream substr c_str";

enum {
    WORD_NOISE = SYMBOL_STRING + 1,
    WORD_SLOTS = 1 << 12
};

/* Remembers the kind of each word, so that the lists are searched about once for each. */
struct reader {
    struct arena *arena;
    symbol_list symbols;
    struct {
        const char *text;
        int kind;
    } words[WORD_SLOTS];
};

static int classify_word(const char *word) {
    static const struct {
        const char *list;
        int kind;
    } lists[] = {{noise, WORD_NOISE},
                 {types, SYMBOL_TYPE},
                 {constants, SYMBOL_LITERAL},
                 {library, SYMBOL_FIXED}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (text_lists(lists[i].list, word)) {
            return lists[i].kind;
        }
    }
    return lexer_is_keyword(word, LEXER_CXX) ? SYMBOL_FIXED : SYMBOL_NAME;
}

static int classify(struct reader *reader, const struct token *token, uint32_t spelling) {
    static const int kinds[] = {
        [TOKEN_NUMBER] = SYMBOL_LITERAL, [TOKEN_CHARACTER] = SYMBOL_LITERAL,
        [TOKEN_STRING] = SYMBOL_STRING,  [TOKEN_PUNCTUATOR] = SYMBOL_FIXED,
        [TOKEN_HEADER] = WORD_NOISE,     [TOKEN_OTHER] = WORD_NOISE,
    };
    if (token->kind != TOKEN_WORD) {
        return text_equal(token->text, "::") ? WORD_NOISE : kinds[token->kind];
    }
    size_t slot = spelling % WORD_SLOTS;
    if (!text_equal(reader->words[slot].text, token->text)) {
        reader->words[slot].text = token->text;
        reader->words[slot].kind = classify_word(token->text);
    }
    return reader->words[slot].kind;
}

/* "unsigned long" is one type, and adjacent strings are one string. */
static bool continues_last(const symbol_list *symbols, int kind, bool starts_unit) {
    return !starts_unit && symbols->count > 0 && (int)VEC_LAST(symbols)->kind == kind &&
           (kind == SYMBOL_TYPE || kind == SYMBOL_STRING);
}

/* Where the reading of one file has got to. */
struct place {
    uint32_t file;
    long depth;    /* of braces */
    long disabled; /* of conditionals, counted from an open "#if 0" */
    bool in_macro, starts_unit, unbalanced;
};

static void add_symbol(struct reader *reader, struct place *place, const struct token *token) {
    uint32_t spelling = symbol_spelling(token->text);
    int kind = classify(reader, token, spelling);
    if (kind == WORD_NOISE || continues_last(&reader->symbols, kind, place->starts_unit)) {
        return;
    }
    struct symbol symbol = {.kind = (enum symbol_kind)kind,
                            .starts_unit = place->starts_unit,
                            .spelling = spelling,
                            .file = place->file,
                            .line = token->line};
    if (token->kind == TOKEN_PUNCTUATOR && !token->text[1]) {
        symbol.mark = token->text[0];
    }
    VEC_PUSH(reader->arena, &reader->symbols, symbol);
    place->depth += (symbol.mark == '{') - (symbol.mark == '}');
    place->unbalanced |= place->depth < 0;
    place->depth = place->depth < 0 ? 0 : place->depth;
    place->starts_unit = place->depth == 0 && (symbol.mark == '}' || symbol.mark == ';');
}

static const char *word_in_line(const token_list *tokens, size_t at) {
    return at < tokens->count && !tokens->items[at].starts_line ? tokens->items[at].text : "";
}

static void read_directive(const token_list *tokens, size_t at, struct place *place) {
    const char *name = word_in_line(tokens, at + 1);
    if (place->disabled == 0) {
        place->disabled = text_equal(name, "if") && text_equal(word_in_line(tokens, at + 2), "0") &&
                          !*word_in_line(tokens, at + 3);
    } else if (text_starts_with(name, "if")) {
        place->disabled++;
    } else if (text_equal(name, "endif") ||
               (place->disabled == 1 && text_starts_with(name, "el"))) {
        place->disabled--;
    }
    place->in_macro = text_equal(name, "define");
}

static token_list read_tokens(struct arena *arena, const struct file *file) {
    bool plain_c = name_language(file->path) == LANGUAGE_C;
    return lexer_read(arena, file->content, plain_c ? LEXER_C : LEXER_CXX);
}

/* False if the braces do not balance. */
static bool read_file(struct reader *reader, const token_list *tokens, uint32_t file) {
    struct place place = {.file = file, .starts_unit = true};
    for (size_t i = 0; i < tokens->count; i++) {
        const struct token *token = &tokens->items[i];
        if (token->starts_line) {
            place.starts_unit |= place.in_macro && place.depth == 0;
            place.in_macro = false;
        }
        if (token->starts_line && token->in_directive) {
            read_directive(tokens, i, &place);
        } else if (place.disabled == 0 && (place.in_macro || !token->in_directive)) {
            add_symbol(reader, &place, token);
        }
    }
    return !place.unbalanced && place.depth == 0;
}

/* Braces go last: they are optional around one statement, but finding dead code needs them. */
static void compact(symbol_list *symbols) {
    size_t kept = 0;
    bool starts_unit = false;
    VEC_EACH (symbol, symbols) {
        starts_unit |= symbol->starts_unit;
        if (!symbol->dropped && symbol->mark != '{' && symbol->mark != '}') {
            symbols->items[kept] = *symbol;
            symbols->items[kept++].starts_unit = starts_unit;
            starts_unit = false;
        }
    }
    symbols->count = kept;
}

symbol_list symbols_read(struct arena *arena, const file_list *files, enum symbols_kept kept,
                         string_list *unbalanced) {
    SCOPED_ARENA(scratch);
    struct reader *reader = ARENA_NEW(scratch, struct reader, 1);
    reader->arena = arena;
    for (uint32_t i = 0; i < files->count; i++) {
        token_list tokens = read_tokens(scratch, &files->items[i]);
        if (!read_file(reader, &tokens, i)) {
            VEC_PUSH(arena, unbalanced, files->items[i].path);
        }
    }
    dead_code_drop_inert(&reader->symbols);
    if (kept == SYMBOLS_LIVE) {
        dead_code_drop_unread(&reader->symbols);
    }
    compact(&reader->symbols);
    return reader->symbols;
}

bool symbols_define_main(const struct file *file) {
    SCOPED_ARENA(arena);
    token_list tokens = read_tokens(arena, file);
    for (size_t i = 0; i + 1 < tokens.count; i++) {
        if (text_equal(tokens.items[i].text, "main") && text_equal(tokens.items[i + 1].text, "(")) {
            return true;
        }
    }
    return false;
}
