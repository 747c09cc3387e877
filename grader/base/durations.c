#include "base/durations.h"

#include "base/text.h"

#include <string.h>

enum {
    DAY_S = 24 * 60 * 60
};

/* The milliseconds in the unit of that name, or 0. */
static double unit_ms(const char *name) {
    static const struct {
        const char *names;
        double ms;
    } units[] = {
        {"ms millisecond milliseconds", 1},
        {"s sec secs second seconds", 1e3},
        {"m min mins minute minutes", 60 * 1e3},
        {"h hr hrs hour hours", 3600 * 1e3},
        {"d day days", DAY_S * 1e3},
        {"w week weeks", DAY_S * 7e3},
    };
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (text_lists(units[i].names, name)) {
            return units[i].ms;
        }
    }
    return 0;
}

/* Takes one number and its unit off the text. */
static bool add_term(struct arena *arena, const char **text, double *total_ms) {
    size_t size = strspn(*text, "0123456789.");
    char *end = NULL;
    double count = strtod(arena_copy(arena, *text, size), &end);
    const char *unit = *text + size + strspn(*text + size, " ");
    size_t unit_size = strspn(unit, "abcdefghijklmnopqrstuvwxyz");
    double ms = unit_ms(arena_copy(arena, unit, unit_size));
    *total_ms += count * ms;
    *text = unit + unit_size + strspn(unit + unit_size, " ");
    return size > 0 && *end == '\0' && ms > 0;
}

bool duration_parse(const char *text, long *ms) {
    SCOPED_ARENA(arena);
    const char *rest = text_lower(arena, text_trim(arena, text));
    rest = text_equal(rest, "0") ? "0s" : rest;
    double total_ms = 0;
    do {
        if (!add_term(arena, &rest, &total_ms) || total_ms > 3653e3 * DAY_S) {
            return false;
        }
    } while (*rest);
    *ms = (long)(total_ms + 0.5);
    return true;
}
