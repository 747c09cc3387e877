#include "sandbox/watch.h"

#include "base/process.h"
#include "sandbox/census.h"
#include "sandbox/scratch.h"
#include "sandbox/system_v.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LOOK_EVERY_MS = 20,
    /* How long children may go on writing after the first process has ended. */
    GRACE_MS = 200,
    /* A job that has had neither its CPU time nor its wait in this many times their
     * sum is starved. */
    STARVED_FACTOR = 10,
    /* Debugging output on standard error is dropped past the limit, and ends the job only at this
     * many times the limit. */
    ERRORS_FACTOR = 16,
    INHERITED_SLACK_BYTES = 2 << 20,
};

struct progress {
    struct watch *watch;
    struct job_result *result;
    struct buffer texts[2];
    long written[2];
    long started_ms, looked_ms, ended_ms, waited_ms;
    long reaped_cpu_ms, cpu_at_end_ms, inherited_bytes;
    bool ended;   /* its first process has */
    bool stopped; /* at a limit */
};

/* Of two limits passed, the one listed first in enum job_end counts. */
static void stop_if(struct progress *progress, bool passed, enum job_end end) {
    if (passed && (!progress->stopped || end < progress->result->end)) {
        progress->result->end = end;
        progress->stopped = true;
    }
}

static void raise_to(long *peak, long value) {
    *peak = value > *peak ? value : *peak;
}

