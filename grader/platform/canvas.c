/* Canvas: its download, its gradebook and the zip that "Re-upload submissions" takes. */
#include "intake/file_kinds.h"
#include "platform/all.h"
#include "platform/feedback_zip.h"
#include "report/content/feedback.h"
#include "sheets/cells.h"
#include "sheets/owners.h"

#include <string.h>

enum {
    FIRST_ASSIGNMENT = 3,
};

static const char digits[] = "0123456789";

/* The size of "_<number>" at `text` if a '_' follows it, else 0. */
static size_t numbered_field(const char *text) {
    size_t size = *text == '_' && text[1] != '0' ? strspn(text + 1, digits) : 0;
    return size > 0 && size < 19 && text[size + 1] == '_' ? size + 1 : 0;
}

/* People number their own files too, as in hw_1_2_final.c and ann_2024_11_hw.tar. */
static bool are_ids(unsigned long long user, unsigned long long attachment) {
    bool date = user >= 1990 && user <= 2100 && attachment <= 12;
    return (user >= 10 || attachment >= 10) && !date;
}

static void name_student(struct arena *arena, const char *prefix, struct claim *claim) {
    string_list words = text_split(arena, prefix, "_");
    string_list name = {0};
    VEC_EACH (word, &words) {
        if (text_equal(*word, "LATE") || (word > words.items && text_equal(*word, "late"))) {
            claim->late = true;
        } else {
            VEC_PUSH(arena, &name, *word);
        }
    }
    claim->name = strings_join(arena, &name, "_");
    claim->name = text_equal(claim->name, "anon") ? NULL : claim->name;
}

/* <lastfirst>[_LATE]_<id>_<attachment>_<file name>, or [LATE_]anon_..., or ..._<id>_text.html */
static bool claim_name(struct arena *arena, const struct node *node, struct claim *claim) {
    const char *user = strchr(node->name, '_');
    /* An anonymous id is five letters and digits. */
    const char *anonymous = text_starts_with(node->name, "LATE_") ? node->name + 5 : node->name;
    bool lettered = text_starts_with(anonymous, "anon_") && strcspn(anonymous + 5, "_") == 5 &&
                    anonymous[10] == '_';
    while (!lettered && user && !numbered_field(user)) {
        user = strchr(user + 1, '_');
    }
    if (!user) {
        return false;
    }
    user = lettered ? anonymous + 4 : user;
    const char *attachment = strchr(user + 1, '_');
    const char *rest = attachment + numbered_field(attachment) + 1;
    unsigned long long number = numbered_field(attachment) ? strtoull(attachment + 1, NULL, 10) : 0;
    bool typed = number == 0 && (text_equal(rest, "text.html") || text_equal(rest, "link.html"));
    if (!typed &&
        !(number && *rest && (lettered || are_ids(strtoull(user + 1, NULL, 10), number)))) {
        return false;
    }
    claim->weak = true;
    claim->id = arena_copy(arena, user + 1, (size_t)(attachment - user - 1));
    claim->folder = typed ? NULL : arena_format(arena, "%s_%llu", claim->id, number);
    name_student(arena, arena_copy(arena, node->name, (size_t)(user - node->name)), claim);
    claim_add(arena, claim, node, rest, typed ? PIECE_TYPED : PIECE_WORK);
    return true;
}

/* Canvas adds -1, -2 and so on to a name that the student has used before, and in the end a UUID.
 */
static const char *unnumbered(struct arena *arena, const char *name) {
    const char *stem = name_stem(arena, name);
    int kept = (int)strlen(stem) - UUID_SIZE - 1;
    if (kept > 0 && stem[kept] == '-' && starts_with_uuid(stem + kept + 1)) {
        return arena_format(arena, "%.*s%s", kept, stem, path_ending(name));
    }
    return name_without_count(arena, name);
}

/* A download has only the present attempt, so files that would get one name keep their own. */
static void restore_names(struct arena *arena, const piece_list *pieces,
                          const string_list *exact_names, struct submission *submission) {
    SCOPED_ARENA(scratch);
    id_index wanted = {0};
    string_list names = {0};
    VEC_EACH (piece, pieces) {
        bool exact = strings_contain(exact_names, piece->path);
        VEC_PUSH(scratch, &names, exact ? piece->path : unnumbered(scratch, piece->path));
        id_index_add(scratch, &wanted, *VEC_LAST(&names), names.count, false);
    }
    id_index_sort(&wanted);
    for (size_t i = 0; i < names.count; i++) {
        struct piece *piece = &pieces->items[i];
        const char *name = names.items[i];
        if (id_index_find(&wanted, name, false) != ID_AMBIGUOUS && name[strspn(name, ".")]) {
            piece->path = arena_strdup(arena, name);
        } else if (text_equal(name, piece->path) && (name_is_code(name) || name_is_archive(name))) {
            note_add(arena, &submission->notes, NOTE_ATTENTION,
                     "Canvas has another upload named like %s, which may be a later version.",
                     name);
        }
    }
}

/* The id in a heading such as "Lab 1 (4071)", or NULL. */
static const char *assignment_id(struct arena *arena, const char *heading) {
    heading = cell_narrow(arena, heading);
    const char *bracket = strrchr(heading, '(');
    size_t size = bracket ? strspn(bracket + 1, digits) : 0;
    return size > 0 && text_equal(bracket + 1 + size, ")") ? arena_copy(arena, bracket + 1, size)
                                                           : NULL;
}

