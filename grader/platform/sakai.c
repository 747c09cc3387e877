/* Sakai: its download, the grades.csv in it, and the zip that "Upload All" takes. */
#include "base/dates.h"
#include "intake/archive/ignored_files.h"
#include "intake/file_kinds.h"
#include "platform/all.h"
#include "platform/feedback_zip.h"
#include "report/content/feedback.h"
#include "report/render/markup.h"
#include "sheets/cells.h"

#include <string.h>

#define SHEET_NAME "grades.csv"

enum {
    GROUP_GRADE_COLUMN = 3,
    GRADE_COLUMN = 4,
};

static const char attachments[] = "Submission attachment(s)";

/* Takes what a student's folder holds under `name`. True if only Sakai would have that name. */
static bool add_piece(struct arena *arena, struct claim *claim, const struct node *node,
                      const char *name) {
    size_t size = strlen(attachments);
    if (strncasecmp(name, attachments, size) == 0) {
        claim_add(arena, claim, node, name + size + (name[size] == '_'), PIECE_WORK);
    } else if (name_equal(name, "timestamp.txt")) {
        claim_add(arena, claim, node, name, PIECE_RECEIPT);
    } else if (text_ends_with(name, "submissionText.html")) {
        claim_add(arena, claim, node, "submissionText.html", PIECE_TYPED);
    } else if (!name_matches("Feedback Attachment(s)*", name) &&
               !name_equal(name, "comments.txt") && !name_equal(name, "feedbackText.html")) {
        /* The folder of attachments has another name in another language. */
        if (path_ignored(name, &size) == IGNORED_NOT) {
            claim_add(arena, claim, node, name, PIECE_WORK);
        }
        return false;
    }
    return true;
}

static bool add_folder(struct arena *arena, struct claim *claim, const struct node *folder) {
    node_list children = node_children(arena, folder, NULL);
    bool known = children.count == 0 && strstr(folder->name, ", ");
    VEC_EACH (child, &children) {
        known |= add_piece(arena, claim, child, child->name);
    }
    return known;
}

/* <Last, First>(<eid>), <group> (<group id>) or <submission id> anonymous: a folder, or in a
 * download without folders the start of a name, with '_' after it. */
static bool claim_name(struct arena *arena, const struct node *node, struct claim *claim) {
    const char *name = node->name;
    bool folder = node_is_folder(node);
    const char *close = folder ? strrchr(name, ')') : strstr(name, ")_");
    const char *open = close ? memrchr(name, '(', (size_t)(close - name)) : NULL;
    if (starts_with_uuid(name) && name[UUID_SIZE] == ' ') {
        claim->id = claim->folder = arena_copy(arena, name, strcspn(name, folder ? "" : "_"));
    } else if (open && open + 1 < close && !(folder && close[1])) {
        claim->id = arena_copy(arena, open + 1, (size_t)(close - open - 1));
        claim->name = text_trim(arena, arena_copy(arena, name, (size_t)(open - name)));
        claim->folder = arena_copy(arena, name, (size_t)(close + 1 - name));
    } else {
        return false;
    }
    const char *rest = name + strlen(claim->folder);
    bool known = folder ? add_folder(arena, claim, node)
                        : add_piece(arena, claim, node, rest + (*rest == '_'));
    /* A download without folders, in another language, has only its ids to go by. */
    claim->weak = !known;
    return known || starts_with_uuid(claim->id);
}

static bool read_time(const char *text, time_t *time) {
    return date_parse(text, "UTC", time, &(struct error){0});
}

static const char *read_timestamp(struct arena *arena, struct bytes content,
                                  struct submission *submission, const member_list *work) {
    (void)work;
    submission->has_time |= read_time(text_trim(arena, content.data), &submission->handed_in);
    return submission->has_time ? NULL : "The hand-in time in timestamp.txt cannot be read.";
}

/* The date and "Late" or "On time" follow the grade. */
static void place_grade(struct layout *layout, size_t grade) {
    layout->grade = grade;
    layout->handed_in = grade + 1;
    layout->status = grade + 2;
}

static bool by_name(struct arena *arena, const struct table *table, struct layout *layout) {
    (void)arena;
    size_t row = layout->heading_row;
    bool groups = heading_find(table, row, "users") != NO_COLUMN;
    layout->id = heading_find(table, row, "id");
    layout->name = heading_find(table, row, groups ? "group" : "first name");
    layout->last_name = heading_find(table, row, "last name");
    layout->grade = heading_find(table, row, "grade");
    layout->handed_in = heading_find(table, row, "submission date");
    layout->status = heading_find(table, row, "late submission");
    return layout->id != NO_COLUMN && layout->grade != NO_COLUMN &&
           heading_find(table, row, groups ? "group" : "display id") != NO_COLUMN;
}

/* Under a title: display id, id, last name, first name, grade; the two ids are mostly the same. For
 * groups: group, id, users, grade. */
