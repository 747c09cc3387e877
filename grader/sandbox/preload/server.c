/* Stops a program before its own start-up code, static constructors included, and forks a fresh
 * copy for each request. Under Valgrind each copy has its own log and its own leak check. The
 * server never sees a case's input, and nothing that a copy does can reach the next. */
#include "sandbox/preload/next.h"
#include "sandbox/preload/protocol.h"
#include "sandbox/preload/rehearse.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef int main_function(int, char **, char **);
int __libc_start_main(main_function *program, int argc, char **argv, void (*init)(void),
                      void (*fini)(void), void (*loader_fini)(void), void *stack_end);

enum {
    SCRUBBED_BYTES = 8192
};

struct request {
    char words[PRELOAD_MOST_BYTES];
    size_t size;
    int streams[3];
    char *argv[PRELOAD_MOST_WORDS + 1];
    int argc;
};

static void tell(int number) {
    if (send(PRELOAD_SOCKET, &number, sizeof number, MSG_NOSIGNAL) != sizeof number) {
        _exit(EXIT_FAILURE);
    }
}

static void receive(struct request *request) {
    union preload_control control = {0};
    struct iovec data = {request->words, sizeof request->words};
    struct msghdr message = {.msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = &control,
                             .msg_controllen = sizeof control};
    ssize_t size = recvmsg(PRELOAD_SOCKET, &message, 0);
    if (size <= 0 || control.header.cmsg_len != CMSG_LEN(sizeof request->streams)) {
        _exit(EXIT_FAILURE);
    }
    request->size = (size_t)size;
    memcpy(request->streams, control.space + CMSG_LEN(0), sizeof request->streams);
}

/* In the child: takes on the case's streams, clock, arguments and new scratch folder. */
static void adopt(struct request *request, const char *folder) {
    tell(getpid());
    close(PRELOAD_SOCKET);
    for (int i = 0; i < 3; i++) {
        dup2(request->streams[i], i);
        close(request->streams[i]);
    }
    char *clock = getenv(PRELOAD_CLOCK);
    if (prctl(PR_SET_DUMPABLE, 1, 0, 0, 0) != 0 || chdir(folder) != 0 || !clock) {
        _exit(EXIT_FAILURE);
    }
    memcpy(clock, request->words, strlen(clock));
    for (size_t at = strlen(request->words) + 1; at < request->size;) {
        request->argv[request->argc++] = request->words + at;
        at += strlen(request->words + at) + 1;
    }
}

/* Returns only in a child. */
static void serve(struct request *request) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder) || prctl(PR_SET_DUMPABLE, 0, 0, 0, 0) != 0) {
        _exit(EXIT_FAILURE);
    }
    unsetenv(PRELOAD_SERVE);
    rehearse();
    for (tell(getpid());;) {
        receive(request);
        pid_t child = fork();
        if (child == 0) {
            adopt(request, folder);
            return;
        }
        memset(request->words, 0, request->size);
        for (int i = 0; i < 3; i++) {
            close(request->streams[i]);
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child) {
            _exit(EXIT_FAILURE);
        }
        tell(status);
    }
}

/* What main leaves on the stack would pass for live pointers in ASan's leak check, which then
 * misses a block that only a local variable of main pointed to. */
__attribute__((noinline)) static void scrub_stack(void) {
    char dead_frames[SCRUBBED_BYTES];
    explicit_bzero(dead_frames, sizeof dead_frames);
}

static main_function *program_main; /* main's signature leaves no other way to pass it */

static int run_main(int argc, char **argv, char **environment) {
    int status = program_main(argc, argv, environment);
    scrub_stack();
    return status;
}

int __libc_start_main(main_function *program, int argc, char **argv, void (*init)(void),
                      void (*fini)(void), void (*loader_fini)(void), void *stack_end) {
    static struct request request; /* holds argv for as long as the program runs */
    __typeof__(__libc_start_main) *start = NEXT(__libc_start_main);
    const char *served = getenv(PRELOAD_SERVE);
    /* The name tells the program from the scripts and launchers that start Valgrind. */
    if (served && argc > 0 && strcmp(served, argv[0]) == 0) {
        serve(&request);
        argc = request.argc;
        argv = request.argv;
    }
    program_main = program;
    return start(run_main, argc, argv, init, fini, loader_fini, stack_end);
}
