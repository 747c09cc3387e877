#include "run/run.h"

#include "build/build.h"
#include "course/course.h"
#include "sandbox/preload/protocol.h"

/* A leak then leaves the program's output and status alone, and a fatal error aborts. malloc
 * behaves as it does without ASan: it may fail, and fresh memory is not filled. Stacks are turned
 * into lines later, once for each distinct address. */
#define SANITIZER_OPTIONS "exitcode=0:abort_on_error=1:symbolize=0:print_summary=0:color=never"
#define ASAN_OPTIONS                                                                               \
    "ASAN_OPTIONS=" SANITIZER_OPTIONS ":allocator_may_return_null=1:max_malloc_fill_size=0"        \
    ":verify_asan_link_order=0:print_legend=0:quarantine_size_mb=64:log_path='" SANDBOX_LOGS       \
    "/" RUN_ASAN_LOG "'"
#define UBSAN_LOG SANDBOX_LOGS "/" RUN_UBSAN_LOG

/* Limits for a run under a tool. Passing one means "not checked", never a lost mark. */
enum {
    TOOL_MEMORY_FACTOR = 3,
    TOOL_MEMORY_BYTES = 512 << 20,
    ASAN_CPU_FACTOR = 5
};
enum {
    TOOL_LOG_BYTES = 32 << 20,
    TOOL_TASKS = 4,
    DEEP_STACK_BYTES = 248 << 20
};

static const char valgrind_command[] =
    "valgrind --tool=memcheck --quiet --xml=yes --xml-file=" SANDBOX_LOGS "/" RUN_VALGRIND_LOG
    ".%p --log-file=/dev/null --command-line-only=yes --vgdb=no --read-inline-info=no "
    "--leak-check=full --num-callers=24 --max-stackframe=8388608 --main-stacksize=67108864";
/* The libraries need to free their own memory only where what is still reachable counts. */
static const char valgrind_lost[] =
    "--show-leak-kinds=definite,indirect --run-libc-freeres=no --run-cxx-freeres=no";
static const char valgrind_all[] = "--show-leak-kinds=all";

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
    if (run->kind != BUILD_MARKED) {
        limits.cpu_ms = run->kind == BUILD_VALGRIND ? run->part->valgrind_cpu_ms
                                                    : limits.cpu_ms * ASAN_CPU_FACTOR;
        limits.memory_bytes = limits.memory_bytes * TOOL_MEMORY_FACTOR + TOOL_MEMORY_BYTES;
        limits.disk_bytes += TOOL_LOG_BYTES;
        limits.processes += TOOL_TASKS;
    }
    return limits;
}

/* Leaks are left to the run with ASan and UBSan. There, log_threads makes the leak check say that
 * it ran, so that silence is never taken for a clean result. */
static void set_sanitizers(struct arena *arena, const struct run *run, struct job *job) {
    const char *more = run->kind == BUILD_MARKED
                           ? ":detect_leaks=0:detect_stack_use_after_return=0"
                           : ":detect_leaks=1:detect_stack_use_after_return=1";
    const char *stacks = run->slow_stacks ? ":fast_unwind_on_malloc=0" : "";
    const char *fill = run->fill_heap ? ":max_malloc_fill_size=16777216" : "";
    VEC_PUSH(arena, &job->environment,
             arena_format(arena, "%s%s%s%s", ASAN_OPTIONS, more, stacks, fill));
    VEC_PUSH(arena, &job->environment, "LSAN_OPTIONS=log_threads=1");
    VEC_PUSH(arena, &job->environment,
             "UBSAN_OPTIONS=" SANITIZER_OPTIONS ":print_stacktrace=1:log_path='" SANDBOX_LOGS
             "/" RUN_ASAN_LOG "'");
    VEC_PUSH(arena, &job->environment, PRELOAD_UBSAN_LOG "=" UBSAN_LOG);
}

static bool add_case(struct arena *arena, const struct test_case *test_case, struct job *job,
                     struct error *error) {
    strings_extend(arena, &job->argv, &test_case->args);
    VEC_EACH (given, &test_case->files) {
        struct file file = {.path = given->name};
        if (!course_file_read(arena, given, &file.content, error)) {
            return false;
        }
        VEC_PUSH(arena, &job->files, file);
    }
    return course_file_read(arena, &test_case->input, &job->input, error);
}

static void add_call(struct arena *arena, const struct run *run, struct job *job) {
    strings_extend(arena, &job->argv, &run->call->args);
    VEC_EACH (file, &run->call->files) {
        VEC_PUSH(arena, &job->files, *file);
    }
    job->input = run->call->input;
    if (run->kind == BUILD_MARKED) {
        VEC_PUSH(arena, &job->collect, "*");
    }
}

bool run_job(struct arena *arena, const struct run *run, struct job *job, struct error *error) {
    *job = (struct job){.environment = STRINGS(arena, JOB_PRELOAD),
                        .limits = limits_for(run),
                        .clock_s = clock_for(run),
                        .more_stack_bytes = run->deep_stack ? DEEP_STACK_BYTES : 0};
    if (run->kind == BUILD_VALGRIND) {
        const char *leaks = run->part->all_leaks ? valgrind_all : valgrind_lost;
        job->argv = text_split(arena, arena_format(arena, "%s %s", valgrind_command, leaks), " ");
        job->warm_words = run->cold ? 0 : (int)job->argv.count;
        if (!run->cold && bytes_contain(run->program, "libstdc++.so")) {
            job->environment = STRINGS(arena, JOB_PRELOAD ":" SANDBOX_TOOLS "/cgrade-streams.so");
        }
    } else if (build_has_asan(run->program)) {
        set_sanitizers(arena, run, job);
    } else if (run->fill_heap) {
        VEC_PUSH(arena, &job->environment,
                 "GLIBC_TUNABLES=glibc.malloc.perturb=65:glibc.malloc.tcache_count=0");
    }
    VEC_PUSH(arena, &job->environment, "LC_ALL=" PRELOAD_LOCALE);
    if (run->kind == BUILD_MARKED) {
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
    return add_case(arena, run->test_case, job, error);
}

bool run_case(struct runner *runner, const struct run *run, struct job_result *result,
              struct error *error) {
    SCOPED_ARENA(arena);
    struct job job;
    return run_job(arena, run, &job, error) && runner_run(runner, &job, result, error);
}
