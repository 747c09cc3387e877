/* Dates and times as people, spreadsheets and platforms spell them. A zone is an IANA
 * name. The functions that take one set TZ while they run, so they are not for threads. */
#ifndef BASE_DATES_H
#define BASE_DATES_H

#include "base/error.h"

#include <time.h>

/* Whether the system's time-zone database has this zone. "UTC" always exists. */
bool date_zone_exists(const char *zone);

/* Reads ISO 8601 ("2027-01-15T23:59+08:00", "20270115235900"), English month names ("Friday, 15
 * January 2027, 11:59 PM") and day/month/year or month/day/year where only one reading is a date.
 * A time with no offset is in `zone`, and is an error if `zone` is NULL or if a clock change skips
 * or repeats it. A date with no time means the last second of that day.
 * The error is a usage error of one line that quotes the text; the caller adds the place. */
bool date_parse(const char *text, const char *zone, time_t *time, struct error *error);

/* "2027-01-15 23:59:00 +08:00", which date_parse reads back. A NULL zone is UTC. */
const char *date_format(struct arena *arena, time_t time, const char *zone);

#endif
