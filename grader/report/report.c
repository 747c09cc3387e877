#include "report/report.h"

#include "report/content/changes.h"
#include "report/content/feedback.h"
#include "report/formats/grades.h"
#include "report/formats/json_report.h"
#include "report/formats/junit.h"
#include "report/formats/tap.h"
#include "report/render/class_page.h"
#include "report/render/source_page.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const struct class_format {
    const char *name;
    struct bytes (*render)(struct arena *arena, const struct gradebook *gradebook);
} class_formats[] = {
    {"grades.csv", grades_csv},
    {"junit.xml", junit_report},
    {"results.tap", tap_report},
};

static const struct student_format {
    const char *folder, *ending;
    struct bytes (*render)(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student);
} student_formats[] = {
    {"feedback", ".txt", feedback_text},
    {"feedback", ".html", feedback_html},
    {"source", ".html", source_page},
};

const char *report_folder(struct arena *arena, const struct gradebook *gradebook, const char *out) {
    return path_join(arena, out, gradebook->work->assignment->name);
}

static bool update(const char *path, struct bytes content, struct error *error) {
    return file_holds(path, content) || file_write(path, content, error);
}

static bool remove_file(const char *path, struct error *error) {
    return unlink(path) == 0 || errno == ENOENT || FAIL_ERRNO(error, "cannot remove %s", path);
}

static bool keep_copy(const char *folder, const char *name, const char *kept_as,
                      struct error *error) {
    SCOPED_ARENA(arena);
    const char *path = path_join(arena, folder, name);
    struct bytes content;
    return !path_is_file(path) || (file_read(arena, path, &content, error) &&
                                   file_write(path_join(arena, folder, kept_as), content, error));
}

static struct changes find_changes(struct arena *arena, const struct gradebook *gradebook,
                                   const char *path) {
    FILE *earlier = fopen(path, "rbe");
    if (!earlier) {
        return (struct changes){0};
    }
    struct changes changes = changes_since(arena, earlier, gradebook);
    fclose(earlier);
    return changes;
}

static bool write_class_file(const struct gradebook *gradebook, const struct class_format *format,
                             const char *folder, struct error *error) {
    SCOPED_ARENA(arena);
    return update(path_join(arena, folder, format->name), format->render(arena, gradebook), error);
}

/* Compares with the earlier report.json, keeps what would be lost, and only then replaces it. */
static bool write_record(const struct gradebook *gradebook, const char *folder,
                         struct error *error) {
    SCOPED_ARENA(arena);
    const char *path = path_join(arena, folder, "report.json");
    const char *changes_path = path_join(arena, folder, CHANGES_FILE);
    struct bytes report = json_report(arena, gradebook);
    if (file_holds(path, report)) {
        return update(changes_path, bytes_of(CHANGES_NONE), error);
    }
    struct changes changes = find_changes(arena, gradebook, path);
    if (changes.loses_marks && !(keep_copy(folder, "grades.csv", "grades.previous.csv", error) &&
                                 keep_copy(folder, "report.json", "report.previous.json", error))) {
        return false;
    }
    return (changes.text ? update(changes_path, bytes_of(changes.text), error)
                         : remove_file(changes_path, error)) &&
           file_write(path, report, error);
}

static bool remove_stale(const char *folder, const char *ending, string_list *current,
                         struct error *error) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    if (path_is_folder(folder) && !folder_list(arena, folder, &names, error)) {
        return false;
    }
    strings_sort(current);
    VEC_EACH (name, &names) {
        if (!strings_sorted_contain(current, *name) && text_ends_with(*name, ending) &&
            !remove_file(path_join(arena, folder, *name), error)) {
            return false;
        }
    }
    return true;
}

static bool write_student_files(const struct gradebook *gradebook,
                                const struct student_format *format, const char *top,
                                struct error *error) {
    SCOPED_ARENA(arena);
    const char *folder = path_join(arena, top, format->folder);
    string_list names = {0};
    VEC_EACH (student, &gradebook->students) {
        VEC_PUSH(arena, &names, arena_format(arena, "%s%s", student->file_name, format->ending));
    }
    /* Removal comes first: where case is ignored, a stale name can be a current student's file. */
    if (!remove_stale(folder, format->ending, &names, error)) {
        return false;
    }
    VEC_EACH (student, &gradebook->students) {
        SCOPED_ARENA(scratch);
        const char *path =
            arena_format(scratch, "%s/%s%s", folder, student->file_name, format->ending);
        if (!update(path, format->render(scratch, gradebook, student), error)) {
            return false;
        }
    }
    return true;
}

bool report_write_pages(const struct gradebook *gradebook, const char *folder,
                        struct error *error) {
    bool written = write_class_file(gradebook, &(struct class_format){"index.html", class_page},
                                    folder, error);
    for (size_t i = 0; written && i < COUNT_OF(student_formats); i++) {
        written = write_student_files(gradebook, &student_formats[i], folder, error);
    }
    return written;
}

bool report_write(const struct gradebook *gradebook, const char *out, struct error *error) {
    SCOPED_ARENA(arena);
    const char *folder = report_folder(arena, gradebook, out);
    bool written = write_record(gradebook, folder, error);
    for (size_t i = 0; written && i < COUNT_OF(class_formats); i++) {
        written = write_class_file(gradebook, &class_formats[i], folder, error);
    }
    return written && report_write_pages(gradebook, folder, error);
}
