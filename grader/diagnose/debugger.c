#include "diagnose/debugger.h"

#include "base/asset.h"
#include "base/encoding.h"
#include "base/json.h"
#include "diagnose/preload/debug.h"

DECLARE_ASSET(gdb_main_py);
DECLARE_ASSET(gdb_session_py);
DECLARE_ASSET(gdb_stuck_py);
DECLARE_ASSET(gdb_values_py);

#define FOLDER ".cgrade-debugger"
#define PACKAGE FOLDER "/grader/diagnose/assets/"
#define PRINTED SANDBOX_WORK "/../tmp/.cgrade-printed"

enum {
    MOST_TURN_MS = 1000,
    MOST_WAIT_MS = 2000,
    GDB_CPU_MS = 4000,
    GDB_WALL_MS = 2000,
    GDB_MEMORY_BYTES = 768 << 20,
    GDB_TASKS = 8,
    MOST_STOPS = 16,
    MOST_CALLS = 8,
    MOST_VALUES = 8,
    MOST_VALUE_BYTES = 160,
    MOST_THREADS = 64,
};

bool debugger_is_installed(void) {
    SCOPED_ARENA(arena);
    string_list folders = text_split(arena, JOB_PATH, ":");
    VEC_EACH (folder, &folders) {
        if (path_is_file(path_join(arena, *folder, "gdb"))) {
            return true;
        }
    }
    return false;
}

static long least(long a, long b) {
    return a < b ? a : b;
}

static json_t *lines_json(const struct listed_file *file) {
    json_t *lines = json_object();
    VEC_EACH (token, &file->tokens) {
        char key[16];
        snprintf(key, sizeof key, "%d", token->line);
        if (!json_object_get(lines, key)) {
            json_object_set_new(lines, key, json_array());
        }
        json_array_append_new(json_object_get(lines, key),
                              json_text(token->kind == TOKEN_STRING ? "\"\"" : token->text));
    }
    return lines;
}

/* The last token of the lambda that starts at `at`, or else `at`. */
static size_t past_lambda(const struct listed_file *file, size_t at) {
    if (!listing_is(file, at, "[") || !listing_is(file, at - 1, "( , =")) {
        return at;
    }
    while (at + 1 < file->tokens.count && !listing_is(file, at, "{ ;")) {
        at = file->closers[at] + 1;
    }
    return at < file->tokens.count ? file->closers[at] : at;
}

static json_t *file_json(const struct listed_file *file) {
    json_t *loops = json_array();
    json_t *functions = json_array();
    json_t *returns = json_array();
    VEC_EACH (loop, &file->loops) {
        json_array_append_new(loops, json_pack("{s:i, s:i, s:i}", "first", loop->first, "last",
                                               loop->last, "test", loop->test));
    }
    VEC_EACH (function, &file->functions) {
        if (!text_equal(function->name, "main")) {
            json_array_append_new(functions, json_integer(file->tokens.items[function->open].line));
            continue;
        }
        for (size_t at = function->open; at < function->close; at = past_lambda(file, at) + 1) {
            if (listing_is(file, at, "return")) {
                json_array_append_new(returns, json_integer(file->tokens.items[at].line));
            }
        }
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "lines", lines_json(file), "loops", loops, "functions",
                     functions, "returns", returns);
}

/* A stuck program runs for one turn, and each loop that it is then in gets until the next to end.
 */
