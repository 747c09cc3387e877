/* The sandbox as its supervisor sees it.
 * The supervisor starts each job, watches it and clears up. */
#ifndef SANDBOX_BOX_H
#define SANDBOX_BOX_H

#include "base/error.h"
#include "sandbox/job.h"
#include "sandbox/layer.h"

#include <sys/types.h>

/* The supervisor's socket to cgrade, and a warm Valgrind's socket to the supervisor. */
enum {
    BOX_SOCKET = 3
};

/* Where bubblewrap mounts things. */
#define BOX_ROOT "/box"
#define BOX_TOOLS "/cgrade/tools"
#define BOX_SHARED "/cgrade/shared"
#define BOX_HOST "cgrade"

struct box {
    enum sandbox_layer layer;
    uid_t uid;                 /* that jobs run as, or 0 if they run as the supervisor does */
    const char *root;          /* holds work/, logs/ and tmp/ */
    const char *tools;         /* read-only */
    const char *shared;        /* read-only, or "" */
    string_list shown, hidden; /* for Landlock; bubblewrap has seen to them already */
    int root_folder;           /* `root`, open */
    int child_signals;         /* a signalfd for SIGCHLD */
    int landlock_abi;          /* 0 where Landlock is not in use */
    int ruleset;               /* Landlock's, or -1 */
    struct bytes filters[2];   /* the seccomp programs: without a network, and with one */
};

/* The folders of the host that jobs may read. /etc is left out but for what toolchains need. */
extern const char *const box_system_paths[];
/* Whether an absolute path lies in one of them. */
bool box_shows(const char *path);

#endif
