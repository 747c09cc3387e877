#include "harness/warden.h"

#include "base/files.h"
#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define CLAIM_NAME "owner"

enum {
    PRESENCE_DESCRIPTOR = 40, /* above those that Make and Bats use */
    CLEARING_UP_MS = 10000,
    REMOVAL_TRIES = 50,
    REMOVAL_PAUSE_US = 20000,
    TICK_MS = 1000
};

/* The warden's first message. It makes the folder itself, so that one never exists unwatched. */
struct greeting {
    char folder[PATH_MAX]; /* empty on failure */
    struct error error;
};

/* GNU parallel gives each of its jobs a process group of its own. */
static void end_session(pid_t session) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    struct error unlisted;
    folder_list(arena, "/proc", &names, &unlisted);
    VEC_EACH (name, &names) {
        pid_t process = (pid_t)strtol(*name, NULL, 10);
        pid_t group = process > 1 && getsid(process) == session ? getpgid(process) : 0;
        if (group > 1) {
            kill(-group, SIGKILL);
        }
    }
}

/* Each message on the lifeline names the process group to end, or 0 for none. */
static void end_run(int lifeline, int presence) {
    pid_t group = 0;
    for (pid_t next = 0; TEMP_FAILURE_RETRY(read(lifeline, &next, sizeof next)) == sizeof next;) {
        group = next;
    }
    if (group > 1) {
        kill(-group, SIGKILL);
        end_session(group);
        /* Supervisors are outside the session. Each ends its job, clears up and then hangs up. */
        poll(&(struct pollfd){presence, POLLIN, 0}, 1, CLEARING_UP_MS);
    }
}

static void keep_watch(struct arena *arena, int lifeline, int presence) {
    setsid();
    prctl(PR_SET_NAME, "warden"); /* so that `pkill cgrade` leaves it to clear up */
    for (int stream = 0; stream < 3; stream++) {
        close(stream); /* or whoever reads our output would wait for the warden too */
    }
    struct greeting greeting = {0};
    const char *folder = folder_make_temporary(arena, &greeting.error);
    snprintf(greeting.folder, sizeof greeting.folder, "%s", folder ? folder : "");
    send(lifeline, &greeting, sizeof greeting, MSG_NOSIGNAL);
    end_run(lifeline, presence);
    for (int tries = 0; folder && tries < REMOVAL_TRIES && !folder_remove(folder, &greeting.error);
         tries++) {
        usleep(REMOVAL_PAUSE_US);
    }
    _exit(STATUS_OK);
}

static bool fork_warden(struct arena *arena, struct warden *warden) {
    int line[2] = {-1, -1};
    int presence[2] = {-1, -1};
    bool joined = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, line) == 0 &&
                  pipe2(presence, O_CLOEXEC) == 0;
    warden->pid = joined ? fork() : -1;
    if (warden->pid == 0) {
        close(line[1]);
        close(presence[1]);
        keep_watch(arena, line[0], presence[0]);
    }
    descriptor_cleanup(&line[0]);
    descriptor_cleanup(&presence[0]);
    warden->lifeline = line[1];
    warden->presence = presence[1];
    return warden->pid > 0;
}

static bool furnish(struct arena *arena, struct warden *warden) {
    warden->inner = path_join(arena, warden->folder, "private");
    warden->shared = path_join(arena, warden->folder, "shared");
    if (mkdir(warden->inner, 0700) != 0 || mkdir(warden->shared, 0755) != 0 ||
        chmod(warden->shared, 0755) != 0 || chmod(warden->folder, 0711) != 0) {
        return false;
    }
    warden->claim = file_lock(path_join(arena, warden->inner, CLAIM_NAME), LOCK_EX);
    return warden->claim >= 0;
}

bool warden_start(struct arena *arena, struct warden *warden, struct error *error) {
    *warden = (struct warden){.lifeline = -1, .presence = -1, .claim = -1};
    struct greeting greeting;
    if (!fork_warden(arena, warden) ||
        TEMP_FAILURE_RETRY(read(warden->lifeline, &greeting, sizeof greeting)) != sizeof greeting) {
        return FAIL_ERRNO(error, "cannot start the process that clears up after a run");
    }
    if (!*greeting.folder) {
        *error = greeting.error;
        return false;
    }
    warden->folder = arena_strdup(arena, greeting.folder);
    return furnish(arena, warden) || FAIL_ERRNO(error, "cannot prepare %s", warden->folder);
}

