/* glibc keeps temporary files in /tmp, and shared memory and named semaphores in /dev/shm. Only
 * bubblewrap can replace those folders, so these calls use the job's own on every layer. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

struct path {
    char text[PATH_MAX];
};

static struct path in_own_folder(const char *prefix, const char *name) {
    const char *folder = getenv("TMPDIR");
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", folder ? folder : P_tmpdir, prefix,
             name + strspn(name, "/"));
    return path;
}

FILE *tmpfile(void) {
    struct path path = in_own_folder("tmpfile-", "XXXXXX");
    int file = mkstemp(path.text);
    return file >= 0 && unlink(path.text) == 0 ? fdopen(file, "w+") : NULL;
}

FILE *tmpfile64(void) {
    return tmpfile();
}

int shm_open(const char *name, int flags, mode_t mode) {
    struct path path = in_own_folder("", name);
    return open(path.text, flags | O_NOFOLLOW | O_CLOEXEC, mode);
}

int shm_unlink(const char *name) {
    struct path path = in_own_folder("", name);
    return unlink(path.text);
}

/* It gets its name only when it is whole, since another process may be opening it. */
static int create_semaphore(const char *path, unsigned value) {
    struct path draft = in_own_folder("sem-", "XXXXXX");
    sem_t semaphore = {0};
    int file = mkstemp(draft.text);
    int outcome = file >= 0 && sem_init(&semaphore, 1, value) == 0 &&
                          write(file, &semaphore, sizeof semaphore) == sizeof semaphore
                      ? link(draft.text, path)
                      : -1;
    if (file >= 0) {
        unlink(draft.text);
        close(file);
    }
    return outcome;
}

sem_t *sem_open(const char *name, int flags, ...) {
    struct path path = in_own_folder("sem.", name);
    if (flags & O_CREAT) {
        va_list more;
        va_start(more, flags);
        (void)va_arg(more, mode_t);
        unsigned value = va_arg(more, unsigned);
        va_end(more);
        if (create_semaphore(path.text, value) != 0 && (errno != EEXIST || flags & O_EXCL)) {
            return SEM_FAILED;
        }
    }
    int file = open(path.text, O_RDWR | O_CLOEXEC);
    if (file < 0) {
        return SEM_FAILED;
    }
    void *mapped = mmap(NULL, sizeof(sem_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    return mapped == MAP_FAILED ? SEM_FAILED : mapped;
}

int sem_close(sem_t *semaphore) {
    return munmap(semaphore, sizeof *semaphore);
}

int sem_unlink(const char *name) {
    struct path path = in_own_folder("sem.", name);
    return unlink(path.text);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
