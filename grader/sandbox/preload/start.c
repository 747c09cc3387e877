/* Stands in for libc's entry point, to act just before and after the program's own code. */
#include "sandbox/preload/next.h"
#include "sandbox/preload/protocol.h"
#include "sandbox/preload/server.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SCRUBBED_BYTES = 32768
};

typedef int main_function(int, char **, char **);
int __libc_start_main(main_function *program, int argc, char **argv, void (*init)(void),
                      void (*fini)(void), void (*loader_fini)(void), void *stack_end);

static main_function *program_main; /* main's signature leaves no other way to pass it */

__attribute__((noinline)) static void scrub_stack(void) {
    char dead_frames[SCRUBBED_BYTES];
    explicit_bzero(dead_frames, sizeof dead_frames);
}

static void stop(int number) {
    (void)number;
    _exit(EXIT_SUCCESS);
}

/* Start-up leaves random values on the stack, from which an uninitialised variable would get a
 * different mark each time; Valgrind still reports it. What main leaves there would pass for live
 * pointers in ASan's leak check. */
static int run_main(int argc, char **argv, char **environment) {
    if (getenv(PRELOAD_STOP)) {
        sigaction(PRELOAD_STOP_SIGNAL, &(struct sigaction){.sa_handler = stop}, NULL);
    }
    scrub_stack();
    int status = program_main(argc, argv, environment);
    scrub_stack();
    return status;
}

int __libc_start_main(main_function *program, int argc, char **argv, void (*init)(void),
                      void (*fini)(void), void (*loader_fini)(void), void *stack_end) {
    __typeof__(__libc_start_main) *start = NEXT(__libc_start_main);
    server_stop_if_asked(&argc, &argv);
    program_main = program;
    return start(run_main, argc, argv, init, fini, loader_fini, stack_end);
}
