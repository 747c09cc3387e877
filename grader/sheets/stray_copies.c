#include "sheets/stray_copies.h"

#include "base/encoding.h"
#include "load/course.h"
#include "sheets/cells.h"
#include "sheets/merged_marks.h"

#include <ctype.h>
#include <string.h>

#define READ_ENDINGS ".csv .tsv .xlsx .xlsm"
#define UNREAD_ENDINGS ".xls .xlsb .ods .fods .numbers .gsheet .gnumeric .et"

enum {
    MOST_DEPTH = 3
};

struct search {
    struct arena *arena;
    const struct sheet_paths *paths;
    const struct assignment *assignment;
    const string_list *stamps;
    string_list assignment_names;
    string_list in_use; /* absolute paths */
    VEC(const struct marks_row *) rows;
    id_index index; /* of `rows`, where each owner is the first row with that id */
    stray_copy_list *copies;
};

static bool run_together(char a, char b) {
    return (isalpha((unsigned char)a) && isalpha((unsigned char)b)) ||
           (isdigit((unsigned char)a) && isdigit((unsigned char)b));
}

/* "Copy of HW1.csv" has the word hw1, and "hw10.csv" has not. */
static bool has_word(const char *text, const char *word) {
    size_t size = strlen(word);
    for (const char *at = text; (at = strcasestr(at, word)); at++) {
        if ((at == text || !run_together(at[-1], at[0])) && !run_together(at[size - 1], at[size])) {
            return true;
        }
    }
    return false;
}

/* Sets `anothers` if the name is better explained as another assignment's, or as a class list's. */
static bool is_named_after(const struct search *search, const char *file, bool *anothers) {
    const char *own = search->assignment->name;
    bool named = has_word(file, own);
    *anothers = text_starts_with(file, arena_format(search->arena, "%s-roster.", own)) ||
                text_starts_with(file, arena_format(search->arena, "%s-groups.", own));
    VEC_EACH (name, &search->assignment_names) {
        *anothers |=
            !text_equal(*name, own) && has_word(file, *name) && (!named || has_word(*name, own));
    }
    return named && !*anothers;
}

static bool has_ending(const char *path, const char *endings) {
    const char *ending = path_ending(path);
    return text_lists_caseless(endings, ending, strlen(ending));
}

static bool holds_a_stamp(const struct search *search, const struct table *table) {
    VEC_EACH (row, &table->rows) {
        VEC_EACH (cell, &row->cells) {
            if (strings_sorted_contain(search->stamps, cell->text)) {
                return true;
            }
        }
    }
    return false;
}

/* A roster or a platform's sheet may be named after the assignment too, but has no such column. */
static bool has_entry_column(const struct search *search, const struct table *table) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    for (size_t i = COLUMN_FIRST_ENTRY; i < column_count(search->assignment); i++) {
        VEC_PUSH(arena, &names, column_name(arena, search->assignment, i));
        VEC_PUSH(arena, &names, column_heading(arena, search->assignment, i));
    }
    return heading_row(table, strings_join(arena, &names, "|")) != NO_ROW;
}

static bool is_in_effect(const struct search *search, const struct marks_row *row, size_t column) {
    size_t first = id_index_find(&search->index, row->id, false);
    for (size_t i = first; i < search->rows.count; i++) {
        const struct marks_row *known = search->rows.items[i];
        if (!text_equal(known->id, search->rows.items[first]->id)) {
            break;
        }
        if (entries_agree(&known->entries[column], &row->entries[column])) {
            return true;
        }
    }
    return false;
}

/* Says what an entry of the row is that is not in effect, or gives NULL. */
static const char *unused_entry(const struct search *search, const struct marks_row *row) {
    struct arena *arena = search->arena;
    for (size_t i = COLUMN_FIRST_ENTRY; row && i < column_count(search->assignment); i++) {
        if (row->entries[i].given && !is_in_effect(search, row, i)) {
            return arena_format(arena, "Row %zu gives %s the %s %s, which is not in effect",
                                row->row + 1, fault_quote(arena, row->id),
                                column_name(arena, search->assignment, i),
                                fault_quote(arena, row->entries[i].written));
        }
    }
    return NULL;
}

/* Why the sheet may hold entries that are not in effect, or NULL. */
static const char *find_doubt(const struct search *search, struct arena *scratch,
                              const struct table *table) {
    struct faults faults = {.arena = scratch};
    struct marks_sheet sheet = marks_sheet_from_table(scratch, table, search->assignment, &faults);
    if (faults.lines.count > 0) {
        return arena_format(search->arena, "It may hold entries, but has a mistake (%s)",
                            faults.lines.items[0]);
    }
    const char *doubt = unused_entry(search, sheet.defaults);
    VEC_EACH (row, &sheet.rows) {
        doubt = doubt ? doubt : unused_entry(search, row);
    }
    return doubt;
}

