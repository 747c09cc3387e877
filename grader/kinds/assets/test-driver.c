/* Students write their own strlen, strcmp and write, and tests mock them, so the events depend on
 * none of those. */
#include "test-driver.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_MESSAGE_BYTES = 8192
};

const struct cgrade_test_source *cgrade_test_source;

static const char *wanted_test;
static char start_folder[PATH_MAX];
static long first_process;
static size_t message_bytes;

/* Before the constructors of the tests and of the student's code. */
__attribute__((constructor(101))) static void find_folder(void) {
    syscall(SYS_getcwd, start_folder, sizeof start_folder);
}

static size_t length_of(const char *text) {
    size_t length = 0;
    while (text[length]) {
        length++;
    }
    return length;
}

static size_t shared_start(const char *a, const char *b) {
    size_t length = 0;
    while (a[length] && a[length] == b[length]) {
        length++;
    }
    return length;
}

static int same(const char *a, const char *b) {
    size_t length = shared_start(a, b);
    return a[length] == b[length];
}

const char *cgrade_test_path(const char *name) {
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/../logs/%s", start_folder, name);
    return path;
}

void cgrade_test_event(enum test_event event, const char *text) {
    char tag = (char)event;
    struct iovec pieces[] = {{&tag, 1}, {(char *)text, length_of(text) + 1}};
    message_bytes += event == TEST_EVENT_MESSAGE ? pieces[1].iov_len : 0;
    if ((event == TEST_EVENT_PASS && syscall(SYS_getpid) != first_process) ||
        (event == TEST_EVENT_MESSAGE && message_bytes > 4 * MOST_MESSAGE_BYTES)) {
        return;
    }
    long file = syscall(SYS_openat, AT_FDCWD, cgrade_test_path(TEST_EVENTS_LOG),
                        O_WRONLY | O_APPEND | O_CREAT, 0644);
    if (file >= 0) {
        syscall(SYS_writev, file, pieces, 2);
        syscall(SYS_close, file);
    }
}

void cgrade_test_say(const char *format, ...) {
    static char text[MOST_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cgrade_test_event(TEST_EVENT_MESSAGE, text);
}

int cgrade_test_wanted(const char *name) {
    if (!*wanted_test) {
        cgrade_test_event(TEST_EVENT_KNOWN, name);
        return 0;
    }
    size_t length = shared_start(wanted_test, name);
    size_t before_star = length_of(TEST_ANY_TYPE) - 1;
    return same(wanted_test, name) ||
           (length >= before_star && same(wanted_test + length - before_star, TEST_ANY_TYPE));
}

int cgrade_test_ends(void (*body)(void), int ending_signal, int status) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (ending_signal) {
            signal(ending_signal, SIG_DFL); /* in place of ASan's handler */
        }
        body();
        exit(EXIT_SUCCESS);
    }
    int end = 0;
    if (child > 0 && waitpid(child, &end, 0) == child &&
        (ending_signal ? WIFSIGNALED(end) && WTERMSIG(end) == ending_signal
                       : WIFEXITED(end) && WEXITSTATUS(end) == status)) {
        return 1;
    }
    cgrade_test_say("The test should end with %s %d, but ended with %s %d.\n",
                    ending_signal ? "signal" : "exit status",
                    ending_signal ? ending_signal : status,
                    WIFSIGNALED(end) ? "signal" : "exit status",
                    WIFSIGNALED(end) ? WTERMSIG(end) : WEXITSTATUS(end));
    return 0;
}

void cgrade_test_missing(const char *name) {
    cgrade_test_event(TEST_EVENT_MISSING, name);
    exit(EXIT_FAILURE);
}

void cgrade_test_unbuilt(const char *error) {
    cgrade_test_event(TEST_EVENT_UNBUILT, error);
    exit(EXIT_FAILURE);
}

static void discard_output(void) {
    long null = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY);
    syscall(SYS_dup3, null, STDOUT_FILENO, 0);
    syscall(SYS_dup3, null, STDERR_FILENO, 0);
    syscall(SYS_close, null);
}

int __wrap_main(int argc, char **argv) {
    const struct cgrade_test_source *source = cgrade_test_sources;
    while (argc > 2 && source->name && !same(source->name, argv[1])) {
        source++;
    }
    if (argc <= 2 || !source->name) {
        return EXIT_FAILURE;
    }
    if (source->error) {
        cgrade_test_unbuilt(source->error);
    }
    if (argc == 3) {
        discard_output();
    }
    first_process = syscall(SYS_getpid);
    cgrade_test_source = source;
    wanted_test = argv[2];
    char *no_arguments[] = {argv[0], NULL};
    cgrade_test_run(1, no_arguments);
    cgrade_test_event(TEST_EVENT_END, "");
    return EXIT_SUCCESS;
}
