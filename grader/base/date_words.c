#include "base/date_words.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct scanner {
    const char *at;
    struct date_words *words;
    bool after_time; /* a sign here starts an offset and does not join the parts of a date */
    bool has_half;   /* am or pm */
};

static const char *const months[] = {"january",   "february", "march",    "april",
                                     "may",       "june",     "july",     "august",
                                     "september", "october",  "november", "december"};
static const char *const weekdays[] = {"sunday",   "monday", "tuesday", "wednesday",
                                       "thursday", "friday", "saturday"};
static const char *const fillers[] = {"t", "at", "of", "st", "nd", "rd", "th"};
static const char *const universal[] = {"z", "utc", "gmt"};

static bool take(struct scanner *scanner, const char *text) {
    bool found = strncasecmp(scanner->at, text, strlen(text)) == 0;
    scanner->at += found ? strlen(text) : 0;
    return found;
}

static int digits_ahead(const struct scanner *scanner) {
    return (int)strspn(scanner->at, "0123456789");
}

static int take_digits(struct scanner *scanner, int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
        value = value * 10 + (*scanner->at++ - '0');
    }
    return value;
}

static bool take_pair(struct scanner *scanner, int *value) {
    if (digits_ahead(scanner) != 2) {
        return false;
    }
    *value = take_digits(scanner, 2);
    return true;
}

static bool start_time(struct scanner *scanner, int hour) {
    bool first = !scanner->words->has_time;
    scanner->words->has_time = scanner->after_time = true;
    scanner->words->hour = hour;
    return first;
}

static void skip_fraction(struct scanner *scanner) {
    if (take(scanner, ".")) {
        scanner->at += digits_ahead(scanner);
    }
}

static bool scan_time(struct scanner *scanner, int digits) {
    if (!start_time(scanner, take_digits(scanner, digits)) || !take(scanner, ":") ||
        !take_pair(scanner, &scanner->words->minute)) {
        return false;
    }
    if (!take(scanner, ":")) {
        return true;
    }
    bool read = take_pair(scanner, &scanner->words->second);
    skip_fraction(scanner);
    return read;
}

static bool add_number(struct scanner *scanner, int digits) {
    struct date_words *words = scanner->words;
    if (words->number_count == (int)COUNT_OF(words->numbers)) {
        return false;
    }
    words->numbers[words->number_count++] =
        (struct date_number){take_digits(scanner, digits), digits};
    scanner->after_time = false;
    return true;
}

/* yyyyMMdd, then maybe [T]HHmm[ss[SSS]]. */
static bool scan_compact(struct scanner *scanner) {
    if (!add_number(scanner, 4) || !add_number(scanner, 2) || !add_number(scanner, 2)) {
        return false;
    }
    take(scanner, "t");
    int digits = digits_ahead(scanner);
    if (digits != 4 && digits != 6 && digits != 9) {
        return digits == 0;
    }
    bool first = start_time(scanner, take_digits(scanner, 2));
    scanner->words->minute = take_digits(scanner, 2);
    scanner->words->second = digits > 4 ? take_digits(scanner, 2) : 0;
    scanner->at += digits_ahead(scanner);
    skip_fraction(scanner);
    return first;
}

static bool take_half(struct scanner *scanner, bool *afternoon) {
    *afternoon = take(scanner, "pm") || take(scanner, "p.m.");
    return *afternoon || take(scanner, "am") || take(scanner, "a.m.");
}

static bool scan_number(struct scanner *scanner) {
    int digits = digits_ahead(scanner);
    if (digits >= 8) {
        return scan_compact(scanner);
    }
    if (digits <= 2 && scanner->at[digits] == ':') {
        return scan_time(scanner, digits);
    }
    struct scanner ahead = {.at = scanner->at + digits};
    bool afternoon = false;
    take(&ahead, " ");
    if (digits <= 2 && take_half(&ahead, &afternoon)) {
        return start_time(scanner, take_digits(scanner, digits));
    }
    return (digits <= 2 || digits == 4) && add_number(scanner, digits);
}

