#include "sandbox/identity.h"

#include "base/files.h"

#include <pwd.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* Above ordinary users, below systemd's dynamic ones, and inside a rootless container's 65,536. */
enum {
    FIRST_UID = 60600,
    LAST_UID = 61099
};

bool identity_can_change(void) {
    SCOPED_ARENA(arena);
    struct bytes map;
    struct error unreadable;
    if (geteuid() != 0 || !file_read(arena, "/proc/self/uid_map", &map, &unreadable)) {
        return geteuid() == 0;
    }
    string_list numbers = text_split(arena, map.data, " \n");
    for (size_t i = 0; i + 2 < numbers.count; i += 3) {
        long long first = strtoll(numbers.items[i], NULL, 10);
        if (first <= FIRST_UID && first + strtoll(numbers.items[i + 2], NULL, 10) > LAST_UID) {
            return true;
        }
    }
    return false;
}

/* A name in the abstract socket namespace is a lock that leaves no file and dies
 * with its holder. */
bool identity_claim(uid_t *uid, int *claim, struct error *error) {
    *claim = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    for (*uid = FIRST_UID; *claim >= 0 && *uid <= LAST_UID; (*uid)++) {
        struct sockaddr_un name = {.sun_family = AF_UNIX};
        snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "cgrade-uid-%u", *uid);
        if (!getpwuid(*uid) && bind(*claim, (struct sockaddr *)&name, sizeof name) == 0) {
            return true;
        }
    }
    return FAIL_ERRNO(error, "cannot find a free uid from %d to %d", FIRST_UID, LAST_UID);
}
