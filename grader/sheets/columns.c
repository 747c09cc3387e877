#include "sheets/columns.h"

#include "base/dates.h"
#include "base/durations.h"
#include "base/encoding.h"
#include "sheets/cells.h"
#include "sheets/csv.h"

#include <string.h>

enum {
    DAY_S = 24 * 60 * 60,
    MOST_EXTENSION_DAYS = 366,
    STAMP_DIGITS = 10,
    THOUSAND = 1000,
};

/* What a parser has to go on, and what it fills in. */
struct reading {
    struct arena *arena;
    const struct assignment *assignment;
    const char *text;
    struct entry *entry;
};

static const char *complain(const struct reading *cell, const char *cause) {
    return arena_format(cell->arena, "%s %s", fault_quote(cell->arena, cell->text), cause);
}

static const char *read_marks(const struct reading *cell, double most) {
    double *number = &cell->entry->number;
    const char *point = strpbrk(cell->text, ".,");
    if (!cell_number(cell->text, number)) {
        return complain(cell, "is not a number");
    }
    if (point && strlen(point) == strlen(",000") && *number >= 1 && *number * THOUSAND <= most) {
        return complain(cell, "could be thousands or a fraction; write it as 1250 or as 1.25");
    }
    if (*number < 0 || *number > most) {
        return complain(cell, arena_format(cell->arena, "is not from 0 to %s",
                                           csv_number(cell->arena, most, false)));
    }
    return NULL;
}

static double most_with_extra_credit(const struct assignment *assignment) {
    double most = assignment_max_score(assignment);
    VEC_EACH (part, &assignment->parts) {
        most += part->extra_credit ? part_max_score(part) : 0;
    }
    return most;
}

static const char *read_deduction(const struct reading *cell) {
    return read_marks(cell, most_with_extra_credit(cell->assignment));
}

/* There is room for a bonus, but not for a lost decimal point. */
static const char *read_override(const struct reading *cell) {
    return read_marks(cell, 2 * most_with_extra_credit(cell->assignment));
}

static const char *read_answer(const struct reading *cell) {
    bool yes = false;
    bool understood = cell_answer(cell->text, &yes);
    cell->entry->number = yes;
    return understood ? NULL : complain(cell, "is not yes or no");
}

static const char *read_excused(const struct reading *cell) {
    cell->entry->number = 1;
    bool in_words = strcasecmp(cell->text, "ex") == 0 || strcasecmp(cell->text, "excused") == 0;
    return in_words ? NULL : read_answer(cell);
}

static const char *read_time(const struct reading *cell) {
    const char *zone = cell->assignment->policy.time_zone;
    struct entry *entry = cell->entry;
    struct error error;
    if (!date_parse(cell->text, zone, &entry->time, &error)) {
        return arena_strdup(cell->arena, error.message);
    }
    time_t noon = 0;
    entry->has_time = true;
    entry->whole_day =
        date_parse(arena_format(cell->arena, "%s 12:00", cell->text), zone, &noon, &error);
    return NULL;
}

static const char *read_new_deadline(const struct reading *cell) {
    const struct policy *policy = &cell->assignment->policy;
    const char *fault = read_time(cell);
    if (!fault && policy->has_deadline && cell->entry->time < policy->deadline) {
        return complain(
            cell, arena_format(cell->arena, "is before the deadline, %s",
                               date_format(cell->arena, policy->deadline, policy->time_zone)));
    }
    return fault;
}

static const char *read_extension(const struct reading *cell) {
    double *seconds = &cell->entry->number;
    long ms = 0;
    if (cell_number(cell->text, seconds)) {
        *seconds *= DAY_S;
    } else if (duration_parse(text_replace(cell->arena, cell->text, ",", "."), &ms)) {
        *seconds = (double)ms / THOUSAND;
    } else {
        return read_new_deadline(cell);
    }
    bool sensible = *seconds >= 0 && *seconds <= MOST_EXTENSION_DAYS * DAY_S;
    return sensible ? NULL : complain(cell, "is neither 0 to 366 days nor a date");
}

static const char *read_comment(const struct reading *cell) {
    const char *text = text_replace(cell->arena, csv_restore(cell->text), "\r\n", "\n");
    text = text_replace(cell->arena, text, "\r", "\n");
    cell->entry->text = encoding_printable(cell->arena, bytes_of(text));
    return NULL;
}