static bool apply_half(struct scanner *scanner, bool afternoon) {
    int *hour = &scanner->words->hour;
    if (!scanner->after_time || scanner->has_half || *hour < 1 || *hour > 12) {
        return false;
    }
    scanner->has_half = true;
    *hour = *hour % 12 + (afternoon ? 12 : 0);
    return true;
}

/* +08, +8, +0800 or +08:00. */
static bool scan_offset(struct scanner *scanner) {
    int sign = *scanner->at++ == '-' ? -1 : 1;
    int digits = digits_ahead(scanner);
    if (digits != 1 && digits != 2 && digits != 4) {
        return false;
    }
    int hours = take_digits(scanner, digits == 1 ? 1 : 2);
    int minutes = 0;
    if ((digits == 4 || take(scanner, ":")) && !take_pair(scanner, &minutes)) {
        return false;
    }
    scanner->words->has_offset = true;
    scanner->words->offset_s = sign * (hours * 3600L + minutes * 60L);
    scanner->after_time = false;
    return hours <= 14 && minutes < 60;
}

/* Sets `found`, if it is still 0, to the position from 1 of the name that starts with `word`. */
static bool match_name(const char *const *names, size_t count, const char *word, int *found) {
    for (size_t i = 0; i < count && strlen(word) >= 3 && *found == 0; i++) {
        if (text_starts_with(names[i], word)) {
            *found = (int)i + 1;
            return true;
        }
    }
    return false;
}

static bool apply_word(struct scanner *scanner, const char *word) {
    struct date_words *words = scanner->words;
    if (match_name(months, COUNT_OF(months), word, &words->month) ||
        match_name(weekdays, COUNT_OF(weekdays), word, &words->weekday)) {
        scanner->after_time = false;
        return true;
    }
    if (text_index(fillers, COUNT_OF(fillers), word) >= 0) {
        return true;
    }
    if (text_equal(word, "noon")) {
        return start_time(scanner, 12);
    }
    if (!scanner->after_time || words->has_offset || words->abbreviation[0] ||
        strlen(word) >= sizeof words->abbreviation) {
        return false;
    }
    words->has_offset = text_index(universal, COUNT_OF(universal), word) >= 0;
    if (!words->has_offset) {
        memcpy(words->abbreviation, word, strlen(word) + 1);
    }
    return true;
}

static bool scan_word(struct scanner *scanner) {
    bool afternoon = false;
    if (take_half(scanner, &afternoon)) {
        return apply_half(scanner, afternoon);
    }
    char word[12] = "";
    for (size_t i = 0; isalpha((unsigned char)*scanner->at); i++) {
        if (i + 1 == sizeof word) {
            return false;
        }
        word[i] = (char)tolower((unsigned char)*scanner->at++);
    }
    return apply_word(scanner, word);
}

/* An offset follows the time, or the year that follows the time, as git prints it. */
static bool at_offset(const struct scanner *scanner) {
    const struct date_words *words = scanner->words;
    bool after_year =
        words->has_time && !words->has_offset && words->month && words->number_count == 2;
    return (scanner->after_time || after_year) && (*scanner->at == '+' || *scanner->at == '-') &&
           isdigit((unsigned char)scanner->at[1]);
}

static bool scan_next(struct scanner *scanner) {
    unsigned char next = (unsigned char)*scanner->at;
    if (isdigit(next)) {
        return scan_number(scanner);
    }
    if (isalpha(next)) {
        return scan_word(scanner);
    }
    if (at_offset(scanner)) {
        return scan_offset(scanner);
    }
    if (isspace(next) || strchr(",./-", next)) {
        scanner->words->dotted |= next == '.';
        scanner->at++;
        return true;
    }
    /* Spreadsheets put a no-break space, wide or narrow, before AM and PM. */
    return take(scanner, "\xC2\xA0") || take(scanner, "\xE2\x80\xAF");
}

bool date_words_scan(const char *text, struct date_words *words) {
    *words = (struct date_words){0};
    struct scanner scanner = {.at = text, .words = words};
    while (*scanner.at) {
        if (!scan_next(&scanner)) {
            return false;
        }
    }
    bool day_end = words->hour == 24 && words->minute == 0 && words->second == 0;
    return (words->hour < 24 || day_end) && words->minute < 60 && words->second < 60;
}
