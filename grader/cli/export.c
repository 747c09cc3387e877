/* cgrade export: fills in a learning platform's sheet, and builds its feedback zip. */
#include "base/encoding.h"
#include "base/pack.h"
#include "cli/commands.h"
#include "cli/sheet_files.h"
#include "cli/students.h"
#include "platform/feedback_zip.h"
#include "review/regrades.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static bool write_upload(struct arena *arena, const struct download *download, const char *path,
                         struct bytes content, struct error *error) {
    if (text_equal(path_absolute(arena, path), path_absolute(arena, download->table.path))) {
        return FAIL(error, STATUS_USAGE, "%s is where the upload goes; give the download itself",
                    path);
    }
    if (!file_write(path, content, error)) {
        return false;
    }
    printf("Wrote %s\n", encoding_printable_line(arena, path));
    return true;
}

static bool write_sheet(struct arena *arena, const struct download *download, const char *folder,
                        struct error *error) {
    const char *name = download->roster.layout.platform->sheet_name;
    name = name ? name : path_name(download->table.path);
    return write_upload(arena, download, path_join(arena, folder, name),
                        table_bytes(arena, &download->table), error);
}

/* With nothing to put in a zip, an earlier one goes, so that it is not uploaded by mistake. */
static bool write_feedback(struct arena *arena, const struct download *download,
                           const file_list *files, const char *folder, struct error *error) {
    const char *platform = text_lower(arena, download->roster.layout.platform->title);
    const char *path = path_join(arena, folder, arena_format(arena, "%s-feedback.zip", platform));
    if (files->count == 0) {
        return unlink(path) == 0 || errno == ENOENT || FAIL_ERRNO(error, "cannot remove %s", path);
    }
    struct bytes zip;
    return pack_files(arena, PACK_ZIP, files, &zip, error) &&
           write_upload(arena, download, path, zip, error);
}

static bool export_class(struct arena *arena, const struct options *options,
                         struct download *download, const struct gradebook *gradebook,
                         struct error *error) {
    const struct assignment *assignment = gradebook->work->assignment;
    struct fill_choices choices = {options->automatic, options->missing_as_zero, options->clamp};
    struct filling filling;
    if (!download_find_grades(arena, download, assignment, options->column, error) ||
        !fill_download(arena, download, gradebook, &choices, &filling, error)) {
        return false;
    }
    const char *folder = arena_format(arena, "%s/%s/upload", options->out, assignment->name);
    file_list files = feedback_zip_files(arena, download, gradebook, &filling);
    if (!write_sheet(arena, download, folder, error) ||
        !write_feedback(arena, download, &files, folder, error)) {
        return false;
    }
    struct buffer text = {.arena = arena};
    filling_describe(&text, download, &filling);
    size_t moved = regrades_find(arena, gradebook, options->out).count;
    if (moved > 0) {
        buffer_format(&text,
                      "\nThe reports are out of date for %zu student%s. 'cgrade grade' brings "
                      "grades.csv and feedback/ up to date.\n",
                      moved, text_plural(moved));
    }
    fputs(buffer_text(&text), stdout);
    return true;
}

static bool run_export(struct arena *arena, const struct options *options, struct error *error) {
    struct table table;
    struct download download;
    gradebook_list gradebooks = {0};
    struct options final = *options;
    final.final_marks = true;
    if (!sheet_files_read_download(arena, options, options->operands.items[0], &table, error) ||
        !download_from_table(arena, &table, &download, error) ||
        !students_mark(arena, &final, &gradebooks, error)) {
        return false;
    }
    if (gradebooks.count > 1) {
        return FAIL(error, STATUS_USAGE,
                    "there is work for %zu assignments; say with --assignment which is the sheet's",
                    gradebooks.count);
    }
    return export_class(arena, options, &download, &gradebooks.items[0], error) &&
           marking_check_faults(&gradebooks, error);
}

const struct command export_command = {
    .name = "export",
    .operands = "SHEET",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Fill in a learning platform's sheet, and zip the feedback",
    .options = MARKING_OPTIONS "column automatic missing-as-zero clamp",
    .examples = "cgrade export worksheet.csv --roster worksheet.csv\n"
                "cgrade export gradebook.csv --column 'Homework 1'\n"
                "cgrade export submissions/bulk_download.zip --automatic",
    .run = run_export,
};
