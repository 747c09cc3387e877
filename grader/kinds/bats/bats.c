/* The case that is a test in an instructor's Bats file. Bats runs outside the sandbox, and each
 * call of its `student` command is one run of the program inside. See docs/cases.md. */
#include "base/process.h"
#include "course/case_settings.h"
#include "kinds/bats/files.h"
#include "kinds/bats/listing.h"
#include "kinds/bats/process.h"
#include "kinds/kind.h"
#include "sandbox/wire.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>

enum {
    MOST_CALLS = 1000,
    MOST_CARRIED_MB = 512,
    MOST_OWN_TIME_S = 60,
    TICK_MS = 10,
    COMMAND_NOT_FOUND = 127,
};

struct switchboard {
    struct output_judge *judge;
    const struct test_case *test_case;
    struct script script;
    run_call_list *calls;
    struct job_result last;
    size_t carried_bytes;
    long slowest_cpu_ms;
    bool said_not_found; /* the program itself exited with COMMAND_NOT_FOUND */
};

static bool has_stopped(const struct switchboard *board) {
    return board->last.end != JOB_EXITED;
}

/* Every call is kept for the memory tools, so there is a limit to them. */
static bool record_call(struct switchboard *board, const struct run_call *call,
                        struct error *error) {
    board->carried_bytes += call->input.size + board->last.output.size + board->last.errors.size;
    VEC_EACH (file, &call->files) {
        board->carried_bytes += file->content.size;
    }
    VEC_PUSH(board->judge->tracer.runner->arena, board->calls, *call);
    return (board->calls->count <= MOST_CALLS && board->carried_bytes <= MOST_CARRIED_MB << 20) ||
           FAIL(error, STATUS_GRADER_ERROR, "it passed the limit of %d runs or %d MB in all",
                MOST_CALLS, MOST_CARRIED_MB);
}

static bool run_request(struct switchboard *board, const struct job *request, struct error *error) {
    const struct tracer *tracer = &board->judge->tracer;
    const char *program = tracer->subject->part->program;
    struct run_call call = {.args = {request->argv.items + 1, request->argv.count - 1, 0},
                            .input = request->input};
    struct run run = {tracer->subject->part, board->test_case, NULL, tracer->program,
                      .call = &call};
    if (!script_may_share(&board->script, request->folder)) {
        return FAIL(
            error, STATUS_GRADER_ERROR,
            "it must run the program in the folder where it starts, or in $BATS_TEST_TMPDIR");
    }
    if (!script_files_gather(tracer->runner->arena, request->folder, program, &call.files, error) ||
        !record_call(board, &call, error) ||
        !output_run_marked(board->judge, &run, &board->last, error)) {
        return false;
    }
    const struct job_result *ran = &board->last;
    board->slowest_cpu_ms =
        ran->cpu_ms > board->slowest_cpu_ms ? ran->cpu_ms : board->slowest_cpu_ms;
    board->said_not_found |= ran->status == COMMAND_NOT_FOUND;
    return has_stopped(board) ||
           script_files_return(request->folder, program, &call.files, &ran->files, error);
}

/* A caller that has gone, as under `timeout`, is the test's own affair. */
static bool answer(struct switchboard *board, struct error *error) {
    struct arena *arena = board->judge->tracer.runner->arena;
    SCOPED_ARENA(scratch);
    SCOPED_FD caller = accept4(board->script.line, NULL, NULL, SOCK_CLOEXEC);
    enum wire_kind kind = WIRE_FAILURE;
    struct bytes wire;
    struct job request;
    if (caller < 0) {
        return FAIL_ERRNO(error, "cannot answer 'student'");
    }
    if (!wire_receive(arena, caller, &kind, &wire) || !wire_to_job(arena, wire, &request)) {
        return true;
    }
    if (!run_request(board, &request, error)) {
        return false;
    }
    if (!has_stopped(board)) {
        wire_send(caller, WIRE_RESULT, wire_from_result(scratch, &board->last));
    }
    return true;
}

