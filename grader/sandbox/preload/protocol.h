/* What the supervisor and the preload library agree on. The library is loaded into every student's
 * program, so it links only libc and allocates nothing that a memory check could see. */
#ifndef SANDBOX_PRELOAD_PROTOCOL_H
#define SANDBOX_PRELOAD_PROTOCOL_H

#include <sys/socket.h>

/* Names a file that holds this, which all the job's processes map. A shift is 0 until its clock is
 * first read. */
#define PRELOAD_CLOCK "CGRADE_CLOCK"
struct preload_clock {
    long start_s; /* the first reading of the calendar; 0 or less leaves every clock alone */
    _Atomic long long calendar_shift_ns, monotonic_shift_ns;
};

/* Names a file to which each refusal is added as one byte. */
#define PRELOAD_REFUSALS "CGRADE_REFUSALS"
enum refusal {
    REFUSAL_TEMPORARY,
    REFUSAL_SYSTEM_FILE,
    REFUSAL_USERS,
    REFUSAL_SOCKET,
    REFUSAL_SYSTEM_V,
    REFUSAL_QUEUE,
    REFUSAL_MEMFD,
    REFUSAL_INOTIFY,
    REFUSAL_GROUP,
    REFUSAL_SIGNAL,
    REFUSAL_SCHEDULING,
    REFUSAL_LIMIT,
    REFUSAL_METADATA,
    REFUSAL_LOCALE,
    REFUSAL_COUNT
};
/* Set for the course's client or server, to its argv[0]. What that is refused is not noted. */
#define PRELOAD_PEER "CGRADE_PEER"
/* Lists the calls that the filter makes do nothing. */
#define PRELOAD_IGNORED "CGRADE_IGNORED"
/* The locale of a program that asks for its user's. */
#define PRELOAD_LOCALE "C.UTF-8"

/* Names the program (its argv[0]) that should stop before its start-up code and serve requests on
 * PRELOAD_SOCKET. It first sends its pid. A request is the arguments, each ended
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

/* Set for a server, which the signal then ends through `_exit`, so that its leaks are checked. */
#define PRELOAD_STOP "CGRADE_STOP"
#define PRELOAD_STOP_SIGNAL SIGPWR

/* Where UBSan is to write its reports. */
#define PRELOAD_UBSAN_LOG "CGRADE_UBSAN_LOG"

#endif