static struct bytes request_json(struct arena *arena, const struct debug_request *request) {
    static const char *const goals[GOAL_COUNT] = {"fault", "output", "end", "stuck"};
    const struct limits *limits = &request->run.part->limits;
    json_t *files = json_object();
    VEC_EACH (file, request->files) {
        json_object_set_new(files, file->path, file_json(file));
    }
    json_auto_t *all =
        json_pack("{s:o, s:s, s:b, s:b, s:i, s:i, s:I, s:I, s:I}", "files", files, "goal",
                  goals[request->goal], "values", request->values, "entries", request->entries,
                  "output_start", DEBUG_OUTPUT_START, "output_kept", KEPT_OUTPUT_BYTES, "turn_ms",
                  (json_int_t)least(limits->cpu_ms / 4 + 1, MOST_TURN_MS), "turn_bytes",
                  (json_int_t)limits->memory_bytes / 2, "wait_ticks",
                  (json_int_t)least(limits->wall_ms, MOST_WAIT_MS) / DEBUG_TICK_MS);
    return json_bytes(arena, all, JSON_COMPACT | JSON_ENSURE_ASCII);
}

/* gdb reads no start-up file, runs no script that a program names, and asks no server. It also
 * leaves the libraries' debugging information unread, which is most of its usual time. Standard
 * output and error are put aside for the program. */
static string_list gdb_command(struct arena *arena) {
    return STRINGS(arena, "sh", "-c", "exec \"$@\" 8>&1 9>&2 >/dev/null 2>\"$CGRADE_LOGS/gdb\"",
                   "sh", "gdb", "-nx", "-batch", "-iex", "set auto-load off", "-iex",
                   "set debuginfod enabled off", "-iex", "set debug-file-directory /nonexistent",
                   "-iex", "maint set worker-threads 0", "-iex",
                   ("python import sys; sys.path.append('" FOLDER "'); "
                    "from grader.diagnose.assets import gdb_main; sys.path.pop()"),
                   "-ex", ("python gdb_main.main('" FOLDER "')"), "--args");
}

/* The program's settings go to it alone, through env(1). */
static void add_program(struct arena *arena, const struct debug_request *request,
                        const struct job *plain, string_list *argv) {
    VEC_PUSH(arena, argv, arena_format(arena, "./%s", request->run.part->program));
    VEC_EACH (setting, &plain->environment) {
        VEC_PUSH(arena, argv,
                 text_replace(arena, *setting,
                              "LD_PRELOAD=", "LD_PRELOAD=" SANDBOX_TOOLS "/cgrade-debug.so:"));
    }
    VEC_PUSH(arena, argv, "LSAN_OPTIONS=detect_leaks=0"); /* which cannot work under gdb */
    if (request->goal == GOAL_STUCK) {
        VEC_PUSH(arena, argv, DEBUG_TICKS "=1");
    }
    if (!case_converses(request->run.test_case)) { /* a conversation needs its stream */
        VEC_PUSH(arena, argv, DEBUG_OUTPUT "=" PRINTED);
        VEC_PUSH(arena, argv,
                 arena_format(arena, DEBUG_OUTPUT_BYTES "=%ld", request->output_bytes));
    }
    strings_extend(arena, argv, &plain->argv);
}

static void make_room(const struct debug_request *request, struct limits *limits) {
    limits->cpu_ms = least(limits->cpu_ms, DEBUGGER_MOST_CPU_MS) + GDB_CPU_MS;
    limits->wall_ms = least(limits->wall_ms, MOST_WAIT_MS) + GDB_WALL_MS;
    limits->memory_bytes += limits->memory_bytes / 2 + GDB_MEMORY_BYTES;
    limits->disk_bytes += DEBUG_OUTPUT_START + request->output_bytes + (1 << 20);
    limits->output_bytes += 1 << 20;
    limits->processes += GDB_TASKS;
}