/* Until Bats ends, or the program crashes or passes a limit, which settles the verdict. */
static bool serve(struct switchboard *board, struct error *error) {
    for (long own_ms = 0; !has_stopped(board) && !script_has_ended(&board->script);) {
        long before_ms = process_clock_ms();
        bool called = poll(&(struct pollfd){board->script.line, POLLIN, 0}, 1, TICK_MS) > 0;
        own_ms += process_clock_ms() - before_ms;
        if (own_ms > MOST_OWN_TIME_S * 1000) {
            return FAIL(error, STATUS_GRADER_ERROR, "it took over %d s, apart from the program",
                        MOST_OWN_TIME_S);
        }
        if (called && !answer(board, error)) {
            return false;
        }
    }
    return true;
}

static bool decide(struct switchboard *board, struct case_result *result, struct error *error) {
    if (has_stopped(board)) {
        return output_judge_run(board->judge, board->test_case, &board->last, (struct side_runs){0},
                                result, error);
    }
    struct script_outcome outcome;
    if (!script_read_outcome(board->judge->tracer.runner->arena, &board->script, &outcome, error)) {
        return false;
    }
    const char *account = outcome.account ? outcome.account : "";
    if (outcome.missed_command && !outcome.passed && !board->said_not_found) {
        return FAIL(error, STATUS_GRADER_ERROR, "it uses a command that is not there.\n%s",
                    account);
    }
    if (board->calls->count == 0) {
        return FAIL(error, STATUS_GRADER_ERROR, "it never ran the program.\n%s", account);
    }
    *result = (struct case_result){
        .name = board->test_case->name,
        .verdict = outcome.passed ? VERDICT_PASSED : VERDICT_WRONG_OUTPUT,
        .share = outcome.passed,
        .summary = outcome.passed ? NULL : "The program did not do what this test asks.",
        .detail = outcome.account,
        .cpu_ms = board->slowest_cpu_ms,
    };
    return true;
}

/* Students read the error. Its later lines quote Bats, and a path may be of the program's choosing,
 * so either could give away a hidden test. */
static const char *cause_to_tell(struct arena *arena, const struct part *part,
                                 const struct test_case *test_case, const char *cause) {
    if (case_is_in_kit(part, test_case)) {
        return arena_strdup(arena, cause);
    }
    return arena_format(arena,
                        "%.*s (The rest could reveal a hidden test. Staff can see it with 'cgrade "
                        "rerun ID %s %s'.)",
                        (int)strcspn(cause, "\n/"), cause, part->name, test_case->name);
}

static bool judge(struct output_judge *judge, size_t index, const struct case_outcomes *outcomes,
                  struct error *error) {
    const struct part *part = judge->tracer.subject->part;
    const struct test_case *test_case = &part->cases.items[index];
    SCOPED_ARENA(arena);
    struct switchboard board = {judge, test_case, .calls = &outcomes->calls[index]};
    bool judged = script_start(arena, test_case, part->program, &board.script, error) &&
                  serve(&board, error) && decide(&board, &outcomes->results[index], error);
    script_stop(&board.script);
    return judged ||
           FAIL(error, STATUS_GRADER_ERROR, "the Bats test %s of %s: %s", test_case->name,
                test_case->source.name, cause_to_tell(arena, part, test_case, error->message));
}

static void list(struct loader *loader, size_t kind, struct part_draft *part) {
    bats_test_list tests = bats_tests_find(loader, part->node->place, part->part.cases_folder);
    for (size_t i = 0; i < tests.count && case_count_allowed(loader, part, tests.count); i++) {
        const struct bats_test *test = &tests.items[i];
        if (case_draft_find(part, test->name)) {
            loader_note(loader, test->place, "there is already a case '%s'; change this title",
                        test->name);
            continue;
        }
        const struct test_case *all = &part->every_case.settings;
        struct test_case made = {test->name,
                                 kind,
                                 all->hint,
                                 all->weight,
                                 all->visible,
                                 .exit_status = EXIT_ANY,
                                 .attempts = 1,
                                 .source = test->file,
                                 .title = test->title,
                                 .support = test->support};
        VEC_PUSH(loader->arena, &part->cases,
                 (struct case_draft){made, .place = test->place, .found = true});
    }
}

const struct case_kind bats_kind = {
    .uses = USE_MARKS, .scripted = true, .list = list, .judge = judge};
