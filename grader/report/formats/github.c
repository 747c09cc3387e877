#include "report/formats/github.h"

#include "report/content/feedback.h"
#include "report/content/ledger.h"
#include "report/content/lookup.h"
#include "report/content/words.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_SUMMARY_BYTES = 1000 * 1000 /* GitHub drops a summary of over 1 MiB */
};

/* Markdown lets a backslash make any ASCII punctuation plain. */
static void add_text(struct buffer *markdown, const char *text) {
    for (; *text; text++) {
        if (ispunct((unsigned char)*text)) {
            buffer_add_char(markdown, '\\');
        }
        buffer_add_char(markdown, *text);
    }
}

static void add_grid(struct buffer *markdown, const struct grid *grid) {
    VEC_EACH (row, &grid->rows) {
        VEC_EACH (cell, &row->cells) {
            buffer_add_text(markdown, "| ");
            add_text(markdown, *cell);
            buffer_add_char(markdown, ' ');
        }
        buffer_add_text(markdown, "|\n");
        for (const char *align = grid->align; row == grid->rows.items && *align; align++) {
            buffer_format(markdown, "|---%s%s", *align == 'r' ? ":" : "", align[1] ? "" : "|\n");
        }
    }
}

/* Unlike a fence, an indented block cannot be closed from inside. */
static void add_code(struct buffer *markdown, struct bytes rest) {
    buffer_add_char(markdown, '\n');
    for (struct bytes line; bytes_next_line(&rest, &line);) {
        buffer_format(markdown, "    %.*s\n", (int)line.size, line.data);
    }
}

static struct grid class_grid(struct arena *arena, const student_list *students) {
    struct grid grid = {.align = "lrll"};
    grid_add(arena, &grid, TONE_PLAIN, STRINGS(arena, "Student", "Score", "Status", "Why"));
    VEC_EACH (student, students) {
        string_list concerns = lookup_concerns(arena, *student);
        grid_add(arena, &grid, TONE_PLAIN,
                 STRINGS(arena, words_student(arena, *student), ledger_total(arena, *student),
                         status_words[(*student)->status], strings_join(arena, &concerns, " ")));
    }
    return grid;
}

static struct bytes cut_to_fit(struct buffer *markdown, size_t room) {
    static const char notice[] = "\nThe rest does not fit here: see the report files.\n\n";
    if (markdown->size <= room) {
        return buffer_bytes(markdown);
    }
    const char *end =
        room > sizeof notice ? memrchr(markdown->data, '\n', room - sizeof notice) : NULL;
    if (!end) {
        return bytes_of("");
    }
    markdown->size = (size_t)(end + 1 - markdown->data);
    buffer_add_text(markdown, notice);
    return buffer_bytes(markdown);
}

struct bytes github_summary(struct arena *arena, const struct gradebook *gradebook, size_t room) {
    struct buffer markdown = {.arena = arena};
    student_list students = lookup_selection(arena, gradebook);
    buffer_add_text(&markdown, "## ");
    add_text(&markdown, words_title(gradebook));
    buffer_add_text(&markdown, gradebook->work->references ? " (reference solutions)\n\n" : "\n\n");
    struct grid grid = students.count == 1 ? ledger_student(arena, students.items[0])
                                           : class_grid(arena, &students);
    add_grid(&markdown, &grid);
    if (students.count == 1) {
        add_code(&markdown, feedback_text(arena, gradebook, students.items[0]));
    }
    buffer_add_char(&markdown, '\n');
    return cut_to_fit(&markdown, room);
}

static bool append_summary(const char *path, const struct gradebook *gradebook,
                           struct error *error) {
    SCOPED_ARENA(arena);
    SCOPED_FD file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        return FAIL_ERRNO(error, "cannot open the step summary %s", path);
    }
    size_t used = (size_t)status.st_size;
    size_t room = used < MOST_SUMMARY_BYTES ? MOST_SUMMARY_BYTES - used : 0;
    return descriptor_write(file, github_summary(arena, gradebook, room)) ||
           FAIL_ERRNO(error, "cannot write the step summary %s", path);
}

bool github_report(FILE *stream, const struct gradebook *gradebook, struct error *error) {
    SCOPED_ARENA(arena);
    if (text_equal(getenv("GITHUB_ACTIONS"), "true")) {
        fputs(github_annotations(arena, gradebook).data, stream);
    }
    const char *path = getenv("GITHUB_STEP_SUMMARY");
    return !path || !*path || append_summary(path, gradebook, error);
}
