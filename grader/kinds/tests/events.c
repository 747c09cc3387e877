#include "kinds/tests/events.h"

#include "base/encoding.h"
#include "kinds/assets/test-driver.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_MESSAGE_BYTES = 3000
};

static enum test_fate fate_of(const size_t *counts) {
    size_t starts = counts[TEST_EVENT_START];
    return counts[TEST_EVENT_UNBUILT]                        ? TEST_UNBUILT
           : counts[TEST_EVENT_MISSING]                      ? TEST_MISSING
           : counts[TEST_EVENT_FAIL]                         ? TEST_FAILED
           : counts[TEST_EVENT_SKIP]                         ? TEST_SKIPPED
           : starts > 0 && counts[TEST_EVENT_PASS] == starts ? TEST_PASSED
           : starts == 0 && counts[TEST_EVENT_END]           ? TEST_NOT_RUN
                                                             : TEST_CUT_SHORT;
}

struct test_events test_events_read(struct arena *arena, struct bytes log) {
    struct test_events events = {0};
    struct buffer message = {.arena = arena};
    size_t counts[UCHAR_MAX + 1] = {0};
    for (const char *end; log.size > 0 && (end = memchr(log.data + 1, '\0', log.size - 1));) {
        unsigned char event = (unsigned char)*log.data;
        const char *text = log.data + 1;
        counts[event]++;
        if (event == TEST_EVENT_KNOWN) {
            VEC_PUSH(arena, &events.known, text);
        } else if (event == TEST_EVENT_MISSING) {
            buffer_format(&message, "Nothing defines %s.\n", text);
        } else {
            buffer_add_text(&message, text);
        }
        log = (struct bytes){end + 1, log.size - (size_t)(end + 1 - log.data)};
    }
    struct bytes kept = bytes_head(arena, buffer_bytes(&message), MOST_MESSAGE_BYTES);
    const char *text =
        arena_format(arena, "%s%s", text_trim(arena, encoding_printable(arena, kept)),
                     message.size > kept.size ? "\n[the rest is left out]" : "");
    events.message = *text ? text : NULL;
    events.fate = fate_of(counts);
    return events;
}

struct test_events test_events_of(struct arena *arena, const struct job_result *run) {
    const struct file *log = files_find(&run->logs, TEST_EVENTS_LOG);
    return test_events_read(arena, log ? log->content : bytes_of(""));
}
