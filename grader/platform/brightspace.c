/* Brightspace: its download and its export of grades. cgrade builds no feedback zip for it. */
#include "platform/all.h"
#include "platform/download.h"
#include "sheets/cells.h"
#include "sheets/owners.h"

#include <fnmatch.h>
#include <string.h>
#include <time.h>

static const char digits[] = "0123456789";
static const char dash[] = " - ";

/* "Jan 15, 2027 120 PM" is 13:20. Gives that in ISO order, or NULL. */
static const char *iso_time(struct arena *arena, const char *text) {
    string_list words = text_split(arena, text, " ,.");
    size_t size = words.count == 5 ? strlen(words.items[3]) : 0;
    if (size < 3) {
        return NULL;
    }
    const char *const *word = words.items;
    const char *spelled = arena_format(arena, "%.3s %s %s %.*s:%s %s", word[0], word[1], word[2],
                                       (int)size - 2, word[3], word[3] + size - 2, word[4]);
    struct tm time = {0};
    const char *rest = strptime(spelled, "%b %d %Y %I:%M %p", &time);
    char iso[32];
    return rest && !*rest && strftime(iso, sizeof iso, "%Y-%m-%d %H:%M", &time)
               ? arena_strdup(arena, iso)
               : NULL;
}

static void add_files(struct arena *arena, const struct node *node, const char *rest,
                      struct claim *claim) {
    if (*rest || !node_is_folder(node)) {
        claim_add(arena, claim, node, rest, PIECE_WORK);
        return;
    }
    const char *problem = NULL;
    node_list children = node_children(arena, node, &problem);
    VEC_EACH (child, &children) {
        claim_add(arena, claim, child, child->name, PIECE_WORK);
    }
    if (problem) {
        claim_add(arena, claim, node, "", PIECE_WORK);
    }
}

/* <user or group id>-<assignment id> - <name> - <time>: a folder, or with " - <file>" after it. A
 * group's name comes before that of the member who handed in. */
static bool claim_name(struct arena *arena, const struct node *node, struct claim *claim) {
    size_t id_size = strspn(node->name, digits);
    const char *second = node->name + id_size + (node->name[id_size] == '-');
    const char *name = second + strspn(second, digits);
    if (id_size == 0 || name == second || !text_starts_with(name, dash)) {
        return false;
    }
    name += strlen(dash);
    for (const char *at = name; (at = strstr(at, dash)); at++) {
        const char *start = at + strlen(dash);
        const char *end = strstr(start, dash);
        const char *field = end ? arena_copy(arena, start, (size_t)(end - start)) : start;
        if (fnmatch("*20[0-9][0-9] *[0-9][0-9][0-9]*", field, 0) == 0) {
            const char *time = iso_time(arena, field);
            claim->id = arena_copy(arena, node->name, id_size);
            claim->name = arena_copy(arena, name, (size_t)(strstr(name, dash) - name));
            claim->folder = arena_copy(arena, name, (size_t)(at - name));
            claim->time = time ? time : field;
            add_files(arena, node, end ? end + strlen(dash) : "", claim);
            return true;
        }
    }
    return false;
}

/* A '#' before an id keeps it text in a spreadsheet. */
static const char *unguarded(const char *cell) {
    return cell + (*cell == '#');
}

static bool is_line_end(const char *text) {
    return text_equal(text, "#");
}

/* In order: OrgDefinedId or Username or both, [last name, first name, email], items, and '#'. */
static bool by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    size_t number = heading_find(table, row, "orgdefinedid");
    size_t username = heading_find(table, row, "username");
    layout->id = username == NO_COLUMN ? number : username;
    layout->name = heading_find(table, row, "first name");
    layout->last_name = heading_find(table, row, "last name");
    size_t email = heading_find(table, row, "email");
    VEC_PUSH(arena, &layout->aliases, number);
    VEC_PUSH(arena, &layout->aliases, email);
    return layout->id != NO_COLUMN &&
           (heading_find(table, row, "end-of-line indicator") != NO_COLUMN ||
            sheet_all_below(table, row, table_filled(table, row) - 1, is_line_end));
}

/* <item> Points Grade <Numeric MaxPoints:<maximum> ...>; a sheet typed by hand may lack the end. */
static bool grade_column(struct arena *arena, const struct table *table,
                         const struct layout *layout, size_t column, struct grade_column *found) {
    static const char label[] = "MaxPoints:";
    const char *heading = table_text(table, layout->heading_row, column);
    const char *end = strstr(heading, " Points Grade");
    const char *maximum = end ? strstr(end, label) : NULL;
    if (maximum) {
        maximum += strlen(label);
        found->maximum = arena_copy(arena, maximum, strcspn(maximum, " >"));
    }
    found->title = end ? arena_copy(arena, heading, (size_t)(end - heading)) : NULL;
    return end != NULL;
}

/* The download's ids are in no sheet of Brightspace's, so a name has to fit exactly one student. A
 * list of the instructor's own may have the ids. */
static void find_owner(const struct roster *roster, const struct groups *groups,
                       const struct submission *submission, struct owner *owner) {
    if (!submission->name) {
        return;
    }
    SCOPED_ARENA(arena);
    bool listed = !roster->layout.platform && owner->entry < roster->entries.count;
    const char *known = listed ? roster->entries.items[owner->entry].name : NULL;
    owner->of_group = !text_equal(submission->name, submission->platform_folder);
    if (owner->of_group) {
        size_t named = id_index_find(&groups->names, name_letters(arena, submission->name), false);
        owner->team = named == ID_UNKNOWN ? owner->team : named;
        owner->entry = ID_UNKNOWN;
    } else if (!listed || (known && !name_within(known, submission->name))) {
        owner->entry = roster_find_name(roster, submission->name);
    }
    if (owner->team >= groups->teams.count && owner->entry >= roster->entries.count &&
        (roster->path || owner->of_group)) {
        owner->doubt = "This name fits no one student or team; say whose the work is in a groups "
                       "file, with its id as the team.";
    }
}

const struct platform brightspace_platform = {
    .title = "Brightspace",
    .claim = claim_name,
    .index_name = "index.html",
    .sheet_title = "a Brightspace export of grades",
    .by_shape = by_shape,
    .id_in = unguarded,
    .own_numbers = true,
    .find_owner = find_owner,
    .grade_column = grade_column,
};
