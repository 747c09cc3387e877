#include "sheets/merged_marks.h"

bool entries_agree(const struct entry *a, const struct entry *b) {
    return a->given && b->given && a->has_time == b->has_time && text_equal(a->text, b->text) &&
           (a->has_time ? a->time == b->time && a->whole_day == b->whole_day
                        : a->number == b->number);
}

static void add_clash(const struct marks_sheet *sheet, const struct marks_row *row, size_t column,
                      const struct entry *other, const char *other_is, struct faults *faults) {
    struct arena *arena = faults->arena;
    fault_add(faults, sheet->table.path, row->row,
              "%s has %s under '%s', but %s%s in %s, row %zu; clear one",
              fault_quote(arena, row->id), fault_quote(arena, row->entries[column].written),
              column_name(arena, sheet->assignment, column), other_is,
              fault_quote(arena, other->written), other->path, other->row + 1);
}

const struct marks_row *marks_rows_merge(struct arena *arena, const struct marks_row *earlier,
                                         const struct marks_sheet *sheet,
                                         const struct marks_row *row, struct faults *faults) {
    if (!earlier || !row) {
        return earlier ? earlier : row;
    }
    size_t count = column_count(sheet->assignment);
    const struct entry *old = earlier->entries;
    const struct entry *new = row->entries;
    struct marks_row *merged = ARENA_NEW(arena, struct marks_row, 1);
    *merged = *earlier;
    merged->has_entries |= row->has_entries;
    merged->entries = ARENA_NEW(arena, struct entry, count);
    for (size_t column = COLUMN_FIRST_ENTRY; column < count; column++) {
        merged->entries[column] = old[column].given ? old[column] : new[column];
        if (old[column].given && new[column].given && !entries_agree(&old[column], &new[column])) {
            add_clash(sheet, row, column, &old[column], "", faults);
        }
    }
    if (old[COLUMN_EXCUSED].number && new[COLUMN_OVERRIDE].given) {
        add_clash(sheet, row, COLUMN_OVERRIDE, &old[COLUMN_EXCUSED], "is excused by ", faults);
    } else if (old[COLUMN_OVERRIDE].given && new[COLUMN_EXCUSED].number) {
        add_clash(sheet, row, COLUMN_EXCUSED, &old[COLUMN_OVERRIDE], "the override ", faults);
    }
    return merged;
}
