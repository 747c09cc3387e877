#include "base/process.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Bounds what a runaway tool, such as a checker in a loop, can write. */
enum {
    MOST_WRITTEN_BYTES = 1 << 30
};

/* In the child. A failure to start is reported as an errno on `alive`. */
static void become(struct arena *arena, const struct process *process, const int streams[3],
                   int alive) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_WRITTEN_BYTES, MOST_WRITTEN_BYTES});
    VEC_EACH (setting, &process->environment) {
        putenv(arena_strdup(arena, *setting));
    }
    char **argv = strings_argv(arena, &process->argv);
    if (dup2(streams[0], 0) == 0 && dup2(streams[1], 1) == 1 && dup2(streams[2], 2) == 2 &&
        (!process->folder || chdir(process->folder) == 0)) {
        execvp(argv[0], argv);
    }
    int cause = errno;
    descriptor_write(alive, (struct bytes){(const char *)&cause, sizeof cause});
    _exit(127);
}

static int await(pid_t child, long timeout_ms, bool *timed_out) {
    long deadline = process_clock_ms() + timeout_ms;
    int status = 0;
    for (long pause_us = 100; waitpid(child, &status, timeout_ms > 0 ? WNOHANG : 0) != child;) {
        if (timeout_ms > 0 && process_clock_ms() > deadline) {
            *timed_out = true;
            kill(child, SIGKILL);
        }
        nanosleep(&(struct timespec){.tv_nsec = pause_us * 1000}, NULL);
        pause_us += pause_us < 20000 ? pause_us / 4 : 0;
    }
    return status;
}

static bool read_back(struct arena *arena, int file, struct bytes *content) {
    return lseek(file, 0, SEEK_SET) == 0 && descriptor_read(arena, file, SIZE_MAX, content);
}

bool process_run(struct arena *arena, const struct process *process, struct process_result *result,
                 struct error *error) {
    const char *name = process->argv.items[0];
    SCOPED_FD input = memfd_create("input", MFD_CLOEXEC);
    SCOPED_FD output = memfd_create("output", MFD_CLOEXEC);
    SCOPED_FD errors = memfd_create("errors", MFD_CLOEXEC);
    int alive[2];
    if (input < 0 || output < 0 || errors < 0 || !descriptor_write(input, process->input) ||
        lseek(input, 0, SEEK_SET) != 0 || pipe2(alive, O_CLOEXEC) != 0) {
        return FAIL_ERRNO(error, "cannot prepare to run %s", name);
    }
    SCOPED_FD started = alive[0];
    pid_t child = fork();
    if (child == 0) {
        become(arena, process, (int[]){input, output, errors}, alive[1]);
    }
    int cause = child < 0 ? errno : 0;
    close(alive[1]);
    *result = (struct process_result){0};
    if (child > 0) {
        if (TEMP_FAILURE_RETRY(read(started, &cause, sizeof cause)) <= 0) {
            cause = 0;
        }
        int status = await(child, process->timeout_ms, &result->timed_out);
        result->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
    errno = cause;
    if (cause != 0 || !read_back(arena, output, &result->output) ||
        !read_back(arena, errors, &result->errors)) {
        return FAIL_ERRNO(error, "cannot run %s", name);
    }
    return true;
}

const char *process_find(struct arena *arena, const char *name) {
    const char *path = getenv("PATH");
    string_list folders = text_split(arena, path ? path : "/usr/bin:/bin", ":");
    VEC_EACH (folder, &folders) {
        const char *candidate = path_join(arena, path_absolute(arena, *folder), name);
        if (path_is_file(candidate) && access(candidate, X_OK) == 0) {
            return candidate;
        }
    }
    return NULL;
}

const char *process_path_outside_bats(struct arena *arena) {
    string_list folders = text_split(arena, getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin", ":");
    string_list path = {0};
    VEC_EACH (folder, &folders) {
        if (!text_ends_with(*folder, "libexec/bats-core")) {
            VEC_PUSH(arena, &path, path_absolute(arena, *folder));
        }
    }
    return strings_join(arena, &path, ":");
}

const char *process_self(struct arena *arena) {
    return path_absolute(arena, "/proc/self/exe");
}

const char *process_installed(struct arena *arena, const char *relative) {
    return path_join(arena, path_folder(arena, path_folder(arena, process_self(arena))), relative);
}

long process_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
