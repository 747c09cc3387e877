#include "sheets/class_sheets.h"

#include "base/encoding.h"

#include <string.h>

enum {
    LONGEST_MARKER = 64
};

struct loader {
    struct arena *arena;
    const struct sheet_paths *paths;
    const struct assignment *assignment;
    struct class_sheets *sheets;
    struct faults faults;
};

/* `stem`.csv, else `stem`.xlsx, else NULL. */
static const char *find_either(const struct loader *loader, const char *stem) {
    const char *text = arena_format(loader->arena, "%s.csv", stem);
    const char *workbook = arena_format(loader->arena, "%s.xlsx", stem);
    if (path_is_taken(text) && path_is_taken(workbook)) {
        VEC_PUSH(loader->arena, &loader->sheets->notices,
                 arena_format(loader->arena, "%s: is not read, since %s is.", workbook, text));
    }
    return path_is_taken(text) ? text : path_is_taken(workbook) ? workbook : NULL;
}

static const char *find_default(const struct loader *loader, const char *name) {
    struct arena *arena = loader->arena;
    const char *own = arena_format(arena, "%s-%s", loader->assignment->name, name);
    own = find_either(loader, path_join(arena, loader->paths->sheets, own));
    return own ? own : find_either(loader, path_join(arena, loader->paths->course, name));
}

static void add_error(struct loader *loader, const struct error *error) {
    VEC_PUSH(loader->arena, &loader->faults.lines, arena_strdup(loader->arena, error->message));
}

static bool read_table(struct loader *loader, const char *path, struct table *table) {
    struct error error;
    if (!path) {
        return false;
    }
    if (!table_read(loader->arena, path, loader->paths->platforms, loader->paths->encoding, table,
                    &error)) {
        add_error(loader, &error);
        return false;
    }
    if (table->notice) {
        VEC_PUSH(loader->arena, &loader->sheets->notices, table->notice);
    }
    return true;
}

/* An empty file is more likely a failed save than a sheet with no entries. */
static struct marks_sheet load_marks(struct loader *loader, const char *path) {
    struct table table = table_new(path);
    if (path_is_taken(path) && !read_table(loader, path, &table)) {
        table = table_new(path);
    } else if (path_is_taken(path) && table.rows.count == 0) {
        fault_add(&loader->faults, path, NO_ROW,
                  "is empty; restore it, or delete it to start afresh");
    }
    return marks_sheet_from_table(loader->arena, &table, loader->assignment, &loader->faults);
}

bool class_sheets_list(struct arena *arena, const char *folder, string_list *names,
                       struct error *error) {
    string_list all = {0};
    if (path_is_folder(folder) && !folder_list(arena, folder, &all, error)) {
        return false;
    }
    VEC_EACH (name, &all) {
        if (!text_starts_with(*name, ".") && !text_starts_with(*name, "~$")) {
            VEC_PUSH(arena, names, *name);
        }
    }
    return true;
}

static void load_markers(struct loader *loader, const char *folder) {
    struct arena *arena = loader->arena;
    struct error error;
    string_list names = {0};
    if (!class_sheets_list(arena, folder, &names, &error)) {
        add_error(loader, &error);
    }
    VEC_EACH (name, &names) {
        const char *ending = path_ending(*name);
        if (text_lists_caseless(".csv .xlsx", ending, strlen(ending))) {
            struct marks_sheet sheet = load_marks(loader, path_join(arena, folder, *name));
            sheet.marker = arena_copy(arena, *name, strlen(*name) - strlen(ending));
            VEC_PUSH(arena, &loader->sheets->more_marks, sheet);
        }
    }
}

static void load_all_marks(struct loader *loader) {
    struct arena *arena = loader->arena;
    const char *stem = path_join(arena, loader->paths->sheets, loader->assignment->name);
    const char *workbook = arena_format(arena, "%s.xlsx", stem);
    loader->sheets->marks = load_marks(loader, arena_format(arena, "%s.csv", stem));
    if (path_is_taken(workbook)) {
        VEC_PUSH(arena, &loader->sheets->more_marks, load_marks(loader, workbook));
    }
    load_markers(loader, stem);
    loader->sheets->journal = journal_read(arena, stem, &loader->faults, &loader->sheets->notices);
}

static void load_roster(struct loader *loader, const char *path) {
    const struct policy *policy = &loader->assignment->policy;
    struct roster *roster = &loader->sheets->roster;
    struct table table;
    if (read_table(loader, path, &table)) {
        *roster =
            roster_from_table(loader->arena, loader->paths->platforms, &table, &loader->faults);
        roster_read_times(roster, &table, policy, &loader->faults);
    }
}

bool class_sheets_load(struct arena *arena, const struct sheet_paths *paths,
                       const struct assignment *assignment, struct class_sheets *sheets,
                       struct error *error) {
    *sheets = (struct class_sheets){0};
    struct loader loader = {arena, paths, assignment, sheets, {.arena = arena}};
    load_all_marks(&loader);
    load_roster(&loader, paths->roster ? paths->roster : find_default(&loader, "roster"));
    struct table table;
    if (read_table(&loader, paths->groups ? paths->groups : find_default(&loader, "groups"),
                   &table)) {
        sheets->groups =
            groups_from_table(arena, paths->platforms, &table, &sheets->roster, &loader.faults);
    }
    strings_extend(arena, &sheets->notices, &sheets->groups.warnings);
    groups_add_roster(arena, &sheets->groups, &sheets->roster);
    return faults_none(&loader.faults, error);
}

marks_sheet_list class_sheets_all_marks(struct arena *arena, const struct class_sheets *sheets) {
    marks_sheet_list all = {0};
    VEC_PUSH(arena, &all, sheets->marks);
    VEC_EACH (sheet, &sheets->more_marks) {
        VEC_PUSH(arena, &all, *sheet);
    }
    return all;
}

bool class_sheets_check_marker(const char *name, const char *lead, struct error *error) {
    SCOPED_ARENA(arena);
    const char *shown = encoding_printable_line(arena, name ? name : "");
    return (*shown && !strchr(".~", *shown) && !strchr(shown, '/') && text_equal(shown, name) &&
            strlen(shown) <= LONGEST_MARKER) ||
           FAIL(error, STATUS_USAGE,
                "%s%s cannot name a marker's file; use up to %d bytes, with no '/' and no '.' or "
                "'~' "
                "first",
                lead, fault_quote(arena, shown), LONGEST_MARKER);
}

void class_sheets_add_marker(struct arena *arena, const struct sheet_paths *paths,
                             const char *marker, struct class_sheets *sheets) {
    VEC_EACH (sheet, &sheets->more_marks) {
        if (text_equal(sheet->marker, marker) && !sheet->table.is_workbook) {
            return;
        }
    }
    const struct assignment *assignment = sheets->marks.assignment;
    struct table table = table_new(path_join(
        arena, paths->sheets, arena_format(arena, "%s/%s.csv", assignment->name, marker)));
    struct faults none = {.arena = arena};
    struct marks_sheet sheet = marks_sheet_from_table(arena, &table, assignment, &none);
    sheet.marker = marker;
    VEC_PUSH(arena, &sheets->more_marks, sheet);
}
