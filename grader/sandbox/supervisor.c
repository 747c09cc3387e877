#include "sandbox/supervisor.h"

#include "sandbox/census.h"
#include "sandbox/filter.h"
#include "sandbox/landlock.h"
#include "sandbox/relay.h"
#include "sandbox/scratch.h"
#include "sandbox/system_v.h"
#include "sandbox/terminal.h"
#include "sandbox/warm.h"
#include "sandbox/watch.h"
#include "sandbox/wire.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

/* The rest of a flood is of no use to anyone. */
enum {
    KEPT_OF_A_FLOOD_BYTES = 16384
};

static bool needs_partner(const struct job *job) {
    return job->dialogue.size > 0 || job->side != SIDE_NONE;
}

static bool find_partner(struct arena *arena, const struct job *job, const int *link,
                         struct watch *watch, struct error *error) {
    if (!needs_partner(job)) {
        return true;
    }
    watch->partner = job->side != SIDE_NONE
                         ? relay_open(arena, job, link, watch->streams, error)
                         : terminal_open(arena, watch->box, job, watch->streams, error);
    return watch->partner != NULL;
}

/* A job with a terminal has a Landlock ruleset of its own, so that no later job can reach that. */
static bool start(const struct job *job, struct watch *watch, struct error *error) {
    struct box box = *watch->box;
    bool own_rules = watch->streams->is_terminal && box.ruleset >= 0;
    if (own_rules && !landlock_prepare_for_terminal(&box, watch->streams->job[0], error)) {
        return false;
    }
    SCOPED_FD ruleset = own_rules ? box.ruleset : -1;
    return launch(&box, job, watch->streams, -1, &watch->leader, error);
}

static bool run_cold(struct arena *arena, const struct box *box, const struct job *job, int *link,
                     struct job_result *result, struct error *error) {
    if (!scratch_reset(box, job, error) || !scratch_check_room(box, error)) {
        return false;
    }
    struct streams streams;
    struct watch watch = {box,
                          &job->limits,
                          &streams,
                          .server = -1,
                          .disk_start = scratch_usage(box, INT_MAX),
                          .waits_for_children = job->waits_for_children};
    bool ran = streams_open(box, job->input, &streams, error) &&
               find_partner(arena, job, link, &watch, error) && start(job, &watch, error);
    relay_close_link(link);
    streams_hand_over(&streams);
    *result = (struct job_result){.pid = watch.leader};
    if (ran) {
        ran = watch_job(arena, &watch, result, error);
        census_end_all(box, watch.leader);
    }
    ran = ran && (!watch.partner || watch.partner->finish(watch.partner, result, error));
    partner_close(watch.partner);
    streams_close(&streams);
    return ran;
}

static bool run_job(struct arena *arena, const struct box *box, struct warm *warm,
                    const struct job *job, int *link, struct job_result *result,
                    struct error *error) {
    /* The children of a warm Valgrind would share a network, and could have no terminal. */
    if (job->warm_words == 0 || job->loopback || needs_partner(job) ||
        !warm_run(arena, box, warm, job, result)) {
        warm_stop(box, warm);
        if (!run_cold(arena, box, job, link, result, error)) {
            return false;
        }
    }
    if (!system_v_clear(box)) {
        return FAIL(error, STATUS_GRADER_ERROR, "cannot remove a job's System V objects");
    }
    if (result->end == JOB_OUTPUT_LIMIT) {
        result->output = bytes_head(arena, result->output, KEPT_OF_A_FLOOD_BYTES);
        result->errors = bytes_head(arena, result->errors, KEPT_OF_A_FLOOD_BYTES);
    }
    if (result->end == JOB_DISK_LIMIT) {
        return true;
    }
    string_list all = STRINGS(arena, "*");
    result->files = scratch_collect(arena, box, "work", &job->collect);
    result->logs = scratch_collect(arena, box, "logs", &all);
    return scratch_check_room(box, error);
}

