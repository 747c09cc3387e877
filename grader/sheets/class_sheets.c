#include "sheets/class_sheets.h"

static const char *find_default(struct arena *arena, const struct sheet_paths *paths,
                                const struct assignment *assignment, const char *name) {
    const char *own =
        path_join(arena, paths->sheets, arena_format(arena, "%s-%s", assignment->name, name));
    const char *shared = path_join(arena, paths->course, name);
    return path_is_taken(own) ? own : path_is_taken(shared) ? shared : NULL;
}

static bool read_table(struct arena *arena, const char *path, struct table *table,
                       struct faults *faults) {
    struct error error;
    if (path && !table_read(arena, path, table, &error)) {
        VEC_PUSH(faults->arena, &faults->lines, arena_strdup(faults->arena, error.message));
        return false;
    }
    return path != NULL;
}

static void check_members_enrolled(const struct class_sheets *sheets, struct faults *faults) {
    VEC_EACH (team, &sheets->groups.teams) {
        VEC_EACH (member, &team->members) {
            size_t found = roster_find(&sheets->roster, member->id, PLATFORM_NONE);
            if (found == ID_UNKNOWN || found == ID_AMBIGUOUS) {
                fault_add(faults, sheets->groups.path, member->row, "the id %s fits %s in %s",
                          fault_quote(faults->arena, member->id),
                          found == ID_UNKNOWN ? "no student" : "several students",
                          sheets->roster.path);
            }
        }
    }
}

/* An empty file is more likely a failed save than a sheet with no entries. */
static void load_marks(struct arena *arena, const char *path, const struct assignment *assignment,
                       struct marks_sheet *marks, struct faults *faults) {
    struct table table = table_new(path);
    if (path_is_taken(path)) {
        if (!read_table(arena, path, &table, faults)) {
            return;
        }
        if (table.rows.count == 0) {
            fault_add(faults, path, NO_ROW, "is empty; restore it, or delete it to start afresh");
        }
    }
    *marks = marks_sheet_from_table(arena, &table, assignment, faults);
}

static void load_roster(struct arena *arena, const char *path, const struct policy *policy,
                        struct roster *roster, struct faults *faults) {
    struct table table;
    if (read_table(arena, path, &table, faults)) {
        *roster = roster_from_table(arena, &table, faults);
        if (policy->has_deadline) {
            roster_read_times(roster, &table, policy->time_zone, faults);
        }
    }
}

bool class_sheets_load(struct arena *arena, const struct sheet_paths *paths,
                       const struct assignment *assignment, struct class_sheets *sheets,
                       struct error *error) {
    *sheets = (struct class_sheets){0};
    struct faults faults = {.arena = arena};
    const char *path =
        path_join(arena, paths->sheets, arena_format(arena, "%s.csv", assignment->name));
    load_marks(arena, path, assignment, &sheets->marks, &faults);
    path = paths->roster ? paths->roster : find_default(arena, paths, assignment, "roster.csv");
    load_roster(arena, path, &assignment->policy, &sheets->roster, &faults);
    path = paths->groups ? paths->groups : find_default(arena, paths, assignment, "groups.csv");
    struct table table;
    if (read_table(arena, path, &table, &faults)) {
        sheets->groups = groups_from_table(arena, &table, &faults);
    }
    if (sheets->roster.entries.count > 0) {
        check_members_enrolled(sheets, &faults);
    }
    return faults_none(&faults, error);
}
