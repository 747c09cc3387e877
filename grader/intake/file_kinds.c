#include "intake/file_kinds.h"

#include "base/encoding.h"
#include "base/utf8_locale.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

static const char source_endings[] = ".c .cpp .cc .cxx .c++ .cp";
static const char header_endings[] = ".h .hpp .hh .hxx .h++ .inc .inl .ipp .tpp";
static const char archive_endings[] =
    ".zip .tar .gz .tgz .gzip .bz2 .tbz .tbz2 .xz .txz .zst .tzst .lz .lz4 .lzma .z .7z .rar";
static const char sheet_endings[] = ".csv .tsv .xls .xlsx .ods";
static const char prose_endings[] = ".pdf .doc .docx .odt .rtf .txt .md .pages";
static const char zipped_document_endings[] =
    ".docx .docm .dotx .xlsx .xlsm .pptx .ppsx .odt .ods .odp .odg .pages .numbers .key .epub "
    ".jar .war .apk .whl .vsix .xps .vsdx .xmind .npz .svgz";

static bool ends_among(const char *endings, const char *path) {
    const char *ending = path_ending(path);
    return text_lists_caseless(endings, ending, strlen(ending));
}

bool name_is_source(const char *path) {
    return ends_among(source_endings, path);
}

bool name_is_header(const char *path) {
    return ends_among(header_endings, path);
}

bool name_is_code(const char *path) {
    return name_is_source(path) || name_is_header(path);
}

bool name_is_archive(const char *path) {
    return ends_among(archive_endings, path);
}

bool name_is_sheet(const char *path) {
    return ends_among(sheet_endings, path);
}

enum language name_language(const char *path) {
    return name_equal(path_ending(path), ".c") ? LANGUAGE_C : LANGUAGE_CXX;
}

bool name_equal(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

bool name_matches(const char *pattern, const char *path) {
    return fnmatch(path_name(pattern), path_name(path), FNM_CASEFOLD) == 0;
}

/* The plain letters for one character, which are none for a combining accent; or the character. */
static struct bytes plain_letters(struct arena *arena, struct bytes character) {
    struct bytes letters;
    bool plain = encoding_convert(arena, character, "UTF-8", "ASCII//TRANSLIT", &letters);
    for (size_t i = 0; plain && i < letters.size; i++) {
        plain = isalpha((unsigned char)letters.data[i]);
    }
    return plain ? letters : character;
}

const char *name_unaccented(struct arena *arena, const char *name) {
    const char *end = name;
    while (*end && isascii(*end)) {
        end++;
    }
    if (!*end) {
        return name;
    }
    SCOPED_UTF8_LOCALE(locale); /* iconv takes its table of letters from the locale */
    struct buffer plain = {.arena = arena};
    uint32_t code = 0;
    for (struct bytes rest = bytes_of(name); rest.size > 0;) {
        size_t size = utf8_next(rest, &code);
        struct bytes character = {rest.data, size > 0 ? size : 1};
        struct bytes letters = size > 1 ? plain_letters(arena, character) : character;
        buffer_add(&plain, letters.data, letters.size);
        rest = (struct bytes){rest.data + character.size, rest.size - character.size};
    }
    return buffer_text(&plain);
}

bool name_is_pattern(const char *name) {
    return strpbrk(name, "*?[") != NULL;
}

const char *name_stem(struct arena *arena, const char *path) {
    const char *name = path_name(path);
    return arena_copy(arena, name, strlen(name) - strlen(path_ending(name)));
}

static size_t without_digits(const char *text, size_t size) {
    while (size > 0 && isdigit((unsigned char)text[size - 1])) {
        size--;
    }
    return size;
}

/* These give the size of `stem` less one mark at its end,
 * and never 0 for a stem that is not empty. */
static size_t less_count(const char *stem, size_t size) {
    size_t start = without_digits(stem, size);
    bool counted = start > 1 && start < size && size - start <= 2 && stem[start - 1] == '-';
    return counted ? start - 1 : size;
}

static size_t less_brackets(const char *stem, size_t size) {
    if (size < 4 || stem[size - 1] != ')') {
        return size;
    }
    size_t start = without_digits(stem, size - 1);
    return start > 1 && start < size - 1 && stem[start - 1] == '(' ? start - 1 : size;
}

static size_t less_words(const char *stem, size_t size) {
    static const char *const marks[] = {" - copy", " copy", " "};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t mark = strlen(marks[i]);
        if (size > mark && strncasecmp(stem + size - mark, marks[i], mark) == 0) {
            return size - mark;
        }
    }
    return size;
}

static const char *without_copy_marks(struct arena *arena, const char *stem) {
    size_t size = strlen(stem);
    for (size_t before = 0; before != size;) {
        before = size;
        size = less_words(stem, less_brackets(stem, less_count(stem, size)));
    }
    return arena_copy(arena, stem, size);
}

const char *name_without_count(struct arena *arena, const char *name) {
    const char *stem = name_stem(arena, name);
    return arena_format(arena, "%.*s%s", (int)less_count(stem, strlen(stem)), stem,
                        path_ending(name));
}

const char *name_bare(struct arena *arena, const char *name) {
    while (name_is_archive(name) && path_ending(name) != name) {
        name = name_stem(arena, name);
        const char *unmarked = without_copy_marks(arena, name); /* as in hw.tar-1.gz */
        name = name_is_archive(unmarked) ? unmarked : name;
    }
    bool known = name_is_code(name) || ends_among(prose_endings, name);
    return known && path_ending(name) != name ? name_stem(arena, name) : name;
}

