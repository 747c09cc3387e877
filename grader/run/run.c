#include "run/run.h"

#include "build/build.h"
#include "course/course_file.h"
#include "run/checker.h"
#include "run/peer.h"
#include "sandbox/preload/protocol.h"
#include "tools/tools.h"

/* A run under a tool gets more room. Passing a limit there means "not checked", never a lost mark.
 */
enum {
    TOOL_MEMORY_FACTOR = 3,
    TOOL_MEMORY_BYTES = 512 << 20,
    TOOL_LOG_BYTES = 32 << 20,
    TOOL_TASKS = 4
};

/* Spread over a few years, and never the same for two attempts at a case. */
static long clock_for(const struct run *run) {
    if (run->part->real_clock) {
        return -run->attempt;
    }
    SCOPED_ARENA(arena);
    struct hash hash = hash_bytes(bytes_of(run->test_case->name));
    return 1600000000L + strtol(arena_copy(arena, hash.hex, 6), NULL, 16) * 4 +
           run->attempt * 86413L;
}

static struct limits limits_for(const struct run *run) {
    struct limits limits = run->part->limits;
    if (run->tool) {
        limits.memory_bytes = limits.memory_bytes * TOOL_MEMORY_FACTOR + TOOL_MEMORY_BYTES;
        limits.disk_bytes += TOOL_LOG_BYTES;
        limits.processes += TOOL_TASKS;
    }
    return limits;
}

static bool add_input(struct arena *arena, const struct run *run, struct job *job,
                      struct error *error) {
    const struct test_case *test_case = run->test_case;
    if (test_case->interactive) {
        job->interactor = checker_as_interactor(arena, run->part, test_case, error);
        return job->interactor != NULL;
    }
    if (test_case->dialogue.path) {
        VEC_PUSH(arena, &job->environment, "TERM=dumb");
        job->ignore_case = run->part->comparison.ignore_case;
        return course_file_read(arena, &test_case->dialogue, &job->dialogue, error);
    }
    return course_file_read(arena, &test_case->input, &job->input, error);
}

static bool add_case(struct arena *arena, const struct test_case *test_case, struct job *job,
                     struct error *error) {
    strings_extend(arena, &job->argv, &test_case->args);
    return course_files_add(arena, &test_case->files, "", &job->files, error);
}

static void add_call(struct arena *arena, const struct run *run, struct job *job) {
    strings_extend(arena, &job->argv, &run->call->args);
    VEC_EACH (file, &run->call->files) {
        VEC_PUSH(arena, &job->files, *file);
    }
    job->input = run->call->input;
    if (!run->tool) {
        VEC_PUSH(arena, &job->collect, "*");
    }
}

bool run_job(struct arena *arena, const struct run *run, struct job *job, struct error *error) {
    *job = (struct job){.environment = STRINGS(arena, JOB_PRELOAD, ("LC_ALL=" PRELOAD_LOCALE)),
                        .limits = limits_for(run),
                        .margin_will_do = run->tool != NULL,
                        .waits_for_children = run->waits_for_children,
                        .loopback = run->part->loopback,
                        .clock_s = clock_for(run)};
    /* What every login sets, and so what a prompt uses unchecked. */
    strings_add_words(arena, &job->environment,
                      "USER=student LOGNAME=student SHELL=/bin/sh PWD=" SANDBOX_WORK);
    const struct tool *tool = run->tool ? run->tool : tool_within(run->program);
    if (tool) {
        tool->prepare(arena, run, job);
    }
    if (run->setting) {
        VEC_PUSH(arena, &job->environment, run->setting);
    }
    if (run->fill_heap) {
        VEC_PUSH(arena, &job->environment,
                 "GLIBC_TUNABLES=glibc.malloc.perturb=65:glibc.malloc.tcache_count=0");
    }
    if (!run->tool) {
        VEC_EACH (written, &run->test_case->writes) {
            VEC_PUSH(arena, &job->collect, written->name);
        }
    }
    VEC_PUSH(arena, &job->argv, arena_format(arena, "./%s", run->part->program));
    VEC_PUSH(arena, &job->files, (struct file){run->part->program, run->program});
    if (run->call) {
        add_call(arena, run, job);
        return true;
    }
    return add_case(arena, run->test_case, job, error) && add_input(arena, run, job, error);
}

bool run_case(struct runner *runner, const struct run *run, struct job_result *result,
              struct error *error) {
    SCOPED_ARENA(arena);
    struct job job;
    bool ran =
        run_job(arena, run, &job, error) && peer_run(runner, run->test_case, &job, result, error);
    if (!ran && case_converses(run->test_case)) { /* the sandbox does not know the case's name */
        error_set(error, error->status, "in the case %s, %s", run->test_case->name,
                  arena_strdup(arena, error->message));
    }
    return ran;
}
