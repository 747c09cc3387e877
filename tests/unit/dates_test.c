#include "base/dates.h"

#include "base/durations.h"
#include "base/text.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define HONG_KONG "Asia/Hong_Kong"
#define NEW_YORK "America/New_York"

static void assert_reads(const char *text, const char *zone, const char *expected) {
    SCOPED_ARENA(arena);
    struct error error;
    time_t time = 0;
    if (!date_parse(text, zone, &time, &error)) {
        fail_msg("%s", error.message);
    }
    assert_string_equal(date_format(arena, time, zone), expected);
}

static void assert_refused(const char *text, const char *zone, const char *cause) {
    struct error error = {0};
    time_t time = 0;
    if (date_parse(text, zone, &time, &error) || !strstr(error.message, cause)) {
        fail_msg("'%s' should be refused with '%s', not '%s'", text, cause, error.message);
    }
    assert_int_equal(error.status, STATUS_USAGE);
}

static void spellings_agree(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "2027-01-15 23:59",
        "2027-01-15T23:59:00",
        "2027-01-15T15:59:00Z",
        "2027-01-15T15:59:00.250Z",
        "2027-01-15 10:59 -05:00",
        "2027-01-15T21:29+0530",
        "2027-01-15 15:59 UTC",
        "2027-01-15 23:59 GMT+8",
        "2027-01-15T07:59:00.000000-08:00",
        "2027-01-15 07:59:00 -0800",
        "2027-01-15T23:59+08:00",
        "15. january 2027 23:59",
        "1/15/2027 11:59 PM",
        "2027/1/15 23:59",
        "20270115235900",
        "20270115235900123",
        "20270115T155900Z",
        "Friday, 15 January 2027, 11:59 PM",
        "Jan 15, 2027 11:59pm",
        "January 15th, 2027 at 11:59 p.m.",
        "15-Jan-27 23:59",
        "Fri Jan 15 23:59:00 2027 +0800",
        "Fri Jan 15 23:59:00 HKT 2027",
        "Fri, 15 Jan 2027 15:59:00 GMT",
        "15/01/2027 23:59",
        "1/15/2027 11:59:00 PM",
        "1/15/27 23:59",
        "15.01.27 23:59",
        "23:59 15-01-2027",
        "  2027-01-15  23:59\r\n",
        "Jan 15, 2027, 11:59\xE2\x80\xAFPM",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_reads(spellings[i], HONG_KONG, "2027-01-15 23:59:00 +08:00");
    }
}

static void matches_the_epoch(void **state) {
    (void)state;
    struct error error;
    time_t time = 0;
    assert_true(date_parse("2001-09-09 09:46:40", HONG_KONG, &time, &error));
    assert_int_equal(time, 1000000000);
}

static void twelve_hour_clock(void **state) {
    (void)state;
    assert_reads("2027-01-15 12:05 am", "UTC", "2027-01-15 00:05:00 +00:00");
    assert_reads("2027-01-15 12:05 pm", "UTC", "2027-01-15 12:05:00 +00:00");
    assert_reads("15 Jan 2027 5pm", "UTC", "2027-01-15 17:00:00 +00:00");
    assert_reads("15 Jan 2027 noon", "UTC", "2027-01-15 12:00:00 +00:00");
    assert_reads("2027-01-15 24:00", "UTC", "2027-01-16 00:00:00 +00:00");
}

static void a_date_alone_is_its_last_second(void **state) {
    (void)state;
    assert_reads("2027-01-15", HONG_KONG, "2027-01-15 23:59:59 +08:00");
    assert_reads("29 Feb 2028", NEW_YORK, "2028-02-29 23:59:59 -05:00");
    /* That day's last hour came twice. */
    assert_reads("2018-02-17", "America/Sao_Paulo", "2018-02-17 23:59:59 -03:00");
}

static void two_readings_are_an_error(void **state) {
    (void)state;
    assert_refused("03/04/2027", "UTC",
                   "ambiguous; write year-month-day, as 2027-04-03 or 2027-03-04");
    assert_refused("15/01/27", "UTC", "ambiguous");
    assert_reads("3/3/27", "UTC", "2027-03-03 23:59:59 +00:00");
    assert_reads("04/04/2027", "UTC", "2027-04-04 23:59:59 +00:00");
    assert_reads("Thu 03/04/2027", "UTC", "2027-03-04 23:59:59 +00:00");
}

