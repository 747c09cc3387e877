#include "sandbox/warm.h"

#include "sandbox/census.h"
#include "sandbox/preload/protocol.h"
#include "sandbox/scratch.h"
#include "sandbox/watch.h"
#include "sandbox/wire.h"

#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    ANSWER_WITHIN_MS = 20000
};

void warm_stop(const struct box *box, struct warm *warm) {
    if (warm->pid > 0) {
        census_end_all(box, warm->pid);
        close(warm->socket);
        warm->pid = 0;
    }
}

/* The job less all that changes from case to case: its arguments, input, files and clock. */
static struct job server_job(struct arena *arena, const struct job *job) {
    const char *program = job->argv.items[job->warm_words];
    struct job server = {.argv = job->argv, .folder = job->folder, .limits = job->limits};
    server.argv.count = (size_t)job->warm_words + 1;
    strings_extend(arena, &server.environment, &job->environment);
    VEC_PUSH(arena, &server.environment, arena_format(arena, PRELOAD_SERVE "=%s", program));
    const struct file *file = files_find(&job->files, path_name(program));
    if (file) {
        VEC_PUSH(arena, &server.files, *file);
    }
    return server;
}

static bool hear_number(const struct warm *warm, int *number) {
    struct pollfd events[] = {{warm->socket, POLLIN, 0}, {BOX_SOCKET, POLLIN, 0}};
    return poll(events, COUNT_OF(events), ANSWER_WITHIN_MS) > 0 && events[0].revents &&
           recv(warm->socket, number, sizeof *number, 0) == sizeof *number;
}

/* Anything that the program printed or any process that it made before it stopped would belong to
 * every case, so such a program is not served warm. */
static bool stopped_cleanly(const struct box *box, const struct warm *warm,
                            const struct streams *streams) {
    int pid = 0;
    char printed = 0;
    return hear_number(warm, &pid) && pid == warm->pid &&
           read(streams->reads[0], &printed, 1) <= 0 &&
           census_take(box, warm->pid, 0, LONG_MAX).tasks == 1;
}

static bool start(const struct box *box, struct warm *warm, const struct job *server) {
    struct error unused;
    struct streams streams;
    int ends[2];
    if (!scratch_reset(box, server, &unused) ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return false;
    }
    warm->socket = ends[0];
    bool started = streams_open(box, bytes_of(""), &streams, &unused) &&
                   launch(box, server, &streams, ends[1], &warm->pid, &unused);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        warm->pid = 0;
    }
    started = started && stopped_cleanly(box, warm, &streams);
    streams_close(&streams);
    return started;
}

static bool request(const struct warm *warm, const struct job *job, const struct streams *streams) {
    SCOPED_ARENA(arena);
    struct buffer words = {.arena = arena};
    for (size_t i = (size_t)job->warm_words; i < job->argv.count; i++) {
        buffer_add(&words, job->argv.items[i], strlen(job->argv.items[i]) + 1);
    }
    union preload_control control = {0};
    struct iovec data = {words.data, words.size};
    struct msghdr message = {.msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = &control,
                             .msg_controllen = sizeof control};
    struct cmsghdr *header = &control.header;
    *header = (struct cmsghdr){CMSG_LEN(sizeof streams->job), SOL_SOCKET, SCM_RIGHTS};
    memcpy(control.space + CMSG_LEN(0), streams->job, sizeof streams->job);
    return data.iov_len <= PRELOAD_MOST_BYTES && job->argv.count <= PRELOAD_MOST_WORDS &&
           sendmsg(warm->socket, &message, MSG_NOSIGNAL) > 0;
}

static bool serve(struct arena *arena, const struct box *box, struct warm *warm,
                  const struct job *job, struct job_result *result) {
    struct error unused;
    struct streams streams;
    if (!scratch_reset(box, job, &unused)) {
        return false;
    }
    struct watch watch = {box,       &job->limits, &streams,
                          warm->pid, warm->socket, .disk_start = scratch_usage(box, INT_MAX)};
    *result = (struct job_result){.warm = true};
    bool asked = streams_open(box, job->input, &streams, &unused) && request(warm, job, &streams);
    streams_hand_over(&streams);
    bool served = asked && hear_number(warm, &result->pid) &&
                  watch_job(arena, &watch, result, &unused) && !watch.leader_gone &&
                  result->end != JOB_WALL_LIMIT;
    streams_close(&streams);
    if (result->end > JOB_SIGNALLED || watch.had_orphans ||
        census_take(box, warm->pid, warm->pid, LONG_MAX).processes > 0) {
        warm_stop(box, warm); /* the sure way to end what is left */
    }
    return served;
}

bool warm_run(struct arena *arena, const struct box *box, struct warm *warm, const struct job *job,
              struct job_result *result) {
    struct job server = server_job(arena, job);
    struct bytes identity = wire_from_job(arena, &server);
    if (!bytes_equal(identity, warm->identity)) {
        warm_stop(box, warm);
        arena_free(warm->arena);
        *warm = (struct warm){.arena = arena_new()};
        warm->identity = bytes_head(warm->arena, identity, identity.size);
    }
    warm->refused = warm->refused || (warm->pid == 0 && !start(box, warm, &server)) ||
                    !serve(arena, box, warm, job, result);
    return !warm->refused;
}
