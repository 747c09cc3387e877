#include "sandbox/scratch.h"

#include "sandbox/preload/protocol.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 4096,
    ROOT_MODE = 0511, /* so that a job of our own user cannot remove an area by accident */
    MOST_DEPTH = 64,
    MOST_COLLECTED_BYTES = 256 << 20,
    LEAST_FREE_BYTES = 16 << 20,
};

void scratch_act_for_jobs(const struct box *box, bool on) {
    if (box->uid != 0) {
        setfsgid(on ? box->uid : 0);
        setfsuid(on ? box->uid : 0);
    }
}

/* One name at a time and through no link, since a warm Valgrind, which holds a student's code, may
 * be alive while the folder is filled. */
static int create_below(int folder, const char *path) {
    const char *slash = strchr(path, '/');
    if (!slash) {
        unlinkat(folder, path, 0); /* a later file replaces an earlier one */
        return openat(folder, path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0755);
    }
    SCOPED_ARENA(arena);
    const char *name = arena_copy(arena, path, (size_t)(slash - path));
    mkdirat(folder, name, 0755);
    SCOPED_FD inner = openat(folder, name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return inner < 0 ? -1 : create_below(inner, slash + strspn(slash, "/"));
}

static bool fill(const struct box *box, const struct job *job, struct error *error) {
    static const char *const areas[] = {"work", "logs", "tmp"};
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        if (mkdirat(box->root_folder, areas[i], 0700) != 0) {
            return FAIL_ERRNO(error, "cannot make %s/%s", box->root, areas[i]);
        }
    }
    const struct preload_clock start = {.start_s = job->clock_s};
    SCOPED_FD clock_file = create_below(box->root_folder, SCRATCH_CLOCK);
    if (!descriptor_write(clock_file, (struct bytes){(const char *)&start, sizeof start})) {
        return FAIL_ERRNO(error, "cannot set a job's clock");
    }
    SCOPED_ARENA(arena);
    VEC_EACH (file, &job->files) {
        SCOPED_FD made = create_below(box->root_folder, arena_format(arena, "work/%s", file->path));
        /* One old time for all, so that Make's choices do not depend on the order of writing. */
        const struct timespec old[2] = {{.tv_sec = 1000000000}, {.tv_sec = 1000000000}};
        if (made < 0 || !descriptor_write(made, file->content) || futimens(made, old) != 0) {
            return FAIL_ERRNO(error, "cannot write %s in the scratch folder", file->path);
        }
    }
    return true;
}

bool scratch_reset(const struct box *box, const struct job *job, struct error *error) {
    if (fchmod(box->root_folder, 0700) != 0 || !folder_empty(box->root_folder)) {
        return FAIL_ERRNO(error, "cannot empty %s", box->root);
    }
    /* The root is open to the jobs' user only for as long as it takes to make the areas. */
    fchmod(box->root_folder, box->uid != 0 ? 0733 : 0700);
    scratch_act_for_jobs(box, true);
    bool filled = fill(box, job, error);
    scratch_act_for_jobs(box, false);
    fchmod(box->root_folder, ROOT_MODE);
    return filled;
}

struct walk {
    struct arena *arena;
    /* Returns whether to go on. */
    bool (*visit)(struct walk *walk, int folder, const char *path, const struct stat *status);
    long bytes, limit;
    const string_list *patterns;
    file_list files;
};

/* Root sees past modes. An ordinary user must see as much,
 * or a job could hide files in a folder. */
static void open_up(int folder, const char *name, const struct stat *status, mode_t needed) {
    if ((status->st_mode & needed) != needed) {
        folder_set_mode(folder, name, (status->st_mode & ALLPERMS) | needed);
    }
}

/* False if the walk stopped early: by the visitor's choice, or in a folder too deep. */
static bool walk_folder(struct walk *walk, int parent, const char *name, const char *path,
                        int depth) {
    struct stat own;
    if (fstatat(parent, name, &own, AT_SYMLINK_NOFOLLOW) == 0) {
        open_up(parent, name, &own, S_IRUSR | S_IXUSR);
    }
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!folder) {
        descriptor_cleanup(&descriptor);
        return true; /* it went away under us */
    }
    bool going = depth < MOST_DEPTH;
    for (const struct dirent *entry; going && (entry = readdir(folder));) {
        struct stat status;
        if (text_equal(entry->d_name, ".") || text_equal(entry->d_name, "..") ||
            fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
            continue;
        }
        const char *inner = path_join(walk->arena, path, entry->d_name);
        going = walk->visit(walk, descriptor, inner, &status) &&
                (!S_ISDIR(status.st_mode) ||
                 walk_folder(walk, descriptor, entry->d_name, inner, depth + 1));
    }
    closedir(folder);
    return going;
}

static bool count_entry(struct walk *walk, int folder, const char *path,
                        const struct stat *status) {
    (void)folder;
    (void)path;
    long size = S_ISREG(status->st_mode) ? status->st_size : 0;
    walk->bytes += (size / BLOCK_BYTES + 1) * BLOCK_BYTES;
    return walk->bytes <= walk->limit;
}

long scratch_usage(const struct box *box, long limit) {
    SCOPED_ARENA(arena);
    struct walk walk = {.arena = arena, .visit = count_entry, .limit = limit};
    fchmod(box->root_folder, ROOT_MODE);
    return walk_folder(&walk, box->root_folder, ".", "", 0) ? walk.bytes : limit + 1;
}

static bool collect_entry(struct walk *walk, int folder, const char *path,
                          const struct stat *status) {
    if (!S_ISREG(status->st_mode) || !strings_match(walk->patterns, path)) {
        return true;
    }
    open_up(folder, path_name(path), status, S_IRUSR);
    SCOPED_FD file =
        openat(folder, path_name(path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct bytes content;
    if (file >= 0 &&
        descriptor_read(walk->arena, file, (size_t)(walk->limit - walk->bytes), &content)) {
        walk->bytes += (long)content.size;
        VEC_PUSH(walk->arena, &walk->files, (struct file){path, content});
    }
    return true;
}

file_list scratch_collect(struct arena *arena, const struct box *box, const char *area,
                          const string_list *patterns) {
    struct walk walk = {.arena = arena,
                        .visit = collect_entry,
                        .limit = MOST_COLLECTED_BYTES,
                        .patterns = patterns};
    if (patterns->count > 0) {
        walk_folder(&walk, box->root_folder, area, "", 0);
    }
    files_sort(&walk.files);
    return walk.files;
}

bool scratch_check_room(const struct box *box, struct error *error) {
    struct statvfs disk;
    if (fstatvfs(box->root_folder, &disk) != 0) {
        return FAIL_ERRNO(error, "cannot measure the disk of %s", box->root);
    }
    bool no_inodes = disk.f_files > 0 && disk.f_favail < 64;
    if (no_inodes || (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES)) {
        return FAIL(
            error, STATUS_GRADER_ERROR,
            "the disk that holds the scratch folder is full; free some space or set TMPDIR");
    }
    return true;
}
