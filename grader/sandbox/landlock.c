#include "sandbox/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Newer than the kernel headers that we build with. */
#define ACCESS_REFER (1ULL << 13)
#define ACCESS_TRUNCATE (1ULL << 14)
#define SCOPE_SOCKETS_AND_SIGNALS 3ULL
struct ruleset_attributes {
    uint64_t files, network, scoped;
};

#define ACCESS_READ                                                                                \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define ACCESS_OF_FILES                                                                            \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |   \
     ACCESS_TRUNCATE)

static uint64_t known_access(int abi) {
    return (ACCESS_REFER - 1) | (abi >= 2 ? ACCESS_REFER : 0) | (abi >= 3 ? ACCESS_TRUNCATE : 0);
}

/* A link gets no rule: access through it is judged where it leads. */
static void allow(const struct box *box, const char *path, uint64_t access) {
    SCOPED_FD file = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0 || S_ISLNK(status.st_mode)) {
        return;
    }
    access &= S_ISDIR(status.st_mode) ? UINT64_MAX : ACCESS_OF_FILES;
    struct landlock_path_beneath_attr rule = {access & known_access(box->landlock_abi), file};
    syscall(SYS_landlock_add_rule, box->ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

/* Landlock can only allow, so a folder that holds something hidden is allowed entry by entry. */
static void allow_all_but_hidden(const struct box *box, const char *path) {
    bool holds_hidden = false;
    VEC_EACH (hidden, &box->hidden) {
        if (text_equal(*hidden, path)) {
            return;
        }
        holds_hidden |= path_within(*hidden, path);
    }
    if (!holds_hidden) {
        allow(box, path, ACCESS_READ);
        return;
    }
    SCOPED_ARENA(arena);
    string_list names = {0};
    struct error unlisted;
    folder_list(arena, path, &names, &unlisted);
    VEC_EACH (name, &names) {
        allow_all_but_hidden(box, path_join(arena, path, *name));
    }
}

bool landlock_prepare(struct box *box, struct error *error) {
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/full", "/dev/random",
                                          "/dev/urandom"};
    long abi = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (abi < 1) {
        return FAIL_ERRNO(error, "this kernel does not offer Landlock");
    }
    box->landlock_abi = (int)abi;
    struct ruleset_attributes handled = {
        .files = known_access(box->landlock_abi),
        .scoped = abi >= LANDLOCK_ABI_WITH_SIGNALS ? SCOPE_SOCKETS_AND_SIGNALS : 0,
    };
    box->ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (box->ruleset < 0) {
        return FAIL_ERRNO(error, "cannot make a Landlock ruleset");
    }
    for (const char *const *path = box_system_paths; *path; path++) {
        allow_all_but_hidden(box, *path);
    }
    VEC_EACH (path, &box->shown) {
        allow_all_but_hidden(box, *path);
    }
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        allow(box, devices[i], ACCESS_OF_FILES);
    }
    allow(box, "/proc", ACCESS_READ);
    allow(box, box->tools, ACCESS_READ);
    allow(box, box->shared, ACCESS_READ);
    allow(box, box->root, ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
    return true;
}

bool landlock_prepare_for_terminal(struct box *box, int terminal, struct error *error) {
    if (!landlock_prepare(box, error)) {
        return false;
    }
    struct landlock_path_beneath_attr rule = {ACCESS_OF_FILES & known_access(box->landlock_abi),
                                              terminal};
    syscall(SYS_landlock_add_rule, box->ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    allow(box, "/dev/tty", ACCESS_OF_FILES);
    return true;
}

bool landlock_enter(const struct box *box) {
    return syscall(SYS_landlock_restrict_self, box->ruleset, 0) == 0;
}
