/* glibc's tmpfile always uses /tmp, which only bubblewrap can replace with the job's own folder. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

FILE *tmpfile(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tmpfile-XXXXXX", folder ? folder : P_tmpdir);
    int file = mkstemp(path);
    return file >= 0 && unlink(path) == 0 ? fdopen(file, "w+") : NULL;
}

FILE *tmpfile64(void) {
    return tmpfile();
}