static void note_end(struct progress *progress, int status) {
    struct job_result *result = progress->result;
    progress->ended = true;
    progress->ended_ms = process_clock_ms();
    progress->cpu_at_end_ms = result->cpu_ms;
    if (!progress->stopped) {
        result->end = WIFEXITED(status) ? JOB_EXITED : JOB_SIGNALLED;
        result->status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
    stop_if(progress, WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ, JOB_DISK_LIMIT);
}

/* The kernel's peak starts from the copy of the supervisor that the job was before exec, and that
 * holds the case's files. Only a peak above it is the job's own. */
static void note_peak(struct progress *progress, long bytes) {
    if (bytes > progress->inherited_bytes + INHERITED_SLACK_BYTES) {
        raise_to(&progress->result->memory_bytes, bytes);
    }
}

static void reap(struct progress *progress) {
    struct watch *watch = progress->watch;
    struct signalfd_siginfo seen;
    while (read(watch->box->child_signals, &seen, sizeof seen) > 0) {
    }
    int status = 0;
    struct rusage usage;
    for (pid_t pid; (pid = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0;) {
        if (WIFSTOPPED(status)) {
            continue; /* it asked us to trace it */
        }
        progress->reaped_cpu_ms += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
                                   (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
        raise_to(&progress->result->cpu_ms, progress->reaped_cpu_ms);
        note_peak(progress, usage.ru_maxrss * 1024);
        watch->had_orphans |= pid != watch->leader;
        watch->leader_gone |= pid == watch->leader;
        if (pid == watch->leader && !progress->ended) {
            note_end(progress, status);
        }
    }
}

static void hear_server(struct progress *progress) {
    int status = 0;
    if (recv(progress->watch->server, &status, sizeof status, MSG_DONTWAIT) != sizeof status) {
        progress->watch->leader_gone = true;
    }
    note_end(progress, status);
}

static void read_stream(struct progress *progress, int index) {
    int *stream = &progress->watch->streams->reads[index];
    long limit = progress->watch->limits->output_bytes;
    char chunk[65536];
    ssize_t size = read(*stream, chunk, sizeof chunk);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        close(*stream);
        *stream = -1;
    } else if (size > 0) {
        long room = limit - (long)progress->texts[index].size;
        buffer_add(&progress->texts[index], chunk, (size_t)(size < room ? size : room));
        progress->written[index] += size;
        stop_if(progress, progress->written[index] > limit * (index == 0 ? 1 : ERRORS_FACTOR),
                JOB_OUTPUT_LIMIT);
    }
}

static void check_totals(struct progress *progress, long unlinked_bytes) {
    const struct watch *watch = progress->watch;
    long most_disk = watch->disk_start + watch->limits->disk_bytes;
    stop_if(progress, scratch_usage(watch->box, most_disk) + unlinked_bytes > most_disk,
            JOB_DISK_LIMIT);
    stop_if(progress, progress->result->memory_bytes > watch->limits->memory_bytes,
            JOB_MEMORY_LIMIT);
    stop_if(progress, progress->result->cpu_ms > job_cpu_with_margin_ms(watch->limits),
            JOB_CPU_LIMIT);
}

static bool is_starved(const struct progress *progress, long now_ms) {
    const struct limits *limits = progress->watch->limits;
    return now_ms - progress->started_ms >
           STARVED_FACTOR * (job_cpu_with_margin_ms(limits) + limits->wall_ms);
}

static void look(struct progress *progress, long now_ms) {
    const struct watch *watch = progress->watch;
    const struct limits *limits = watch->limits;
    struct census census = census_take(
        watch->box, watch->leader, watch->server >= 0 ? watch->leader : 0, limits->memory_bytes);
    raise_to(&progress->result->cpu_ms, progress->reaped_cpu_ms + census.cpu_ms);
    raise_to(&progress->result->memory_bytes, census.memory_bytes);
    raise_to(&progress->result->memory_bytes, system_v_measure(watch->box).bytes);
    /* Time that may never show as CPU time counts against the backstop. */
    bool accounted = census.running && !(census.drops_children && census.processes > 1);
    accounted |= watch->partner && watch->partner->active_ms >= progress->looked_ms;
    progress->waited_ms += accounted ? 0 : now_ms - progress->looked_ms;
    progress->looked_ms = now_ms;
    check_totals(progress, census.unlinked_bytes);
    stop_if(progress, census.tasks > limits->processes || census.processes > limits->processes,
            JOB_PROCESS_LIMIT);
    if (!progress->ended) {
        stop_if(progress, progress->waited_ms > limits->wall_ms, JOB_WALL_LIMIT);
        stop_if(progress, is_starved(progress, now_ms), JOB_STARVED);
    }
}

enum {
    POLL_OUTPUT,
    POLL_ERRORS,
    POLL_CHILDREN,
    POLL_SERVER,
    POLL_CGRADE,
    POLL_PARTNER,
    POLL_COUNT = POLL_PARTNER + PARTNER_DESCRIPTORS
};

/* Gives how long to wait for them. */
static int add_partner_events(const struct progress *progress, struct pollfd *events) {
    const struct partner *partner = progress->watch->partner;
    long due_ms = progress->looked_ms + LOOK_EVERY_MS;
    for (size_t i = 0; i < PARTNER_DESCRIPTORS; i++) {
        events[i] =
            partner && partner->held[i].events ? partner->held[i] : (struct pollfd){.fd = -1};
    }
    due_ms = partner && partner->due_ms > 0 && partner->due_ms < due_ms ? partner->due_ms : due_ms;
    long wait_ms = due_ms - process_clock_ms();
    return wait_ms > 0 ? (int)wait_ms : 0;
}

static void let_partner_act(struct progress *progress) {
    const struct watch *watch = progress->watch;
    struct partner_view view = {watch->box, watch->leader, buffer_bytes(&progress->texts[0]),
                                watch->streams->reads[0], progress->ended};
    if (watch->partner && !progress->stopped) {
        watch->partner->act(watch->partner, &view);
    }
}

static bool is_cut_off(const struct progress *progress) {
    return progress->watch->partner && progress->watch->partner->cut_off;
}

/* Waits for one round of events. False if cgrade has gone. */
static bool step(struct progress *progress, bool *quiet) {
    const struct watch *watch = progress->watch;
    struct pollfd events[POLL_COUNT] = {
        [POLL_OUTPUT] = {watch->streams->reads[0], POLLIN, 0},
        [POLL_ERRORS] = {watch->streams->reads[1], POLLIN, 0},
        [POLL_CHILDREN] = {watch->box->child_signals, POLLIN, 0},
        [POLL_SERVER] = {progress->ended ? -1 : watch->server, POLLIN, 0},
        [POLL_CGRADE] = {BOX_SOCKET, POLLIN, 0},
    };
    poll(events, POLL_COUNT, add_partner_events(progress, events + POLL_PARTNER));
    *quiet = !events[POLL_OUTPUT].revents && !events[POLL_ERRORS].revents;
    for (int index = POLL_OUTPUT; index <= POLL_ERRORS; index++) {
        if (events[index].revents) {
            read_stream(progress, index);
        }
    }
    if (events[POLL_SERVER].revents) {
        hear_server(progress);
    }
    if (events[POLL_CHILDREN].revents) {
        reap(progress);
    }
    let_partner_act(progress);
    return !events[POLL_CGRADE].revents;
}

static bool is_drained(const struct progress *progress) {
    const int *reads = progress->watch->streams->reads;
    return reads[0] < 0 && reads[1] < 0;
}

static bool children_had_their_time(const struct progress *progress, bool quiet) {
    const struct limits *limits = progress->watch->limits;
    if (!progress->watch->waits_for_children) {
        return quiet && process_clock_ms() - progress->ended_ms > GRACE_MS;
    }
    return progress->result->cpu_ms > limits->cpu_ms || progress->waited_ms > limits->wall_ms ||
           is_starved(progress, process_clock_ms());
}

static bool is_over(const struct progress *progress, bool quiet) {
    return progress->stopped || is_cut_off(progress) ||
           (progress->ended && (is_drained(progress) || children_had_their_time(progress, quiet)));
}

bool watch_job(struct arena *arena, struct watch *watch, struct job_result *result,
               struct error *error) {
    struct progress progress = {watch, result, .texts = {{.arena = arena}, {.arena = arena}}};
    progress.inherited_bytes = census_own_memory();
    progress.started_ms = progress.looked_ms = process_clock_ms();
    for (bool quiet = false; !is_over(&progress, quiet);) {
        if (!step(&progress, &quiet)) {
            return FAIL(error, STATUS_GRADER_ERROR, "cgrade has gone");
        }
        long now_ms = process_clock_ms();
        if (now_ms - progress.looked_ms >= LOOK_EVERY_MS || is_cut_off(&progress)) {
            look(&progress, now_ms);
        }
    }
    check_totals(&progress, 0);
    result->children_cut_off = !progress.stopped && !watch->partner && !is_drained(&progress);
    /* A child that is left running for ever does not make the program slow. */
    if (result->children_cut_off && watch->waits_for_children) {
        result->cpu_ms = progress.cpu_at_end_ms;
    }
    stop_if(&progress, !progress.stopped && result->cpu_ms > watch->limits->cpu_ms, JOB_TOO_SLOW);
    result->status = progress.stopped ? 0 : result->status;
    result->output = buffer_bytes(&progress.texts[0]);
    result->errors = buffer_bytes(&progress.texts[1]);
    return true;
}
