/* What every checker needs of the calling convention in docs/cases.md. Header only, plain C11.
 *
 *     static Verdict judge(const Checker *checker) {
 *         if (checker->output.size == 0) {
 *             return checker_reject(checker, "The program printed nothing.");
 *         }
 *         return checker_accept();
 *     }
 *
 *     int main(int argc, char **argv) {
 *         return checker_main(argc, argv, judge);
 *     }
 */
#ifndef CASES_CHECKER_H
#define CASES_CHECKER_H

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECKER_PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

/* The checker's exit status. An error is the checker's or the case's fault, never the student's. */
typedef enum {
    CHECKER_ERROR = 1,
    CHECKER_ACCEPT = 42,
    CHECKER_REJECT = 43,
} Verdict;

/* A whole file. A NUL follows the last byte, but a program's output can hold NULs of its own. */
typedef struct {
    char *bytes;
    size_t size;
} Text;

/* One call of a checker. checker_main owns all of it. */
typedef struct {
    Text input;    /* the case's standard input, or else its first file */
    Text expected; /* empty where the case has none */
    Text output;   /* what the program printed */
    const char *feedback_dir;
    char **args; /* the case's checker_args */
    int arg_count;
} Checker;

/* Says on standard error why no verdict can be given. */
CHECKER_PRINTF_LIKE(1) static inline Verdict checker_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("checker: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return CHECKER_ERROR;
}

/* Reads the rest of `file`. The caller frees text->bytes, even after a failure. */
static inline bool checker_read_stream(FILE *file, Text *text) {
    *text = (Text){0};
    for (size_t room = 4096;; room *= 2) {
        char *grown = realloc(text->bytes, room + 1);
        if (!grown) {
            return false;
        }
        text->bytes = grown;
        text->size += fread(text->bytes + text->size, 1, room - text->size, file);
        text->bytes[text->size] = '\0';
        if (text->size < room) {
            return !ferror(file);
        }
    }
}

/* Reads and closes a file just opened, or reports that `file` is NULL.
 * The caller frees as above. */
static inline bool checker_read_opened(FILE *file, const char *name, Text *text) {
    *text = (Text){0};
    bool read = file && checker_read_stream(file, text);
    if (!read) {
        checker_error("cannot read %s: %s", name, strerror(errno));
    }
    if (file) {
        fclose(file);
    }
    return read;
}

/* Reads the file at `path`; an empty path gives an empty text. The caller frees as above. */
static inline bool checker_read_file(const char *path, Text *text) {
    if (path[0] == '\0') {
        *text = (Text){.bytes = calloc(1, 1)};
        return text->bytes != NULL;
    }
    return checker_read_opened(fopen(path, "rb"), path, text);
}

/* Opens the file `name` in the feedback folder, as fopen does. */
static inline FILE *checker_open_feedback(const Checker *checker, const char *name,
                                          const char *mode) {
    char path[2 * FILENAME_MAX];
    int length = snprintf(path, sizeof path, "%s/%s", checker->feedback_dir, name);
    return length >= 0 && (size_t)length < sizeof path ? fopen(path, mode) : NULL;
}

/* Whether cgrade gave the file `name`, as it does not for an `also_stdin` run that was cut short.
 */
static inline bool checker_has_feedback(const Checker *checker, const char *name) {
    FILE *file = checker_open_feedback(checker, name, "rb");
    return file != NULL && fclose(file) == 0;
}

/* Reads "stderr", "baseline.stdout" or the like. The caller frees as above. */
static inline bool checker_read_feedback(const Checker *checker, const char *name, Text *text) {
    return checker_read_opened(checker_open_feedback(checker, name, "rb"), name, text);
}

/* Adds a line to the file `name` in the feedback folder, or reports why it cannot. */
static inline bool checker_write_line(const Checker *checker, const char *name, const char *format,
                                      va_list values) {
    FILE *file = checker_open_feedback(checker, name, "a");
    bool written = file && vfprintf(file, format, values) >= 0 && fputc('\n', file) != EOF;
    if ((file && fclose(file) != 0) || !written) {
        checker_error("cannot write %s: %s", name, strerror(errno));
        return false;
    }
    return true;
}

/* Adds a line to the message for the student, without giving a verdict. */
CHECKER_PRINTF_LIKE(2)
static inline bool checker_tell(const Checker *checker, const char *format, ...) {
    va_list values;
    va_start(values, format);
    bool written = checker_write_line(checker, "teammessage.txt", format, values);
    va_end(values);
    return written;
}

/* The verdict for all of the case's marks. */
static inline Verdict checker_accept(void) {
    return CHECKER_ACCEPT;
}

/* The verdict for none of the marks, with a line that tells the student why. */
CHECKER_PRINTF_LIKE(2)
static inline Verdict checker_reject(const Checker *checker, const char *format, ...) {
    va_list values;
    va_start(values, format);
    bool written = checker_write_line(checker, "teammessage.txt", format, values);
    va_end(values);
    return written ? CHECKER_REJECT : CHECKER_ERROR;
}

/* The verdict for a share of the marks, from 0 to 1. Say what was lost with checker_tell. */
static inline Verdict checker_accept_share(const Checker *checker, double share) {
    FILE *file = checker_open_feedback(checker, "score_multiplier.txt", "w");
    bool written = file && fprintf(file, "%.6f\n", share) >= 0;
    if ((file && fclose(file) != 0) || !written) {
        return checker_error("cannot write score_multiplier.txt: %s", strerror(errno));
    }
    return CHECKER_ACCEPT;
}

/* Reads the arguments, the case and the program's output,
 * and returns what `judge` makes of them. */
static inline int checker_main(int argc, char **argv, Verdict (*judge)(const Checker *)) {
    if (argc < 4) {
        return checker_error("usage: checker INPUT EXPECTED FEEDBACK_DIR/ [ARG...] < OUTPUT");
    }
    Checker checker = {.feedback_dir = argv[3], .args = argv + 4, .arg_count = argc - 4};
    bool ready = checker_read_file(argv[1], &checker.input) &&
                 checker_read_file(argv[2], &checker.expected) &&
                 checker_read_opened(stdin, "the program's output", &checker.output);
    Verdict verdict = ready ? judge(&checker) : CHECKER_ERROR;
    free(checker.input.bytes);
    free(checker.expected.bytes);
    free(checker.output.bytes);
    return (int)verdict;
}

#endif
