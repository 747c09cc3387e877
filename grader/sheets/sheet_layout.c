#include "sheets/sheet_layout.h"

#include "sheets/cells.h"

#include <string.h>

#define ID_HEADINGS                                                                                \
    "id|student id|identifier|user id|student number|student no|id number|matriculation number|"   \
    "matrikelnummer|sid|netid|username|user name|login|sis user id|sis login id|integration id|"   \
    "display id|participant id|github username|email|email address"

enum {
    SAKAI_GRADE_COLUMN = 4,
    CANVAS_FIRST_ASSIGNMENT = 3,
};

const char *platform_title(enum platform platform) {
    static const char *const titles[] = {
        [PLATFORM_MOODLE] = "Moodle", [PLATFORM_CANVAS] = "Canvas", [PLATFORM_SAKAI] = "Sakai"};
    return titles[platform];
}

const char *canvas_assignment_id(struct arena *arena, const char *heading) {
    heading = cell_narrow(arena, heading);
    const char *bracket = strrchr(heading, '(');
    size_t digits = bracket ? strspn(bracket + 1, "0123456789") : 0;
    return digits > 0 && text_equal(bracket + 1 + digits, ")")
               ? arena_copy(arena, bracket + 1, digits)
               : NULL;
}

const char *moodle_participant(const char *identifier) {
    const char *digits = identifier + strcspn(identifier, "0123456789");
    return digits > identifier && *digits && !digits[strspn(digits, "0123456789")] ? digits : NULL;
}

static struct layout empty_layout(enum platform platform, size_t heading_row) {
    return (struct layout){.platform = platform,
                           .heading_row = heading_row,
                           .id = NO_COLUMN,
                           .name = NO_COLUMN,
                           .last_name = NO_COLUMN,
                           .grade = NO_COLUMN,
                           .maximum = NO_COLUMN,
                           .changeable = NO_COLUMN,
                           .handed_in = NO_COLUMN};
}

static size_t next_filled_row(const struct table *table, size_t row) {
    do {
        row++;
    } while (row < table->rows.count && table_filled(table, row) == 0);
    return row;
}

/* Whether the column has cells below `row`, and all in rows that are not blank pass the test. */
static bool all_below(const struct table *table, size_t row, size_t column,
                      bool (*test)(const char *)) {
    size_t passed = 0;
    for (; (row = next_filled_row(table, row)) < table->rows.count; passed++) {
        if (!test(table_text(table, row, column))) {
            return false;
        }
    }
    return passed > 0;
}

static bool is_number(const char *text) {
    double number;
    return cell_number(text, &number);
}

static bool is_number_or_blank(const char *text) {
    return !*text || is_number(text);
}

static bool is_participant(const char *text) {
    return moodle_participant(text) != NULL;
}

static bool is_time_or_dash(const char *text) {
    return text_equal(text, "-") || (strstr(text, "20") && strpbrk(text, " :"));
}

static void add_named_aliases(struct arena *arena, const struct table *table,
                              struct layout *layout) {
    string_list names = text_split(arena, ID_HEADINGS, "|");
    VEC_EACH (name, &names) {
        size_t column = heading_find(table, layout->heading_row, *name);
        if (column != NO_COLUMN && column != layout->id) {
            VEC_PUSH(arena, &layout->aliases, column);
        }
    }
}

static void add_aliases(struct arena *arena, size_t first, size_t end, struct layout *layout) {
    for (size_t column = first; column < end; column++) {
        VEC_PUSH(arena, &layout->aliases, column);
    }
}

/* Gives the first column that has a heading, since a table need not start at the left edge. */
static size_t left_edge(const struct table *table, size_t row) {
    size_t column = 0;
    while (column < table_width(table, row) && !*table_text(table, row, column)) {
        column++;
    }
    return column;
}

static bool moodle_by_name(struct arena *arena, const struct table *table, struct layout *layout) {
    (void)arena;
    size_t row = layout->heading_row;
    layout->id = heading_find(table, row, "identifier");
    layout->name = heading_find(table, row, "full name");
    layout->grade = heading_find(table, row, "grade");
    layout->maximum = heading_find(table, row, "maximum grade|scale");
    layout->changeable = heading_find(table, row, "grade can be changed");
    layout->handed_in = heading_find(table, row, "last modified (submission)");
    return layout->id != NO_COLUMN && layout->grade != NO_COLUMN && layout->maximum != NO_COLUMN;
}

static size_t next_time_column(const struct table *table, size_t row, size_t column) {
    for (; column < table_width(table, row); column++) {
        if (all_below(table, row, column, is_time_or_dash)) {
            return column;
        }
    }
    return NO_COLUMN;
}

/* In order: identifier, [name, other identities], status, [group, marker], grade, maximum,
 * [workflow], changeable, [time handed in, online text], time graded, [comments]. */
