#include "sandbox/steps.h"

#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SLOW_STEP_MS = 1000,
    LOOK_EVERY_US = 20000
};

/* What the helpers share. */
struct board {
    _Atomic size_t next, done;
    _Atomic long spent_ms;
};

typedef VEC(pid_t) pid_list;

int steps_claim_core(const char *turns, long cores) {
    SCOPED_ARENA(arena);
    int claim = -1;
    for (long core = 0; claim < 0 && core < cores; core++) {
        claim = file_lock(arena_format(arena, "%s/core-%ld", turns, core), LOCK_EX | LOCK_NB);
    }
    return claim;
}

static bool tell_time_left(const struct runner *runner, const struct steps *steps, size_t done,
                           long spent_ms, struct error *error) {
    SCOPED_ARENA(arena);
    long left_ms = steps->ms_left(steps->context, done, spent_ms / (long)done);
    return file_write(runner->schedule->time_left, bytes_of(arena_format(arena, "%ld", left_ms)),
                      error);
}

/* A failure is left for the loop itself to meet. */
static void help(struct runner *runner, const struct steps *steps, struct board *board) {
    struct error error;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    runner->ahead_only = true;
    runner->sandbox = sandbox_open(runner->schedule->sandbox, &error);
    bool well = runner->sandbox != NULL;
    for (size_t step = 0; well && (step = board->next++) < steps->count; board->done++) {
        long before_ms = runner->spent_ms;
        well = steps->take(steps->context, step, &error);
        board->spent_ms += runner->spent_ms - before_ms;
    }
    sandbox_close(runner->sandbox);
    _exit(!well);
}

/* The first helper works on the unit's own core. */
static void add_helper(struct runner *runner, const struct steps *steps, struct board *board,
                       pid_list *helpers) {
    SCOPED_ARENA(arena);
    bool first = helpers->count == 0;
    bool spare = !first && path_is_file(path_join(arena, runner->turns, STEPS_ALL_STARTED));
    SCOPED_FD core = spare ? steps_claim_core(runner->turns, runner->schedule->cores) : -1;
    pid_t pid = first || core >= 0 ? fork() : -1;
    if (pid == 0) {
        help(runner, steps, board);
    } else if (pid > 0) {
        VEC_PUSH(runner->arena, helpers, pid);
    }
}

/* False if one has failed. The others may be waiting for it, and are then ended. */
static bool collect(pid_list *helpers, bool well) {
    size_t kept = 0;
    VEC_EACH (pid, helpers) {
        int status = 0;
        if (!well) {
            kill(*pid, SIGKILL);
        }
        if (waitpid(*pid, &status, WNOHANG) == 0) {
            helpers->items[kept++] = *pid;
        }
        well &= status == 0;
    }
    helpers->count = kept;
    return well;
}

static void run_ahead(struct runner *runner, const struct steps *steps) {
    struct board *board =
        mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED) {
        return;
    }
    pid_list helpers = {0};
    struct error untold;
    size_t told = 0;
    bool well = true;
    do {
        if (well && board->next < steps->count) {
            add_helper(runner, steps, board, &helpers);
        }
        usleep(LOOK_EVERY_US);
        if (board->done > told) {
            told = board->done;
            tell_time_left(runner, steps, told, board->spent_ms, &untold);
        }
        well = collect(&helpers, well);
    } while (helpers.count > 0);
    munmap(board, sizeof *board);
}

bool steps_run(struct runner *runner, const struct steps *steps, struct error *error) {
    struct schedule *schedule = runner->schedule;
    long start_ms = runner->spent_ms;
    if (schedule && schedule->resumed) {
        run_ahead(runner, steps);
    }
    for (size_t step = 0; step < steps->count; step++) {
        long before_ms = runner->spent_ms;
        if (!steps->take(steps->context, step, error)) {
            return false;
        }
        if (schedule && !schedule->resumed && step + 1 < steps->count &&
            runner->spent_ms - before_ms >= SLOW_STEP_MS) {
            schedule->put_off =
                runner_set_aside(runner, error) &&
                tell_time_left(runner, steps, step + 1, runner->spent_ms - start_ms, error);
            return false;
        }
    }
    return true;
}
