#include "sheets/claims.h"

#include "base/encoding.h"
#include "sheets/merged_marks.h"

size_t claims_column(const struct assignment *assignment, const char *name) {
    SCOPED_ARENA(arena);
    for (size_t column = COLUMN_FIRST_ENTRY; column < column_count(assignment); column++) {
        if (text_equal(column_name(arena, assignment, column), name)) {
            return column;
        }
    }
    return NO_COLUMN;
}

const char *claims_author(struct arena *arena, const struct entry *entry) {
    return entry->by ? entry->by : arena_format(arena, "%s, row %zu", entry->path, entry->row + 1);
}

/* By meaning, since a spreadsheet may since have turned 4,5 into 4.50. */
static bool saw_entry(struct arena *arena, const struct assignment *assignment, size_t column,
                      const struct change *change, const struct entry *entry) {
    struct entry seen = {0};
    return entry && change->sheet && *change->sheet &&
           !entry_parse(arena, assignment, column, change->sheet, &seen) &&
           entries_agree(&seen, entry);
}

static const char *find_difference(struct arena *arena, const char *name,
                                   const struct claims *claims) {
    const struct entry *first = claims->standing.items;
    VEC_EACH (other, &claims->standing) {
        if (!entries_agree(first, other)) {
            return arena_format(arena, "There are two entries under '%s': %s (%s) and %s (%s)",
                                name, fault_quote(arena, first->written),
                                claims_author(arena, first), fault_quote(arena, other->written),
                                claims_author(arena, other));
        }
    }
    return NULL;
}

struct claims claims_on_cell(struct arena *arena, const struct assignment *assignment,
                             const struct marks_row *row, const change_list *changes,
                             size_t column) {
    const char *name = column_name(arena, assignment, column);
    struct claims claims = {.sheet =
                                row && row->entries[column].given ? &row->entries[column] : NULL};
    const char *dispute = NULL;
    VEC_EACH (each, changes) {
        const struct change *change = *each;
        if (change->kind != CHANGE_ENTRY || change->replaced || !text_equal(change->column, name)) {
            continue;
        }
        VEC_PUSH(arena, &claims.changes, change->id);
        claims.sheet_replaced |= saw_entry(arena, assignment, column, change, claims.sheet);
        if (*change->value) {
            struct entry entry = {.written = change->value,
                                  .source = change->source ? change->source : "",
                                  .path = change->path,
                                  .row = change->line - 1,
                                  .by = change->by};
            const char *fault = entry_parse(arena, assignment, column, change->value, &entry);
            dispute = fault ? arena_format(arena, "Under '%s', %s", name, fault) : dispute;
            VEC_PUSH(arena, &claims.standing, entry);
        }
    }
    if (claims.sheet && !claims.sheet_replaced) {
        VEC_PUSH(arena, &claims.standing, *claims.sheet);
    }
    dispute = dispute ? dispute : find_difference(arena, name, &claims);
    claims.dispute = dispute ? encoding_printable_line(arena, dispute) : NULL;
    return claims;
}
