#include "base/date_formats.h"

#include "base/text.h"

#include <regex.h>
#include <string.h>

#define OFFSET "(([+-])(0?[0-9]|1[0-4])(:?([0-5][0-9]))?)"

enum {
    LONGEST_TEXT = 200,
    FIRST_YEAR = 1970,
    MOST_GROUPS = 6,
};

/* Every format is tried, so that a date with two readings is noticed. '/' is any separator. */
static const char *const day_formats[] = {"%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%y/%m/%d",
                                          "%d/%m/%y", "%m/%d/%y", "%Y/%b/%d", "%d/%b/%Y",
                                          "%b/%d/%Y", "%d/%b/%y", "%b/%d/%y"};
static const char *const time_formats[] = {"%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p", "%I %p"};

/* The first group of each says nothing: "15th", ISO's T, a fraction of a second, "Sept". */
static const char *const noise[] = {"[0-9](st|nd|rd|th|t)([^a-z]|$)",
                                    ":..:..(\\.[0-9]*)",
                                    "(,|\\bat\\b|\\bof\\b|\u00A0|\u202F)",
                                    "\\bsep(t)\\b",
                                    "\\btue(s)\\b",
                                    "\\bthu(rs?)\\b"};

/* If the pattern matches, copies its groups into `groups` and blanks the first one in `text`. */
static bool take(struct arena *arena, char *text, const char *pattern,
                 const char *groups[MOST_GROUPS]) {
    regex_t regex;
    regmatch_t at[MOST_GROUPS];
    if (regcomp(&regex, pattern, REG_EXTENDED) != 0) {
        return false;
    }
    bool found = regexec(&regex, text, MOST_GROUPS, at, 0) == 0;
    regfree(&regex);
    for (size_t i = MOST_GROUPS - 1; found && i > 0; i--) {
        char *start = at[i].rm_so < 0 ? text : text + at[i].rm_so;
        size_t size = (size_t)(at[i].rm_eo - at[i].rm_so);
        groups[i] = arena_copy(arena, start, size);
        memset(start, ' ', i == 1 ? size : 0);
    }
    return found;
}

static bool fits(const char *text, const char *format, struct tm *fields) {
    *fields = (struct tm){0};
    const char *end = strptime(text, format, fields);
    return end && !*end;
}

/* In lower case, without noise, and with separators in a compact form such as 20270115T2359. */
static char *tidy(struct arena *arena, const char *written) {
    const char *groups[MOST_GROUPS];
    written = text_replace(arena, text_lower(arena, written), "noon", "12:00");
    written = text_replace(arena, text_replace(arena, written, "a.m.", "am"), "p.m.", "pm");
    char *text = arena_strdup(arena, written);
    if (take(arena, text, "^ *(([0-9]{8})t?([0-9]{4})?([0-9]{2})?([0-9]{3})?)", groups)) {
        const char *day = groups[2];
        const char *time = *groups[3] ? arena_format(arena, " %.2s:%s:%s", groups[3], groups[3] + 2,
                                                     *groups[4] ? groups[4] : "00")
                                      : arena_format(arena, " %s%s", groups[4], groups[5]);
        text = arena_format(arena, "%.4s/%.2s/%s%s%s", day, day + 4, day + 6, time,
                            text + strspn(text, " "));
    }
    for (size_t i = 0; i < COUNT_OF(noise);) {
        i += !take(arena, text, noise[i], groups);
    }
    return text;
}

/* `text` is what follows the time. git prints its offset later still, after the year. */
static void take_zone(struct arena *arena, char *text, struct written_date *date) {
    const char *groups[MOST_GROUPS];
    struct tm unused;
    if (take(arena, arena_strdup(arena, text), "^\\s*([a-z]+)", groups) &&
        !fits(groups[1], "%b", &unused) && !fits(groups[1], "%a", &unused)) {
        take(arena, text, "([a-z]+)", groups);
        date->has_offset = text_lists("z utc gmt", groups[1]);
        date->abbreviation = date->has_offset ? "" : groups[1];
    }
    if (take(arena, text, "^\\s*" OFFSET "\\b", groups) ||
        take(arena, text, "[0-9]{4}\\s*" OFFSET "\\s*$", groups)) {
        long minutes = strtol(groups[3], NULL, 10) * 60 + strtol(groups[5], NULL, 10);
        date->has_offset = true;
        date->offset_s = (*groups[2] == '-' ? -60 : 60) * minutes;
    }
}

/* False for a time that no clock shows. 24:00 is the end of the day. */
static bool take_time(struct arena *arena, char *text, struct written_date *date) {
    const char *groups[MOST_GROUPS];
    if (!take(arena, text, "\\b([0-9]{1,2}((:[0-5][0-9]){1,2}( *[ap]m)?| *[ap]m))(.*)", groups)) {
        return true;
    }
    take_zone(arena, text + strlen(text) - strlen(groups[5]), date);
    date->has_time = true;
    struct tm clock = {.tm_hour = 24};
    bool read = text_lists("24:00 24:00:00", groups[1]);
    for (size_t i = 0; !read && i < COUNT_OF(time_formats); i++) {
        read = fits(groups[1], time_formats[i], &clock);
    }
    date->time_s = clock.tm_hour * 3600L + clock.tm_min * 60L + clock.tm_sec;
    return read;
}

/* strptime would take 5 for a year, where a person writes 05 or 2005. */
static bool fits_day(const string_list *words, const char *text, const char *format,
                     struct tm *fields) {
    const char *year = strchr("yY", format[1]) ? words->items[0] : *VEC_LAST(words);
    return strlen(year) == (strchr(format, 'Y') ? 4 : 2) && fits(text, format, fields);
}

static void add_day(struct arena *arena, struct tm written, const struct tm *weekday,
                    struct written_date *date) {
    struct tm real = written;
    time_t start = timegm(&real);
    bool wanted = real.tm_mday == written.tm_mday && real.tm_year + 1900 >= FIRST_YEAR &&
                  (!date->has_weekday || real.tm_wday == weekday->tm_wday);
    VEC_EACH (day, &date->days) {
        wanted &= *day != start;
    }
    if (wanted) {
        VEC_PUSH(arena, &date->days, start);
    }
}

bool date_formats_read(struct arena *arena, const char *text, struct written_date *date) {
    *date = (struct written_date){.abbreviation = ""};
    char *rest = strlen(text) <= LONGEST_TEXT ? tidy(arena, text) : NULL;
    if (!rest || !take_time(arena, rest, date)) {
        return false;
    }
    const char *groups[MOST_GROUPS];
    string_list words = {0};
    struct tm weekday = {0};
    while (take(arena, rest, "([0-9]+|[a-z]+|[^-./[:space:]])", groups)) {
        if (!date->has_weekday && fits(groups[1], "%a", &weekday)) {
            date->has_weekday = true;
        } else {
            VEC_PUSH(arena, &words, groups[1]);
        }
    }
    bool fitted = false;
    for (size_t i = 0; words.count > 0 && i < COUNT_OF(day_formats); i++) {
        struct tm fields;
        /* Nobody who writes 15.01.27 puts the year first. */
        bool possible = day_formats[i][1] != 'y' || !strchr(rest, '.');
        if (possible &&
            fits_day(&words, strings_join(arena, &words, "/"), day_formats[i], &fields)) {
            fitted = true;
            add_day(arena, fields, &weekday, date);
        }
    }
    return fitted;
}
