#include "sandbox/partner.h"

#include "base/process.h"

#include <string.h>

enum {
    LONGEST_PAUSE_MS = 16,
    KEPT_BYTES = 8192, /* of a transcript's end, at the least */
    MOST_LINE_BYTES = 300,
};

struct partner partner_blank(struct arena *arena) {
    struct partner partner = {.transcript.arena = arena};
    for (size_t i = 0; i < PARTNER_DESCRIPTORS; i++) {
        partner.held[i].fd = -1;
    }
    return partner;
}

void partner_release(struct partner *partner, size_t index) {
    descriptor_cleanup(&partner->held[index].fd);
    partner->held[index] = (struct pollfd){.fd = -1};
}

void partner_close(struct partner *partner) {
    for (size_t i = 0; partner && i < PARTNER_DESCRIPTORS; i++) {
        partner_release(partner, i);
    }
}

static size_t last_line_size(const struct buffer *transcript) {
    const char *end = transcript->size ? memrchr(transcript->data, '\n', transcript->size) : NULL;
    return transcript->size - (end ? (size_t)(end + 1 - transcript->data) : 0);
}

static void drop_start(struct buffer *transcript) {
    const char *end = transcript->data + transcript->size;
    const char *kept = memchr(end - KEPT_BYTES, '\n', KEPT_BYTES); /* no line is that long */
    transcript->size = 0;
    buffer_add_text(transcript, "...");
    memmove(transcript->data + transcript->size, kept, (size_t)(end - kept) + 1);
    transcript->size += (size_t)(end - kept);
}

/* A line that has not ended is carried on by the same speaker. */
static void add_lines(struct buffer *transcript, const char *sign, struct bytes text) {
    const char *end = text.data + text.size;
    for (struct bytes line; bytes_next_line(&text, &line);) {
        size_t open = last_line_size(transcript);
        if (open == 0 || transcript->data[transcript->size - open] != *sign) {
            buffer_format(transcript, "%s%s", open > 0 ? "\n" : "", sign);
            open = strlen(sign);
        }
        size_t room = open < MOST_LINE_BYTES ? MOST_LINE_BYTES - open : 0;
        buffer_add(transcript, line.data, line.size < room ? line.size : room);
        buffer_add_text(transcript, room > 0 && line.size >= room ? "..." : "");
        buffer_add_text(transcript, line.data + line.size < end ? "\n" : "");
        if (transcript->size > 2 * (size_t)KEPT_BYTES) {
            drop_start(transcript);
        }
    }
}

void partner_record(struct partner *partner, struct bytes output, struct bytes given) {
    add_lines(&partner->transcript, "< ",
              (struct bytes){output.data + partner->heard, output.size - partner->heard});
    partner->heard = output.size;
    add_lines(&partner->transcript, "> ", given);
}

void partner_stir(struct partner *partner) {
    partner->active_ms = process_clock_ms();
    partner->due_ms = partner->active_ms + 1;
    partner->pause_ms = 1;
}

struct stillness partner_look(struct partner *partner, const struct partner_view *view, int input) {
    long now_ms = process_clock_ms();
    if (now_ms < partner->due_ms) {
        return (struct stillness){0};
    }
    partner->pause_ms += partner->pause_ms < LONGEST_PAUSE_MS;
    partner->due_ms = now_ms + partner->pause_ms;
    return stillness_of(view->box, view->leader, input, view->more_output);
}
