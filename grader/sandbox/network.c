#include "sandbox/network.h"

#include <fcntl.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

static bool write_text(const char *path, const char *text) {
    SCOPED_FD file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
    return file >= 0 && descriptor_write(file, bytes_of(text));
}

/* An ordinary user may make a network only inside a user namespace, where it keeps its own ids. */
static bool unshare_as_user(void) {
    SCOPED_ARENA(arena);
    const char *users = arena_format(arena, "%u %u 1", geteuid(), geteuid());
    const char *groups = arena_format(arena, "%u %u 1", getegid(), getegid());
    return unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0 && write_text("/proc/self/uid_map", users) &&
           write_text("/proc/self/setgroups", "deny") && write_text("/proc/self/gid_map", groups);
}

static bool raise_loopback(void) {
    struct ifreq device = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    SCOPED_FD control = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    return control >= 0 && ioctl(control, SIOCSIFFLAGS, &device) == 0;
}

bool network_enter(const struct box *box) {
    return write_text(NETWORK_HOSTS, "127.0.0.1 localhost " BOX_HOST "\n::1 localhost\n") &&
           (box->uid != 0 ? unshare(CLONE_NEWNET) == 0 : unshare_as_user()) && raise_loopback();
}
