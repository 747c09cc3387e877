/* Starts a server, and its client once it listens. See sandbox/peer_protocol.h. */
#include "base/files.h"
#include "sandbox/box.h"
#include "sandbox/peer_protocol.h"
#include "sandbox/preload/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LOOK_EVERY_US = 10000,
    QUIET_LOOKS = 3,
    BUSY_TICKS = 30, /* of CPU time, after which a server that never waits is taken as ready */
    STAT_CPU_FIELD = 11,
};

struct child {
    char **argv;
    pid_t pid;
    int status;
    bool ended;
};

struct pair {
    struct child program, peer;
    struct child *server, *client;
    const char
        *preload; /* for the peer, which shares the job's clock but none of a tool's libraries */
    struct peer_log log;
    bool all_ended; /* children's children too */
};

static void save_log(struct pair *pair) {
    pair->log.program = pair->program.pid;
    pair->log.peer_status = pair->peer.status;
    SCOPED_FD file = open(BOX_ROOT "/logs/" PEER_LOG, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    descriptor_write(file, (struct bytes){(const char *)&pair->log, sizeof pair->log});
}

/* The case's input and output are the client's. */
static void start(struct pair *pair, struct child *child) {
    child->pid = fork();
    if (child->pid != 0) {
        save_log(pair);
        return;
    }
    if (child == &pair->peer) {
        setenv("LD_PRELOAD", pair->preload, 1);
        setenv(PRELOAD_PEER, child->argv[0], 1);
        signal(SIGPIPE, SIG_IGN);
    }
    if (child == pair->server && child == &pair->peer) {
        dup2(open(BOX_ROOT "/logs/" PEER_ERRORS, O_WRONLY | O_CREAT | O_CLOEXEC, 0600), 2);
    }
    if (child == pair->server) {
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), 0);
        dup2(2, 1);
        setenv(PRELOAD_STOP, "", 1);
    }
    execvp(child->argv[0], child->argv);
    perror(child->argv[0]);
    _exit(PEER_CANNOT_RUN);
}

/* Waits for one child if `how` is 0, and collects all that have ended. */
static void reap(struct pair *pair, int how) {
    int status = 0;
    pid_t pid = 0;
    for (; (pid = waitpid(-1, &status, how | __WALL)) > 0; how = WNOHANG) {
        struct child *child = pid == pair->peer.pid ? &pair->peer : &pair->program;
        if (pid == child->pid) {
            *child = (struct child){child->argv, pid, status, true};
            save_log(pair);
        }
    }
    pair->all_ended = pid < 0 && errno == ECHILD;
}

static const char *read_text(struct arena *arena, const char *path) {
    struct bytes text = bytes_of("");
    SCOPED_FD file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 && descriptor_read(arena, file, 1 << 16, &text) ? text.data : "";
}

/* The network is the job's own, so any port in use is the server's. A TCP socket counts from
 * `listen`, and a UDP one from `bind`. The flags are those of a Unix socket that listens. */
static bool is_listening(void) {
    static const char *const counts[] = {"TCP: inuse ", "UDP: inuse ", "TCP6: inuse ",
                                         "UDP6: inuse "};
    SCOPED_ARENA(arena);
    const char *text = arena_format(arena, "%s%s", read_text(arena, "/proc/net/sockstat"),
                                    read_text(arena, "/proc/net/sockstat6"));
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const char *count = strstr(text, counts[i]);
        if (count && count[strlen(counts[i])] != '0') {
            return true;
        }
    }
    return strstr(read_text(arena, "/proc/net/unix"), " 00010000 ") != NULL;
}

/* Whether any other thread of the job is ready to run. Process 1 is the supervisor. */
static bool is_busy(long *ticks) {
    SCOPED_ARENA(arena);
    glob_t threads = {0};
    bool busy = false;
    *ticks = 0;
    glob("/proc/[0-9]*/task/*/stat", GLOB_NOSORT, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        const char *stat = read_text(arena, threads.gl_pathv[i]);
        const char *name_end = strrchr(stat, ')');
        string_list fields = text_split(arena, name_end ? name_end + 1 : "", " ");
        long pid = strtol(stat, NULL, 10);
        if (pid != 1 && pid != getpid() && fields.count > STAT_CPU_FIELD + 1) {
            busy |= strchr("RD", *fields.items[0]) != NULL;
            *ticks += strtol(fields.items[STAT_CPU_FIELD], NULL, 10) +
                      strtol(fields.items[STAT_CPU_FIELD + 1], NULL, 10);
        }
    }
    globfree(&threads);
    return busy;
}

/* Goes by the server's state and CPU time, never the clock, so that load changes nothing. */
static void let_settle(struct pair *pair, bool however_long) {
    long first_ticks = 0;
    long ticks = 0;
    is_busy(&first_ticks);
    for (int quiet = 0;
         quiet < QUIET_LOOKS && (however_long || ticks < first_ticks + BUSY_TICKS);) {
        reap(pair, WNOHANG);
        if (pair->all_ended) {
            return;
        }
        usleep(LOOK_EVERY_US);
        quiet = is_busy(&ticks) ? 0 : quiet + 1;
    }
    reap(pair, WNOHANG);
}

static bool program_crashed(const struct pair *pair) {
    return WIFSIGNALED(pair->program.status) &&
           WTERMSIG(pair->program.status) != PRELOAD_STOP_SIGNAL;
}

static void converse(struct pair *pair) {
    start(pair, pair->server);
    for (reap(pair, WNOHANG); !is_listening(); reap(pair, WNOHANG)) {
        if (pair->all_ended || program_crashed(pair)) {
            return;
        }
        usleep(LOOK_EVERY_US);
    }
    let_settle(pair, false);
    pair->log.listened = 1;
    start(pair, pair->client);
    while (!pair->client->ended && !pair->all_ended && !program_crashed(pair)) {
        reap(pair, 0);
    }
    let_settle(pair, false);
    if (!pair->program.ended) {
        kill(pair->program.pid, PRELOAD_STOP_SIGNAL);
        let_settle(pair, true);
    }
}

int main(int argc, char **argv) {
    long count = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (count < 1 || count > argc - 4) {
        fputs("cgrade-peer is for cgrade's own use\n", stderr);
        return STATUS_USAGE;
    }
    SCOPED_ARENA(arena);
    struct pair pair = {.peer.argv = ARENA_NEW(arena, char *, (size_t)count + 1),
                        .program.argv = argv + 3 + count,
                        .preload =
                            path_join(arena, path_folder(arena, argv[0]), "cgrade-preload.so")};
    memcpy(pair.peer.argv, argv + 3, (size_t)count * sizeof *argv);
    pair.server = text_equal(argv[1], PEER_SERVER) ? &pair.peer : &pair.program;
    pair.client = pair.server == &pair.peer ? &pair.program : &pair.peer;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    converse(&pair);
    if (program_crashed(&pair)) {
        raise(WTERMSIG(pair.program.status));
    }
    int status = pair.client->status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
