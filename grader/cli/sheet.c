/* cgrade sheet: writes or refreshes the sheets in which people enter marks. */
#include "base/encoding.h"
#include "cli/commands.h"
#include "cli/sheet_files.h"
#include "cli/students.h"
#include "score/subjects.h"
#include "sheets/deal.h"

#include <stdio.h>

/* The main sheet comes first. */
static bool make_drafts(struct arena *arena, const struct gradebook *gradebook,
                        const struct class_sheets *sheets, draft_list *drafts,
                        struct error *error) {
    marks_sheet_list all = class_sheets_all_marks(arena, sheets);
    VEC_EACH (sheet, &all) {
        struct class_sheets alone = *sheets;
        alone.marks = *sheet;
        alone.more_marks = (marks_sheet_list){0};
        struct draft draft = {.sheet = sheet};
        if (!subjects_list(arena, gradebook, &alone, &draft.subjects, error)) {
            return false;
        }
        VEC_PUSH(arena, drafts, draft);
    }
    return true;
}

/* Where letter case does not tell files apart, a new Ann.csv would replace ann.csv. */
static bool write_sheet(struct arena *arena, struct marks_sheet *sheet,
                        const subject_list *subjects, struct error *error) {
    const struct table *table = &sheet->table;
    if (table->is_workbook || (sheet->heading_row == NO_ROW && path_is_taken(table->path))) {
        return FAIL(error, STATUS_USAGE,
                    "%s: cannot be refreshed, since it is a workbook or has another marker's name; "
                    "rename it",
                    table->path);
    }
    struct bytes before = table_bytes(arena, table);
    marks_sheet_refresh(arena, sheet, sheet->assignment, subjects);
    struct bytes after = table_bytes(arena, table);
    if (!table_fits_encoding(table)) {
        printf("%s: is now UTF-8, since %s cannot hold all that was added.\n",
               encoding_printable_line(arena, table->path), table->encoding);
    }
    /* Resolved, so that a link to a shared sheet stays a link. */
    return bytes_equal(before, after) ||
           file_write(path_absolute(arena, table->path), after, error);
}

static void print_summary(struct arena *arena, const struct marks_sheet *sheet,
                          const subject_list *subjects, const char *more) {
    size_t added = 0;
    VEC_EACH (subject, subjects) {
        added += subject->row == NULL;
    }
    printf("%s: %zu row%s, %zu new%s.\n", encoding_printable_line(arena, sheet->table.path),
           subjects->count, text_plural(subjects->count), added, more);
    string_list others = marks_sheet_other_headings(arena, sheet, sheet->assignment);
    if (others.count > 0) {
        printf("Columns that are kept but not read: %s\n",
               encoding_printable_line(arena, strings_join(arena, &others, ", ")));
    }
}

static bool refresh_main(struct arena *arena, const struct gradebook *gradebook,
                         const struct draft *draft, struct error *error) {
    size_t pending = 0;
    VEC_EACH (student, &gradebook->students) {
        pending += student->pending > 0;
    }
    if (!write_sheet(arena, draft->sheet, &draft->subjects, error)) {
        return false;
    }
    print_summary(arena, draft->sheet, &draft->subjects,
                  arena_format(arena, "; marks are pending for %zu student%s", pending,
                               text_plural(pending)));
    return true;
}

static bool refresh_other(struct arena *arena, const struct draft *draft, struct error *error) {
    struct marks_sheet *sheet = draft->sheet;
    if (sheet->table.is_workbook || !sheet->marker) {
        printf("%s: is read, but cgrade never changes it.\n",
               encoding_printable_line(arena, sheet->table.path));
    } else if (sheet->heading_row != NO_ROW || draft->subjects.count > 0) {
        if (!write_sheet(arena, sheet, &draft->subjects, error)) {
            return false;
        }
        print_summary(arena, sheet, &draft->subjects, "");
    }
    return true;
}

/* The sheets are edited in place, so these are not the ones that the gradebook points into. */
static bool refresh(struct arena *arena, const struct options *options, const string_list *markers,
                    const struct gradebook *gradebook, struct error *error) {
    struct sheet_paths paths = sheet_files_paths(options);
    struct class_sheets sheets;
    draft_list drafts = {0};
    if (!class_sheets_load(arena, &paths, gradebook->work->assignment, &sheets, error)) {
        return false;
    }
    VEC_EACH (marker, markers) {
        class_sheets_add_marker(arena, &paths, *marker, &sheets);
    }
    if (!make_drafts(arena, gradebook, &sheets, &drafts, error)) {
        return false;
    }
    size_t left = deal_class(arena, &drafts, markers);
    bool has_markers = false;
    VEC_EACH (draft, &drafts) {
        has_markers |= draft->sheet->marker != NULL;
        if (draft == drafts.items ? !refresh_main(arena, gradebook, draft, error)
                                  : !refresh_other(arena, draft, error)) {
            return false;
        }
    }
    if (has_markers && left > 0) {
        printf("No marker's sheet has %zu of the rows; --split deals them out.\n", left);
    }
    return true;
}

static bool run_sheet(struct arena *arena, const struct options *options, struct error *error) {
    gradebook_list gradebooks = {0};
    string_list markers = {0};
    if ((options->split && !deal_read_markers(arena, options->split, &markers, error)) ||
        !students_mark(arena, options, &gradebooks, error)) {
        return false;
    }
    VEC_EACH (gradebook, &gradebooks) {
        if (!refresh(arena, options, &markers, gradebook, error)) {
            return false;
        }
    }
    return marking_check_faults(&gradebooks, error);
}

const struct command sheet_command = {
    .name = "sheet",
    .operands = "",
    .summary = "Write or refresh the sheet for a person's marks, overrides and extensions",
    .options = MARKING_OPTIONS "split",
    .examples = "cgrade sheet\ncgrade sheet --assignment hw1 --roster class.csv\n"
                "cgrade sheet --split ann,bob",
    .run = run_sheet,
};
