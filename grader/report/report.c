#include "report/report.h"

#include "report/content/changes.h"
#include "report/content/feedback.h"
#include "report/formats/grades.h"
#include "report/formats/json_report.h"
#include "report/formats/junit.h"
#include "report/formats/tap.h"
#include "report/render/case_page.h"
#include "report/render/class_page.h"
#include "report/render/html.h"
#include "report/render/plain.h"
#include "report/render/source_page.h"
#include "report/render/staff_feedback.h"
#include "report/render/staff_links.h"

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

enum {
    FEEDBACK_TEXT,
    FEEDBACK_PAGE,
    STAFF_FEEDBACK_PAGE,
    SOURCE_PAGE,
    STUDENT_FILE_COUNT
};
static const struct student_file {
    const char *folder, *ending;
} student_files[STUDENT_FILE_COUNT] = {
    [FEEDBACK_TEXT] = {FEEDBACK_FOLDER, ".txt"},
    [FEEDBACK_PAGE] = {FEEDBACK_FOLDER, ".html"},
    [STAFF_FEEDBACK_PAGE] = {STAFF_FEEDBACK_FOLDER, ".html"},
    [SOURCE_PAGE] = {SOURCE_FOLDER, ".html"},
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

static bool remove_stale_students(const struct gradebook *gradebook,
                                  const struct student_file *file, const char *top,
                                  struct error *error) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    VEC_EACH (student, &gradebook->students) {
        VEC_PUSH(arena, &names, arena_format(arena, "%s%s", student->file_name, file->ending));
    }
    return remove_stale(path_join(arena, top, file->folder), file->ending, &names, error);
}

static bool write_student(const struct gradebook *gradebook, const struct student_mark *student,
                          const char *top, struct error *error) {
    SCOPED_ARENA(arena);
    struct prose feedback = feedback_prose(arena, gradebook, student);
    const struct bytes contents[STUDENT_FILE_COUNT] = {
        [FEEDBACK_TEXT] = bytes_of(plain_prose(arena, &feedback)),
        [FEEDBACK_PAGE] = html_prose(arena, &feedback),
        [STAFF_FEEDBACK_PAGE] = staff_feedback(arena, gradebook, student, &feedback),
        [SOURCE_PAGE] = source_page(arena, gradebook, student),
    };
    bool written = true;
    for (size_t i = 0; written && i < STUDENT_FILE_COUNT; i++) {
        written = update(arena_format(arena, "%s/%s/%s%s", top, student_files[i].folder,
                                      student->file_name, student_files[i].ending),
                         contents[i], error);
    }
    return written;
}

static bool write_students(const struct gradebook *gradebook, const char *top,
                           struct error *error) {
    bool written = true;
    /* Removal comes first: where case is ignored, a stale name can be a current student's file. */
    for (size_t i = 0; written && i < STUDENT_FILE_COUNT; i++) {
        written = remove_stale_students(gradebook, &student_files[i], top, error);
    }
    for (size_t i = 0; written && i < gradebook->students.count; i++) {
        written = write_student(gradebook, &gradebook->students.items[i], top, error);
    }
    return written;
}

static bool write_cases(const struct gradebook *gradebook, const char *top, struct error *error) {
    SCOPED_ARENA(arena);
    const char *folder = path_join(arena, top, CASES_FOLDER);
    string_list names = {0};
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        const struct case_rate *rates = patterns_case_rates(arena, gradebook, part);
        for (size_t i = 0; i < part->cases.count; i++) {
            SCOPED_ARENA(scratch);
            const char *name = case_page_name(arena, part, i, &rates[i]);
            if (!name) {
                continue;
            }
            VEC_PUSH(arena, &names, name);
            if (!update(path_join(scratch, folder, name),
                        case_page(scratch, gradebook, part, i, &rates[i]), error)) {
                return false;
            }
        }
    }
    return remove_stale(folder, ".html", &names, error);
}

/* So that links to the similarity page work both before and after `cgrade similarity` writes it. */
static bool hold_similarity_place(const struct gradebook *gradebook, const char *folder,
                                  struct error *error) {
    SCOPED_ARENA(arena);
    const char *path = path_join(arena, folder, SIMILARITY_PAGE);
    return gradebook->work->incomplete || path_is_taken(path) ||
           file_write(path, class_page_uncompared(arena), error);
}

bool report_write_pages(const struct gradebook *gradebook, const char *folder,
                        struct error *error) {
    /* The class page is last, so that it never links to a page that is yet to be written. */
    return write_students(gradebook, folder, error) && write_cases(gradebook, folder, error) &&
           hold_similarity_place(gradebook, folder, error) &&
           write_class_file(gradebook, &(struct class_format){CLASS_PAGE, class_page}, folder,
                            error);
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
