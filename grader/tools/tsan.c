/* ThreadSanitizer, for programs that start threads. */
#include "base/asset.h"
#include "lexer/lexer.h"
#include "tools/tool.h"

#include <fnmatch.h>
#include <string.h>

DECLARE_ASSET(probe_race_c);

/* It reports only races: a cycle in the order of locks need not be a deadlock. Being verbose, it
 * says that it has started. A longer history keeps the line of an access from long ago. */
#define OWN_OPTIONS                                                                                \
    ":exitcode=0:verbosity=1:symbolize=0:print_summary=0:color=never:history_size=5"               \
    ":detect_deadlocks=0:report_thread_leaks=0:report_destroy_locked=0:report_mutex_bugs=0"        \
    ":report_signal_unsafe=0:enable_annotations=0:allocator_may_return_null=1:die_after_fork=0"    \
    ":handle_segv=0:handle_sigbus=0:handle_sigfpe=0:atexit_sleep_ms=0:log_path='" SANDBOX_LOGS     \
    "/tsan'"

enum {
    CPU_FACTOR = 20,
    MOST_REPORTS = 1000,
    MOST_LINE_BYTES = 4096
};

static bool has_symbol(struct bytes program, const char *name) {
    return program.size > 0 && memmem(program.data, program.size, name, strlen(name) + 1);
}

static bool has_linked_in(struct bytes program) {
    return has_symbol(program, "__interceptor_pthread_create");
}

static bool uses_openmp(struct bytes program) {
    return bytes_contain(program, "GOMP_parallel") || bytes_contain(program, "__kmpc_fork_call");
}

/* A sanitizer that is linked in statically brings a pthread_create of its own. The type is then in
 * the debugging information only if the program uses it. */
static bool starts_threads(struct bytes program) {
    return has_symbol(program, has_linked_in(program) ? "pthread_t" : "pthread_create") ||
           has_symbol(program, "thrd_create") || bytes_contain(program, "_M_start_thread") ||
           uses_openmp(program);
}

/* Where the rubric's own build has TSan, its reports and exit status are as at home. Failing to
 * start is an abort, which is then looked into. */
static void prepare(struct arena *arena, const struct run *run, struct job *job) {
    VEC_PUSH(arena, &job->environment,
             run->tool ? "TSAN_OPTIONS=abort_on_error=1" OWN_OPTIONS
                       : "TSAN_OPTIONS=abort_on_error=1");
    VEC_PUSH(arena, &job->environment,
             "LD_PRELOAD=" SANDBOX_TOOLS "/cgrade-threads.so:" SANDBOX_TOOLS "/cgrade-preload.so");
    job->limits.cpu_ms *= run->tool ? CPU_FACTOR : 1;
}

static const char *obstacle(struct bytes program) {
    if (uses_openmp(program)) {
        return "ThreadSanitizer cannot see how OpenMP orders its threads, so it did not check this "
               "program.";
    }
    return bytes_contain(program, "makecontext")
               ? "ThreadSanitizer cannot follow a program that switches stacks (makecontext), so "
                 "it did not check this one."
               : NULL;
}

/* Whether an `asm` statement holds an instruction with which locks are made. */
static bool locks_in_assembly(struct bytes code) {
    SCOPED_ARENA(arena);
    token_list tokens = lexer_read(arena, code, LEXER_C);
    bool in_assembly = false;
    VEC_EACH (token, &tokens) {
        in_assembly =
            text_lists("asm __asm __asm__", token->text) ||
            (in_assembly && (token->kind != TOKEN_PUNCTUATOR || !text_equal(token->text, ";")));
        if (in_assembly && token->kind == TOKEN_STRING &&
            fnmatch("*@(lock|xchg|fence|ld?(a)xr|cas|swp|dmb)*", token->text,
                    FNM_EXTMATCH | FNM_CASEFOLD) == 0) {
            return true;
        }
    }
    return false;
}

#define DOUBT(means)                                                                               \
    "ThreadSanitizer cannot follow " means ", so the races that it reported may be none. They "    \
    "are left out, and those cases count as not checked."

static bool mentions(const file_list *code, const char *text) {
    VEC_EACH (file, code) {
        if (bytes_contain(file->content, text)) {
            return true;
        }
    }
    return false;
}

