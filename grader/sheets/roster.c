#include "sheets/roster.h"

#include "base/dates.h"
#include "base/encoding.h"
#include "sheets/cells.h"
#include "sheets/csv.h"
#include "sheets/months.h"

#include <string.h>

static const char *read_name(struct arena *arena, const struct table *table,
                             const struct layout *layout, size_t row) {
    const char *name = text_trim(
        arena, arena_format(arena, "%s %s", csv_restore(table_text(table, row, layout->name)),
                            csv_restore(table_text(table, row, layout->last_name))));
    return *name ? encoding_printable_line(arena, name) : NULL;
}

/* Files are often named after the part of an address before its '@'. */
static void add_mailbox(struct arena *arena, string_list *aliases, const char *id) {
    const char *at = strchr(id, '@');
    if (at && at > id) {
        VEC_PUSH(arena, aliases, arena_copy(arena, id, (size_t)(at - id)));
    }
}

static string_list read_aliases(struct arena *arena, const struct table *table,
                                const struct layout *layout, size_t row) {
    string_list aliases = {0};
    add_mailbox(arena, &aliases, id_from_cell(arena, table_text(table, row, layout->id)));
    VEC_EACH (column, &layout->aliases) {
        const char *alias = id_from_cell(arena, table_text(table, row, *column));
        if (*alias) {
            VEC_PUSH(arena, &aliases, alias);
            add_mailbox(arena, &aliases, alias);
        }
    }
    return aliases;
}

/* NULL for a row that lists no student, such as a ruled line or the headings over again. */
static const char *read_id(struct arena *arena, const struct table *table,
                           const struct layout *layout, size_t row, struct faults *faults) {
    const char *id = id_from_cell(arena, table_text(table, row, layout->id));
    if (*id && text_equal(id, table_text(table, layout->heading_row, layout->id))) {
        return NULL;
    }
    id = layout->platform == PLATFORM_MOODLE ? moodle_participant(id) : id;
    if (id && *heading_key(arena, id)) {
        return id_intact(id, table->path, row, faults) ? id : NULL;
    }
    const char *name = table_text(table, row, layout->name);
    if (layout->platform != PLATFORM_CANVAS && *heading_key(arena, name)) {
        fault_add(faults, table->path, row, "%s has no id", fault_quote(arena, name));
    }
    return NULL;
}

static int compare_entries(const void *a, const void *b) {
    const struct roster_entry *first = a;
    const struct roster_entry *second = b;
    int order = strcmp(first->id, second->id);
    return order ? order : (first->row > second->row) - (first->row < second->row);
}

/* A student in two sections is listed twice. */
static void drop_repeats(struct roster *roster, struct faults *faults) {
    VEC_SORT(&roster->entries, compare_entries);
    size_t kept = 0;
    VEC_EACH (entry, &roster->entries) {
        const struct roster_entry *last = &roster->entries.items[kept > 0 ? kept - 1 : 0];
        if (kept == 0 || !text_equal(last->id, entry->id)) {
            roster->entries.items[kept++] = *entry;
        } else if (!text_equal(last->name, entry->name)) {
            fault_add(faults, roster->path, entry->row, "the id %s is another student's in row %zu",
                      fault_quote(faults->arena, entry->id), last->row + 1);
        }
    }
    roster->entries.count = kept;
}

static void index_entries(struct arena *arena, struct roster *roster) {
    for (size_t i = 0; i < roster->entries.count; i++) {
        id_index_add(arena, &roster->index, roster->entries.items[i].id, i, false);
        VEC_EACH (alias, &roster->entries.items[i].aliases) {
            id_index_add(arena, &roster->index, *alias, i, true);
        }
    }
    id_index_sort(&roster->index);
}

struct roster roster_from_table(struct arena *arena, const struct table *table,
                                struct faults *faults) {
    struct roster roster = {.path = table->path, .layout = sheet_layout_recognise(arena, table)};
    const struct layout *layout = &roster.layout;
    size_t known_faults = faults->lines.count;
    size_t first = layout->heading_row == NO_ROW ? 0 : layout->heading_row + 1;
    for (size_t row = first; row < table->rows.count; row++) {
        const char *id = read_id(arena, table, layout, row, faults);
        if (id) {
            VEC_PUSH(arena, &roster.entries,
                     (struct roster_entry){.id = id,
                                           .name = read_name(arena, table, layout, row),
                                           .aliases = read_aliases(arena, table, layout, row),
                                           .row = row});
        }
    }
    if (roster.entries.count == 0 && faults->lines.count == known_faults) {
        fault_add(faults, table->path, NO_ROW, "lists no students");
    }
    drop_repeats(&roster, faults);
    index_entries(arena, &roster);
    return roster;
}

const char *roster_time_text(const struct roster *roster, const struct table *table,
                             const struct roster_entry *entry) {
    const char *text = csv_restore(table_text(table, entry->row, roster->layout.handed_in));
    return *text && !text_equal(text, "-") ? text : NULL;
}

void roster_read_times(struct roster *roster, const struct table *table, const char *zone,
                       struct faults *faults) {
    struct error error;
    VEC_EACH (entry, &roster->entries) {
        const char *text = roster_time_text(roster, table, entry);
        entry->has_time = text && date_parse(months_to_english(faults->arena, text), zone,
                                             &entry->handed_in, &error);
        if (text && !entry->has_time) {
            fault_add(faults, table->path, entry->row, "%s", error.message);
        }
    }
}

/* Moodle's and Canvas's ids are serial numbers of their own, which could equal anyone's student
 * number or another platform's id. Sakai's are logins. */
static bool has_own_numbers(enum platform platform) {
    return platform == PLATFORM_MOODLE || platform == PLATFORM_CANVAS;
}

size_t roster_find(const struct roster *roster, const char *id, enum platform platform) {
    if (has_own_numbers(platform) && roster->layout.platform != PLATFORM_NONE) {
        return platform == roster->layout.platform ? id_index_find(&roster->index, id, false)
                                                   : ID_UNKNOWN;
    }
    return id_index_find(&roster->index, id, true);
}