static void add_copy(const struct search *search, const char *path, const char *doubt) {
    struct arena *arena = search->arena;
    const char *advice =
        doubt
            ? arena_format(arena,
                           "%s. To use it, put it in %s/ as .csv or .xlsx; if not, move it out "
                           "of %s/.",
                           doubt, path_join(arena, search->paths->sheets, search->assignment->name),
                           search->paths->sheets)
            : "It holds no entry that is not in effect.";
    const char *message = arena_format(
        arena, "%s looks like a copy of the marks sheet, and is not read. %s", path, advice);
    VEC_PUSH(arena, search->copies,
             (struct stray_copy){encoding_printable_line(arena, message), doubt == NULL});
}

static void examine_journal(const struct search *search, const char *path, bool named) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error error;
    if (!named && file_read(scratch, path, &content, &error)) {
        VEC_EACH (stamp, search->stamps) {
            named = named || bytes_contain(content, *stamp);
        }
    }
    if (named) {
        const char *message = arena_format(
            scratch, "%s looks like a marker's journal, and is not read. Put it in %s/.", path,
            path_join(scratch, search->paths->sheets, search->assignment->name));
        VEC_PUSH(search->arena, search->copies,
                 (struct stray_copy){encoding_printable_line(search->arena, message), false});
    }
}

static void examine(const struct search *search, const char *path, bool named) {
    SCOPED_ARENA(scratch);
    struct table table;
    struct error error;
    if (!path_is_file(path) || strings_contain(&search->in_use, path_absolute(scratch, path))) {
        return;
    }
    if (journal_is_named(path)) {
        examine_journal(search, path, named);
    } else if (has_ending(path, UNREAD_ENDINGS) ||
               !table_read(scratch, path, search->paths->platforms, search->paths->encoding, &table,
                           &error)) {
        if (named && has_ending(path, READ_ENDINGS " " UNREAD_ENDINGS)) {
            add_copy(search, path, "It may hold entries, but cgrade cannot open it");
        }
    } else if ((named && has_entry_column(search, &table)) || holds_a_stamp(search, &table)) {
        add_copy(search, path, find_doubt(search, scratch, &table));
    }
}

/* Whatever lies among the markers' sheets is this assignment's, at any `depth` above 0. */
static bool search_folder(const struct search *search, const char *folder, size_t depth,
                          struct error *error) {
    string_list names = {0};
    if (!class_sheets_list(search->arena, folder, &names, error)) {
        return false;
    }
    VEC_EACH (name, &names) {
        const char *path = path_join(search->arena, folder, *name);
        bool anothers = false;
        bool named = depth > 0 || is_named_after(search, *name, &anothers);
        if (named && depth < MOST_DEPTH && !search_folder(search, path, depth + 1, error)) {
            return false;
        }
        if (!anothers) {
            examine(search, path, named);
        }
    }
    return true;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp((*(const struct marks_row *const *)a)->id,
                  (*(const struct marks_row *const *)b)->id);
}

static void use_path(struct search *search, const char *path) {
    if (path) {
        VEC_PUSH(search->arena, &search->in_use, path_absolute(search->arena, path));
    }
}

static void gather_in_effect(struct search *search, const struct class_sheets *sheets) {
    struct arena *arena = search->arena;
    use_path(search, sheets->roster.path);
    use_path(search, sheets->groups.path);
    VEC_EACH (path, &sheets->journal.paths) {
        use_path(search, *path);
    }
    marks_sheet_list all = class_sheets_all_marks(arena, sheets);
    VEC_EACH (sheet, &all) {
        use_path(search, sheet->table.path);
        VEC_EACH (row, &sheet->rows) {
            VEC_PUSH(arena, &search->rows, row);
        }
        if (sheet->defaults) {
            VEC_PUSH(arena, &search->rows, sheet->defaults);
        }
    }
    VEC_SORT(&search->rows, compare_ids);
    for (size_t i = 0; i < search->rows.count; i++) {
        const char *id = search->rows.items[i]->id;
        if (i == 0 || !text_equal(id, search->rows.items[i - 1]->id)) {
            id_index_add(arena, &search->index, id, i, false);
        }
    }
    id_index_sort(&search->index);
}

bool stray_copies_find(struct arena *arena, const struct sheet_paths *paths,
                       const struct class_sheets *sheets, const string_list *stamps,
                       stray_copy_list *copies, struct error *error) {
    struct search search = {.arena = arena,
                            .paths = paths,
                            .assignment = sheets->marks.assignment,
                            .stamps = stamps,
                            .copies = copies};
    if (!path_is_folder(paths->sheets)) {
        return true;
    }
    gather_in_effect(&search, sheets);
    return course_list(arena, paths->course, &search.assignment_names, error) &&
           search_folder(&search, paths->sheets, 0, error);
}
