#include "sandbox/filter.h"

#include "sandbox/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

/* Kernel features with a wide attack surface; memory and objects that would outlive a
 * job or escape its count; and watching other people's folders. */
#define NEVER                                                                                      \
    "bpf perf_event_open userfaultfd io_uring_setup keyctl add_key "                               \
    "request_key mount umount2 pivot_root chroot fsopen open_tree move_mount unshare setns "       \
    "open_by_handle_at syslog mq_open mq_unlink inotify_add_watch fanotify_init ioprio_set"
/* Allowed only where the sandbox has a namespace of its own for them; see system_v.h. */
#define SYSTEM_V "shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semtimedop semctl"
/* Callers fall back to something that the filter can inspect or the supervisor can count. */
#define ABSENT "clone3 memfd_create memfd_secret pidfd_getfd"
/* Each takes a process id first, which must be 0: the caller. */
#define SELF_ONLY "prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr"
/* Landlock lets these through on any file of the same user. They do nothing and report success,
 * since linkers and Makefiles call them. */
#define METADATA                                                                                   \
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat"
/* Extended attributes take space that is not counted, and could stay on the scratch folder. */
#define ATTRIBUTES "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr"

/* Calls added since Linux 6.5, some of which change files' metadata. libseccomp may not know their
 * names, and their numbers are the same on every architecture. */
enum {
    FIRST_RECENT_CALL = 451,
    LAST_RECENT_CALL = 500
};

struct rules {
    scmp_filter_ctx context;
    int failure; /* the first negative errno from libseccomp */
};

static void deny_number(struct rules *rules, int call, int cause, const struct scmp_arg_cmp *when) {
    int added =
        seccomp_rule_add_array(rules->context, SCMP_ACT_ERRNO(cause), call, when ? 1 : 0, when);
    rules->failure = rules->failure ? rules->failure : added;
}

static void deny(struct rules *rules, const char *calls, int cause,
                 const struct scmp_arg_cmp *when) {
    SCOPED_ARENA(arena);
    string_list names = text_split(arena, calls, " ");
    VEC_EACH (name, &names) {
        int call = seccomp_syscall_resolve_name(*name);
        if (call >= 0) { /* otherwise this architecture has no such call */
            deny_number(rules, call, cause, when);
        }
    }
}

static void deny_command(struct rules *rules, const char *call, unsigned command) {
    deny(rules, call, EPERM, &SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, command));
}

/* File systems' own ioctls reserve space past RLIMIT_FSIZE, set flags and make subvolumes. */
static void deny_file_system_controls(struct rules *rules) {
    static const unsigned families[] = {'f', 'X', 0x94};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        deny(rules, "ioctl", ENOTTY, &SCMP_A1(SCMP_CMP_MASKED_EQ, 0xff00, families[i] << 8));
    }
}

static void deny_everywhere(struct rules *rules) {
    deny(rules, NEVER, EPERM, NULL);
    deny(rules, ABSENT, ENOSYS, NULL);
    deny(rules, "fallocate", EOPNOTSUPP, NULL); /* can pass RLIMIT_FSIZE */
    deny(rules, ATTRIBUTES, EOPNOTSUPP, NULL);
    deny_file_system_controls(rules);
    deny_command(rules, "fcntl", F_SETLEASE); /* would make other jobs wait for a shared file */
    deny_command(rules, "ioctl", TIOCSTI);    /* would type on a terminal */
    deny_command(rules, "ioctl", TIOCSETD);   /* would load a terminal's rarely used drivers */
    deny(rules, SELF_ONLY, EPERM, &SCMP_A0(SCMP_CMP_NE, 0));
    deny(rules, "setpriority", EPERM, &SCMP_A0(SCMP_CMP_NE, 0));
    deny(rules, "setpriority", EPERM, &SCMP_A1(SCMP_CMP_NE, 0));
    deny(rules, "clone", EPERM, &SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER));
    for (int call = FIRST_RECENT_CALL; call <= LAST_RECENT_CALL; call++) {
        deny_number(rules, call, ENOSYS, NULL);
    }
}