static bool moodle_by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    layout->id = left_edge(table, row);
    if (!all_below(table, row, layout->id, is_participant)) {
        return false;
    }
    size_t times = next_time_column(table, row, layout->id + 5);
    for (size_t gap = 2; times != NO_COLUMN && gap <= 3; gap++) {
        size_t grade = times - gap - 1;
        if (all_below(table, row, grade + 1, is_number) &&
            all_below(table, row, grade, is_number_or_blank)) {
            bool has_both_times = next_time_column(table, row, times + 1) != NO_COLUMN;
            layout->name = grade > layout->id + 2 ? layout->id + 1 : NO_COLUMN;
            layout->grade = grade;
            layout->maximum = grade + 1;
            layout->changeable = times - 1;
            layout->handed_in = has_both_times ? times : NO_COLUMN;
            add_aliases(arena, layout->id + 2, grade - 1, layout);
            return true;
        }
    }
    return false;
}

static bool canvas_by_name(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    layout->id = heading_find(table, row, "id");
    layout->name = heading_find(table, row, "student|firstname");
    layout->last_name = heading_find(table, row, "lastname");
    bool has_assignment = false;
    for (size_t column = 0; column < table_width(table, row); column++) {
        has_assignment |= canvas_assignment_id(arena, table_text(table, row, column)) != NULL;
    }
    return has_assignment && layout->id != NO_COLUMN && layout->name != NO_COLUMN &&
           heading_find(table, row, "section") != NO_COLUMN;
}

/* In order: student, id, [other identities], section, assignments. The rows of the maximum and the
 * posting policy come first and have no id. */
static bool canvas_by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    layout->name = left_edge(table, row);
    layout->id = layout->name + 1;
    if (*table_text(table, next_filled_row(table, row), layout->id) ||
        !all_below(table, row, layout->id, is_number_or_blank)) {
        return false;
    }
    for (size_t column = layout->name + CANVAS_FIRST_ASSIGNMENT; column < table_width(table, row);
         column++) {
        if (canvas_assignment_id(arena, table_text(table, row, column))) {
            add_aliases(arena, layout->id + 1, column - 1, layout);
            return true;
        }
    }
    return false;
}

static bool sakai_by_name(struct arena *arena, const struct table *table, struct layout *layout) {
    (void)arena;
    size_t row = layout->heading_row;
    layout->id = heading_find(table, row, "id");
    layout->name = heading_find(table, row, "first name");
    layout->last_name = heading_find(table, row, "last name");
    layout->grade = heading_find(table, row, "grade");
    return layout->id != NO_COLUMN && layout->grade != NO_COLUMN &&
           heading_find(table, row, "display id") != NO_COLUMN;
}

/* Under a title: display id, id, last name, first name, grade. The two ids are mostly the same. */
static bool sakai_by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    size_t first = next_filled_row(table, row);
    const char *id = table_text(table, first, 1);
    layout->id = 1;
    layout->last_name = 2;
    layout->name = 3;
    layout->grade = SAKAI_GRADE_COLUMN;
    add_aliases(arena, 0, 1, layout);
    return row > 0 && table_filled(table, row) > SAKAI_GRADE_COLUMN && *id &&
           table_filled(table, row - 1) == 0 &&
           !text_equal(table_text(table, row, 0), table_text(table, row, 1)) &&
           (text_equal(table_text(table, first, 0), id) ||
            text_ends_with(table_text(table, 0, 1), "_GRADE_TYPE"));
}

static struct layout plain_layout(struct arena *arena, const struct table *table) {
    size_t row = heading_row(table, ID_HEADINGS);
    struct layout layout = empty_layout(PLATFORM_NONE, row);
    if (row == NO_ROW) {
        layout.id = 0;
        layout.name = 1;
        return layout;
    }
    layout.id = heading_find(table, row, ID_HEADINGS);
    layout.name = heading_find(table, row, "first name|given name|forename");
    layout.last_name = heading_find(table, row, "last name|surname|family name");
    if (layout.name == NO_COLUMN) {
        layout.name = heading_find(table, row, "name|full name|student name|student");
    }
    add_named_aliases(arena, table, &layout);
    return layout;
}

struct layout sheet_layout_recognise(struct arena *arena, const struct table *table) {
    static const struct {
        enum platform platform;
        bool (*fits)(struct arena *arena, const struct table *table, struct layout *layout);
    } forms[] = {
        {PLATFORM_MOODLE, moodle_by_name},  {PLATFORM_CANVAS, canvas_by_name},
        {PLATFORM_SAKAI, sakai_by_name},    {PLATFORM_MOODLE, moodle_by_shape},
        {PLATFORM_CANVAS, canvas_by_shape}, {PLATFORM_SAKAI, sakai_by_shape},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        for (size_t row = 0; row < table->rows.count && row < HEADINGS_WITHIN_ROWS; row++) {
            struct layout layout = empty_layout(forms[i].platform, row);
            if (table_filled(table, row) > CANVAS_FIRST_ASSIGNMENT &&
                forms[i].fits(arena, table, &layout)) {
                if (layout.aliases.count == 0) {
                    add_named_aliases(arena, table, &layout);
                }
                return layout;
            }
        }
    }
    return plain_layout(arena, table);
}
