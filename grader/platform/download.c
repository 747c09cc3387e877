#include "platform/download.h"

#include "base/encoding.h"
#include "platform/all.h"
#include "sheets/cells.h"

static bool refuse_sheet(struct arena *arena, const char *path, struct error *error) {
    string_list titles = {0};
    for (platform_table platform = all_platforms; *platform; platform++) {
        if ((*platform)->sheet_title) {
            VEC_PUSH(arena, &titles, (*platform)->sheet_title);
        }
    }
    return FAIL(error, STATUS_USAGE, "%s: is not %s; download one and give it as it is", path,
                strings_join(arena, &titles, ", nor "));
}

bool download_from_table(struct arena *arena, const struct table *table, struct download *download,
                         struct error *error) {
    struct faults faults = {.arena = arena};
    *download = (struct download){
        .table = *table, .roster = roster_from_table(arena, all_platforms, table, &faults)};
    if (!download->roster.layout.platform) {
        return refuse_sheet(arena, table->path, error);
    }
    return faults_none(&faults, error);
}

static const char *heading_at(const struct download *download, size_t column) {
    return table_text(&download->table, download->roster.layout.heading_row, column);
}

static bool describe(struct arena *arena, const struct download *download, size_t column,
                     struct grade_column *found) {
    const struct layout *layout = &download->roster.layout;
    *found = (struct grade_column){0};
    if (layout->platform->grade_column) {
        return layout->platform->grade_column(arena, &download->table, layout, column, found);
    }
    found->title = heading_at(download, column);
    found->maximum =
        table_text(&download->table, download->roster.entries.items[0].row, layout->maximum);
    return *found->title && column != layout->id;
}

static bool can_hold_grades(struct arena *arena, const struct download *download, size_t column) {
    return describe(arena, download, column, &(struct grade_column){0});
}

static bool is_called(struct arena *arena, const struct download *download, size_t column,
                      const char *name) {
    struct grade_column found;
    return describe(arena, download, column, &found) &&
           (!name || text_equal(heading_at(download, column), name) || text_equal(found.id, name) ||
            text_equal(text_lower(arena, found.title), text_lower(arena, name)));
}

/* The one column that is called `name` or, for NULL, the only one; else NO_COLUMN. */
static size_t only_column(struct arena *arena, const struct download *download, const char *name) {
    size_t found = NO_COLUMN;
    size_t count = 0;
    size_t width = table_width(&download->table, download->roster.layout.heading_row);
    for (size_t column = 0; column < width; column++) {
        if (is_called(arena, download, column, name)) {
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

bool download_find_grades(struct arena *arena, struct download *download,
                          const struct assignment *assignment, const char *wanted,
                          struct error *error) {
    download->grade_column =
        wanted ? only_column(arena, download, wanted) : likely_column(arena, download, assignment);
    if (download->grade_column == NO_COLUMN) {
        return ask_for_column(arena, download, wanted, error);
    }
    struct grade_column found;
    download->has_maximum = describe(arena, download, download->grade_column, &found) &&
                            found.maximum && cell_number(found.maximum, &download->maximum);
    return download->has_maximum || download->roster.layout.maximum == NO_COLUMN ||
           FAIL(error, STATUS_USAGE,
                "%s: the maximum grade is not a number; in %s, set the assignment's grade type to "
                "Point and download the sheet again",
                download->table.path, download->roster.layout.platform->title);
}
