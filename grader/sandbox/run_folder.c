#include "sandbox/run_folder.h"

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

/* The cleaner's first message. It makes the folder itself, so that one never exists unwatched. */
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
    prctl(PR_SET_NAME, "cleaner"); /* so that `pkill cgrade` leaves it to clear up */
    for (int stream = 0; stream < 3; stream++) {
        close(stream); /* or whoever reads our output would wait for the cleaner too */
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

static bool fork_cleaner(struct arena *arena, struct run_folder *run_folder) {
    int line[2] = {-1, -1};
    int presence[2] = {-1, -1};
    bool joined = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, line) == 0 &&
                  pipe2(presence, O_CLOEXEC) == 0;
    run_folder->pid = joined ? fork() : -1;
    if (run_folder->pid == 0) {
        close(line[1]);
        close(presence[1]);
        keep_watch(arena, line[0], presence[0]);
    }
    descriptor_cleanup(&line[0]);
    descriptor_cleanup(&presence[0]);
    run_folder->lifeline = line[1];
    run_folder->presence = presence[1];
    return run_folder->pid > 0;
}

static bool furnish(struct arena *arena, struct run_folder *run_folder) {
    run_folder->inner = path_join(arena, run_folder->folder, "private");
    run_folder->shared = path_join(arena, run_folder->folder, "shared");
    if (mkdir(run_folder->inner, 0700) != 0 || mkdir(run_folder->shared, 0755) != 0 ||
        chmod(run_folder->shared, 0755) != 0 || chmod(run_folder->folder, 0711) != 0) {
        return false;
    }
    run_folder->claim = file_lock(path_join(arena, run_folder->inner, CLAIM_NAME), LOCK_EX);
    return run_folder->claim >= 0;
}

bool run_folder_start(struct arena *arena, struct run_folder *run_folder, struct error *error) {
    *run_folder = (struct run_folder){.lifeline = -1, .presence = -1, .claim = -1};
    struct greeting greeting;
    if (!fork_cleaner(arena, run_folder) ||
        TEMP_FAILURE_RETRY(read(run_folder->lifeline, &greeting, sizeof greeting)) !=
            sizeof greeting) {
        return FAIL_ERRNO(error, "cannot start the process that clears up after a run");
    }
    if (!*greeting.folder) {
        *error = greeting.error;
        return false;
    }
    run_folder->folder = arena_strdup(arena, greeting.folder);
    return furnish(arena, run_folder) || FAIL_ERRNO(error, "cannot prepare %s", run_folder->folder);
}

void run_folder_stop(struct run_folder *run_folder) {
    descriptor_cleanup(&run_folder->claim);
    descriptor_cleanup(&run_folder->presence);
    descriptor_cleanup(&run_folder->lifeline);
    if (run_folder->pid > 0) {
        TEMP_FAILURE_RETRY(waitpid(run_folder->pid, NULL, 0));
    }
    *run_folder = (struct run_folder){.lifeline = -1, .presence = -1, .claim = -1};
}

bool run_folder_check_owner(const char *inner, struct error *error) {
    SCOPED_ARENA(arena);
    SCOPED_FD claim = open(path_join(arena, inner, CLAIM_NAME), O_RDONLY | O_CLOEXEC);
    return (claim >= 0 && flock(claim, LOCK_SH | LOCK_NB) != 0) ||
           FAIL(error, STATUS_GRADER_ERROR, "the run that this unit belongs to has ended");
}

/* A Make or Bats that runs cgrade leaves settings that would confuse the ones that cgrade runs. */
static char **clean_environment(struct arena *arena, const struct run_folder *run_folder,
                                const string_list *more) {
    static const char *const kept[] = {
        "HOME",          "USER",         "LOGNAME",      "LD_LIBRARY_PATH",
        "SSH_AUTH_SOCK", "ASAN_OPTIONS", "UBSAN_OPTIONS"};
    string_list settings =
        STRINGS(arena, arena_format(arena, "PATH=%s", process_path_outside_bats(arena)),
                arena_format(arena, "TMPDIR=%s", run_folder->folder), "LC_ALL=C");
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (getenv(kept[i])) {
            VEC_PUSH(arena, &settings, arena_format(arena, "%s=%s", kept[i], getenv(kept[i])));
        }
    }
    strings_extend(arena, &settings, more);
    return strings_argv(arena, &settings);
}

static bool name_group(const struct run_folder *run_folder, pid_t group) {
    return send(run_folder->lifeline, &group, sizeof group, MSG_NOSIGNAL) == sizeof group;
}

static void become(const struct run_folder *run_folder, char **argv, char **environment,
                   int output) {
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (setsid() >= 0 && name_group(run_folder, getpid()) &&
        prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && dup2(nothing, 0) == 0 && dup2(output, 1) == 1 &&
        dup2(output, 2) == 2 && fcntl(run_folder->presence, F_DUPFD, PRESENCE_DESCRIPTOR) >= 0 &&
        chdir(run_folder->inner) == 0) {
        environ = environment; /* execvpe would search our PATH, not the cleaned one */
        execvp(argv[0], argv);
    }
    dprintf(output, "cannot run %s: %s\n", argv[0], strerror(errno));
    _exit(STATUS_GRADER_ERROR);
}

static void relay(int output, run_folder_listener *listen, void *context) {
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

bool run_folder_run(const struct run_folder *run_folder, const string_list *argv,
                    const string_list *environment, run_folder_listener *listen, void *context,
                    struct error *error) {
    SCOPED_ARENA(arena);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return FAIL_ERRNO(error, "cannot make a pipe");
    }
    SCOPED_FD output = ends[0];
    pid_t child = fork();
    if (child == 0) {
        become(run_folder, strings_argv(arena, argv),
               clean_environment(arena, run_folder, environment), ends[1]);
    }
    descriptor_cleanup(&ends[1]);
    if (child < 0) {
        return FAIL_ERRNO(error, "cannot start %s", argv->items[0]);
    }
    relay(output, listen, context);
    name_group(run_folder, 0); /* before the id is free for another process to take */
    TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
    return true;
}