static bool by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    size_t first = sheet_next_filled_row(table, row);
    size_t width = table_filled(table, row);
    const char *id = table_text(table, first, 1);
    bool same_ids = text_equal(table_text(table, first, 0), id);
    bool groups = !same_ids && starts_with_uuid(id) && width % 2 == 0;
    layout->id = 1;
    layout->last_name = groups ? NO_COLUMN : 2;
    layout->name = groups ? 0 : 3;
    place_grade(layout, groups ? GROUP_GRADE_COLUMN : GRADE_COLUMN);
    sheet_add_aliases(arena, 0, 1, layout);
    return row > 0 && width > layout->grade && *id && table_filled(table, row - 1) == 0 &&
           !text_equal(table_text(table, row, 0), table_text(table, row, 1)) &&
           (same_ids || groups || text_ends_with(table_text(table, 0, 1), "_GRADE_TYPE"));
}

/* Only a time that states its zone is taken. */
static void read_times(struct roster *roster, const struct table *table,
                       const struct policy *policy, struct faults *faults) {
    (void)policy, (void)faults;
    VEC_EACH (entry, &roster->entries) {
        const char *text = roster_time_text(roster, table, entry);
        entry->has_time = text && date_parse(text, NULL, &entry->handed_in, &(struct error){0});
    }
}

/* A download without folders has no timestamp.txt. */
static void read_grades(struct arena *arena, struct bytes content, const submission_list *all) {
    (void)arena;
    SCOPED_ARENA(scratch);
    struct faults faults = {.arena = scratch};
    struct table table;
    if (!table_parse(scratch, SHEET_NAME, content, &table, &(struct error){0})) {
        return;
    }
    const struct platform *const only[] = {&sakai_platform, NULL};
    struct roster roster = roster_from_table(scratch, only, &table, &faults);
    read_times(&roster, &table, NULL, &faults);
    VEC_EACH (submission, all) {
        size_t found = roster_find(&roster, (*submission)->id, &sakai_platform);
        if (found < roster.entries.count) {
            const struct roster_entry *entry = &roster.entries.items[found];
            const char *status = table_text(&table, entry->row, roster.layout.status);
            (*submission)->has_time = entry->has_time;
            (*submission)->handed_in = entry->handed_in;
            (*submission)->said_late = !entry->has_time && name_equal(status, "Late");
        }
    }
}

static const char *folder_for(const struct upload *upload, const struct delivery *delivery) {
    struct arena *arena = upload->arena;
    const struct table *table = &upload->download->table;
    const struct layout *layout = &upload->download->roster.layout;
    const struct roster_entry *entry = delivery->entry;
    const char *origin = delivery->mark.team ? NULL : upload_origin(upload, delivery);
    if (origin || (starts_with_uuid(entry->id) && entry->id[UUID_SIZE])) {
        return origin ? origin : upload_safe_name(arena, entry->id, "");
    }
    const char *name = table_text(table, entry->row, layout->name);
    name =
        layout->last_name == NO_COLUMN
            ? arena_format(arena, "%s ", name)
            : arena_format(arena, "%s, %s", table_text(table, entry->row, layout->last_name), name);
    return arena_format(arena, "%s(%s)", upload_safe_name(arena, id_from_cell(arena, name), "()"),
                        upload_safe_name(arena, entry->id, ""));
}

/* Sakai shows comments.txt as HTML. */
static void add_feedback(struct upload *upload) {
    struct arena *arena = upload->arena;
    const struct table *table = &upload->download->table;
    const char *title =
        upload->download->roster.layout.heading_row > 0 ? table_text(table, 0, 0) : "";
    title = upload_safe_name(arena, id_from_cell(arena, title), "");
    upload_add(upload, path_join(arena, title, SHEET_NAME), table_bytes(arena, table));
    VEC_EACH (delivery, &upload->filling->deliveries) {
        const char *folder = path_join(arena, title, folder_for(upload, delivery));
        struct buffer comments = {.arena = arena};
        markup(&comments, "<pre>%s</pre>\n",
               feedback_text(arena, upload->gradebook, &delivery->mark).data);
        upload_add(upload, path_join(arena, folder, "comments.txt"), buffer_bytes(&comments));
        upload_add(upload, path_join(arena, folder, "Feedback Attachment(s)/feedback.html"),
                   feedback_html(arena, upload->gradebook, &delivery->mark));
    }
}

const struct platform sakai_platform = {
    .title = "Sakai",
    .claim = claim_name,
    .read_receipt = read_timestamp,
    .index_name = SHEET_NAME,
    .read_index = read_grades,
    .sheet_title = "a Sakai grades.csv",
    .by_name = by_name,
    .by_shape = by_shape,
    .read_times = read_times,
    .sheet_name = SHEET_NAME,
    .add_feedback = add_feedback,
};
