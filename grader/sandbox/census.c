#include "sandbox/census.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, counted from the state, which follows the name. */
enum {
    STAT_STATE = 0,
    STAT_FIRST_TIME = 11,
    STAT_LAST_TIME = 14,
    STAT_RSS = 21,
    STAT_IGNORED_SIGNALS = 30
};

typedef VEC(pid_t) pid_list;

const char *census_read(struct arena *arena, const char *folder, const char *name) {
    SCOPED_FD file = open(path_join(arena, folder, name), O_RDONLY | O_CLOEXEC);
    struct bytes content;
    return file >= 0 && descriptor_read(arena, file, 1 << 16, &content) ? content.data : "";
}

static string_list list_proc(struct arena *arena, const char *folder) {
    string_list names = {0};
    struct error gone;
    folder_list(arena, folder, &names, &gone);
    return names;
}

/* The name may hold any character, so the fields start after its last bracket. */
static string_list read_stat(struct arena *arena, const char *folder) {
    const char *end = strrchr(census_read(arena, folder, "stat"), ')');
    return text_split(arena, end ? end + 1 : "", " ");
}

static pid_list members(struct arena *arena, const struct box *box, pid_t leader) {
    pid_list pids = {0};
    string_list names = list_proc(arena, "/proc");
    VEC_EACH (name, &names) {
        pid_t pid = (pid_t)strtol(*name, NULL, 10);
        if (pid > 1 && (box->layer == LAYER_BUBBLEWRAP || getsid(pid) == leader)) {
            VEC_PUSH(arena, &pids, pid);
        }
    }
    return pids;
}

string_list census_threads(struct arena *arena, const struct box *box, pid_t leader) {
    string_list folders = {0};
    pid_list pids = members(arena, box, leader);
    VEC_EACH (pid, &pids) {
        const char *tasks = arena_format(arena, "/proc/%d/task", *pid);
        string_list names = list_proc(arena, tasks);
        VEC_EACH (name, &names) {
            VEC_PUSH(arena, &folders, path_join(arena, tasks, *name));
        }
    }
    return folders;
}

static void count_threads(struct arena *arena, const char *folder, struct census *census) {
    const char *tasks = path_join(arena, folder, "task");
    string_list names = list_proc(arena, tasks);
    long pages = 0;
    VEC_EACH (name, &names) {
        string_list fields = read_stat(arena, path_join(arena, tasks, *name));
        if (fields.count > STAT_RSS && !strchr("ZX", *fields.items[STAT_STATE])) {
            census->tasks++;
            census->running |= *fields.items[STAT_STATE] == 'R';
            pages = strtol(fields.items[STAT_RSS], NULL, 10);
        }
    }
    census->memory_bytes += pages * sysconf(_SC_PAGESIZE);
}

static long unlinked_bytes(struct arena *arena, const struct box *box, const char *folder) {
    const char *descriptors = path_join(arena, folder, "fd");
    string_list names = list_proc(arena, descriptors);
    struct stat root;
    long bytes = 0;
    VEC_EACH (name, &names) {
        struct stat file;
        if (stat(path_join(arena, descriptors, *name), &file) == 0 && S_ISREG(file.st_mode) &&
            file.st_nlink == 0 && fstat(box->root_folder, &root) == 0 &&
            file.st_dev == root.st_dev) {
            bytes += file.st_size;
        }
    }
    return bytes;
}

static long proportional_memory(struct arena *arena, const pid_list *pids, long otherwise) {
    long bytes = 0;
    VEC_EACH (pid, pids) {
        const char *folder = arena_format(arena, "/proc/%d", *pid);
        const char *line = strstr(census_read(arena, folder, "smaps_rollup"), "\nPss:");
        struct census own = {0};
        if (!line) {
            count_threads(arena, folder, &own);
        }
        bytes += line ? strtol(line + strlen("\nPss:"), NULL, 10) * 1024 : own.memory_bytes;
    }
    return bytes < otherwise ? bytes : otherwise;
}

struct census census_take(const struct box *box, pid_t leader, pid_t except, long memory_limit) {
    SCOPED_ARENA(arena);
    struct census census = {0};
    pid_list pids = members(arena, box, leader);
    VEC_EACH (pid, &pids) {
        const char *folder = arena_format(arena, "/proc/%d", *pid);
        string_list fields = *pid == except ? (string_list){0} : read_stat(arena, folder);
        if (fields.count <= STAT_IGNORED_SIGNALS) {
            continue;
        }
        census.processes++;
        census.drops_children |=
            strtoul(fields.items[STAT_IGNORED_SIGNALS], NULL, 10) >> (SIGCHLD - 1) & 1;
        for (int i = STAT_FIRST_TIME; i <= STAT_LAST_TIME; i++) {
            census.cpu_ms += strtol(fields.items[i], NULL, 10) * 1000 / sysconf(_SC_CLK_TCK);
        }
        count_threads(arena, folder, &census);
        census.unlinked_bytes += unlinked_bytes(arena, box, folder);
    }
    if (census.processes > 1 && census.memory_bytes > memory_limit) {
        census.memory_bytes = proportional_memory(arena, &pids, census.memory_bytes);
    }
    return census;
}

long census_own_memory(void) {
    SCOPED_ARENA(arena);
    struct census own = {0};
    count_threads(arena, "/proc/self", &own);
    return own.memory_bytes;
}

void census_end_all(const struct box *box, pid_t leader) {
    /* Process 1 of a namespace reaches exactly the others in it. Elsewhere the job is one group. */
    pid_t all = box->layer == LAYER_BUBBLEWRAP && getpid() == 1 ? -1 : -leader;
    kill(all, SIGKILL);
    /* Orphans come to the supervisor, so when it has no child left, none is. */
    while (waitpid(all, NULL, __WALL) > 0 || errno == EINTR) {
    }
}
