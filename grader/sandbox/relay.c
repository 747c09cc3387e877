#include "sandbox/relay.h"

#include "base/process.h"
#include "sandbox/census.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* A partner's descriptors. The first three are the link's. */
enum {
    FROM_OTHER,
    TO_OTHER,
    NEWS,
    INPUT, /* the program's end of its standard input */
    FEED   /* and ours */
};

/* What the interactor's supervisor tells the program's, a byte at a time. The other way, the news
 * that the program has ended is an end of file. */
enum news {
    NEWS_NONE,
    NEWS_BUSY,
    NEWS_ACCEPTED,
    NEWS_REJECTED
};

enum {
    NEWS_EVERY_MS = 10,
    NEWS_LASTS_MS = 60,
    CHUNK_BYTES = 65536
};

struct relay {
    struct partner partner;
    char chunk[CHUNK_BYTES];
    struct bytes unfed; /* of `chunk` */
    size_t sent;        /* of the program's output */
    enum news outcome;
};

/* Any user may open it again as /dev/stdin, but only through a process that has it. */
static bool make_pipe(int *reader, int *writer) {
    int ends[2] = {-1, -1};
    bool made = pipe2(ends, O_CLOEXEC) == 0 && fchmod(ends[0], 0666) == 0;
    *reader = ends[0];
    *writer = ends[1];
    return made;
}

bool relay_make_link(int program[LINK_SIZE], int interactor[LINK_SIZE]) {
    int news[2] = {-1, -1};
    bool made = make_pipe(&program[FROM_OTHER], &interactor[TO_OTHER]);
    made &= make_pipe(&interactor[FROM_OTHER], &program[TO_OTHER]);
    made &= socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, news) == 0;
    program[NEWS] = news[0];
    interactor[NEWS] = news[1];
    return made && fcntl(program[FROM_OTHER], F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(program[TO_OTHER], F_SETFL, O_NONBLOCK) == 0;
}

void relay_close_link(int link[LINK_SIZE]) {
    for (size_t i = 0; i < LINK_SIZE; i++) {
        descriptor_cleanup(&link[i]);
        link[i] = -1;
    }
}

/* Gives how much was read, and lets the descriptor go at its end. */
static size_t take(struct partner *partner, size_t index, char *data, size_t room) {
    ssize_t size = partner->held[index].fd < 0 ? 0 : read(partner->held[index].fd, data, room);
    if (size == 0 || (size < 0 && errno != EAGAIN)) {
        partner_release(partner, index);
    }
    return size > 0 ? (size_t)size : 0;
}

/* Gives how much was written, or dropped for want of a reader, and waits for room for the rest. */
static size_t give(struct partner *partner, size_t index, struct bytes bytes) {
    ssize_t size = bytes.size > 0 ? write(partner->held[index].fd, bytes.data, bytes.size) : 0;
    size_t done = size >= 0 ? (size_t)size : errno == EAGAIN ? 0 : bytes.size;
    partner->held[index].events = done < bytes.size ? POLLOUT : 0;
    return done;
}

static void send_output(struct relay *relay, struct bytes output) {
    relay->sent += give(&relay->partner, TO_OTHER,
                        (struct bytes){output.data + relay->sent, output.size - relay->sent});
}

static void hear_news(struct relay *relay) {
    char news[256];
    for (size_t size; (size = take(&relay->partner, NEWS, news, sizeof news)) > 0;) {
        relay->outcome = (enum news)news[size - 1];
        relay->partner.active_ms = process_clock_ms() + NEWS_LASTS_MS;
    }
}

static void feed_input(struct relay *relay, struct bytes output) {
    struct partner *partner = &relay->partner;
    if (relay->unfed.size == 0) {
        relay->unfed =
            (struct bytes){relay->chunk, take(partner, FROM_OTHER, relay->chunk, CHUNK_BYTES)};
        partner_record(partner, output, relay->unfed);
    }
    size_t fed = give(partner, FEED, relay->unfed);
    relay->unfed = (struct bytes){relay->unfed.data + fed, relay->unfed.size - fed};
    partner->held[FROM_OTHER].events = relay->unfed.size == 0 ? POLLIN : 0;
    if (fed > 0) {
        partner->active_ms = process_clock_ms() + NEWS_LASTS_MS;
    }
}

