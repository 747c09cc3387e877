#include "kinds/bats/socket.h"

#include "base/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

/* A socket's path is short, so the folder is named by its descriptor. */
static int open_line(const char *root, bool listening) {
    SCOPED_FD folder = open(root, O_PATH | O_DIRECTORY | O_CLOEXEC);
    int line = folder < 0 ? -1 : socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/line", folder);
    const struct sockaddr *name = (const struct sockaddr *)&address;
    if (line >= 0 && (listening ? bind(line, name, sizeof address) || listen(line, SOMAXCONN)
                                : connect(line, name, sizeof address))) {
        descriptor_cleanup(&line);
        return -1;
    }
    return line;
}

int script_line_listen(const char *root) {
    return open_line(root, true);
}

int script_line_call(const char *root) {
    return open_line(root, false);
}
