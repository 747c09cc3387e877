#include "sheets/groups.h"

#include "base/files.h"
#include "sheets/cells.h"
#include "sheets/sheet_layout.h"

#include <string.h>

#define TEAM_HEADINGS                                                                              \
    "student repository name|repository|repository name|repo|submission|team|team name|group|"     \
    "group name"
#define MEMBER_HEADINGS "roster identifier|id|ids|student id|student ids|user id|identifier"

struct membership {
    const char *team;
    struct team_member member;
};
typedef VEC(struct membership) membership_list;
typedef VEC(size_t) column_list;

/* "member", "Members", "member 2", "Student 3 ID" and the like, but not "member 2 name". */
static bool is_member_heading(struct arena *arena, const char *heading) {
    static const char *const stems[] = {"member", "student", "id"};
    static const char *const endings[] = {"", "s", "id", "ids"};
    const char *key = heading_key(arena, heading);
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        if (text_starts_with(key, stems[i])) {
            const char *rest = key + strlen(stems[i]);
            return text_index(endings, COUNT_OF(endings), rest + strspn(rest, "0123456789")) >= 0;
        }
    }
    return false;
}

static column_list member_columns(struct arena *arena, const struct table *table, size_t row) {
    column_list columns = {0};
    size_t named = heading_find(table, row, MEMBER_HEADINGS);
    if (named != NO_COLUMN) {
        VEC_PUSH(arena, &columns, named);
    }
    for (size_t column = 0; named == NO_COLUMN && column < table_width(table, row); column++) {
        if (is_member_heading(arena, table_text(table, row, column))) {
            VEC_PUSH(arena, &columns, column);
        }
    }
    return columns;
}

/* A clone's folder is named after the end of its address. */
static const char *team_id(struct arena *arena, const char *text) {
    string_list pieces = text_split(arena, id_from_cell(arena, text), "/");
    const char *name = pieces.count > 0 ? *VEC_LAST(&pieces) : "";
    return arena_copy(arena, name, strlen(name) - (text_ends_with(name, ".git") ? 4 : 0));
}

/* A cell holds a list unless its heading, like "member", promises one id. */
static const char *separators_under(struct arena *arena, const char *heading) {
    return !*heading || text_ends_with(heading_key(arena, heading), "s") ? " ,;\r\n" : "";
}

static void read_members(struct arena *arena, const struct table *table, size_t headings,
                         size_t row, size_t column, const char *team, membership_list *found,
                         struct faults *faults) {
    const char *text = table_text(table, row, column);
    if (!id_intact(text, table->path, row, faults)) {
        return;
    }
    if (text_starts_with(text, "Participant ") && moodle_participant(text)) {
        text = moodle_participant(text);
    }
    string_list ids =
        text_split(arena, text, separators_under(arena, table_text(table, headings, column)));
    if (ids.count > 0 && !*team) {
        fault_add(faults, table->path, row, "%s has no team", fault_quote(faults->arena, text));
        return;
    }
    VEC_EACH (id, &ids) {
        VEC_PUSH(arena, found, (struct membership){team, {id_from_cell(arena, *id), row}});
    }
}

/* Members also run on under blank headings, so that "team,members" can head rows of any length. */
static membership_list read_rows(struct arena *arena, const struct table *table,
                                 struct faults *faults) {
    membership_list found = {0};
    size_t headings = heading_row(table, TEAM_HEADINGS);
    size_t team_column = headings == NO_ROW ? 0 : heading_find(table, headings, TEAM_HEADINGS);
    column_list columns = member_columns(arena, table, headings);
    size_t last = columns.count > 0 ? *VEC_LAST(&columns) : team_column;
    for (size_t row = headings == NO_ROW ? 0 : headings + 1; row < table->rows.count; row++) {
        const char *team = team_id(arena, table_text(table, row, team_column));
        if (!id_intact(team, table->path, row, faults)) {
            continue;
        }
        VEC_EACH (column, &columns) {
            read_members(arena, table, headings, row, *column, team, &found, faults);
        }
        for (size_t column = last + 1;
             column < table_width(table, row) && !*table_text(table, headings, column); column++) {
            read_members(arena, table, headings, row, column, team, &found, faults);
        }
    }
    return found;
}

static int compare_members(const void *a, const void *b) {
    const struct team_member *first = &((const struct membership *)a)->member;
    const struct team_member *second = &((const struct membership *)b)->member;
    int order = strcmp(first->id, second->id);
    return order ? order : (first->row > second->row) - (first->row < second->row);
}

static int compare_teams(const void *a, const void *b) {
    int order = strcmp(((const struct membership *)a)->team, ((const struct membership *)b)->team);
    return order ? order : compare_members(a, b);
}

static void check_one_team_each(membership_list *found, const char *path, struct faults *faults) {
    VEC_SORT(found, compare_members);
    for (size_t i = 1; i < found->count; i++) {
        const struct membership *before = &found->items[i - 1];
        const struct membership *entry = &found->items[i];
        if (text_equal(before->member.id, entry->member.id) &&
            !text_equal(before->team, entry->team)) {
            fault_add(faults, path, entry->member.row, "%s is already in the team of row %zu",
                      fault_quote(faults->arena, entry->member.id), before->member.row + 1);
        }
    }
}

struct groups groups_from_table(struct arena *arena, const struct table *table,
                                struct faults *faults) {
    struct groups groups = {.path = table->path};
    size_t known_faults = faults->lines.count;
    membership_list found = read_rows(arena, table, faults);
    if (found.count == 0 && faults->lines.count == known_faults) {
        fault_add(faults, table->path, NO_ROW,
                  "lists no members; it needs the columns 'team' and 'member'");
    }
    check_one_team_each(&found, table->path, faults);
    VEC_SORT(&found, compare_teams);
    VEC_EACH (entry, &found) {
        if (entry == found.items || !text_equal(entry[-1].team, entry->team)) {
            id_index_add(arena, &groups.index, entry->team, groups.teams.count, false);
            VEC_PUSH(arena, &groups.teams, (struct team){.id = entry->team});
        } else if (text_equal(entry[-1].member.id, entry->member.id)) {
            continue;
        }
        struct team *team = VEC_LAST(&groups.teams);
        VEC_PUSH(arena, &team->members, entry->member);
    }
    id_index_sort(&groups.index);
    return groups;
}
