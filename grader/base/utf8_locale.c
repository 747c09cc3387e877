#include "base/utf8_locale.h"

locale_t utf8_locale_enter(void) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return utf8 ? uselocale(utf8) : (locale_t)0;
}

void utf8_locale_leave(const locale_t *before) {
    if (*before) {
        freelocale(uselocale(*before));
    }
}