static void clock_changes(void **state) {
    (void)state;
    assert_refused("2027-03-14 02:30", NEW_YORK, "does not exist");
    assert_refused("2027-11-07 01:30", NEW_YORK, "01:30:00 -04:00 or 2027-11-07 01:30:00 -05:00");
    assert_reads("2027-11-07 01:30 EST", NEW_YORK, "2027-11-07 01:30:00 -05:00");
    assert_reads("2027-03-14 03:00", NEW_YORK, "2027-03-14 03:00:00 -04:00");
    assert_refused("2027-01-15 10:00 PST", NEW_YORK, "is not a time in America/New_York");
}

static void nonsense_is_refused(void **state) {
    (void)state;
    static const char *const texts[] = {
        "",
        "-",
        "soon",
        "15 January",
        "46402.5",
        "2027-01-15 25:00",
        "2027-01-15 10:60",
        "2027-01-15 13:00 pm",
        "2027-01-15 10:00 11:00",
        "2027-01-15 midnight",
        "2027-01-15 10:00 +99",
        "2027-01-15-16",
        "2027-15-01",
        "2027115",
        "15 Jan 7",
        "2027-01-15 23:5",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_refused(texts[i], "UTC", "is not a date and time");
    }
    assert_refused("2027-02-29", "UTC", "not a day of the calendar");
    assert_refused("Monday 15 January 2027", "UTC", "wrong weekday");
    assert_refused("\033[2J", "UTC", "'\\x1B");
}

static void zones_are_checked(void **state) {
    (void)state;
    assert_refused("2027-01-15", "Asia/Hong Kong", "no time zone 'Asia/Hong Kong'");
    assert_refused("2027-01-15", "Asia", "no time zone 'Asia'");
    assert_refused("2027-01-15", "Asia/../UTC", "no time zone 'Asia/../UTC'");
    assert_refused("2027-01-15 10:00", NULL, "has no offset");
    assert_reads("2027-01-15 10:00+01", NULL, "2027-01-15 09:00:00 +00:00");
}

static void our_own_zone_is_left_alone(void **state) {
    (void)state;
    setenv("TZ", "Europe/Paris", 1);
    assert_reads("2027-01-15 10:00", HONG_KONG, "2027-01-15 10:00:00 +08:00");
    assert_string_equal(getenv("TZ"), "Europe/Paris");
}

static void what_is_formatted_reads_back(void **state) {
    (void)state;
    static const char *const zones[] = {NEW_YORK, "Australia/Lord_Howe", "Asia/Kathmandu", "UTC"};
    unsigned seed = 1;
    for (size_t i = 0; i < 400; i++) {
        SCOPED_ARENA(arena);
        struct error error;
        time_t time = 100000L + rand_r(&seed);
        time_t read = 0;
        assert_true(
            date_parse(date_format(arena, time, zones[i % COUNT_OF(zones)]), NULL, &read, &error));
        assert_int_equal(read, time);
    }
}

static void durations(void **state) {
    (void)state;
    static const struct {
        const char *text;
        long ms;
    } good[] = {
        {"2s", 2000},         {"500ms", 500},          {"1.5 S", 1500},       {"10m", 600000},
        {"1h30min", 5400000}, {" 3 days ", 259200000}, {"1 week", 604800000}, {"0", 0}};
    static const char *const bad[] = {"", "2", "s", "-1s", "1.2.3s", ".s", "2 moons", "9999999d"};
    long ms = 0;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(duration_parse(good[i].text, &ms));
        assert_int_equal(ms, good[i].ms);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(duration_parse(bad[i], &ms));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_agree),
        cmocka_unit_test(matches_the_epoch),
        cmocka_unit_test(twelve_hour_clock),
        cmocka_unit_test(a_date_alone_is_its_last_second),
        cmocka_unit_test(two_readings_are_an_error),
        cmocka_unit_test(clock_changes),
        cmocka_unit_test(nonsense_is_refused),
        cmocka_unit_test(zones_are_checked),
        cmocka_unit_test(our_own_zone_is_left_alone),
        cmocka_unit_test(what_is_formatted_reads_back),
        cmocka_unit_test(durations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