static void act_for_program(struct partner *partner, const struct partner_view *view) {
    struct relay *relay = (struct relay *)partner;
    send_output(relay, view->output);
    feed_input(relay, view->output);
    hear_news(relay);
    partner->due_ms = view->ended ? 0 : partner->due_ms;
    if (partner->held[FROM_OTHER].fd >= 0 || view->ended) {
        return;
    }
    struct stillness job = relay->outcome == NEWS_ACCEPTED
                               ? (struct stillness){0}
                               : partner_look(partner, view, partner->held[INPUT].fd);
    partner->cut_off = job.asking;
    if (relay->outcome == NEWS_ACCEPTED || job.hidden) {
        partner_release(partner, FEED);
    }
}

/* The interactor gets the rest of the output and then its end. Its own limits bound the wait. */
static bool finish_for_program(struct partner *partner, struct job_result *result,
                               struct error *error) {
    (void)error;
    struct relay *relay = (struct relay *)partner;
    partner_record(partner, result->output, bytes_of(""));
    result->talk = (struct job_talk){.transcript = buffer_bytes(&partner->transcript),
                                     .cut_off = partner->cut_off,
                                     .rejected_first = relay->outcome == NEWS_REJECTED};
    partner_release(partner, NEWS);
    partner->held[FROM_OTHER].events = POLLIN;
    while (partner->held[FROM_OTHER].fd >= 0) {
        send_output(relay, result->output);
        if (relay->sent == result->output.size) {
            partner_release(partner, TO_OTHER);
        }
        poll(partner->held, TO_OTHER + 1, -1);
        take(partner, FROM_OTHER, relay->chunk, CHUNK_BYTES);
    }
    return true;
}

static void tell(struct partner *partner, enum news news) {
    send(partner->held[NEWS].fd, &(char){(char)news}, 1, MSG_NOSIGNAL);
}

/* The interactor's waiting is the program's doing for as long as that runs. */
static void act_for_interactor(struct partner *partner, const struct partner_view *view) {
    long now_ms = process_clock_ms();
    take(partner, NEWS, &(char){0}, 1);
    if (partner->held[NEWS].fd >= 0 && now_ms - partner->active_ms >= NEWS_EVERY_MS) {
        partner->active_ms = now_ms;
        if (census_take(view->box, view->leader, 0, LONG_MAX).running) {
            tell(partner, NEWS_BUSY);
        }
    }
}

/* Our copy of its output is closed only after this, so the news comes before the end of that. */
static bool finish_for_interactor(struct partner *partner, struct job_result *result,
                                  struct error *error) {
    (void)error;
    bool accepted = result->end == JOB_EXITED && result->status == JOB_ACCEPTS;
    tell(partner, accepted ? NEWS_ACCEPTED : NEWS_REJECTED);
    return true;
}

struct partner *relay_open(struct arena *arena, const struct job *job, const int link[LINK_SIZE],
                           struct streams *streams, struct error *error) {
    struct relay *relay = ARENA_NEW(arena, struct relay, 1);
    struct partner *partner = &relay->partner;
    struct pollfd *held = partner->held;
    *partner = partner_blank(arena);
    bool opened = true;
    for (size_t i = 0; i < LINK_SIZE; i++) {
        opened &= streams_replace(&held[i].fd, link[i]);
    }
    held[NEWS].events = POLLIN;
    if (job->side == SIDE_PROGRAM) {
        partner->act = act_for_program;
        partner->finish = finish_for_program;
        held[FROM_OTHER].events = POLLIN;
        opened = opened && make_pipe(&held[INPUT].fd, &held[FEED].fd) &&
                 fcntl(held[FEED].fd, F_SETFL, O_NONBLOCK) == 0 &&
                 streams_replace(&streams->job[0], held[INPUT].fd);
    } else {
        partner->act = act_for_interactor;
        partner->finish = finish_for_interactor;
        opened = opened && streams_replace(&streams->job[0], link[FROM_OTHER]) &&
                 streams_replace(&streams->job[1], link[TO_OTHER]);
    }
    if (!opened) {
        (void)FAIL_ERRNO(error, "cannot join a program to its interactor");
        partner_close(partner);
    }
    return opened ? partner : NULL;
}
