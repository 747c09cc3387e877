#include "platform/download.h"

#include "base/encoding.h"
#include "sheets/cells.h"

bool download_from_table(struct arena *arena, const struct table *table, struct download *download,
                         struct error *error) {
    struct faults faults = {.arena = arena};
    *download =
        (struct download){.table = *table, .roster = roster_from_table(arena, table, &faults)};
    if (download->roster.layout.platform == PLATFORM_NONE) {
        return FAIL(error, STATUS_USAGE,
                    "%s: is not a Moodle grading worksheet, a Canvas gradebook with an assignment "
                    "or a Sakai grades.csv; download one and give it as it is",
                    table->path);
    }
    return faults_none(&faults, error);
}

static const char *heading_at(const struct download *download, size_t column) {
    return table_text(&download->table, download->roster.layout.heading_row, column);
}

/* In Canvas's gradebook only an assignment's column can take marks. */
static bool can_hold_grades(struct arena *arena, const struct download *download, size_t column) {
    const char *heading = heading_at(download, column);
    return download->roster.layout.platform == PLATFORM_CANVAS
               ? canvas_assignment_id(arena, heading) != NULL
               : *heading && column != download->roster.layout.id;
}

static bool is_called(struct arena *arena, const struct download *download, size_t column,
                      const char *name) {
    const char *heading = heading_at(download, column);
    if (download->roster.layout.platform != PLATFORM_CANVAS) {
        return text_equal(heading_key(arena, heading), heading_key(arena, name));
    }
    return text_equal(heading, name) || text_equal(canvas_assignment_id(arena, heading), name) ||
           text_equal(text_lower(arena, heading_title(arena, heading)), text_lower(arena, name));
}

/* The one column that is called `name` or, for NULL, the only one; else NO_COLUMN. */
static size_t only_column(struct arena *arena, const struct download *download, const char *name) {
    size_t found = NO_COLUMN;
    size_t count = 0;
    size_t width = table_width(&download->table, download->roster.layout.heading_row);
    for (size_t column = 0; column < width; column++) {
        if (can_hold_grades(arena, download, column) &&
            (!name || is_called(arena, download, column, name))) {
            found = column;
            count++;
        }
    }
    return count == 1 ? found : NO_COLUMN;
}

static size_t likely_column(struct arena *arena, const struct download *download,
                            const struct assignment *assignment) {
    size_t column = download->roster.layout.grade;
    const char *names[] = {NULL, assignment->name, assignment->title};
    for (size_t i = 0; column == NO_COLUMN && i < COUNT_OF(names); i++) {
        column = only_column(arena, download, names[i]);
    }
    return column;
}

static bool ask_for_column(struct arena *arena, const struct download *download, const char *wanted,
                           struct error *error) {
    string_list headings = {0};
    size_t width = table_width(&download->table, download->roster.layout.heading_row);
    for (size_t column = 0; column < width; column++) {
        if (can_hold_grades(arena, download, column)) {
            VEC_PUSH(arena, &headings,
                     encoding_printable_line(arena, heading_at(download, column)));
        }
    }
    return FAIL(error, STATUS_USAGE, "%s: %s; give --column with one of:\n  %s",
                download->table.path,
                wanted ? arena_format(arena, "'%s' is not the name of exactly one column", wanted)
                       : "the marks could go in several columns",
                strings_join(arena, &headings, "\n  "));
}

/* It is the one number in the column that is in no student's row. */
static void find_canvas_maximum(struct download *download) {
    const struct layout *layout = &download->roster.layout;
    for (size_t row = layout->heading_row + 1;
         row < download->table.rows.count && !download->has_maximum; row++) {
        download->has_maximum =
            !*table_text(&download->table, row, layout->id) &&
            cell_number(table_text(&download->table, row, download->grade_column),
                        &download->maximum);
    }
}

static bool find_moodle_maximum(struct download *download, struct error *error) {
    const char *text = table_text(&download->table, download->roster.entries.items[0].row,
                                  download->roster.layout.maximum);
    download->has_maximum = cell_number(text, &download->maximum);
    return download->has_maximum ||
           FAIL(error, STATUS_USAGE,
                "%s: the maximum grade is not a number; in Moodle, set the assignment's grade type "
                "to Point and download the worksheet again",
                download->table.path);
}

bool download_find_grades(struct arena *arena, struct download *download,
                          const struct assignment *assignment, const char *wanted,
                          struct error *error) {
    download->grade_column =
        wanted ? only_column(arena, download, wanted) : likely_column(arena, download, assignment);
    if (download->grade_column == NO_COLUMN) {
        return ask_for_column(arena, download, wanted, error);
    }
    if (download->roster.layout.platform == PLATFORM_CANVAS) {
        find_canvas_maximum(download);
    }
    return download->roster.layout.platform != PLATFORM_MOODLE ||
           find_moodle_maximum(download, error);
}
