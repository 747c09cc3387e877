#include "sheets/groups.h"

#include "base/files.h"
#include "sheets/cells.h"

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

struct reading {
    struct arena *arena;
    platform_table platforms;
    const struct table *table;
    const struct roster *roster;
    struct faults *faults, *warnings;
    size_t headings;
    membership_list found;
    /* What all the cells under a member's heading have in common. */
    bool have_digits, have_addresses, are_single;
};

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

/* A clone's folder is named after the end of its address. Any other '/' may be in a group's name.
 */
static const char *team_id(struct arena *arena, const char *text) {
    const char *name = id_from_cell(arena, text);
    if (strstr(name, "://") || text_ends_with(name, ".git") || text_ends_with(name, "/")) {
        string_list pieces = text_split(arena, name, "/");
        name = pieces.count > 0 ? *VEC_LAST(&pieces) : "";
    }
    return arena_copy(arena, name, strlen(name) - (text_ends_with(name, ".git") ? 4 : 0));
}

/* A cell holds a list unless its heading, like "member", promises one id. */
static const char *separators_under(struct arena *arena, const char *heading) {
    return !*heading || text_ends_with(heading_key(arena, heading), "s") ? " ,;\r\n" : "";
}

size_t groups_find_member(const struct roster *roster, const struct team_member *member) {
    size_t found = roster_find(roster, member->id, member->platform);
    return found == ID_UNKNOWN && member->alias ? roster_find(roster, member->alias, NULL) : found;
}

static void add_member(struct reading *reading, const char *team, struct team_member member) {
    size_t found = groups_find_member(reading->roster, &member);
    if (reading->roster->entries.count > 0 && found >= reading->roster->entries.count) {
        fault_add(reading->faults, reading->table->path, member.row, "the id %s fits %s in %s",
                  fault_quote(reading->arena, member.id),
                  found == ID_UNKNOWN ? "no student" : "several students", reading->roster->path);
    }
    VEC_PUSH(reading->arena, &reading->found, (struct membership){team, member});
}

/* Less any word that a platform's sheet puts before an id. */
static const char *member_text(const struct reading *reading, size_t row, size_t column) {
    const char *text = table_text(reading->table, row, column);
    for (platform_table platform = reading->platforms; *platform; platform++) {
        const char *word = (*platform)->id_word;
        if (word && text_starts_with(text, word)) {
            return text + strlen(word);
        }
    }
    return text;
}

static void read_members(struct reading *reading, size_t row, size_t column, const char *team) {
    struct arena *arena = reading->arena;
    const char *text = member_text(reading, row, column);
    if (!id_intact(text, reading->table->path, row, reading->faults)) {
        return;
    }
    const char *heading = table_text(reading->table, reading->headings, column);
    string_list ids = text_split(arena, text, separators_under(arena, heading));
    if (ids.count > 0 && !*team) {
        fault_add(reading->faults, reading->table->path, row, "%s has no team",
                  fault_quote(arena, text));
        return;
    }
    VEC_EACH (id, &ids) {
        add_member(reading, team, (struct team_member){.id = id_from_cell(arena, *id), .row = row});
    }
}

static void learn_shape(struct reading *reading, const char *text) {
    if (*text) {
        reading->have_digits &= strpbrk(text, "0123456789") != NULL;
        reading->have_addresses &= strchr(text, '@') != NULL;
        reading->are_single &= strchr(text, ' ') == NULL;
    }
}

/* A cell with no heading is a remark if it has a word that is unlike the ids, and is nobody's. */
static bool is_remark(const struct reading *reading, const char *text) {
    string_list words = text_split(reading->arena, text, " ,;\r\n");
    bool prose = reading->are_single && words.count > 1 && !strpbrk(text, ",;\n0123456789@");
    VEC_EACH (word, &words) {
        bool unlike = prose || strpbrk(*word, "?!:()") || !*heading_key(reading->arena, *word) ||
                      (reading->have_digits && !strpbrk(*word, "0123456789")) ||
                      (reading->have_addresses && !strchr(*word, '@'));
        if (unlike && roster_find(reading->roster, *word, NULL) == ID_UNKNOWN) {
            return true;
        }
    }
    return false;
}

/* Members also run on under blank headings, so that "team,members" can head rows of any length. */
static void read_run_on(struct reading *reading, size_t row, size_t column, const char *team) {
    const struct table *table = reading->table;
    for (; column < table_width(table, row) && !*table_text(table, reading->headings, column);
         column++) {
        const char *text = member_text(reading, row, column);
        if (is_remark(reading, text)) {
            fault_add(reading->warnings, table->path, row,
                      "%s has no heading and is unlike the ids, so it is not taken as a student",
                      fault_quote(reading->arena, text));
        } else {
            read_members(reading, row, column, team);
        }
    }
}

static void read_rows(struct reading *reading) {
    const struct table *table = reading->table;
    size_t headings = reading->headings;
    size_t team_column = headings == NO_ROW ? 0 : heading_find(table, headings, TEAM_HEADINGS);
    column_list columns = member_columns(reading->arena, table, headings);
    if (columns.count == 0 && !*table_text(table, headings, team_column + 1)) {
        VEC_PUSH(reading->arena, &columns, team_column + 1);
    }
    size_t first = headings == NO_ROW ? 0 : headings + 1;
    for (size_t row = first; row < table->rows.count; row++) {
        VEC_EACH (column, &columns) {
            learn_shape(reading, member_text(reading, row, *column));
        }
    }
    for (size_t row = first; columns.count > 0 && row < table->rows.count; row++) {
        const char *team = team_id(reading->arena, table_text(table, row, team_column));
        if (id_intact(team, table->path, row, reading->faults)) {
            VEC_EACH (column, &columns) {
                read_members(reading, row, *column, team);
            }
            read_run_on(reading, row, *VEC_LAST(&columns) + 1, team);
        }
    }
}

