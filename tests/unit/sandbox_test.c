#include "sandbox/filter.h"
#include "sandbox/landlock.h"
#include "sandbox/runner.h"
#include "sandbox/scratch.h"

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

struct fixture {
    struct arena *arena;
    const char *folder; /* jobs see it as SANDBOX_SHARED */
    struct runner runner;
    struct error error;
};

static int set_up(void **state) {
    struct arena *arena = arena_new();
    struct fixture *fixture = *state = ARENA_NEW(arena, struct fixture, 1);
    fixture->arena = arena;
    fixture->folder = folder_make_temporary(arena, &fixture->error);
    struct sandbox_config config = {LAYER_BUBBLEWRAP, .shared = fixture->folder};
    fixture->runner =
        (struct runner){arena, sandbox_open(&config, &fixture->error), .turns = fixture->folder};
    return chmod(fixture->folder, 0755);
}

static int tear_down(void **state) {
    struct fixture *fixture = *state;
    sandbox_close(fixture->runner.sandbox);
    bool removed = folder_remove(fixture->folder, &fixture->error);
    arena_free(fixture->arena);
    return removed ? 0 : -1;
}

static int await_status(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* Counts the calls that succeed in a child under the filter for this version of Landlock. */
static int count_under_filter(int landlock_abi, int (*calls)(void)) {
    SCOPED_ARENA(arena);
    struct error error;
    struct box box = {.layer = LAYER_LANDLOCK, .landlock_abi = landlock_abi};
    assert_true(filter_prepare(arena, &box, &error));
    pid_t child = fork();
    if (child == 0) {
        bool entered = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && filter_enter(&box, false);
        _exit(entered ? calls() : UINT8_MAX);
    }
    return await_status(child);
}

/* Signal 0 is checked like any other, and does nothing. */
static int reach(pid_t target) {
    int ends[2];
    int process = (int)syscall(SYS_pidfd_open, target, 0);
    return pipe(ends) + (kill(target, 0) == 0) + (tgkill(target, target, 0) == 0) +
           (syscall(SYS_tkill, target, 0) == 0) + (sigqueue(target, 0, (union sigval){0}) == 0) +
           (syscall(SYS_pidfd_send_signal, process, 0, NULL, 0) == 0) +
           (fcntl(ends[0], F_SETOWN, target) == 0);
}

static int reach_parent(void) {
    return reach(getppid());
}

static int signal_self(void) {
    return (kill(getpid(), 0) == 0) + (raise(SIGURG) == 0);
}

static void the_filter_keeps_signals_in_where_landlock_is_too_old_to(void **state) {
    (void)state;
    assert_int_equal(count_under_filter(LANDLOCK_ABI_WITH_SIGNALS, reach_parent), 6);
    assert_int_equal(count_under_filter(LANDLOCK_ABI_WITH_SIGNALS - 1, reach_parent), 0);
    assert_int_equal(count_under_filter(LANDLOCK_ABI_WITH_SIGNALS - 1, signal_self), 2);
}

static int claim_file(void) {
    int file = open("/tmp", O_TMPFILE | O_RDWR, 0600);
    return (file >= 0) + (fallocate(file, FALLOC_FL_KEEP_SIZE, 0, 4096) == 0) +
           (fcntl(file, F_SETLEASE, F_WRLCK) == 0);
}

static void a_job_can_neither_reserve_space_nor_take_a_lease(void **state) {
    (void)state;
    assert_int_equal(count_under_filter(LANDLOCK_ABI_WITH_SIGNALS, claim_file), 1);
}

static int open_in(const struct fixture *fixture, const char *name) {
    return open(path_join(fixture->arena, fixture->folder, name), O_RDWR | O_CREAT, 0644);
}

static bool is_locked(const struct fixture *fixture, const char *name) {
    SCOPED_FD file = open_in(fixture, name);
    return flock(file, LOCK_EX | LOCK_NB) != 0;
}

/* Stands for another unit's job, which ends only once a runner stays at the gate to be alone. */
static pid_t start_neighbour(const struct fixture *fixture) {
    SCOPED_FD room = open_in(fixture, "room");
    assert_int_equal(flock(room, LOCK_SH), 0);
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        for (int looks = 0; looks < 20; looks = is_locked(fixture, "gate") ? looks + 1 : 0) {
            usleep(10000);
        }
        _exit(open_in(fixture, "idle") < 0);
    }
    return child;
}