static const struct {
    const char *name, *remark;
    const char *(*read)(const struct reading *cell);
    bool takes_default, judges_source;
} fixed[COLUMN_MANUAL] = {
    [COLUMN_ID] = {"id", NULL, NULL, false, false},
    [COLUMN_NAME] = {"name", NULL, NULL, false, false},
    [COLUMN_AUTOMATIC] = {"automatic", "read only", NULL, false, false},
    [COLUMN_SOURCE] = {"source", NULL, NULL, false, false},
    [COLUMN_REVIEW] = {"on review page", "read only", NULL, false, false},
    [COLUMN_DEDUCTION] = {"deduction", NULL, read_deduction, true, true},
    [COLUMN_OVERRIDE] = {"override", NULL, read_override, false, true},
    [COLUMN_EXCUSED] = {"excused", NULL, read_excused, false, false},
    [COLUMN_REVIEWED] = {"reviewed", NULL, read_answer, false, true},
    [COLUMN_EXTENSION] = {"extension", "days or date", read_extension, true, false},
    [COLUMN_HANDED_IN] = {"handed in", NULL, read_time, false, false},
    [COLUMN_COMMENT] = {"comment", NULL, read_comment, true, false},
};

static const struct manual_item *column_item(const struct assignment *assignment, size_t column) {
    return &assignment->manual.items[column - COLUMN_MANUAL];
}

size_t column_count(const struct assignment *assignment) {
    return COLUMN_MANUAL + assignment->manual.count;
}

const char *column_name(struct arena *arena, const struct assignment *assignment, size_t column) {
    if (column < COLUMN_MANUAL) {
        return fixed[column].name;
    }
    const char *name = column_item(assignment, column)->name;
    for (size_t i = 0; i < COLUMN_MANUAL; i++) {
        if (strncasecmp(name, fixed[i].name, 1) == 0 &&
            text_equal(heading_key(arena, name), heading_key(arena, fixed[i].name))) {
            return arena_format(arena, "rubric %s", name);
        }
    }
    return name;
}

size_t column_named(const struct assignment *assignment, const char *name) {
    SCOPED_ARENA(arena);
    for (size_t column = COLUMN_FIRST_ENTRY; column < column_count(assignment); column++) {
        if (text_equal(column_name(arena, assignment, column), name)) {
            return column;
        }
    }
    return NO_COLUMN;
}

const char *column_heading(struct arena *arena, const struct assignment *assignment,
                           size_t column) {
    const char *name = column_name(arena, assignment, column);
    if (column < COLUMN_MANUAL) {
        const char *remark = fixed[column].remark;
        return remark ? arena_format(arena, "%s (%s)", name, remark) : name;
    }
    const struct manual_item *item = column_item(assignment, column);
    if (item->kind == MANUAL_QUESTION) {
        return arena_format(arena, "%s (yes or no)", name);
    }
    return arena_format(arena, "%s (%s0 to %s)", name,
                        item->kind == MANUAL_DEDUCTION ? "take off " : "",
                        csv_number(arena, item->marks, false));
}

bool column_heading_is_an_items(const char *heading) {
    return strstr(heading, " (0 to ") || strstr(heading, " (take off 0 to ") ||
           strstr(heading, " (yes or no)");
}

bool column_takes_default(size_t column) {
    return column >= COLUMN_MANUAL || fixed[column].takes_default;
}

bool column_judges_source(size_t column) {
    return column >= COLUMN_MANUAL || fixed[column].judges_source;
}

const char *entry_parse(struct arena *arena, const struct assignment *assignment, size_t column,
                        const char *text, struct entry *entry) {
    struct reading cell = {arena, assignment, text, entry};
    entry->given = true;
    if (column < COLUMN_MANUAL) {
        return fixed[column].read(&cell);
    }
    const struct manual_item *item = column_item(assignment, column);
    return item->kind == MANUAL_QUESTION ? read_answer(&cell) : read_marks(&cell, item->marks);
}

const char *entry_author(struct arena *arena, const struct entry *entry) {
    return entry->by ? entry->by : arena_format(arena, "%s, row %zu", entry->path, entry->row + 1);
}

const char *source_stamp(struct arena *arena, const struct hash *fingerprint) {
    return fingerprint ? arena_format(arena, "src-%.*s", STAMP_DIGITS, fingerprint->hex)
                       : "src-none";
}
