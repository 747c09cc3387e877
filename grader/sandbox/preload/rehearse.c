#include "sandbox/preload/rehearse.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void rehearse(void) {
    int cause = errno;
    FILE *file = fopen("rehearsal", "w");
    if (file) {
        rehearse_writing(file);
        fclose(file);
    }
    file = fopen("rehearsal", "r");
    if (file) {
        rehearse_reading(file);
        fclose(file);
    }
    free(realloc(calloc(1, 1), 2));
    errno = cause;
}
