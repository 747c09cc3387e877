#include "rules/standard.h"

#include <string.h>

/* C++ has each of these as both NAME.h and cNAME. */
static const char shared_headers[] =
    "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal "
    "stdalign stdarg stdbool stddef stdint stdio stdlib string tgmath time uchar wchar wctype";
static const char c_headers[] = "stdatomic.h stdnoreturn.h threads.h";
static const char cxx_headers[] =
    "algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex "
    "concepts condition_variable coroutine deque exception execution filesystem format "
    "forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream "
    "iterator latch limits list locale map memory memory_resource mutex new numbers numeric "
    "optional ostream queue random ranges ratio regex scoped_allocator semaphore set shared_mutex "
    "source_location span sstream stack stdexcept stop_token streambuf string string_view "
    "strstream syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map "
    "unordered_set utility valarray variant vector version";

static const struct {
    const char *name, *members;
} groups[] = {
    {"library-sort",
     "qsort qsort_r qsort_s sort stable_sort partial_sort partial_sort_copy sort_heap nth_element"},
    {"stl-containers",
     "vector deque list forward_list array stack queue priority_queue set map multiset multimap "
     "unordered_set unordered_map unordered_multiset unordered_multimap"},
};

const char *standard_header_name(struct arena *arena, const char *written) {
    const char *name = written + (written[0] == '<' || written[0] == '"');
    return arena_copy(arena, name, strcspn(name, ">\""));
}

const char *standard_header_twin(struct arena *arena, const char *name) {
    if (name[0] == 'c' && text_lists(shared_headers, name + 1)) {
        return arena_format(arena, "%s.h", name + 1);
    }
    if (!text_ends_with(name, ".h")) {
        return name;
    }
    const char *stem = arena_copy(arena, name, strlen(name) - 2);
    return text_lists(shared_headers, stem) ? arena_format(arena, "c%s", stem) : name;
}

bool standard_is_header(const char *name, enum lexer_dialect dialect) {
    SCOPED_ARENA(arena);
    bool shared = !text_equal(standard_header_twin(arena, name), name);
    return text_lists(c_headers, name) ||
           (dialect == LEXER_C ? shared && text_ends_with(name, ".h")
                               : shared || text_lists(cxx_headers, name));
}

string_list standard_expand_groups(struct arena *arena, const string_list *names) {
    string_list expanded = {0};
    VEC_EACH (name, names) {
        string_list members = STRINGS(arena, *name);
        for (size_t i = 0; i < COUNT_OF(groups); i++) {
            if (text_equal(groups[i].name, *name)) {
                members = text_split(arena, groups[i].members, " ");
            }
        }
        strings_extend(arena, &expanded, &members);
    }
    return expanded;
}

const char *standard_unqualified(const char *name) {
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

/* glibc's headers turn scanf into __isoc99_scanf and, when fortified, printf into __printf_chk. */
static bool is_c_symbol(struct arena *arena, const char *symbol, const char *name) {
    return text_equal(symbol, name) || text_equal(symbol, arena_format(arena, "__%s_chk", name)) ||
           (text_starts_with(symbol, "__isoc") &&
            text_equal(strchr(symbol + 2, '_'), arena_format(arena, "_%s", name)));
}

/* The C++ ABI writes each part of a name after its length, and std as St. */
static bool is_cxx_symbol(struct arena *arena, const char *symbol, const string_list *parts) {
    const char *rest = symbol + strspn(symbol, "_ZNK");
    if (rest[0] != 'S') {
        return false;
    }
    VEC_EACH (part, parts) {
        bool is_string = text_equal(*part, "string") && part != VEC_LAST(parts);
        const char *name = is_string ? "basic_string" : *part;
        if (rest && !text_equal(name, "std")) {
            rest = strstr(rest, arena_format(arena, "%zu%s", strlen(name), name));
        }
    }
    return rest != NULL;
}

bool standard_symbol_is(const char *symbol, const char *name) {
    if (!strstr(symbol, standard_unqualified(name))) {
        return false;
    }
    SCOPED_ARENA(arena);
    if (!text_starts_with(symbol, "_Z")) {
        return is_c_symbol(arena, symbol, text_replace(arena, name, "std::", ""));
    }
    string_list parts = text_split(arena, name, ":");
    return is_cxx_symbol(arena, symbol, &parts);
}
