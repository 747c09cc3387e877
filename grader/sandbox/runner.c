#include "sandbox/runner.h"

#include "sandbox/rlimits.h"
#include "sandbox/wire.h"

#include <errno.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

static int lock(const char *folder, const char *name, int how) {
    SCOPED_ARENA(arena);
    return file_lock(path_join(arena, folder, name), how);
}

/* Everyone enters the room through the gate, so one who waits to be alone holds the others back. */
static int enter_room(const char *turns, bool alone) {
    SCOPED_FD gate = lock(turns, "gate", LOCK_EX);
    return gate < 0 ? -1 : lock(turns, "room", alone ? LOCK_EX : LOCK_SH);
}

static bool take_turn(struct runner *runner, const struct job *job, bool alone,
                      struct job_result *result, struct error *error) {
    SCOPED_FD room = runner->turns ? enter_room(runner->turns, alone) : -1;
    if (runner->turns && room < 0) {
        return FAIL_ERRNO(error, "cannot take a lock in %s", runner->turns);
    }
    return sandbox_run(runner->arena, runner->sandbox, job, result, error);
}

/* SIGKILL is how the kernel ends a process when the machine runs out of memory. */
static bool lacked_room(const struct job_result *result) {
    return result->end == JOB_STARVED ||
           (result->end == JOB_SIGNALLED && result->status == SIGKILL);
}

/* A job that ends just past its limit may have been slowed by its neighbours, and gets more tries.
 * They are alone until one job has been slow even then. */
static bool try_slow_again(struct runner *runner, const struct job *job, struct job_result *result,
                           struct error *error) {
    enum {
        MORE_TRIES = 2
    };
    for (int i = 0; i < MORE_TRIES && result->end == JOB_TOO_SLOW; i++) {
        struct job_result again;
        if (!take_turn(runner, job, !runner->known_slow, &again, error)) {
            return false;
        }
        *result = again.end < JOB_CPU_LIMIT ? again : *result;
    }
    runner->known_slow |= result->end == JOB_TOO_SLOW;
    return true;
}

static bool run_fairly(struct runner *runner, const struct job *job, struct job_result *result,
                       struct error *error) {
    if (!take_turn(runner, job, false, result, error)) {
        return false;
    }
    /* Load does not use up the wall limit, so this second try need hold nobody back. */
    if (result->end == JOB_WALL_LIMIT && !runner->known_to_wait &&
        !take_turn(runner, job, false, result, error)) {
        return false;
    }
    runner->known_to_wait |= result->end == JOB_WALL_LIMIT;
    if (result->end == JOB_TOO_SLOW && job->margin_will_do) {
        result->end = JOB_EXITED;
    }
    if (!lacked_room(result)) {
        return try_slow_again(runner, job, result, error);
    }
    if (!take_turn(runner, job, true, result, error)) {
        return false;
    }
    return result->end != JOB_STARVED || FAIL(error, STATUS_GRADER_ERROR,
                                              "the machine is too busy to give a program its CPU "
                                              "time; mark again when it is idle");
}

static struct hash job_key(const struct runner *runner, const struct job *job) {
    SCOPED_ARENA(arena);
    struct hasher hasher;
    store_start_key(&hasher, "job");
    hasher_add_text(&hasher, runner->machine.hex);
    hasher_add(&hasher, wire_from_job(arena, job));
    return hasher_finish(&hasher);
}

static bool recall(struct runner *runner, const struct store *store, struct runner_draft *draft,
                   struct job_result *result) {
    return store->folder && store_get_bytes(runner->arena, store, &draft->key, &draft->record) &&
           wire_to_result(runner->arena, draft->record, result);
}

static bool recall_or_run(struct runner *runner, const struct job *job, struct job_result *result,
                          struct error *error) {
    struct runner_draft draft = {.key = job_key(runner, job)};
    VEC_PUSH(runner->arena, &runner->used, arena_strdup(runner->arena, draft.key.hex));
    if (!runner->fresh && recall(runner, runner->store, &draft, result)) {
        return true;
    }
    if (!recall(runner, &runner->aside, &draft, result)) {
        if (!rlimits_check(&job->limits, error) || !run_fairly(runner, job, result, error)) {
            return false;
        }
        draft.record = wire_from_result(runner->arena, result);
        /* A fresh runner would not read back what it keeps. */
        if (runner->aside.folder && (runner->ahead_only || runner->fresh) &&
            !store_put_bytes(&runner->aside, &draft.key, draft.record, error)) {
            return false;
        }
    }
    VEC_PUSH(runner->arena, &runner->drafts, draft);
    return true;
}

static bool run_once(struct runner *runner, const struct job *job, struct job_result *result,
                     struct error *error) {
    bool ran = (runner->store ? recall_or_run : run_fairly)(runner, job, result, error);
    if (ran) {
        runner->spent_ms += result->end == JOB_WALL_LIMIT ? job->limits.wall_ms : result->cpu_ms;
    }
    return ran;
}

bool runner_run(struct runner *runner, const struct job *job, struct job_result *result,
                struct error *error) {
    if (!job->interactor || !job->interactor->made_by) {
        return run_once(runner, job, result, error);
    }
    struct job interactor = *job->interactor;
    struct job whole = *job;
    struct job_result made;
    if (!run_once(runner, interactor.made_by, &made, error)) {
        return false;
    }
    interactor.files = made.files;
    VEC_EACH (file, &job->interactor->files) {
        VEC_PUSH(runner->arena, &interactor.files, *file);
    }
    interactor.made_by = NULL;
    whole.interactor = &interactor;
    return run_once(runner, &whole, result, error);
}

static bool put_drafts(struct runner *runner, const struct store *store, struct error *error) {
    VEC_EACH (draft, &runner->drafts) {
        if (!store_put_bytes(store, &draft->key, draft->record, error)) {
            return false;
        }
    }
    runner->drafts.count = 0;
    return true;
}

bool runner_keep(struct runner *runner, struct error *error) {
    return put_drafts(runner, runner->store, error);
}

bool runner_set_aside(struct runner *runner, struct error *error) {
    return put_drafts(runner, &runner->aside, error);
}
