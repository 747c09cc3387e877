/* libarchive spells names in the thread's locale, and gives up on those that it cannot. */
#ifndef BASE_UTF8_LOCALE_H
#define BASE_UTF8_LOCALE_H

#include <locale.h>

/* Makes this thread's characters UTF-8, and gives the locale to go back to. */
locale_t utf8_locale_enter(void);
void utf8_locale_leave(const locale_t *before);

/* The thread's characters are UTF-8 until `name` goes out of scope. */
#define SCOPED_UTF8_LOCALE(name)                                                                   \
    locale_t name __attribute__((cleanup(utf8_locale_leave), unused)) = utf8_locale_enter()

#endif