bool debugger_job(struct arena *arena, const struct debug_request *request, struct job *job,
                  struct error *error) {
    struct job plain;
    if (!run_job(arena, &request->run, &plain, error)) {
        return false;
    }
    *job = plain;
    job->argv = gdb_command(arena);
    add_program(arena, request, &plain, &job->argv);
    job->environment = STRINGS(arena, "SHELL=/bin/sh", "LC_ALL=C.UTF-8", "PYTHONNOUSERSITE=1",
                               "PYTHONDONTWRITEBYTECODE=1", ("CGRADE_LOGS=" SANDBOX_LOGS),
                               ("CGRADE_PRINTED=" PRINTED));
    job->collect = (string_list){0};
    VEC_PUSH(arena, &job->files, (struct file){PACKAGE "gdb_main.py", asset_gdb_main_py});
    VEC_PUSH(arena, &job->files, (struct file){PACKAGE "gdb_session.py", asset_gdb_session_py});
    VEC_PUSH(arena, &job->files, (struct file){PACKAGE "gdb_stuck.py", asset_gdb_stuck_py});
    VEC_PUSH(arena, &job->files, (struct file){PACKAGE "gdb_values.py", asset_gdb_values_py});
    VEC_PUSH(arena, &job->files,
             (struct file){FOLDER "/request.json", request_json(arena, request)});
    make_room(request, &job->limits);
    return true;
}

/* From [path, line]. It has no place unless that is the student's. */
static struct call read_call(const listing *files, const json_t *pair) {
    struct call call = {0};
    json_int_t line = json_integer_value(json_array_get(pair, 1));
    listing_call(files, json_string_value(json_array_get(pair, 0)),
                 line > 0 && line < 1 << 30 ? (int)line : 0, &call);
    return call;
}

static void read_values(struct arena *arena, const json_t *line, string_list *values) {
    string_list texts = json_get_texts(arena, line, "values");
    for (size_t i = 0; i < texts.count && i < MOST_VALUES; i++) {
        struct bytes text = bytes_head(arena, bytes_of(texts.items[i]), MOST_VALUE_BYTES);
        VEC_PUSH(arena, values, encoding_printable_line(arena, text.data));
    }
}

static struct stop read_stop(struct arena *arena, const struct debug_request *request,
                             const json_t *line) {
    struct stop stop = {.signs = json_get_texts(arena, line, "signs"),
                        .entered = read_call(request->files, json_object_get(line, "entered")),
                        .opened = read_call(request->files, json_object_get(line, "opened"))};
    const json_t *calls = json_object_get(line, "calls");
    for (size_t i = 0; i < json_array_size(calls) && stop.seen.calls.count < MOST_CALLS; i++) {
        diagnosis_add_call(arena, &stop.seen, read_call(request->files, json_array_get(calls, i)));
    }
    const json_t *waits = json_object_get(line, "waits");
    for (size_t i = 0; i < json_array_size(waits) && i < MOST_THREADS; i++) {
        const json_t *wait = json_array_get(waits, i);
        VEC_PUSH(arena, &stop.waits,
                 (struct thread_wait){json_get_text(arena, wait, "kind"),
                                      read_call(request->files, json_object_get(wait, "place"))});
    }
    if (request->values) {
        read_values(arena, line, &stop.seen.values);
    }
    return stop;
}

struct debug_report debugger_read(struct arena *arena, const struct debug_request *request,
                                  const struct job_result *result) {
    static const char *const reasons[STOP_COUNT] = {"fatal",  "undefined", "output",    "exit",
                                                    "return", "loop",      "recursion", "wait"};
    const struct file *log = files_find(&result->logs, "debugger");
    const struct file *printed = files_find(&result->logs, "printed");
    struct debug_report report = {.started = log != NULL,
                                  .printed = printed ? printed->content : bytes_of(""),
                                  .errors =
                                      result->errors.size > 0 ? result->errors : result->output};
    struct bytes rest = log ? log->content : bytes_of("");
    for (struct bytes text; report.stops.count < MOST_STOPS && bytes_next_line(&rest, &text);) {
        json_auto_t *line = json_loadb(text.data, text.size, 0, NULL);
        const char *why = json_get_text(arena, line, "why");
        int reason = why ? text_index(reasons, STOP_COUNT, why) : -1;
        if (reason >= 0) {
            VEC_PUSH(arena, &report.stops, read_stop(arena, request, line));
            VEC_LAST(&report.stops)->reason = (enum stop_reason)reason;
        }
    }
    return report;
}
