#include "run/forecast.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static bool try_run(struct forecast *forecast, long marked_ms, long would_take_ms) {
    enum outlook outlook = forecast_begin(forecast, marked_ms);
    bool timed_out = would_take_ms > forecast->limit_ms;
    if (outlook != OUTLOOK_HOPELESS) {
        forecast_end(forecast, outlook, marked_ms, timed_out ? forecast->limit_ms : would_take_ms,
                     timed_out);
    }
    return outlook != OUTLOOK_HOPELESS;
}

static void a_finished_run_shows_that_a_far_longer_one_cannot_finish(void **state) {
    (void)state;
    struct forecast forecast = {.limit_ms = 30000};
    assert_true(try_run(&forecast, 2, 600));
    assert_true(try_run(&forecast, 200, 6600));
    assert_true(try_run(&forecast, 900, 27600));
    assert_false(try_run(&forecast, 2000, 60600));
}

static void start_up_is_not_taken_for_slowdown(void **state) {
    (void)state;
    struct forecast forecast = {.limit_ms = 5000};
    assert_true(try_run(&forecast, 1, 900));
    assert_true(try_run(&forecast, 50, 1150));
    assert_true(try_run(&forecast, 700, 4400));
}

static void one_quick_case_that_hangs_under_the_tool_stops_no_other(void **state) {
    (void)state;
    struct forecast forecast = {.limit_ms = 30000};
    assert_true(try_run(&forecast, 1, 99000));
    assert_true(try_run(&forecast, 100, 3000));
    assert_true(try_run(&forecast, 500, 15000));
}

static void nothing_is_started_after_two_limits(void **state) {
    (void)state;
    struct forecast forecast = {.limit_ms = 30000};
    assert_true(try_run(&forecast, 2000, 99000));
    assert_true(try_run(&forecast, 2100, 99000));
    assert_false(try_run(&forecast, 2100, 99000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_run_shows_that_a_far_longer_one_cannot_finish),
        cmocka_unit_test(start_up_is_not_taken_for_slowdown),
        cmocka_unit_test(one_quick_case_that_hangs_under_the_tool_stops_no_other),
        cmocka_unit_test(nothing_is_started_after_two_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
