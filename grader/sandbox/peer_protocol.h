/* cgrade-peer ROLE COUNT PEER-WORDS... PROGRAM-WORDS... is the first process of a job in which the
 * student's program talks to one of the instructor's, its peer. ROLE is the peer's, and COUNT the
 * number of its words. It ends as the client did, or as the program did if that crashed. */
#ifndef SANDBOX_PEER_PROTOCOL_H
#define SANDBOX_PEER_PROTOCOL_H

#define PEER_CLIENT "client"
#define PEER_SERVER "server"

/* Names of logs: a `struct peer_log`, and what a peer that is a server wrote to standard error. */
#define PEER_LOG "peer"
#define PEER_ERRORS "peer-errors"

struct peer_log {
    int program;     /* its pid; 0 until it is started */
    int listened;    /* 1 once the server has */
    int peer_status; /* as `wait` gives it; 0 until the peer has ended by itself */
};

enum {
    PEER_CANNOT_RUN = 126 /* a shell gives this too, and 127 for a command that it cannot find */
};

#endif
