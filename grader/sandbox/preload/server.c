#include "sandbox/preload/server.h"

#include "sandbox/preload/protocol.h"
#include "sandbox/preload/rehearse.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* Takes on the case's streams, arguments and new scratch folder. */
__attribute__((noinline)) static void adopt(struct request *request, const char *folder) {
    for (int i = 0; i < 3; i++) {
        dup2(request->streams[i], i);
        close(request->streams[i]);
    }
    if (chdir(folder) != 0) {
        _exit(EXIT_FAILURE);
    }
    for (size_t at = 0; at < request->size;) {
        request->argv[request->argc++] = request->words + at;
        at += strlen(request->words + at) + 1;
    }
}

/* Changes nothing, as the streams and the folder are those that the server has. */
static void rehearse_adopting(struct request *request, const char *folder) {
    for (int i = 0; i < 3; i++) {
        request->streams[i] = dup(i);
    }
    request->size = 2; /* two empty words */
    adopt(request, folder);
    request->argc = 0;
    request->argv[0] = request->argv[1] = NULL;
}

/* Returns only in a child. */
static void serve(struct request *request) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder) || prctl(PR_SET_DUMPABLE, 0, 0, 0, 0) != 0) {
        _exit(EXIT_FAILURE);
    }
    unsetenv(PRELOAD_SERVE);
    rehearse();
    rehearse_adopting(request, folder);
    for (tell(getpid());;) {
        receive(request);
        pid_t child = fork();
        if (child == 0) {
            tell(getpid());
            close(PRELOAD_SOCKET);
            if (prctl(PR_SET_DUMPABLE, 1, 0, 0, 0) != 0) {
                _exit(EXIT_FAILURE);
            }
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

void server_stop_if_asked(int *argc, char ***argv) {
    static struct request request; /* holds argv for as long as the program runs */
    const char *served = getenv(PRELOAD_SERVE);
    /* The name tells the program from the scripts and launchers that start Valgrind. */
    if (served && *argc > 0 && strcmp(served, **argv) == 0) {
        serve(&request);
        *argc = request.argc;
        *argv = request.argv;
    }
}