/* Each of these makes TSan report races in right programs. */
static const char *doubt(struct bytes program, const file_list *code) {
    VEC_EACH (file, code) {
        if (bytes_contain(file->content, "asm") && locks_in_assembly(file->content)) {
            return DOUBT("a lock that is written in assembly");
        }
    }
    /* Where TSan is linked in statically, each of its names is in the program. */
    if (has_linked_in(program) ? mentions(code, "thread_fence")
                               : has_symbol(program, "__tsan_atomic_thread_fence")) {
        return DOUBT("a memory fence");
    }
    /* It stops seeing the locks of a thread that was cancelled as it slept. */
    if (has_symbol(program, "pthread_cancel") &&
        (mentions(code, "pthread_cleanup_push") || mentions(code, "pthread_key_create") ||
         has_symbol(program, "__gxx_personality_v0"))) {
        return DOUBT("a cancelled thread as it cleans up");
    }
    /* The C++ library counts such an exception's owners where TSan does not see. A test
     * framework has rethrow_exception in every program, and macros that catch. */
    return bytes_contain(program, "rethrow_exception") &&
                   (mentions(code, "future") || mentions(code, "rethrow_exception")) &&
                   (mentions(code, "catch") || mentions(code, "_THROW"))
               ? DOUBT("an exception that passes between threads")
               : NULL;
}

/* The C library guards its own memory with locks that TSan does not see. */
static bool is_libcs_own(const frame_list *stack) {
    return stack->count > 1 && text_starts_with(stack->items[0].module, "libtsan.") &&
           (text_starts_with(stack->items[1].module, "libc.so") ||
            text_starts_with(stack->items[1].module, "ld-linux"));
}

static void add_race(struct arena *arena, const frame_list stacks[2], struct tool_log *log) {
    if (log->reports.count < MOST_REPORTS && !is_libcs_own(&stacks[0]) &&
        !is_libcs_own(&stacks[1])) {
        VEC_PUSH(arena, &log->reports,
                 (struct tool_report){FINDING_DATA_RACE, "tsan", REPORT_GOES_ON,
                                      "Two threads use the same memory, at least one of them "
                                      "changes it, and nothing makes them take turns.",
                                      stacks[0], stacks[1], "also used by another thread",
                                      .either_way = true});
    }
}

/* A report is a heading and then paragraphs, of which the first two are the accesses. Its "use
 * after free" is a race with `free` that `free` won. */
static void read_log(struct arena *arena, struct bytes text, struct tool_log *log) {
    frame_list stacks[2] = {0};
    size_t paragraph = COUNT_OF(stacks);
    for (struct bytes whole; bytes_next_line(&text, &whole);) {
        SCOPED_ARENA(scratch);
        const char *line = bytes_head(scratch, whole, MOST_LINE_BYTES).data;
        if (text_starts_with(line, "WARNING: ThreadSanitizer: data race") ||
            text_starts_with(line, "WARNING: ThreadSanitizer: heap-use-after-free")) {
            stacks[0] = stacks[1] = (frame_list){0};
            paragraph = 0;
        } else if (paragraph >= COUNT_OF(stacks)) {
            log->finished |= strstr(line, "Running under ThreadSanitizer") != NULL;
        } else if (text_starts_with(line, "    #")) {
            sanitizer_frame_read(arena, line, &stacks[paragraph]);
        } else if ((!*line || *line == '=') && ++paragraph == COUNT_OF(stacks)) {
            add_race(arena, stacks, log);
        }
    }
}

const struct tool tsan_tool = {
    .short_title = "TSan",
    .finders = {{"tsan", "ThreadSanitizer", "-g -pthread -fno-sanitize=all -fsanitize=thread", ""}},
    .probes = {{"TSan", "found a data race",
                "TSan needs /proc, and on the host: sudo sysctl vm.mmap_rnd_bits=28",
                &asset_probe_race_c, NULL, KIND_BIT(FINDING_DATA_RACE)}},
    .flags = "-fsanitize=thread -pthread",
    .sign = "__tsan_init",
    .finds = KIND_BIT(FINDING_DATA_RACE),
    .applies = starts_threads,
    .prepare = prepare,
    .read_log = read_log,
    .obstacle = obstacle,
    .doubt = doubt,
};
