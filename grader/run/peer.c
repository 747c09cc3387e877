#include "run/peer.h"

#include "base/encoding.h"
#include "course/course_file.h"
#include "lexer/endings.h"
#include "sandbox/peer_protocol.h"

#include <string.h>
#include <sys/wait.h>

#define PROGRAM ".peer"

enum {
    MOST_MESSAGE_BYTES = 2000
};

static const char *quote(struct arena *arena, struct bytes text) {
    return text_trim(arena, encoding_printable(arena, bytes_head(arena, text, MOST_MESSAGE_BYTES)));
}

static bool compile(struct runner *runner, const struct test_case *test_case, struct file source,
                    struct job_result *result, struct error *error) {
    struct arena *arena = runner->arena;
    struct job job = {.argv = STRINGS(arena, text_ends_with(source.path, ".c") ? "gcc" : "g++",
                                      "-pthread", "-o", PROGRAM, source.path, "-lm"),
                      .collect = STRINGS(arena, PROGRAM),
                      .limits = job_tool_limits};
    VEC_PUSH(arena, &job.files, source);
    VEC_EACH (given, &test_case->files) {
        struct file header = {.path = given->name};
        if (ending_is_header(header.path)) {
            if (!course_file_read(arena, given, &header.content, error)) {
                return false;
            }
            VEC_PUSH(arena, &job.files, header);
        }
    }
    /* It is recorded at once, without the runs that still wait for their tool to be proved. */
    struct runner own = *runner;
    own.drafts.items = NULL;
    own.drafts.count = own.drafts.capacity = 0;
    bool ran = runner_run(&own, &job, result, error) &&
               (!job_succeeded(result) || runner_keep(&own, error));
    runner->used = own.used;
    return ran;
}

bool peer_build(struct runner *runner, const struct test_case *test_case, struct bytes *program,
                struct error *error) {
    const struct course_file *file = case_peer(test_case);
    struct job_result built;
    if (!file || !course_file_read(runner->arena, file, program, error)) {
        return !file;
    }
    if (text_starts_with(program->data, "#!")) {
        return true;
    }
    if (!compile(runner, test_case, (struct file){file->name, *program}, &built, error)) {
        return false;
    }
    if (!job_succeeded(&built) || built.files.count != 1) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "%s does not build, and is not a script that starts with #!:\n%s", file->path,
                    quote(runner->arena, built.errors));
    }
    *program = built.files.items[0].content;
    return true;
}

static bool read_log(const struct job_result *run, struct peer_log *log) {
    const struct file *file = files_find(&run->logs, PEER_LOG);
    bool whole = file && file->content.size == sizeof *log;
    if (whole) {
        memcpy(log, file->content.data, sizeof *log);
    }
    return whole;
}

/* What the peer did wrong, or NULL. A program's crash may be what brought it down. */
static const char *find_fault(const struct job_result *run, const struct peer_log *log) {
    int code = WIFEXITED(log->peer_status) ? WEXITSTATUS(log->peer_status) : 0;
    if (code == PEER_CANNOT_RUN || code == PEER_CANNOT_RUN + 1) {
        return "could not be started, or lacks a command";
    }
    if (WIFSIGNALED(log->peer_status) && run->end != JOB_SIGNALLED) {
        return "crashed";
    }
    return log->program == 0 ? "never listened on a port" : NULL;
}

bool peer_run(struct runner *runner, const struct test_case *test_case, const struct job *job,
              struct job_result *result, struct error *error) {
    SCOPED_ARENA(arena);
    struct file peer = {.path = PROGRAM};
    if (!case_peer(test_case)) {
        return runner_run(runner, job, result, error);
    }
    if (!peer_build(runner, test_case, &peer.content, error)) {
        return false;
    }
    struct job both = *job;
    both.argv = STRINGS(arena, (SANDBOX_TOOLS "/cgrade-peer"),
                        test_case->server.path ? PEER_SERVER : PEER_CLIENT,
                        arena_format(arena, "%zu", test_case->peer_args.count + 1), ("./" PROGRAM));
    strings_extend(arena, &both.argv, &test_case->peer_args);
    strings_extend(arena, &both.argv, &job->argv);
    both.files = (file_list){0};
    VEC_EACH (file, &job->files) {
        VEC_PUSH(arena, &both.files, *file);
    }
    VEC_PUSH(arena, &both.files, peer);
    both.limits.processes += 2;
    struct peer_log log;
    if (!runner_run(runner, &both, result, error)) {
        return false;
    }
    if (!read_log(result, &log)) { /* a run that filled the disk brings back no logs */
        return true;
    }
    result->pid = log.program;
    const char *fault = find_fault(result, &log);
    const struct file *errors = files_find(&result->logs, PEER_ERRORS);
    return !fault ||
           FAIL(error, STATUS_GRADER_ERROR, "%s %s in the case %s%s%s", case_peer(test_case)->name,
                fault, test_case->name, test_case->visible ? ":\n" : "",
                test_case->visible ? quote(arena, errors ? errors->content : result->errors) : "");
}

void peer_judge(struct arena *arena, const struct job_result *run, struct case_result *result) {
    static const char never[] =
        "The program never listened on a port, so the client was not started.";
    struct peer_log log;
    if (!read_log(run, &log) || log.listened) {
        return;
    }
    if (run->end == JOB_EXITED) {
        *result = (struct case_result){result->name, VERDICT_WRONG_OUTPUT, .summary = never,
                                       .findings = result->findings, .cpu_ms = result->cpu_ms};
    } else if (result->verdict == VERDICT_TIMED_OUT) {
        result->summary = arena_format(arena, "%s %s", result->summary, never);
    }
}
