#include "lexer/lexer.h"

static const char *const shared[] = {
    "auto",   "bool",   "break", "case",     "char",   "const",    "continue", "default",  "do",
    "double", "else",   "enum",  "extern",   "false",  "float",    "for",      "goto",     "if",
    "inline", "int",    "long",  "register", "return", "short",    "signed",   "sizeof",   "static",
    "struct", "switch", "true",  "typedef",  "union",  "unsigned", "void",     "volatile", "while",
};

static const char *const only_c[] = {
    "_Alignas",   "_Alignof",  "_Atomic",        "_Bool",         "_Complex", "_Generic",
    "_Imaginary", "_Noreturn", "_Static_assert", "_Thread_local", "restrict",
};

static const char *const only_cxx[] = {
    "alignas",
    "alignof",
    "and",
    "and_eq",
    "asm",
    "bitand",
    "bitor",
    "catch",
    "char16_t",
    "char32_t",
    "class",
    "compl",
    "const_cast",
    "constexpr",
    "decltype",
    "delete",
    "dynamic_cast",
    "explicit",
    "export",
    "friend",
    "mutable",
    "namespace",
    "new",
    "noexcept",
    "not",
    "not_eq",
    "nullptr",
    "operator",
    "or",
    "or_eq",
    "private",
    "protected",
    "public",
    "reinterpret_cast",
    "static_assert",
    "static_cast",
    "template",
    "this",
    "thread_local",
    "throw",
    "try",
    "typeid",
    "typename",
    "using",
    "virtual",
    "wchar_t",
    "xor",
    "xor_eq",
};

bool lexer_is_keyword(const char *word, enum lexer_dialect dialect) {
    return text_index(shared, COUNT_OF(shared), word) >= 0 ||
           (dialect == LEXER_C ? text_index(only_c, COUNT_OF(only_c), word)
                               : text_index(only_cxx, COUNT_OF(only_cxx), word)) >= 0;
}
