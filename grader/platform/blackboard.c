/* Blackboard Learn (Original): its download and its Grade Center sheet. It takes no feedback zip.
 */
#include "base/encoding.h"
#include "intake/archive/members.h"
#include "platform/all.h"
#include "platform/download.h"
#include "sheets/cells.h"
#include "sheets/owners.h"

#include <fnmatch.h>
#include <string.h>

enum {
    STAMP_SIZE = sizeof "2027-01-15-23-59-00" - 1,
    USERNAME_COLUMN = 2,
};

static const char marker[] = "_attempt_";

/* What follows the attempt's time in `name`, or NULL. */
static const char *after_stamp(const char *name) {
    for (; (name = strstr(name, marker)); name++) {
        const char *stamp = name + strlen(marker);
        if (strspn(stamp, "0123456789-") == STAMP_SIZE &&
            strptime(stamp, "%Y-%m-%d-%H-%M-%S", &(struct tm){0}) == stamp + STAMP_SIZE) {
            return stamp + STAMP_SIZE;
        }
    }
    return NULL;
}

/* <assignment>_<username>_attempt_<time>_<file>, and the same with .txt after the time for the
 * receipt. Assignment and username may both have underscores, so the id is only a first guess. */
static bool claim_name(struct arena *arena, const struct node *node, struct claim *claim) {
    const char *rest = after_stamp(node->name);
    if (!rest) {
        return false;
    }
    const char *stamp = rest - STAMP_SIZE;
    claim->key = arena_copy(arena, node->name, (size_t)(stamp - node->name) - strlen(marker));
    const char *last = strrchr(claim->key, '_');
    if (!last || !last[1]) {
        return false;
    }
    claim->id = last + 1;
    claim->folder = claim->key;
    claim->time =
        arena_format(arena, "%.10s %.2s:%.2s:%.2s", stamp, stamp + 11, stamp + 14, stamp + 17);
    if (text_equal(rest, ".txt")) {
        claim_add(arena, claim, node, "receipt.txt", PIECE_RECEIPT);
        claim_add(arena, claim, node, "receipt.txt", PIECE_TYPED); /* it holds what was typed */
    } else {
        claim_add(arena, claim, node, rest + (*rest == '_'), PIECE_WORK);
    }
    return true;
}

/* "<label>: <name> (<username>)". It counts only if the files' names end in that username. */
static void read_student(struct arena *arena, const char *value, struct submission *submission) {
    const char *open = strrchr(value, '(');
    if (!open || !text_ends_with(value, ")") || !open[2]) {
        return;
    }
    const char *username =
        encoding_printable_line(arena, arena_copy(arena, open + 1, strlen(open) - 2));
    if (text_ends_with(submission->platform_folder, arena_format(arena, "_%s", username))) {
        submission->id = username;
        submission->name = encoding_printable_line(
            arena, text_trim(arena, arena_copy(arena, value, (size_t)(open - value))));
    }
}

static void rename_file(struct arena *arena, const member_list *work, const char *stored,
                        const char *original) {
    bool escapes = false;
    original = path_name(member_clean_path(arena, original, &escapes));
    VEC_EACH (member, work) {
        if (*original && text_equal(member->path, stored + (*stored == '_'))) {
            member->path = original;
        }
    }
}

/* In any language the first line names the student, and a line with a file's name in the download
 * follows the one with its original name, which Blackboard may have changed. */
static const char *read_receipt(struct arena *arena, struct bytes content,
                                struct submission *submission, const member_list *work) {
    SCOPED_ARENA(scratch);
    string_list lines = text_split(scratch, content.data, "\r\n");
    const char *previous = "";
    VEC_EACH (line, &lines) {
        const char *colon = strchr(*line, ':');
        const char *value = colon ? text_trim(scratch, colon + 1) : "";
        if (line == lines.items) {
            read_student(arena, value, submission);
        } else if (after_stamp(value) && !after_stamp(previous)) {
            rename_file(arena, work, after_stamp(value), previous);
        }
        previous = value;
    }
    return NULL;
}

/* With no receipt to name the student, any end of the name could be the username, or a group's. */
static void find_owner(const struct roster *roster, const struct groups *groups,
                       const struct submission *submission, struct owner *owner) {
    const char *end = submission->name ? NULL : submission->platform_folder;
    for (; end && (end = strchr(end, '_')); end++) {
        owner->entry = id_merge(owner->entry, roster_find(roster, end + 1, &blackboard_platform));
        owner->team = id_merge(owner->team, id_index_find(&groups->index, end + 1, false));
    }
}

/* <title> [Total Pts: <maximum> <display>] |<column id>; a computed column has "up to" there. */
static bool grade_column(struct arena *arena, const struct table *table,
                         const struct layout *layout, size_t column, struct grade_column *found) {
    const char *heading = table_text(table, layout->heading_row, column);
    const char *bracket = strrchr(heading, '[');
    const char *colon = bracket ? strchr(bracket, ':') : NULL;
    if (!colon || fnmatch(": [0-9]*] |[0-9]*", colon, 0) != 0) {
        return false;
    }
    found->title = text_trim(arena, arena_copy(arena, heading, (size_t)(bracket - heading)));
    found->maximum = arena_copy(arena, colon + 2, strcspn(colon + 2, " ]"));
    found->id = strrchr(heading, '|') + 1;
    return true;
}

/* Last name, first name, username and student id come first, unless English headings differ. */
static bool by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    size_t username = heading_find(table, row, "username");
    size_t first_name = heading_find(table, row, "first name");
    layout->id = username == NO_COLUMN ? USERNAME_COLUMN : username;
    layout->name = first_name == NO_COLUMN ? 1 : first_name;
    layout->last_name = first_name == NO_COLUMN ? 0 : heading_find(table, row, "last name");
    for (size_t column = layout->id + 1; column < table_width(table, row); column++) {
        if (grade_column(arena, table, layout, column, &(struct grade_column){0})) {
            return true;
        }
    }
    return false;
}

const struct platform blackboard_platform = {
    .title = "Blackboard",
    .claim = claim_name,
    .read_receipt = read_receipt,
    .sheet_title = "a Blackboard Grade Center download",
    .by_shape = by_shape,
    .find_owner = find_owner,
    .grade_column = grade_column,
    .unmarked = "Needs Grading",
};
