/* What the supervisor and the preload library agree on. The library is loaded into every student's
 * program, so it links only libc and allocates nothing that a memory check could see. */
#ifndef SANDBOX_PRELOAD_PROTOCOL_H
#define SANDBOX_PRELOAD_PROTOCOL_H

#include <sys/socket.h>

/* The second at which the clock starts. The width is fixed so that it can be changed in place. */
#define PRELOAD_CLOCK "CGRADE_CLOCK"
#define PRELOAD_CLOCK_FORMAT "%010ld"

/* Names the program (its argv[0]) that should stop before its start-up code and serve requests on
 * PRELOAD_SOCKET. It first sends its pid. A request is the clock and then the arguments, each ended
 * by a NUL, with the three standard streams attached. The answers are the child's pid and, when the
 * child has ended, its wait status. */
#define PRELOAD_SERVE "CGRADE_SERVE"
enum {
    PRELOAD_SOCKET = 3,
    PRELOAD_MOST_BYTES = 16384,
    PRELOAD_MOST_WORDS = 512
};

union preload_control {
    char space[CMSG_SPACE(3 * sizeof(int))];
    struct cmsghdr header;
};

/* Where UBSan is to write its reports. */
#define PRELOAD_UBSAN_LOG "CGRADE_UBSAN_LOG"

#endif
