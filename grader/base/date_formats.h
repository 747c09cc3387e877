/* What a date's text says, by tables of strptime formats, before any time zone is consulted. */
#ifndef BASE_DATE_FORMATS_H
#define BASE_DATE_FORMATS_H

#include "base/vec.h"

#include <stdbool.h>
#include <time.h>

typedef VEC(time_t) time_list;

struct written_date {
    time_list days; /* the start, as if in UTC, of each day of the calendar that it can mean */
    bool has_weekday, has_time, has_offset;
    long time_s, offset_s;
    const char *abbreviation; /* a word after the time that may be a zone's, such as "hkt"; or "" */
};

/* False if no format fits. */
bool date_formats_read(struct arena *arena, const char *text, struct written_date *date);

#endif
