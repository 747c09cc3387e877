#include "base/dates.h"

#include "base/date_formats.h"
#include "base/encoding.h"
#include "base/files.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    DAY_S = 24 * 60 * 60,
    QUOTED_LIMIT = 80,
};

bool date_zone_exists(const char *zone) {
    if (text_equal(zone, "UTC")) {
        return true;
    }
    if (!isupper((unsigned char)zone[0]) || strchr(zone, '.')) {
        return false;
    }
    SCOPED_ARENA(arena);
    const char *folder = getenv("TZDIR");
    const char *path = path_join(arena, folder && *folder ? folder : "/usr/share/zoneinfo", zone);
    SCOPED_FD descriptor = open(path, O_RDONLY | O_CLOEXEC);
    char magic[4];
    return descriptor >= 0 && read(descriptor, magic, sizeof magic) == sizeof magic &&
           memcmp(magic, "TZif", sizeof magic) == 0;
}

struct zone_state {
    long offset_s;
    const char *abbreviation;
};

/* The C library knows zones only through TZ. */
static struct zone_state zone_at(struct arena *arena, const char *zone, time_t time) {
    if (!zone || text_equal(zone, "UTC")) {
        return (struct zone_state){0, "UTC"};
    }
    const char *previous = arena_strdup(arena, getenv("TZ"));
    setenv("TZ", zone, 1);
    tzset();
    struct tm local = {0};
    localtime_r(&time, &local);
    struct zone_state state = {local.tm_gmtoff,
                               arena_strdup(arena, local.tm_zone ? local.tm_zone : "")};
    if (previous) {
        setenv("TZ", previous, 1);
    } else {
        unsetenv("TZ");
    }
    tzset();
    return state;
}

static const char *format_utc(struct arena *arena, time_t time, bool with_time) {
    struct tm fields = {0};
    char text[64] = "";
    gmtime_r(&time, &fields);
    strftime(text, sizeof text, with_time ? "%Y-%m-%d %H:%M:%S" : "%Y-%m-%d", &fields);
    return arena_strdup(arena, text);
}

/* The instants at which the zone's clocks show `clock`, earliest first. */
static time_list instants_of(struct arena *arena, time_t clock, const char *zone,
                             const char *abbreviation) {
    time_list instants = {0};
    for (int side = -1; side <= 1; side++) {
        long offset_s = zone_at(arena, zone, clock + side * DAY_S).offset_s;
        struct zone_state then = zone_at(arena, zone, clock - offset_s);
        bool is_new = instants.count == 0 || *VEC_LAST(&instants) != clock - offset_s;
        if (is_new && then.offset_s == offset_s &&
            (!*abbreviation || strcasecmp(abbreviation, then.abbreviation) == 0)) {
            VEC_PUSH(arena, &instants, clock - offset_s);
        }
    }
    return instants;
}

/* This and the next give NULL, or what is wrong with the text. */
static const char *place_in_zone(struct arena *arena, const struct written_date *date, time_t clock,
                                 const char *zone, time_t *time) {
    if (!zone) {
        return "has no offset and no time zone is set; set one, or add an offset such as +08:00";
    }
    time_list instants = instants_of(arena, clock, zone, date->abbreviation);
    if (instants.count == 0 && date->abbreviation[0]) {
        return arena_format(arena, "is not a time in %s; give an offset such as +08:00", zone);
    }
    if (instants.count == 0) {
        return arena_format(arena, "does not exist in %s, where the clocks skip it", zone);
    }
    if (instants.count > 1 && date->has_time) {
        return arena_format(arena, "happens twice in %s, where the clocks go back; write %s or %s",
                            zone, date_format(arena, instants.items[0], zone),
                            date_format(arena, instants.items[1], zone));
    }
    *time = instants.items[instants.count - 1];
    return NULL;
}

static const char *interpret(struct arena *arena, const char *text, const char *zone,
                             time_t *time) {
    struct written_date date;
    if (!date_formats_read(arena, text, &date)) {
        return "is not a date and time; write it like 2027-01-15 23:59";
    }
    time_list days = date.days;
    if (days.count == 0) {
        return date.has_weekday ? "is not a day of the calendar, or names the wrong weekday"
                                : "is not a day of the calendar";
    }
    if (days.count > 1) {
        return arena_format(arena, "is ambiguous; write year-month-day, as %s or %s",
                            format_utc(arena, days.items[0], false),
                            format_utc(arena, days.items[1], false));
    }
    time_t clock = days.items[0] + (date.has_time ? date.time_s : DAY_S - 1);
    if (!date.has_offset) {
        return place_in_zone(arena, &date, clock, zone, time);
    }
    *time = clock - date.offset_s;
    return NULL;
}

bool date_parse(const char *text, const char *zone, time_t *time, struct error *error) {
    SCOPED_ARENA(arena);
    if (zone && !date_zone_exists(zone)) {
        return FAIL(error, STATUS_USAGE, "there is no time zone '%s'; name one like Europe/London",
                    encoding_printable_line(arena, zone));
    }
    const char *fault = interpret(arena, text, zone, time);
    if (fault) {
        const char *quoted = bytes_head(arena, bytes_of(text), QUOTED_LIMIT).data;
        return FAIL(error, STATUS_USAGE, "'%s' %s", encoding_printable_line(arena, quoted), fault);
    }
    return true;
}

const char *date_format(struct arena *arena, time_t time, const char *zone) {
    long minutes = zone_at(arena, zone, time).offset_s / 60;
    return arena_format(arena, "%s %c%02ld:%02ld", format_utc(arena, time + minutes * 60, true),
                        minutes < 0 ? '-' : '+', labs(minutes) / 60, labs(minutes) % 60);
}