static void serve_jobs(const struct box *box) {
    struct warm warm = {0};
    for (bool connected = true; connected;) {
        SCOPED_ARENA(arena);
        enum wire_kind kind = WIRE_JOB;
        struct bytes body;
        struct job job;
        struct job_result result;
        struct error error;
        int link[LINK_SIZE] = {-1, -1, -1};
        if (!wire_receive(arena, BOX_SOCKET, &kind, &body) || !wire_to_job(arena, body, &job) ||
            (job.side != SIDE_NONE && !wire_receive_link(BOX_SOCKET, link))) {
            break;
        }
        bool ran = run_job(arena, box, &warm, &job, link, &result, &error);
        relay_close_link(link);
        connected = ran ? wire_send(BOX_SOCKET, WIRE_RESULT, wire_from_result(arena, &result))
                        : wire_send(BOX_SOCKET, WIRE_FAILURE, bytes_of(error.message));
    }
    warm_stop(box, &warm);
    arena_free(warm.arena);
}

/* With no mounts to hand, the tools are copied to where the jobs' user can surely reach them. */
static bool furnish(struct arena *arena, struct box *box, const char *home, struct error *error) {
    const char *tools = path_join(arena, home, "tools");
    string_list names = {0};
    box->root = path_join(arena, home, "box");
    if (chmod(home, 0711) != 0) {
        return FAIL_ERRNO(error, "cannot open up %s", home);
    }
    if (!folder_make(box->root, error) || !folder_list(arena, box->tools, &names, error)) {
        return false;
    }
    VEC_EACH (name, &names) {
        SCOPED_ARENA(scratch);
        struct bytes content;
        if (!file_read(scratch, path_join(scratch, box->tools, *name), &content, error) ||
            !file_write_executable(path_join(scratch, tools, *name), content, error)) {
            return false;
        }
    }
    box->tools = tools;
    return true;
}

static bool prepare(struct arena *arena, struct box *box, struct error *error) {
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGPIPE, SIG_IGN); /* an interactor may stop reading */
    sigprocmask(SIG_SETMASK, &children, NULL);
    box->child_signals = signalfd(-1, &children, SFD_NONBLOCK | SFD_CLOEXEC);
    box->root_folder = open(box->root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* Not dumpable: a job of the same user can neither trace us nor open our descriptors. */
    if (box->child_signals < 0 || box->root_folder < 0 || prctl(PR_SET_DUMPABLE, 0) != 0 ||
        prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) {
        return FAIL_ERRNO(error, "cannot set up the supervisor");
    }
    return (box->layer != LAYER_LANDLOCK || landlock_prepare(box, error)) &&
           filter_prepare(arena, box, error);
}

/* No job may inherit a descriptor that reached us by accident, such as Bats's number 3. */
static bool keep_descriptors_from_jobs(struct error *error) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    if (!folder_list(arena, "/proc/self/fd", &names, error)) {
        return false;
    }
    VEC_EACH (name, &names) {
        fcntl((int)strtol(*name, NULL, 10), F_SETFD, FD_CLOEXEC);
    }
    return true;
}

/* The folder's path goes into LD_PRELOAD, PATH and the tools' options, which cannot quote these. */
static const char *make_home(struct arena *arena, struct error *error) {
    const char *base = getenv("TMPDIR");
    if (base && strpbrk(path_absolute(arena, base), " \t\n:'%$=")) {
        unsetenv("TMPDIR");
    }
    return folder_make_temporary(arena, error);
}

bool supervisor_serve(struct box *box, struct error *error) {
    SCOPED_ARENA(arena);
    const char *home = NULL;
    prctl(PR_SET_NAME, "supervisor"); /* so that `pkill cgrade` leaves it to clear up */
    umask(022);
    box->root = BOX_ROOT;
    box->ruleset = -1;
    if (box->layer != LAYER_BUBBLEWRAP && !(home = make_home(arena, error))) {
        return false;
    }
    bool ready = keep_descriptors_from_jobs(error) && (!home || furnish(arena, box, home, error)) &&
                 prepare(arena, box, error);
    if (ready) {
        serve_jobs(box);
    }
    struct error leftover;
    return (!home || folder_remove(home, ready ? error : &leftover)) && ready;
}
