#include "sheets/cell_entries.h"

#include "base/encoding.h"
#include "sheets/merged_marks.h"

/* By meaning, since a spreadsheet may since have turned 4,5 into 4.50. */
static bool saw_entry(struct arena *arena, const struct assignment *assignment, size_t column,
                      const struct change *change, const struct entry *entry) {
    struct entry seen = {0};
    return entry && change->sheet && *change->sheet &&
           !entry_parse(arena, assignment, column, change->sheet, &seen) &&
           entries_agree(&seen, entry);
}

static const char *find_difference(struct arena *arena, const char *name,
                                   const struct cell_entries *cell) {
    const struct entry *first = cell->standing.items;
    VEC_EACH (other, &cell->standing) {
        if (!entries_agree(first, other)) {
            return arena_format(arena, "There are two entries under '%s': %s (%s) and %s (%s)",
                                name, fault_quote(arena, first->written),
                                entry_author(arena, first), fault_quote(arena, other->written),
                                entry_author(arena, other));
        }
    }
    return NULL;
}

struct cell_entries cell_entries_of(struct arena *arena, const struct assignment *assignment,
                                    const struct marks_row *row, const change_list *changes,
                                    size_t column) {
    const char *name = column_name(arena, assignment, column);
    struct cell_entries cell = {.sheet = row && row->entries[column].given ? &row->entries[column]
                                                                           : NULL};
    const char *dispute = NULL;
    VEC_EACH (each, changes) {
        const struct change *change = *each;
        if (change->kind != CHANGE_ENTRY || change->replaced || !text_equal(change->column, name)) {
            continue;
        }
        VEC_PUSH(arena, &cell.changes, change->id);
        cell.sheet_replaced |= saw_entry(arena, assignment, column, change, cell.sheet);
        if (*change->value) {
            struct entry entry = {.written = change->value,
                                  .source = change->source ? change->source : "",
                                  .path = change->path,
                                  .row = change->line - 1,
                                  .by = change->by};
            const char *fault = entry_parse(arena, assignment, column, change->value, &entry);
            dispute = fault ? arena_format(arena, "Under '%s', %s", name, fault) : dispute;
            VEC_PUSH(arena, &cell.standing, entry);
        }
    }
    if (cell.sheet && !cell.sheet_replaced) {
        VEC_PUSH(arena, &cell.standing, *cell.sheet);
    }
    dispute = dispute ? dispute : find_difference(arena, name, &cell);
    cell.dispute = dispute ? encoding_printable_line(arena, dispute) : NULL;
    return cell;
}

void cell_entries_compare(struct arena *arena, const char *name, struct cell_entries *own,
                          const struct cell_entries *team) {
    bool sheet_alone = own->standing.count == 1 && !own->standing.items[0].by;
    if (sheet_alone && !team->dispute && team->standing.count > 0 &&
        !entries_agree(own->standing.items, team->standing.items)) {
        VEC_PUSH(arena, &own->standing, team->standing.items[0]);
        own->dispute = encoding_printable_line(arena, find_difference(arena, name, own));
    }
}