static void deny_network(struct rules *rules) {
    deny(rules, "socket connect bind", EPERM, NULL);
    /* A datagram pair can send to any socket by name. SOCK_RAW is another name for one. */
    deny(rules, "socketpair", EPERM, &SCMP_A1(SCMP_CMP_MASKED_EQ, SOCK_DGRAM, SOCK_DGRAM));
}

/* Some families, such as vsock, pay no heed to a network namespace. */
static void deny_other_families(struct rules *rules) {
    deny(rules, "socket socketpair", EPERM, &SCMP_A0(SCMP_CMP_GT, AF_INET6));
    for (int family = AF_INET + 1; family < AF_INET6; family++) {
        deny(rules, "socket socketpair", EPERM, &SCMP_A0(SCMP_CMP_EQ, (scmp_datum_t)family));
    }
}

static bool shares_our_user(const struct box *box) {
    return box->layer != LAYER_BUBBLEWRAP && box->uid == 0;
}

const char *filter_ignored(const struct box *box) {
    return shares_our_user(box) ? "chmod utime" : box->layer == LAYER_LANDLOCK ? "utime" : "";
}

static bool finish(struct rules *rules, int outcome) {
    seccomp_release(rules->context);
    errno = -(rules->failure ? rules->failure : outcome);
    return errno == 0;
}

static bool prepare(struct arena *arena, struct box *box, bool loopback, struct error *error) {
    struct rules rules = {seccomp_init(SCMP_ACT_ALLOW), 0};
    deny_everywhere(&rules);
    (loopback ? deny_other_families : deny_network)(&rules);
    if (box->layer != LAYER_BUBBLEWRAP) {
        /* All of a job then stays in one process group, which one signal ends. */
        deny(&rules, "setsid setpgid", EPERM, NULL);
        deny(&rules, SYSTEM_V, EPERM, NULL);
    }
    if (shares_our_user(box)) {
        deny(&rules, METADATA, 0, NULL);
        deny(&rules, "truncate", EPERM, NULL);
    } else if (box->layer == LAYER_LANDLOCK) {
        /* Another user can still touch, by its path, a file that all may write. */
        deny(&rules, "utime utimes futimesat", 0, NULL);
        deny(&rules, "utimensat", 0, &SCMP_A1(SCMP_CMP_NE, 0));
        deny(&rules, "truncate", EPERM, NULL); /* which Landlock covers only from Linux 6.2 */
    }
    seccomp_attr_set(rules.context, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    SCOPED_FD program = memfd_create("filter", MFD_CLOEXEC);
    if (!finish(&rules, seccomp_export_bpf(rules.context, program)) ||
        lseek(program, 0, SEEK_SET) != 0 ||
        !descriptor_read(arena, program, SIZE_MAX, &box->filters[loopback])) {
        return FAIL_ERRNO(error, "cannot build the seccomp filter");
    }
    return true;
}

bool filter_prepare(struct arena *arena, struct box *box, struct error *error) {
    return prepare(arena, box, false, error) && prepare(arena, box, true, error);
}

/* Where neither a uid nor Landlock keeps signals in, a job may signal only its first process. */
static bool confine_signals(void) {
    struct rules rules = {seccomp_init(SCMP_ACT_ALLOW), 0};
    deny(&rules, "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo", EPERM,
         &SCMP_A0(SCMP_CMP_NE, (scmp_datum_t)getpid()));
    deny(&rules, "pidfd_send_signal", EPERM, NULL);
    deny_command(&rules, "fcntl", F_SETOWN);
    deny_command(&rules, "fcntl", F_SETOWN_EX);
    deny_command(&rules, "ioctl", FIOSETOWN);
    deny_command(&rules, "ioctl", SIOCSPGRP);
    return finish(&rules, seccomp_load(rules.context));
}

bool filter_enter(const struct box *box, bool loopback) {
    struct sock_fprog program = {
        .len = (unsigned short)(box->filters[loopback].size / sizeof(struct sock_filter)),
        .filter = (struct sock_filter *)box->filters[loopback].data,
    };
    bool signals_leak = shares_our_user(box) && box->landlock_abi < LANDLOCK_ABI_WITH_SIGNALS;
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 &&
           (!signals_leak || confine_signals());
}
