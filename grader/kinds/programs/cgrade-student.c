/* cgrade-student ROOT ARGUMENT...: stands in for the student's program in an instructor's Bats
 * test. The cgrade that runs the test runs the real program, in its sandbox. */
#include "kinds/bats/socket.h"
#include "sandbox/wire.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MOST_INPUT_MB = 64
};

static bool ask(struct arena *arena, char **words, struct job_result *result, struct error *error) {
    struct job job = {.argv = strings_of(arena, (const char *const *)words),
                      .folder = path_absolute(arena, ".")};
    if (!descriptor_read(arena, STDIN_FILENO, MOST_INPUT_MB << 20, &job.input)) {
        return FAIL_ERRNO(error, "its input for 'student' must end within %d MB", MOST_INPUT_MB);
    }
    SCOPED_FD line = script_line_call(words[0]);
    enum wire_kind kind = WIRE_FAILURE;
    struct bytes answer;
    return (line >= 0 && wire_send(line, WIRE_JOB, wire_from_job(arena, &job)) &&
            wire_receive(arena, line, &kind, &answer) && wire_to_result(arena, answer, result)) ||
           FAIL_ERRNO(error, "'student' cannot reach cgrade");
}

int main(int argc, char **argv) {
    SCOPED_ARENA(arena);
    struct job_result result;
    struct error error;
    if (argc < 2) {
        fputs("cgrade-student is for cgrade's own use\n", stderr);
        return STATUS_USAGE;
    }
    if (!ask(arena, argv + 1, &result, &error)) {
        struct error unreported;
        file_write(path_join(arena, argv[1], SCRIPT_FAULT_FILE), bytes_of(error.message),
                   &unreported);
        return STATUS_GRADER_ERROR;
    }
    signal(SIGPIPE, SIG_IGN); /* the program has ended, whether or not its output is read */
    descriptor_write(STDOUT_FILENO, result.output);
    descriptor_write(STDERR_FILENO, result.errors);
    return result.status;
}
