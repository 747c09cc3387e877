#include "sandbox/bubblewrap.h"

#include "sandbox/box.h"

#include <limits.h>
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

static bool needs_mask(const string_list *hidden, const char *path) {
    VEC_EACH (other, hidden) {
        if (path_within(path, *other) && !text_equal(path, *other)) {
            return false;
        }
    }
    return box_shows(path);
}

static void add_masks(struct arena *arena, string_list *command, const string_list *hidden) {
    VEC_EACH (path, hidden) {
        if (needs_mask(hidden, *path) && path_is_folder(*path)) {
            ADD("--tmpfs", *path, "--remount-ro", *path);
        } else if (needs_mask(hidden, *path) && path_is_file(*path)) {
            ADD("--ro-bind", "/dev/null", *path);
        }
    }
}

static void add_privileges(struct arena *arena, string_list *command, bool as_root) {
    static const char *const kept[] = {"CAP_SETUID", "CAP_SETGID",       "CAP_KILL",
                                       "CAP_FOWNER", "CAP_DAC_OVERRIDE", "CAP_SYS_PTRACE"};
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
        "--unshare-cgroup-try", "--hostname", "cgrade", "--as-pid-1", "--die-with-parent",
        "--new-session");
    add_privileges(arena, command, as_root);
    ADD("--perms", "0755", "--dir", "/etc", "--perms", "0755", "--dir", "/cgrade");
    add_system(arena, command);
    add_masks(arena, command, &config->hidden);
    ADD("--ro-bind", tools, BOX_TOOLS);
    if (config->shared) {
        ADD("--ro-bind", config->shared, BOX_SHARED);
    }
    ADD("--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev");
    ADD("--size", SCRATCH_BYTES, "--tmpfs", BOX_ROOT, "--symlink", (BOX_ROOT "/tmp"), "/tmp");
    ADD("--remount-ro", "/", "--chdir", "/", "--");
    return words;
}
