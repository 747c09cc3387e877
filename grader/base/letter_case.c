#include "base/letter_case.h"

#include "base/encoding.h"
#include "base/utf8_locale.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* By way of the capital, since a letter can have two small forms. */
static void fold_wide(char *letter, size_t size, uint32_t code) {
    char folded[MB_LEN_MAX];
    if (wcrtomb(folded, (wchar_t)towlower(towupper(code)), &(mbstate_t){0}) == size) {
        memcpy(letter, folded, size);
    }
}

struct bytes letter_case_fold(struct arena *arena, struct bytes text) {
    SCOPED_UTF8_LOCALE(locale);
    char *copy = arena_copy(arena, text.data ? text.data : "", text.size);
    for (size_t at = 0, size = 0; at<text.size; at += size> 0 ? size : 1) {
        uint32_t code = 0;
        size = utf8_next((struct bytes){copy + at, text.size - at}, &code);
        if (size == 1) {
            copy[at] = (char)tolower((int)code);
        } else if (size > 1) {
            fold_wide(copy + at, size, code);
        }
    }
    return (struct bytes){copy, text.size};
}