void warden_stop(struct warden *warden) {
    descriptor_cleanup(&warden->claim);
    descriptor_cleanup(&warden->presence);
    descriptor_cleanup(&warden->lifeline);
    if (warden->pid > 0) {
        TEMP_FAILURE_RETRY(waitpid(warden->pid, NULL, 0));
    }
    *warden = (struct warden){.lifeline = -1, .presence = -1, .claim = -1};
}

bool warden_check_owner(const char *inner, struct error *error) {
    SCOPED_ARENA(arena);
    SCOPED_FD claim = open(path_join(arena, inner, CLAIM_NAME), O_RDONLY | O_CLOEXEC);
    return (claim >= 0 && flock(claim, LOCK_SH | LOCK_NB) != 0) ||
           FAIL(error, STATUS_GRADER_ERROR, "the run that this unit belongs to has ended");
}

/* A Make or Bats that runs cgrade leaves settings that would confuse the ones that cgrade runs. */
static char **clean_environment(struct arena *arena, const struct warden *warden,
                                const string_list *more) {
    static const char *const kept[] = {
        "HOME",          "USER",         "LOGNAME",      "LD_LIBRARY_PATH",
        "SSH_AUTH_SOCK", "ASAN_OPTIONS", "UBSAN_OPTIONS"};
    string_list settings =
        STRINGS(arena, arena_format(arena, "PATH=%s", process_path_outside_bats(arena)),
                arena_format(arena, "TMPDIR=%s", warden->folder), "LC_ALL=C");
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (getenv(kept[i])) {
            VEC_PUSH(arena, &settings, arena_format(arena, "%s=%s", kept[i], getenv(kept[i])));
        }
    }
    strings_extend(arena, &settings, more);
    return strings_argv(arena, &settings);
}

static bool name_group(const struct warden *warden, pid_t group) {
    return send(warden->lifeline, &group, sizeof group, MSG_NOSIGNAL) == sizeof group;
}

static void become(const struct warden *warden, char **argv, char **environment, int output) {
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (setsid() >= 0 && name_group(warden, getpid()) && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
        dup2(nothing, 0) == 0 && dup2(output, 1) == 1 && dup2(output, 2) == 2 &&
        fcntl(warden->presence, F_DUPFD, PRESENCE_DESCRIPTOR) >= 0 && chdir(warden->inner) == 0) {
        environ = environment; /* execvpe would search our PATH, not the cleaned one */
        execvp(argv[0], argv);
    }
    dprintf(output, "cannot run %s: %s\n", argv[0], strerror(errno));
    _exit(STATUS_GRADER_ERROR);
}

static void relay(int output, warden_listener *listen, void *context) {
    char line[1024];
    size_t used = 0;
    for (;;) {
        if (poll(&(struct pollfd){output, POLLIN, 0}, 1, TICK_MS) <= 0) {
            listen(context, NULL);
            continue;
        }
        char chunk[4096];
        ssize_t size = TEMP_FAILURE_RETRY(read(output, chunk, sizeof chunk));
        if (size <= 0) {
            return;
        }
        for (ssize_t i = 0; i < size; i++) {
            if (chunk[i] == '\n') {
                line[used] = '\0';
                listen(context, line);
                used = 0;
            } else if (used + 1 < sizeof line) {
                line[used++] = chunk[i];
            }
        }
    }
}

bool warden_run(const struct warden *warden, const string_list *argv,
                const string_list *environment, warden_listener *listen, void *context,
                struct error *error) {
    SCOPED_ARENA(arena);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return FAIL_ERRNO(error, "cannot make a pipe");
    }
    SCOPED_FD output = ends[0];
    pid_t child = fork();
    if (child == 0) {
        become(warden, strings_argv(arena, argv), clean_environment(arena, warden, environment),
               ends[1]);
    }
    descriptor_cleanup(&ends[1]);
    if (child < 0) {
        return FAIL_ERRNO(error, "cannot start %s", argv->items[0]);
    }
    relay(output, listen, context);
    name_group(warden, 0); /* before the id is free for another process to take */
    TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
    return true;
}