/* A platform's own export has a row for each student, with or without a group. */
static bool read_export(struct reading *reading, const struct platform *platform) {
    struct arena *arena = reading->arena;
    const struct table *table = reading->table;
    size_t id = platform->member_heading
                    ? heading_find(table, reading->headings, platform->member_heading)
                    : NO_COLUMN;
    size_t other = heading_find(table, reading->headings, MEMBER_HEADINGS);
    size_t name = heading_find(table, reading->headings, "name");
    size_t group = heading_find(table, reading->headings, TEAM_HEADINGS);
    for (size_t row = reading->headings + 1; id != NO_COLUMN && row < table->rows.count; row++) {
        const char *team = id_from_cell(arena, table_text(table, row, group));
        const char *alias = id_from_cell(arena, table_text(table, row, other));
        const char *who = id_from_cell(arena, table_text(table, row, name));
        const char *own = id_from_cell(arena, table_text(table, row, id));
        if (*team && (*own || *alias) && id_intact(own, table->path, row, reading->faults)) {
            add_member(reading, team,
                       (struct team_member){*own ? own : alias, row, *own ? platform : NULL,
                                            *alias ? alias : NULL, *who ? who : NULL});
        }
    }
    return id != NO_COLUMN;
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

/* Two spellings may be one team or two, and either guess could misplace a mark. */
static void check_spellings(const membership_list *found, const char *path, struct faults *faults) {
    struct arena *arena = faults->arena;
    id_index meant = {0}; /* an entry's owner is its row */
    VEC_EACH (entry, found) {
        const char *key = name_as_meant(arena, entry->team);
        VEC_PUSH(arena, &meant, (struct id_entry){entry->team, key, entry->member.row, false});
    }
    id_index_sort(&meant);
    for (size_t i = 1; i < meant.count; i++) {
        const struct id_entry *before = &meant.items[i - 1];
        const struct id_entry *entry = &meant.items[i];
        if (text_equal(before->key, entry->key) && !text_equal(before->id, entry->id)) {
            fault_add(faults, path, entry->owner,
                      "the team %s is spelt almost like %s in row %zu; spell one team alike in "
                      "every row, or give two teams different names",
                      fault_quote(arena, entry->id), fault_quote(arena, before->id),
                      before->owner + 1);
        }
    }
}

struct groups groups_from_table(struct arena *arena, platform_table platforms,
                                const struct table *table, const struct roster *roster,
                                struct faults *faults) {
    struct faults warnings = {.arena = arena};
    struct reading reading = {
        arena, platforms, table, roster, faults, &warnings, heading_row(table, TEAM_HEADINGS),
        {0},   true,      true,  true};
    size_t known_faults = faults->lines.count;
    while (*platforms && !read_export(&reading, *platforms)) {
        platforms++;
    }
    if (!*platforms) {
        read_rows(&reading);
        check_spellings(&reading.found, table->path, faults);
    }
    struct groups groups = {.path = table->path, .warnings = warnings.lines};
    membership_list found = reading.found;
    if (found.count == 0 && faults->lines.count == known_faults) {
        fault_add(faults, table->path, NO_ROW,
                  "lists no members; it needs the columns 'team' and 'member'");
    }
    check_one_team_each(&found, table->path, faults);
    VEC_SORT(&found, compare_teams);
    VEC_EACH (entry, &found) {
        if (entry == found.items || !text_equal(entry[-1].team, entry->team)) {
            id_index_add(arena, &groups.index, entry->team, groups.teams.count, false);
            id_index_add(arena, &groups.index, path_name(entry->team), groups.teams.count, true);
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

static struct team *team_named(struct arena *arena, struct groups *groups, const char *name) {
    size_t same = id_index_find(&groups->index, name, false);
    if (same < groups->teams.count && text_equal(groups->teams.items[same].id, name)) {
        groups->teams.items[same].members.count = 0;
        return &groups->teams.items[same];
    }
    VEC_PUSH(arena, &groups->teams, (struct team){.id = name});
    return VEC_LAST(&groups->teams);
}

void groups_add_roster(struct arena *arena, struct groups *groups, const struct roster *roster) {
    membership_list found = {0};
    VEC_EACH (entry, &roster->entries) {
        struct team_member member = {
            .id = entry->id, .row = entry->row, .platform = roster->layout.platform};
        if (entry->group) {
            VEC_PUSH(arena, &found, (struct membership){entry->group, member});
        }
    }
    VEC_SORT(&found, compare_teams);
    struct team *team = NULL;
    VEC_EACH (entry, &found) {
        if (!team || !text_equal(team->id, entry->team)) {
            team = team_named(arena, groups, entry->team);
        }
        VEC_PUSH(arena, &team->members, entry->member);
    }
    for (size_t i = 0; i < groups->teams.count; i++) {
        id_index_add(arena, &groups->names, name_letters(arena, groups->teams.items[i].id), i,
                     false);
    }
    id_index_sort(&groups->names);
}
