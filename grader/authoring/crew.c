#include "authoring/crew.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Lives in memory that all the processes share. */
struct crew {
    size_t tasks;
    int ticks; /* a pipe that gets a byte for each answer */
    atomic_size_t next;
    atomic_bool failed;
    struct error error; /* of the first to fail */
    unsigned char answers[];
};

bool crew_take(struct crew *crew, size_t *task) {
    *task = crew->next++;
    return *task < crew->tasks && !crew->failed;
}

void crew_give(struct crew *crew, size_t task, unsigned char answer) {
    crew->answers[task] = answer;
    descriptor_write(crew->ticks, bytes_of("."));
}

static void fail(struct crew *crew, const struct error *error) {
    if (!atomic_exchange(&crew->failed, true)) {
        crew->error = *error;
    }
}

static pid_t start_member(crew_member *member, const void *context, struct crew *crew) {
    struct error error;
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() == parent && !member(context, crew, &error)) {
            fail(crew, &error);
        }
        _exit(0);
    }
    if (child < 0) {
        error_set_errno(&error, "cannot start a process");
        fail(crew, &error);
    }
    return child;
}

static void supervise(crew_member *member, const void *context, long jobs, int ticks,
                      struct crew *crew, struct progress *progress) {
    SCOPED_ARENA(arena);
    VEC(pid_t) members = {0};
    while (members.count < (size_t)jobs && members.count < crew->tasks && !crew->failed) {
        VEC_PUSH(arena, &members, start_member(member, context, crew));
    }
    close(crew->ticks);
    for (char tick; TEMP_FAILURE_RETRY(read(ticks, &tick, 1)) == 1;) {
        progress_advance(progress, 1);
    }
    VEC_EACH (pid, &members) {
        if (*pid > 0) {
            TEMP_FAILURE_RETRY(waitpid(*pid, NULL, 0));
        }
    }
}

bool crew_run(crew_member *member, const void *context, long jobs, struct progress *progress,
              unsigned char *answers, struct error *error) {
    size_t size = sizeof(struct crew) + progress->total;
    struct crew *crew = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (crew == MAP_FAILED) {
        return FAIL_ERRNO(error, "cannot share memory between processes");
    }
    int ends[2];
    bool done = pipe2(ends, O_CLOEXEC) == 0 || FAIL_ERRNO(error, "cannot make a pipe");
    if (done) {
        SCOPED_FD ticks = ends[0];
        crew->tasks = progress->total;
        crew->ticks = ends[1];
        supervise(member, context, jobs, ticks, crew, progress);
        memcpy(answers, crew->answers, crew->tasks);
        done = crew->failed ? FAIL(error, crew->error.status, "%s", crew->error.message)
                            : progress->done == progress->total ||
                                  FAIL(error, STATUS_GRADER_ERROR, "a worker process was killed");
    }
    munmap(crew, size);
    return done;
}
