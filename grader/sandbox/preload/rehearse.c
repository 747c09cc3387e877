#include "sandbox/preload/rehearse.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int __cxa_atexit(void (*function)(void *), void *argument, void *library);
void __cxa_finalize(void *library);
/* In streams.cpp, where that is loaded. */
__attribute__((weak)) void cgrade_rehearse_streams(FILE *file);

static void rehearse_writing(FILE *file) {
    fprintf(file, "%d %s %c %5.2f %0.0lf %2ld %zu %x\n", -12, "word", 'c', 1.5, 12345.678, 7L,
            sizeof(int), 255U);
    fputs("12.5,7 line\n", file);
    fputc('x', file);
    putc('\n', file);
    fwrite("block\n", 1, strlen("block\n"), file);
    fflush(file);
}

static void rehearse_reading(FILE *file) {
    char word[64];
    char letter = 0;
    int number = 0;
    double real = 0;
    if (fscanf(file, "%d %63s %c %lf", &number, word, &letter, &real) == 4 &&
        fgets(word, sizeof word, file)) {
        sscanf(word, "%lf %d", &real, &number);
        real = strtod(word, NULL) + (double)strtol(word, NULL, 10);
    }
    ungetc(fgetc(file), file);
    while (getc(file) != EOF && fread(word, 1, 2, file) > 0) {
    }
}

/* Part of what happens at exit. */
static void rehearse_ending(void) {
    char library = 0;
    __cxa_atexit(free, NULL, &library);
    __cxa_finalize(&library);
    fflush(NULL);
}

/* What exit does to streams, which is all that fcloseall does. glibc links a new stream in at the
 * head of its list, so with the link cut the standard streams are out of reach. */
static void rehearse_closing(FILE *file) {
    static char buffer[64]; /* exit would keep one of libc's own allocated */
    FILE *others = file->_chain;
    setvbuf(file, buffer, _IOFBF, sizeof buffer);
    fputs("unwritten", file);
    file->_chain = NULL;
    fcloseall();
    file->_chain = others;
}

static void with_file(const char *mode, void (*use)(FILE *)) {
    FILE *file = use ? fopen("rehearsal", mode) : NULL;
    if (file) {
        use(file);
        fclose(file);
    }
}

void rehearse(void) {
    int cause = errno;
    with_file("w", rehearse_writing);
    with_file("r", rehearse_reading);
    with_file("w+", cgrade_rehearse_streams);
    with_file("w", rehearse_closing);
    free(realloc(calloc(1, 1), 2));
    rehearse_ending();
    errno = cause;
}
