/* cgrade sheet: writes or refreshes the sheet in which a person enters marks. */
#include "base/encoding.h"
#include "cli/commands.h"
#include "cli/students.h"
#include "score/rows.h"

#include <stdio.h>

static void print_summary(struct arena *arena, const struct gradebook *gradebook,
                          const struct marks_sheet *sheet, const subject_list *subjects) {
    size_t added = 0;
    VEC_EACH (subject, subjects) {
        added += subject->row == NULL;
    }
    size_t pending = 0;
    VEC_EACH (student, &gradebook->students) {
        pending += student->pending > 0;
    }
    printf("%s: %zu row%s, %zu new; marks are pending for %zu student%s.\n",
           encoding_printable_line(arena, sheet->table.path), subjects->count,
           text_plural(subjects->count), added, pending, text_plural(pending));
    string_list others = marks_sheet_other_headings(arena, sheet, gradebook->work->assignment);
    if (others.count > 0) {
        printf("Columns that are kept but not read: %s\n",
               encoding_printable_line(arena, strings_join(arena, &others, ", ")));
    }
}

/* The sheet is read afresh, since a person may have saved it while the class was being marked. */
static bool refresh(struct arena *arena, const struct options *options,
                    const struct gradebook *gradebook, struct error *error) {
    const struct assignment *assignment = gradebook->work->assignment;
    struct sheet_paths paths = {options->sheets, options->roster, options->groups, options->course};
    struct class_sheets sheets;
    subject_list subjects = {0};
    if (!class_sheets_load(arena, &paths, assignment, &sheets, error) ||
        !rows_subjects(arena, gradebook, &sheets, &subjects, error)) {
        return false;
    }
    const struct table *table = &sheets.marks.table;
    struct bytes before = table_bytes(arena, table);
    marks_sheet_refresh(arena, &sheets.marks, assignment, &subjects);
    struct bytes after = table_bytes(arena, table);
    /* Resolved, so that a link to a shared sheet stays a link. */
    if (!bytes_equal(before, after) &&
        !file_write(path_absolute(arena, table->path), after, error)) {
        return false;
    }
    print_summary(arena, gradebook, &sheets.marks, &subjects);
    return true;
}

static bool run_sheet(struct arena *arena, const struct options *options, struct error *error) {
    gradebook_list gradebooks = {0};
    if (!students_mark(arena, options, &gradebooks, error)) {
        return false;
    }
    VEC_EACH (gradebook, &gradebooks) {
        if (!refresh(arena, options, gradebook, error)) {
            return false;
        }
    }
    return marking_check_faults(&gradebooks, error);
}

const struct command sheet_command = {
    .name = "sheet",
    .operands = "",
    .summary = "Write or refresh the sheet for a person's marks, overrides and extensions",
    .options = MARKING_OPTIONS,
    .examples = "cgrade sheet\ncgrade sheet --assignment hw1 --roster class.csv",
    .run = run_sheet,
};