static size_t first_assignment(struct arena *arena, const struct table *table, size_t row,
                               size_t column) {
    while (column < table_width(table, row) &&
           !assignment_id(arena, table_text(table, row, column))) {
        column++;
    }
    return column < table_width(table, row) ? column : NO_COLUMN;
}

static bool by_name(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    layout->id = heading_find(table, row, "id");
    layout->name = heading_find(table, row, "student|firstname");
    layout->last_name = heading_find(table, row, "lastname");
    return layout->id != NO_COLUMN && layout->name != NO_COLUMN &&
           heading_find(table, row, "section") != NO_COLUMN &&
           first_assignment(arena, table, row, 0) != NO_COLUMN;
}

/* In order: student, id, [other identities], section, assignments. The rows of the maximum and the
 * posting policy come first and have no id. */
static bool by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    layout->name = sheet_left_edge(table, row);
    layout->id = layout->name + 1;
    size_t first = first_assignment(arena, table, row, layout->name + FIRST_ASSIGNMENT);
    if (first == NO_COLUMN || *table_text(table, sheet_next_filled_row(table, row), layout->id) ||
        !sheet_all_below(table, row, layout->id, sheet_is_number_or_blank)) {
        return false;
    }
    sheet_add_aliases(arena, layout->id + 1, first - 1, layout);
    return true;
}

/* The maximum is the one number in the column that is in no student's row. */
static bool grade_column(struct arena *arena, const struct table *table,
                         const struct layout *layout, size_t column, struct grade_column *found) {
    const char *heading = table_text(table, layout->heading_row, column);
    found->id = assignment_id(arena, heading);
    found->title = heading_title(arena, heading);
    for (size_t row = layout->heading_row + 1; row < table->rows.count && !found->maximum; row++) {
        const char *text = table_text(table, row, column);
        if (!*table_text(table, row, layout->id) && cell_number(text, &(double){0})) {
            found->maximum = text;
        }
    }
    return found->id != NULL;
}

/* A file has its user's sortable name, run together. */
static bool is_users_name(const char *user, const char *name) {
    SCOPED_ARENA(arena);
    return name_within(user, name) &&
           strlen(name_letters(arena, user)) == strlen(name_letters(arena, name));
}

static size_t team_with(const struct roster *roster, const struct groups *groups, const char *id,
                        size_t entry) {
    VEC_EACH (team, &groups->teams) {
        VEC_EACH (member, &team->members) {
            if (entry < roster->entries.count ? groups_find_member(roster, member) == entry
                                              : text_equal(member->id, id)) {
                return (size_t)(team - groups->teams.items);
            }
        }
    }
    return ID_UNKNOWN;
}

/* A group's work has the group's name, and the id of just one of its members. */
static void find_owner(const struct roster *roster, const struct groups *groups,
                       const struct submission *submission, struct owner *owner) {
    SCOPED_ARENA(arena);
    bool listed =
        roster->layout.platform == &canvas_platform && owner->entry < roster->entries.count;
    const char *user = listed ? roster->entries.items[owner->entry].name : NULL;
    /* In Canvas's export of groups, a team that is called by a number is not that user's. */
    if (owner->team < groups->teams.count &&
        groups->teams.items[owner->team].members.items->platform) {
        owner->team = ID_UNKNOWN;
    }
    if (!submission->name || (user && is_users_name(user, submission->name))) {
        return;
    }
    const char *letters = name_letters(arena, submission->name);
    size_t named = id_index_find(&groups->names, letters, false);
    bool by_id = owner->team < groups->teams.count && named == ID_UNKNOWN;
    if (by_id || (!user && named == ID_UNKNOWN)) {
        return;
    }
    size_t own = team_with(roster, groups, submission->id, owner->entry);
    bool has_own = own < groups->teams.count;
    owner->of_group = true;
    owner->team = named < groups->teams.count ? named : own;
    if (has_own && text_equal(name_letters(arena, groups->teams.items[own].id), letters)) {
        owner->team = own;
    } else if (owner->team >= groups->teams.count) {
        owner->doubt = "Canvas has this work under another name, so it may be a group's; its other "
                       "members get the mark only from a groups file.";
    } else if (has_own || listed) {
        owner->doubt = "The groups file does not have both this group's name and the member who "
                       "handed in; check that the team is the right one.";
    }
}

/* Canvas takes the first two numbers of a name as the user and the attachment, and shows the file
 * under that attachment's name, so it is plain text. A comment on a group's work goes to all. */
static void add_feedback(struct upload *upload) {
    VEC_EACH (delivery, &upload->filling->deliveries) {
        const char *ids = upload_origin(upload, delivery);
        struct student_mark mark;
        if (ids && upload_shared_mark(upload, delivery, &mark)) {
            upload_add(upload, arena_format(upload->arena, "feedback_%s_feedback.txt", ids),
                       feedback_text(upload->arena, upload->gradebook, &mark));
        }
    }
}

const struct platform canvas_platform = {
    .title = "Canvas",
    .claim = claim_name,
    .restore_names = restore_names,
    .sheet_title = "a Canvas gradebook with an assignment",
    .by_name = by_name,
    .by_shape = by_shape,
    .own_numbers = true,
    .member_heading = "canvas user id",
    .find_owner = find_owner,
    .grade_column = grade_column,
    .excused = "EX",
    .add_feedback = add_feedback,
};
