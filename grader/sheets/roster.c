#include "sheets/roster.h"

#include "base/encoding.h"
#include "sheets/cells.h"
#include "sheets/csv.h"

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

/* NULL if the cell is none of the platform's ids. */
static const char *id_in(const struct layout *layout, const char *cell) {
    return layout->platform && layout->platform->id_in ? layout->platform->id_in(cell) : cell;
}

static string_list read_aliases(struct arena *arena, const struct table *table,
                                const struct layout *layout, size_t row, const char *id) {
    string_list aliases = {0};
    add_mailbox(arena, &aliases, id);
    VEC_EACH (column, &layout->aliases) {
        const char *alias = id_from_cell(arena, table_text(table, row, *column));
        alias += *alias == '#'; /* which keeps it text in a spreadsheet */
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
    id = id_in(layout, id);
    if (id && *heading_key(arena, id)) {
        return id_intact(id, table->path, row, faults) ? id : NULL;
    }
    const char *name = table_text(table, row, layout->name);
    /* A gradebook of many assignments has rows about them, such as Canvas's of the maximum. */
    bool gradebook = layout->platform && layout->grade == NO_COLUMN;
    if (!gradebook && *heading_key(arena, name)) {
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

static const char *name_key(struct arena *arena, const char *name) {
    string_list words = name_words(arena, name);
    return strings_join(arena, &words, " ");
}

static void index_entries(struct arena *arena, struct roster *roster) {
    for (size_t i = 0; i < roster->entries.count; i++) {
        id_index_add(arena, &roster->index, roster->entries.items[i].id, i, false);
        VEC_EACH (alias, &roster->entries.items[i].aliases) {
            id_index_add(arena, &roster->index, *alias, i, true);
        }
        if (roster->entries.items[i].name) {
            id_index_add(arena, &roster->names, name_key(arena, roster->entries.items[i].name), i,
                         false);
        }
    }
    id_index_sort(&roster->index);
    id_index_sort(&roster->names);
}

struct roster roster_from_table(struct arena *arena, platform_table platforms,
                                const struct table *table, struct faults *faults) {
    struct roster roster = {.path = table->path,
                            .layout = sheet_layout_recognise(arena, platforms, table)};
    const struct layout *layout = &roster.layout;
    size_t known_faults = faults->lines.count;
    size_t first = layout->heading_row == NO_ROW ? 0 : layout->heading_row + 1;
    for (size_t row = first; row < table->rows.count; row++) {
        const char *id = read_id(arena, table, layout, row, faults);
        const char *group = id_from_cell(arena, table_text(table, row, layout->group));
        if (id) {
            const char *cell = table_text(table, row, layout->id);
            if (strlen(cell) > strlen(id)) {
                roster.id_prefix = arena_copy(arena, cell, strlen(cell) - strlen(id));
            }
            VEC_PUSH(arena, &roster.entries,
                     (struct roster_entry){.id = id,
                                           .name = read_name(arena, table, layout, row),
                                           .aliases = read_aliases(arena, table, layout, row, id),
                                           .group = *group ? group : NULL,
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

void roster_read_times(struct roster *roster, const struct table *table,
                       const struct policy *policy, struct faults *faults) {
    if (roster->layout.platform && roster->layout.platform->read_times) {
        roster->layout.platform->read_times(roster, table, policy, faults);
    }
}

size_t roster_find(const struct roster *roster, const char *id, const struct platform *platform) {
    const struct platform *own = roster->layout.platform;
    size_t found =
        platform && platform == own ? id_index_find(&roster->index, id, false) : ID_UNKNOWN;
    bool settled = found != ID_UNKNOWN || (own && platform && platform->own_numbers);
    return settled ? found : id_index_find(&roster->index, id, true);
}

size_t roster_find_name(const struct roster *roster, const char *name) {
    SCOPED_ARENA(arena);
    return id_index_find(&roster->names, name_key(arena, name), false);
}
