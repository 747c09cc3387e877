#include "sandbox/launch.h"

#include "sandbox/filter.h"
#include "sandbox/landlock.h"
#include "sandbox/network.h"
#include "sandbox/preload/protocol.h"
#include "sandbox/rlimits.h"
#include "sandbox/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CANNOT_RUN = 126
};

static void close_each(int *descriptors, size_t count) {
    for (size_t i = 0; i < count; i++) {
        descriptor_cleanup(&descriptors[i]);
        descriptors[i] = -1;
    }
}

static bool open_pipe(struct streams *streams, int index) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    streams->reads[index] = ends[0];
    streams->job[index + 1] = ends[1];
    return fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

bool streams_open(const struct box *box, struct bytes input, struct streams *streams,
                  struct error *error) {
    scratch_act_for_jobs(box, true); /* so that /dev/stdin and /dev/stdout can be opened */
    /* A sealed file, which reads and seeks as `program < file` does. */
    int file = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    *streams = (struct streams){{file, -1, -1}, {-1, -1}, false};
    bool opened = file >= 0 && descriptor_write(file, input) && lseek(file, 0, SEEK_SET) == 0 &&
                  fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) == 0 &&
                  open_pipe(streams, 0) && open_pipe(streams, 1);
    scratch_act_for_jobs(box, false);
    return opened || FAIL_ERRNO(error, "cannot make a job's standard streams");
}

bool streams_replace(int *slot, int descriptor) {
    descriptor_cleanup(slot);
    *slot = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return *slot >= 0;
}

void streams_hand_over(struct streams *streams) {
    close_each(streams->job, COUNT_OF(streams->job));
}

void streams_close(struct streams *streams) {
    streams_hand_over(streams);
    close_each(streams->reads, COUNT_OF(streams->reads));
}

static const char *expand(struct arena *arena, const struct box *box, const char *word) {
    word = text_replace(arena, word, SANDBOX_WORK, path_join(arena, box->root, "work"));
    word = text_replace(arena, word, SANDBOX_LOGS, path_join(arena, box->root, "logs"));
    word = text_replace(arena, word, SANDBOX_TOOLS, box->tools);
    return text_replace(arena, word, SANDBOX_SHARED, box->shared);
}

static void set_environment(struct arena *arena, const struct box *box, const struct job *job) {
    const char *temporary = path_join(arena, box->root, "tmp");
    string_list settings = STRINGS(
        arena, ("PATH=" JOB_PATH), "LC_ALL=C", "TZ=UTC0", arena_format(arena, "HOME=%s", temporary),
        arena_format(arena, "TMPDIR=%s", temporary),
        arena_format(arena, PRELOAD_CLOCK "=%s/" SCRATCH_CLOCK, box->root),
        (PRELOAD_REFUSALS "=" SANDBOX_LOGS "/" JOB_REFUSALS_LOG),
        arena_format(arena, PRELOAD_IGNORED "=%s", filter_ignored(box)));
    strings_extend(arena, &settings, &job->environment);
    clearenv();
    VEC_EACH (setting, &settings) {
        putenv(arena_strdup(arena, expand(arena, box, *setting)));
    }
}

static bool drop_privileges(const struct box *box) {
    uid_t id = box->uid;
    if (id != 0 &&
        (setgroups(0, NULL) != 0 || setresgid(id, id, id) != 0 || setresuid(id, id, id) != 0)) {
        return false;
    }
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    return syscall(SYS_capset, &header, none) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

static bool take_descriptors(const struct streams *streams, int socket) {
    for (int i = 0; i < 3; i++) {
        if (dup2(streams->job[i], i) != i) {
            return false;
        }
    }
    /* The first process stands where a person's shell would, so its end must not hang up on the
     * rest. */
    if (streams->is_terminal &&
        (ioctl(0, TIOCSCTTY, 0) != 0 || signal(SIGHUP, SIG_IGN) == SIG_ERR)) {
        return false;
    }
    return socket < 0 || dup2(socket, BOX_SOCKET) == BOX_SOCKET;
}

static void prefer_as_victim(void) {
    prctl(PR_SET_DUMPABLE, 1); /* or the file below belongs to root */
    SCOPED_FD score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    descriptor_write(score, bytes_of("1000"));
}

/* In the child. Returns only on failure, with the step that failed. */
static const char *become(const struct box *box, const struct job *job,
                          const struct streams *streams, int socket) {
    SCOPED_ARENA(arena);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    personality(ADDR_NO_RANDOMIZE); /* some containers refuse; programs still run */
    prefer_as_victim();
    set_environment(arena, box, job);
    if (job->loopback && !network_enter(box)) {
        return "give it a network of its own";
    }
    if (setsid() < 0 || !take_descriptors(streams, socket) || !rlimits_enter(job, box->uid != 0)) {
        return "set the limits";
    }
    if (!drop_privileges(box) || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) {
        return "drop privileges";
    }
    if (chdir(arena_format(arena, "%s/work/%s", box->root, job->folder)) != 0) {
        return "enter the scratch folder (is TMPDIR open to other users?)";
    }
    if (box->ruleset >= 0 && !landlock_enter(box)) {
        return "apply Landlock";
    }
    if (!filter_enter(box, job->loopback) && box->layer != LAYER_NONE) {
        return "apply seccomp";
    }
    char **argv = strings_argv(arena, &job->argv);
    for (char **word = argv; *word; word++) {
        *word = arena_strdup(arena, expand(arena, box, *word));
    }
    execvp(argv[0], argv);
    if (text_starts_with(argv[0], "./") && (errno == ENOEXEC || errno == ENOENT)) {
        _exit(CANNOT_RUN);
    }
    return "start it";
}

bool launch(const struct box *box, const struct job *job, const struct streams *streams, int socket,
            pid_t *pid, struct error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return FAIL_ERRNO(error, "cannot make a pipe");
    }
    SCOPED_FD report = ends[0];
    *pid = fork();
    if (*pid == 0) {
        const char *step = become(box, job, streams, socket);
        dprintf(ends[1], "cannot %s: %s", step, strerror(errno));
        _exit(CANNOT_RUN);
    }
    descriptor_cleanup(&ends[1]);
    if (*pid < 0) {
        return FAIL_ERRNO(error, "cannot start a process");
    }
    SCOPED_ARENA(arena);
    struct bytes failure = {0};
    if (descriptor_read(arena, report, 4096, &failure) && failure.size == 0) {
        return true;
    }
    waitpid(*pid, NULL, 0);
    return FAIL(error, STATUS_GRADER_ERROR, "%s: %s", path_name(job->argv.items[0]),
                failure.data ? failure.data : "cannot start it");
}
