/* AddressSanitizer, with its leak checker and UBSan. */
#include "base/asset.h"
#include "base/paths.h"
#include "sandbox/preload/protocol.h"
#include "tools/tool.h"

DECLARE_ASSET(probe_faults_c);

/* A leak then leaves the program's output and status alone, and a fatal error aborts. Stacks are
 * turned into lines later, once for each distinct address. */
#define OPTIONS                                                                                    \
    "exitcode=0:abort_on_error=1:symbolize=0:print_summary=0:color=never:log_path='" SANDBOX_LOGS  \
    "/asan'"

enum {
    CPU_FACTOR = 5,
    DEEP_STACK_BYTES = 248 << 20,
    FILLED_BYTES = 16 << 20,

    LEARNT_SLOW_STACKS = 1, /* follow stacks through libraries that keep no frame pointer */
    LEARNT_DEEP_STACK = 2,  /* make up for ASan's larger frames */
};

/* malloc behaves as it does without ASan: it may fail, and new memory is not filled. Leaks are left
 * to the tool's own run. There, log_threads makes the leak check say that it ran. */
static void prepare(struct arena *arena, const struct run *run, struct job *job) {
    bool own_run = run->tool != NULL;
    const char *options = arena_format(
        arena,
        "ASAN_OPTIONS=" OPTIONS ":allocator_may_return_null=1:verify_asan_link_order=0"
        ":print_legend=0:quarantine_size_mb=64:max_malloc_fill_size=%d:detect_leaks=%d"
        ":detect_stack_use_after_return=%d:fast_unwind_on_malloc=%d",
        run->fill_heap ? FILLED_BYTES : 0, own_run, own_run, !(run->learnt & LEARNT_SLOW_STACKS));
    string_list settings = STRINGS(arena, options, "LSAN_OPTIONS=log_threads=1",
                                   ("UBSAN_OPTIONS=" OPTIONS ":print_stacktrace=1"),
                                   (PRELOAD_UBSAN_LOG "=" SANDBOX_LOGS "/ubsan"));
    strings_extend(arena, &job->environment, &settings);
    job->limits.cpu_ms *= own_run ? CPU_FACTOR : 1;
    job->more_stack_bytes = run->learnt & LEARNT_DEEP_STACK && !run->crashed ? DEEP_STACK_BYTES : 0;
}

/* Frame 0 is ASan's own malloc or free. Past a library's, the quick way of following a stack can
 * skip the student's line. */
static bool starts_in_library(const frame_list *stack, const char *program) {
    const char *module = stack->count > 1 ? stack->items[1].module : NULL;
    return stack->count > 0 && !(module && text_equal(path_name(module), program));
}

static unsigned learn(const struct run *run, const struct tool_log *log) {
    unsigned learnt = 0;
    VEC_EACH (report, &log->reports) {
        const frame_list *block = report->kind == FINDING_LEAK ? &report->stack : &report->origin;
        learnt |= starts_in_library(block, run->part->program) ? LEARNT_SLOW_STACKS : 0;
        learnt |= report->effect == REPORT_STACK_OVERFLOW && !run->crashed ? LEARNT_DEEP_STACK : 0;
    }
    return learnt;
}

/* With these, it sees an index between a vector's size and its capacity. */
#define VECTOR_MACROS "-D_GLIBCXX_SANITIZE_VECTOR -D_GLIBCXX_SANITIZE_STD_ALLOCATOR"
#define UNFILLED "ASAN_OPTIONS=max_malloc_fill_size=0"

#define FIX                                                                                        \
    "ASan needs /proc, ptrace, and sysctl vm.overcommit_memory=0 or 1. Check those, then:\n"       \
    "sudo apt-get install --reinstall gcc binutils"

const struct tool asan_tool = {
    .short_title = "ASan",
    .finders = {{"asan", "AddressSanitizer", "-g -fsanitize=address " VECTOR_MACROS, "",
                 .settings = UNFILLED ":detect_stack_use_after_return=1 "},
                {"ubsan", "UndefinedBehaviorSanitizer", "-g -w -fsanitize=undefined",
                 .command = ""}},
    .probes = {{"leak detection", "found a leak, and UBSan an overflow", FIX, &asset_probe_faults_c,
                NULL, KIND_BIT(FINDING_LEAK) | KIND_BIT(FINDING_UNDEFINED_BEHAVIOUR)},
               {"ASan", "stopped a write past a block", FIX, &asset_probe_faults_c, "overrun",
                KIND_BIT(FINDING_INVALID_ACCESS)}},
    .flags = "-fsanitize=address,undefined " VECTOR_MACROS,
    .sign = "__asan_init",
    .marked_settings = UNFILLED ":detect_leaks=0 ",
    .finds = KIND_BIT(FINDING_LEAK) | KIND_BIT(FINDING_INVALID_ACCESS) |
             KIND_BIT(FINDING_BAD_FREE) | KIND_BIT(FINDING_UNDEFINED_BEHAVIOUR),
    .prepare = prepare,
    .read_log = sanitizer_log_read,
    .learn = learn,
};
