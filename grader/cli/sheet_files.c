#include "cli/sheet_files.h"

#include "base/encoding.h"
#include "platform/all.h"
#include "sheets/stray_copies.h"

#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

static void tell(const char *notice) {
    SCOPED_ARENA(arena);
    if (notice) {
        fprintf(stderr, "%s\n", encoding_printable_line(arena, notice));
    }
}

struct sheet_paths sheet_files_paths(const struct options *options) {
    return (struct sheet_paths){.sheets = options->sheets,
                                .roster = options->roster,
                                .groups = options->groups,
                                .course = options->course,
                                .platforms = all_platforms,
                                .encoding = options->encoding};
}

const char *sheet_files_marker(struct arena *arena, const struct options *options) {
    if (options->marker) {
        return options->marker;
    }
    const struct passwd *user = getpwuid(getuid());
    return user ? arena_strdup(arena, user->pw_name) : "marker";
}

bool sheet_files_load(struct arena *arena, const struct options *options,
                      const struct assignment *assignment, struct class_sheets *sheets,
                      struct error *error) {
    struct sheet_paths paths = sheet_files_paths(options);
    bool loaded = class_sheets_load(arena, &paths, assignment, sheets, error);
    VEC_EACH (notice, &sheets->notices) {
        tell(*notice);
    }
    return loaded;
}

bool sheet_files_check_copies(const struct options *options, const struct class_work *cohort,
                              const struct class_sheets *sheets, struct error *error) {
    SCOPED_ARENA(arena);
    string_list stamps = {0};
    VEC_EACH (work, &cohort->works) {
        VEC_PUSH(arena, &stamps, source_stamp(arena, &work->fingerprint));
    }
    strings_sort(&stamps);
    struct sheet_paths paths = sheet_files_paths(options);
    stray_copy_list copies = {0};
    if (!stray_copies_find(arena, &paths, sheets, &stamps, &copies, error)) {
        return false;
    }
    struct faults faults = {.arena = arena};
    VEC_EACH (copy, &copies) {
        if (options->final_marks && !copy->harmless) {
            VEC_PUSH(arena, &faults.lines, copy->message);
        } else {
            tell(copy->message);
        }
    }
    return faults_none(&faults, error);
}

bool sheet_files_check_unplaced(const struct options *options, const string_list *lines,
                                struct error *error) {
    if (options->final_marks) {
        return faults_none(&(struct faults){.lines = *lines}, error);
    }
    VEC_EACH (line, lines) {
        tell(*line);
    }
    return true;
}

bool sheet_files_read_download(struct arena *arena, const struct options *options, const char *path,
                               struct table *table, struct error *error) {
    if (!table_read(arena, path, all_platforms, options->encoding, table, error)) {
        return false;
    }
    if (table->is_workbook) {
        return FAIL(error, STATUS_USAGE,
                    "%s: is a workbook, which a platform does not take back; give the sheet as it "
                    "was downloaded, or save it as CSV",
                    path);
    }
    tell(table->notice);
    return true;
}
