#include "sandbox/bubblewrap.h"

#include "sandbox/box.h"
#include "sandbox/network.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

/* A ceiling under which the supervisor enforces each job's own, smaller limit. */
#define SCRATCH_BYTES "1073741824"

#define ADD(...) add(arena, command, STRINGS(arena, __VA_ARGS__))

static void add(struct arena *arena, string_list *command, string_list words) {
    strings_extend(arena, command, &words);
}

static void add_system(struct arena *arena, string_list *command) {
    for (const char *const *path = box_system_paths; *path; path++) {
        char target[PATH_MAX];
        ssize_t size = readlink(*path, target, sizeof target);
        if (size > 0 && path_is_folder(*path)) {
            ADD("--symlink", arena_copy(arena, target, (size_t)size), *path);
        } else {
            ADD("--ro-bind-try", *path, *path);
        }
    }
}

/* bwrap's own /dev has a folder shm, where a link to the job's temporary folder is wanted. */
static void add_devices(struct arena *arena, string_list *command) {
    string_list bound = text_split(arena, "null zero full random urandom tty", " ");
    string_list linked = text_split(arena, "fd stdin stdout stderr ptmx pts", " ");
    ADD("--dev", "/cgrade/dev", "--remount-ro", "/cgrade/dev", "--perms", "0755", "--dir", "/dev");
    VEC_EACH (name, &bound) {
        ADD("--dev-bind", path_join(arena, "/dev", *name), path_join(arena, "/dev", *name));
    }
    VEC_EACH (name, &linked) {
        ADD("--symlink", path_join(arena, "/cgrade/dev", *name), path_join(arena, "/dev", *name));
    }
    ADD("--symlink", (BOX_ROOT "/tmp"), "/dev/shm");
}

/* A folder that bwrap makes by itself can be closed to the jobs' user. */
static void add_folder(struct arena *arena, string_list *command, const char *folder) {
    if (strlen(folder) > 1) {
        add_folder(arena, command, path_folder(arena, folder));
        ADD("--perms", "0755", "--dir", folder);
    }
}

static bool in_view(const struct sandbox_config *config, const char *path) {
    VEC_EACH (folder, &config->shown) {
        if (path_within(path, *folder)) {
            return true;
        }
    }
    return box_shows(path);
}

static bool needs_mask(const struct sandbox_config *config, const char *path) {
    VEC_EACH (other, &config->hidden) {
        if (path_within(path, *other) && !text_equal(path, *other) && in_view(config, *other)) {
            return false;
        }
    }
    return in_view(config, path);
}

static void add_view(struct arena *arena, string_list *command,
                     const struct sandbox_config *config) {
    add_system(arena, command);
    VEC_EACH (folder, &config->shown) {
        add_folder(arena, command, *folder);
        ADD("--ro-bind", *folder, *folder);
    }
    VEC_EACH (path, &config->hidden) {
        if (needs_mask(config, *path) && path_is_folder(*path)) {
            ADD("--tmpfs", *path, "--remount-ro", *path);
        } else if (needs_mask(config, *path) && path_is_file(*path)) {
            ADD("--ro-bind", "/dev/null", *path);
        }
    }
}

/* For the supervisor alone. With the last two it makes a job's network. */
static void add_privileges(struct arena *arena, string_list *command, bool as_root) {
    static const char *const kept[] = {"CAP_SETUID",    "CAP_SETGID",       "CAP_KILL",
                                       "CAP_FOWNER",    "CAP_DAC_OVERRIDE", "CAP_SYS_PTRACE",
                                       "CAP_SYS_ADMIN", "CAP_NET_ADMIN"};
    ADD("--cap-drop", "ALL");
    for (size_t i = 0; as_root && i < COUNT_OF(kept); i++) {
        ADD("--cap-add", kept[i]);
    }
    if (!as_root) {
        ADD("--unshare-user");
    }
}

string_list bubblewrap_command(struct arena *arena, const struct sandbox_config *config,
                               const char *tools, bool as_root) {
    string_list words = {0};
    string_list *command = &words;
    ADD("bwrap", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts",
        "--unshare-cgroup-try", "--hostname", BOX_HOST, "--as-pid-1", "--die-with-parent",
        "--new-session");
    add_privileges(arena, command, as_root);
    ADD("--perms", "0755", "--dir", "/etc", "--perms", "0755", "--dir", "/cgrade");
    ADD("--symlink", (NETWORK_HOSTS), "/etc/hosts", "--ro-bind-try", "/etc/services",
        "/etc/services", "--ro-bind-try", "/etc/protocols", "/etc/protocols");
    add_view(arena, command, config);
    ADD("--ro-bind", tools, BOX_TOOLS);
    if (config->shared) {
        ADD("--ro-bind", config->shared, BOX_SHARED);
    }
    ADD("--proc", "/proc");
    add_devices(arena, command);
    ADD("--size", SCRATCH_BYTES, "--tmpfs", BOX_ROOT, "--symlink", (BOX_ROOT "/tmp"), "/tmp");
    ADD("--remount-ro", "/", "--chdir", "/", "--");
    return words;
}
