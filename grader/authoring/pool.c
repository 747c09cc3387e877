#include "authoring/pool.h"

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
struct pool {
    size_t tasks;
    int ticks; /* a pipe that gets a byte for each answer */
    atomic_size_t next;
    atomic_bool failed;
    struct error error; /* of the first to fail */
    unsigned char answers[];
};

bool pool_take(struct pool *pool, size_t *task) {
    *task = pool->next++;
    return *task < pool->tasks && !pool->failed;
}

void pool_give(struct pool *pool, size_t task, unsigned char answer) {
    pool->answers[task] = answer;
    descriptor_write(pool->ticks, bytes_of("."));
}

static void fail(struct pool *pool, const struct error *error) {
    if (!atomic_exchange(&pool->failed, true)) {
        pool->error = *error;
    }
}

static pid_t start_worker(pool_worker *worker, const void *context, struct pool *pool) {
    struct error error;
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() == parent && !worker(context, pool, &error)) {
            fail(pool, &error);
        }
        _exit(0);
    }
    if (child < 0) {
        error_set_errno(&error, "cannot start a process");
        fail(pool, &error);
    }
    return child;
}

static void supervise(pool_worker *worker, const void *context, long jobs, int ticks,
                      struct pool *pool, struct progress *progress) {
    SCOPED_ARENA(arena);
    VEC(pid_t) workers = {0};
    while (workers.count < (size_t)jobs && workers.count < pool->tasks && !pool->failed) {
        VEC_PUSH(arena, &workers, start_worker(worker, context, pool));
    }
    close(pool->ticks);
    for (char tick; TEMP_FAILURE_RETRY(read(ticks, &tick, 1)) == 1;) {
        progress_advance(progress, 1);
    }
    VEC_EACH (pid, &workers) {
        if (*pid > 0) {
            TEMP_FAILURE_RETRY(waitpid(*pid, NULL, 0));
        }
    }
}

bool pool_run(pool_worker *worker, const void *context, long jobs, struct progress *progress,
              unsigned char *answers, struct error *error) {
    size_t size = sizeof(struct pool) + progress->total;
    struct pool *pool = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (pool == MAP_FAILED) {
        return FAIL_ERRNO(error, "cannot share memory between processes");
    }
    int ends[2];
    bool done = pipe2(ends, O_CLOEXEC) == 0 || FAIL_ERRNO(error, "cannot make a pipe");
    if (done) {
        SCOPED_FD ticks = ends[0];
        pool->tasks = progress->total;
        pool->ticks = ends[1];
        supervise(worker, context, jobs, ticks, pool, progress);
        memcpy(answers, pool->answers, pool->tasks);
        done = pool->failed ? FAIL(error, pool->error.status, "%s", pool->error.message)
                            : progress->done == progress->total ||
                                  FAIL(error, STATUS_GRADER_ERROR, "a worker process was killed");
    }
    munmap(pool, size);
    return done;
}