static struct job shell_job(const struct fixture *fixture, const char *script) {
    struct job job = {.argv = STRINGS(fixture->arena, "sh", "-c", script),
                      .limits = job_tool_limits};
    job.limits.wall_ms = 200;
    return job;
}

static void a_job_that_was_killed_is_tried_again_alone(void **state) {
    struct fixture *fixture = *state;
    struct job job = shell_job(fixture, "test -e " SANDBOX_SHARED "/idle || kill -KILL $$");
    struct job_result result;
    pid_t neighbour = start_neighbour(fixture);
    assert_true(runner_run(&fixture->runner, &job, &result, &fixture->error));
    assert_int_equal(await_status(neighbour), 0);
    assert_true(job_succeeded(&result));
}

static void a_job_that_waits_times_out_beside_another(void **state) {
    struct fixture *fixture = *state;
    struct job job = shell_job(fixture, "sleep 30");
    struct job_result result;
    SCOPED_FD room = open_in(fixture, "room");
    assert_int_equal(flock(room, LOCK_SH), 0);
    alarm(60);
    assert_true(runner_run(&fixture->runner, &job, &result, &fixture->error));
    assert_int_equal(result.end, JOB_WALL_LIMIT);
    assert_true(fixture->runner.known_to_wait);
    alarm(0);
}

static void a_large_input_is_not_counted_as_the_jobs_memory(void **state) {
    struct fixture *fixture = *state;
    struct job job = shell_job(fixture, "true");
    size_t size = 24 << 20;
    job.input = (struct bytes){arena_alloc(fixture->arena, size + 1), size};
    job.limits.memory_bytes = 16 << 20;
    struct job_result result;
    assert_true(runner_run(&fixture->runner, &job, &result, &fixture->error));
    assert_true(job_succeeded(&result));
}

/* Swaps work/ for a link as fast as it can, as a hostile warm Valgrind could. */
static pid_t start_swapping(int root, const char *target) {
    pid_t child = fork();
    if (child == 0) {
        for (alarm(60);;) {
            symlinkat(target, root, "link");
            renameat2(root, "link", root, "work", RENAME_EXCHANGE);
        }
    }
    return child;
}

static void filling_the_scratch_folder_follows_no_link(void **state) {
    struct fixture *fixture = *state;
    struct arena *arena = fixture->arena;
    const char *outside = path_join(arena, fixture->folder, "outside");
    struct box box = {.root = path_join(arena, fixture->folder, "box")};
    assert_true(folder_make(outside, &fixture->error) && folder_make(box.root, &fixture->error));
    SCOPED_FD root = box.root_folder = open(box.root, O_RDONLY | O_DIRECTORY);
    file_list files = {0};
    for (int i = 0; i < 2000; i++) {
        VEC_PUSH(arena, &files, (struct file){"program", bytes_of("x")});
    }
    pid_t swapper = start_swapping(root, outside);
    for (int i = 0; i < 10; i++) {
        scratch_reset(&box, &(struct job){.files = files},
                      &fixture->error); /* it may fail, but only safely */
    }
    kill(swapper, SIGKILL);
    await_status(swapper);
    assert_false(path_is_file(path_join(arena, outside, "program")));
}

#define WITH_SANDBOX(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_filter_keeps_signals_in_where_landlock_is_too_old_to),
        cmocka_unit_test(a_job_can_neither_reserve_space_nor_take_a_lease),
        WITH_SANDBOX(a_job_that_was_killed_is_tried_again_alone),
        WITH_SANDBOX(a_job_that_waits_times_out_beside_another),
        WITH_SANDBOX(a_large_input_is_not_counted_as_the_jobs_memory),
        WITH_SANDBOX(filling_the_scratch_folder_follows_no_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
