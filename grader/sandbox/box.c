#include "sandbox/box.h"

const char *const box_system_paths[] = {
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    NULL,
};

bool box_shows(const char *path) {
    for (const char *const *system = box_system_paths; *system; system++) {
        if (path_within(path, *system)) {
            return true;
        }
    }
    return false;
}