const char *name_plain(struct arena *arena, const char *path) {
    const char *name = text_lower(arena, name_unaccented(arena, path_name(path)));
    const char *stem = without_copy_marks(arena, name_stem(arena, name));
    bool text = text_ends_with(name, ".txt");
    if ((text || name_is_code(name)) && name_is_code(stem)) {
        return name_plain(arena, stem);
    }
    bool makefile = text && text_equal(stem, "makefile");
    return makefile ? stem : arena_format(arena, "%s%s", stem, path_ending(name));
}

bool name_has_word(const char *text, const char *word) {
    size_t size = strlen(word);
    for (const char *at = text; size > 0 && (at = strcasestr(at, word)); at++) {
        if ((at == text || !isalnum((unsigned char)at[-1])) && !isalnum((unsigned char)at[size])) {
            return true;
        }
    }
    return false;
}

bool path_is_test(const char *path) {
    for (const char *at = path; (at = strcasestr(at, "test")); at++) {
        if (at == path || !isalpha((unsigned char)at[-1]) ||
            (*at == 'T' && islower((unsigned char)at[-1]))) {
            return true;
        }
    }
    return false;
}

struct signature {
    size_t offset;
    const char *bytes;
    size_t size;
    enum content_kind kind;
    bool binary; /* could start a text, so it counts only if the head also has a NUL */
};
#define MAGIC(text) text, sizeof(text) - 1

static const struct signature signatures[] = {
    {257, MAGIC("ustar\0"), CONTENT_ARCHIVE, false},
    {257, MAGIC("ustar  \0"), CONTENT_ARCHIVE, false},
    {30, MAGIC("[Content_Types].xml"), CONTENT_DOCUMENT, true},
    {30, MAGIC("mimetypeapplication/"), CONTENT_DOCUMENT, true},
    {30, MAGIC("META-INF/"), CONTENT_DOCUMENT, true},
    {0, MAGIC("PK\3\4"), CONTENT_ARCHIVE, false},
    {0, MAGIC("PK\5\6"), CONTENT_ARCHIVE, false},
    {0, MAGIC("PK\7\10"), CONTENT_ARCHIVE, false},
    {0, MAGIC("7z\xBC\xAF\x27\x1C"), CONTENT_ARCHIVE, false},
    {0, MAGIC("Rar!\x1A\7"), CONTENT_ARCHIVE, false},
    {0, MAGIC("\x1F\x8B"), CONTENT_ARCHIVE, false},         /* gzip */
    {0, MAGIC("\x1F\x9D"), CONTENT_ARCHIVE, false},         /* compress */
    {4, MAGIC("1AY&SY"), CONTENT_ARCHIVE, false},           /* bzip2's first block */
    {0, MAGIC("\3757zXZ\0"), CONTENT_ARCHIVE, false},       /* xz */
    {0, MAGIC("\x28\xB5\x2F\xFD"), CONTENT_ARCHIVE, false}, /* zstd */
    {0, MAGIC("\x04\x22\x4D\x18"), CONTENT_ARCHIVE, false}, /* lz4 */
    {0, MAGIC("LZIP\1"), CONTENT_ARCHIVE, false},
    {0, MAGIC("\177ELF"), CONTENT_GENERATED, false},
    {0, MAGIC("\xCF\xFA\xED\xFE"), CONTENT_GENERATED, false}, /* Mach-O, 64 bits */
    {0, MAGIC("\xCE\xFA\xED\xFE"), CONTENT_GENERATED, false}, /* Mach-O, 32 bits */
    {0, MAGIC("\xCA\xFE\xBA\xBE"), CONTENT_GENERATED, false}, /* Mach-O, universal */
    {0, MAGIC("BC\xC0\xDE"), CONTENT_GENERATED, false},       /* LLVM bitcode */
    {0, MAGIC("!<arch>\n"), CONTENT_GENERATED, false},
    {0, MAGIC("MZ"), CONTENT_GENERATED, true},       /* Windows executable */
    {0, MAGIC("\x64\x86"), CONTENT_GENERATED, true}, /* Windows object, x86-64 */
    {0, MAGIC("\x4C\x01"), CONTENT_GENERATED, true}, /* Windows object, x86 */
    {0, MAGIC("gpch"), CONTENT_GENERATED, true},     /* gcc's precompiled header */
    {0, MAGIC("CPCH"), CONTENT_GENERATED, true},     /* clang's */
    {0, MAGIC("%PDF-"), CONTENT_DOCUMENT, false},
    {0, MAGIC("{\\rtf"), CONTENT_DOCUMENT, false},
    {0, MAGIC("\xD0\xCF\x11\xE0"), CONTENT_DOCUMENT, false}, /* older Office */
    {0, MAGIC("\x89PNG"), CONTENT_DOCUMENT, false},
    {0, MAGIC("\xFF\xD8\xFF"), CONTENT_DOCUMENT, false}, /* JPEG */
    {4, MAGIC("ftyp"), CONTENT_DOCUMENT, true},          /* MP4 and QuickTime */
};

static bool is_signed(struct bytes head, const struct signature *signature) {
    return head.size >= signature->offset + signature->size &&
           memcmp(head.data + signature->offset, signature->bytes, signature->size) == 0 &&
           (!signature->binary || memchr(head.data, '\0', head.size));
}

enum content_kind content_kind(const char *path, struct bytes head) {
    if (ends_among(zipped_document_endings, path)) {
        return CONTENT_DOCUMENT;
    }
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (is_signed(head, &signatures[i])) {
            return signatures[i].kind;
        }
    }
    /* The oldest tars and lzma have no signature, and a damaged archive must be reported. */
    if (name_is_archive(path)) {
        return CONTENT_ARCHIVE;
    }
    /* Make would trust an object by its name, whatever is in it. */
    return ends_among(".o .gch .pch .exe .pdb .ilk .gcda .gcno", path) ? CONTENT_GENERATED
                                                                       : CONTENT_PLAIN;
}
