/* Moodle: its download, its grading worksheet and its zip of feedback files. */
#include "base/dates.h"
#include "platform/all.h"
#include "platform/feedback_zip.h"
#include "report/content/feedback.h"
#include "sheets/cells.h"
#include "sheets/months.h"
#include "sheets/owners.h"

#include <string.h>

#define STATUS_HEADINGS "status|statut|estado|estatus|stato|état"
#define GROUP_HEADINGS "group|gruppe|groupe|grupo|gruppo|groep"
#define DRAFT_WORDS "draft entwurf brouillon borrador bozza rascunho kladwerk concept"

enum {
    MINUTE_S = 60,
    FIRST_TIME_COLUMN = 5, /* after the identifier, status, grade, maximum and "can be changed" */
};

static const char digits[] = "0123456789";
static const char marker[] = "_assignsubmission_";

/* <Name>_<id>_assignsubmission_<plug-in>[_[<file name>]]. The name and id may be a group's, and
 * the group of those who are in no group has no id. */
static bool claim_name(struct arena *arena, const struct node *node, struct claim *claim) {
    const char *id_end = strstr(node->name, marker);
    if (!id_end || id_end == node->name) {
        return false;
    }
    const char *start = arena_copy(arena, node->name, (size_t)(id_end - node->name));
    const char *id = strrchr(start, '_');
    if (id && (!id[1] || id[1 + strspn(id + 1, digits)])) {
        return false;
    }
    const char *plugin = id_end + strlen(marker);
    const char *rest = plugin + strcspn(plugin, "_");
    claim->id = id ? id + 1 : start;
    claim->name = id ? arena_copy(arena, start, (size_t)(id - start)) : start;
    claim->folder = id ? arena_format(arena, "%s%sfile%s", start, marker, *rest ? "_" : "") : NULL;
    claim_add(arena, claim, node, rest + (*rest == '_'),
              text_starts_with(plugin, "file") ? PIECE_WORK : PIECE_TYPED);
    return true;
}

/* The digits that end "Participant 57", or NULL. */
static const char *participant(const char *identifier) {
    const char *number = identifier + strcspn(identifier, digits);
    return number > identifier && *number && !number[strspn(number, digits)] ? number : NULL;
}

static bool is_participant(const char *text) {
    return participant(text) != NULL;
}

static bool is_number(const char *text) {
    return *text && sheet_is_number_or_blank(text);
}

static bool has_year(const char *text) {
    for (; (text = strstr(text, "20")); text++) {
        if (strspn(text, digits) == 4) {
            return true;
        }
    }
    return false;
}

static bool is_time_or_dash(const char *text) {
    return text_equal(text, "-") || (strstr(text, "20") && strpbrk(text, " :"));
}

static bool is_blank(const char *text) {
    return !*text || text_equal(text, "-");
}

static bool is_date_or_blank(const char *text) {
    return is_blank(text) || (has_year(text) && strchr(text, ':') && !strstr(text, ": "));
}

static bool by_name(struct arena *arena, const struct table *table, struct layout *layout) {
    (void)arena;
    size_t row = layout->heading_row;
    layout->id = heading_find(table, row, "identifier");
    layout->name = heading_find(table, row, "full name");
    layout->status = heading_find(table, row, "status");
    layout->due = heading_find(table, row, "due date");
    layout->group = heading_find(table, row, "group");
    layout->grade = heading_find(table, row, "grade");
    layout->maximum = heading_find(table, row, "maximum grade|scale");
    layout->changeable = heading_find(table, row, "grade can be changed");
    layout->handed_in = heading_find(table, row, "last modified (submission)");
    return layout->id != NO_COLUMN && layout->grade != NO_COLUMN && layout->maximum != NO_COLUMN;
}

/* Before the grade: identifier, [name, other identities], status, [allow from, due, cut-off],
 * [group], [markers]. */
static void find_left_columns(struct arena *arena, const struct table *table,
                              struct layout *layout) {
    size_t row = layout->heading_row;
    size_t status = layout->grade - 1;
    size_t dates = 0;
    bool any_date = false;
    for (size_t column = layout->id + 1; column < layout->grade; column++) {
        bool fits = sheet_all_below(table, row, column, is_date_or_blank);
        dates = fits ? dates + 1 : 0;
        any_date = fits && (any_date || !sheet_all_below(table, row, column, is_blank));
        if (dates >= 3 && any_date) {
            status = column - dates;
            layout->due = status + 2;
        }
    }
    size_t named = heading_find(table, row, STATUS_HEADINGS);
    layout->status = layout->due == NO_COLUMN && named < layout->grade ? named : status;
    layout->group = heading_find(table, row, GROUP_HEADINGS);
    layout->name = layout->status > layout->id + 1 ? layout->id + 1 : NO_COLUMN;
    sheet_add_aliases(arena, layout->id + 2, layout->status, layout);
}

/* From the grade on: grade, maximum, [workflow], changeable, [time handed in, online text], time
 * graded, [comments]. The search is from the right, since overrides put dates on the left too. */
static bool by_shape(struct arena *arena, const struct table *table, struct layout *layout) {
    size_t row = layout->heading_row;
    layout->id = sheet_left_edge(table, row);
    if (!sheet_all_below(table, row, layout->id, is_participant)) {
        return false;
    }
    bool later_time = false;
    for (size_t time = table_width(table, row); time-- > layout->id + FIRST_TIME_COLUMN;) {
        if (!sheet_all_below(table, row, time, is_time_or_dash)) {
            continue;
        }
        for (size_t gap = 2; gap <= 3; gap++) {
            size_t grade = time - gap - 1;
            if (!sheet_all_below(table, row, time - 1, is_time_or_dash) &&
                sheet_all_below(table, row, grade + 1, is_number) &&
                sheet_all_below(table, row, grade, sheet_is_number_or_blank)) {
                layout->grade = grade;
                layout->maximum = grade + 1;
                layout->changeable = time - 1;
                layout->handed_in = later_time ? time : NO_COLUMN;
                find_left_columns(arena, table, layout);
                return true;
            }
        }
        later_time = true;
    }
    return false;
}

static bool read_date(const char *text, const struct policy *policy, time_t *time,
                      struct error *error) {
    SCOPED_ARENA(arena);
    return date_parse(months_to_english(arena, text), policy->time_zone, time, error);
}

/* Moodle prints no seconds. */
static bool is_deadline(const struct policy *policy, time_t time) {
    return time <= policy->deadline && policy->deadline - time < MINUTE_S;
}

/* The status is phrases joined by " - ". In every language, the one of an extension is the only one
 * with a date, which follows a colon. */
static void read_extension(const char *status, const struct policy *policy,
                           struct roster_entry *entry) {
    SCOPED_ARENA(arena);
    status = text_replace(arena, cell_narrow(arena, status), " - ", "\n");
    string_list phrases = text_split(arena, status, "\n");
    VEC_EACH (phrase, &phrases) {
        const char *colon = strchr(*phrase, ':');
        time_t until = 0;
        if (colon && read_date(text_trim(arena, colon + 1), policy, &until, &(struct error){0})) {
            entry->has_due = until > policy->deadline;
            entry->due = until;
            entry->due_doubt = NULL;
        } else if (colon || has_year(*phrase)) {
            entry->due_doubt = "The status in Moodle's worksheet cannot be read";
        }
    }
}

/* A due date before the rubric's is a student's own only if Moodle has the rubric's for others. */
static void read_due_dates(struct roster *roster, const struct table *table,
                           const struct policy *policy) {
    bool any = false;
    bool agrees = false;
    VEC_EACH (entry, &roster->entries) {
        const char *text = table_text(table, entry->row, roster->layout.due);
        entry->has_due = read_date(text, policy, &entry->due, &(struct error){0});
        any |= !is_blank(text);
        agrees |= entry->has_due && is_deadline(policy, entry->due);
    }
    VEC_EACH (entry, &roster->entries) {
        if (any && !entry->has_due) {
            entry->due_doubt = "Moodle's worksheet has no due date here that can be read";
        }
        entry->has_due &=
            !is_deadline(policy, entry->due) && (agrees || entry->due > policy->deadline);
        read_extension(table_text(table, entry->row, roster->layout.status), policy, entry);
    }
}

static void read_times(struct roster *roster, const struct table *table,
                       const struct policy *policy, struct faults *faults) {
    struct error error;
    VEC_EACH (entry, &roster->entries) {
        const char *status = table_text(table, entry->row, roster->layout.status);
        entry->draft = text_lists_caseless(DRAFT_WORDS, status, strcspn(status, " ("));
        const char *text = policy->has_deadline ? roster_time_text(roster, table, entry) : NULL;
        entry->has_time = text && read_date(text, policy, &entry->handed_in, &error);
        if (text && !entry->has_time) {
            fault_add(faults, table->path, entry->row, "%s", error.message);
        }
    }
    if (policy->has_deadline) {
        read_due_dates(roster, table, policy);
    }
}

/* A name less what the download drops or changes. */
static const char *as_downloaded(struct arena *arena, const char *name) {
    string_list kept = text_split(arena, name, "&<>\"`|':\\/_ ");
    return strings_join(arena, &kept, "");
}

/* The letters alone may not tell "Team 1.1" from "Team 11". */
static size_t find_group(const struct groups *groups, const char *name) {
    SCOPED_ARENA(arena);
    size_t found = id_index_find(&groups->names, name_letters(arena, name), false);
    if (found == ID_UNKNOWN) { /* some versions write & as &amp;, and then drop the & */
        name = text_replace(arena, name, "amp;", "");
        found = id_index_find(&groups->names, name_letters(arena, name), false);
    }
    if (found != ID_AMBIGUOUS) {
        return found;
    }
    size_t count = 0;
    for (size_t i = 0; i < groups->teams.count; i++) {
        if (text_equal(as_downloaded(arena, groups->teams.items[i].id),
                       as_downloaded(arena, name))) {
            found = i;
            count++;
        }
    }
    return count == 1 ? found : ID_AMBIGUOUS;
}

/* Blind marking hides the name. Before Moodle 4.1 each member had a folder, "<group>-<name>". */
static bool is_named(const struct roster *roster, size_t found, const char *name) {
    SCOPED_ARENA(arena);
    const struct roster_entry *entry = &roster->entries.items[found];
    const char *letters = name_letters(arena, name);
    const char *group = name_letters(arena, entry->group ? entry->group : "");
    if (!text_starts_with(letters, group) || (entry->group && !letters[strlen(group)])) {
        return false;
    }
    const char *rest = letters + strlen(group);
    const char *word = name_letters(arena, roster->id_prefix ? roster->id_prefix : "");
    if (text_equal(rest, "participant") || (*word && text_equal(rest, word))) {
        return true;
    }
    /* With no name to check, the number will do where a Group column could not have been missed. */
    return entry->name
               ? name_within(entry->name, name)
               : !entry->group && (!roster->layout.platform || text_equal(word, "participant"));
}

/* Nothing in a folder's name says whether its number is a participant's or a group's. */
static void find_owner(const struct roster *roster, const struct groups *groups,
                       const struct submission *submission, struct owner *owner) {
    if (!submission->name) {
        return;
    }
    bool listed = owner->entry < roster->entries.count;
    bool grouped = roster->layout.platform == &moodle_platform && roster->layout.group != NO_COLUMN;
    bool own = listed && is_named(roster, owner->entry, submission->name);
    size_t team = own && !grouped ? ID_UNKNOWN : find_group(groups, submission->name);
    if (team < groups->teams.count) {
        *owner = (struct owner){.entry = ID_UNKNOWN, .team = team, .of_group = true};
    } else if (!own && (listed || grouped)) {
        owner->entry = ID_UNKNOWN;
        owner->of_group = true;
        owner->doubt = owner->team < groups->teams.count
                           ? NULL
                           : "The name and number of this folder fit no one student or group on "
                             "the roster, which has to be this assignment's worksheet.";
    }
}

/* Moodle takes the id from between the first two underscores, so a name must have none. Every
 * version accepts the last underscore. */
static const char *folder_for(const struct upload *upload, const char *origin, const char *name,
                              const char *id) {
    struct arena *arena = upload->arena;
    const char *underscore = origin ? strchr(origin, '_') : NULL;
    if (underscore && text_starts_with(underscore, arena_format(arena, "_%s_", id))) {
        return origin;
    }
    return arena_format(arena, "%s_%s%sfile_",
                        upload_safe_name(arena, name ? name : "Participant", "_"),
                        upload_safe_name(arena, id, ""), marker);
}

/* In a group assignment Moodle reads every number as a group's, so no participant's may go in. */
static void add_feedback(struct upload *upload) {
    const struct roster *roster = &upload->download->roster;
    VEC_EACH (delivery, &upload->filling->deliveries) {
        const struct roster_entry *entry = delivery->entry;
        const char *origin = upload_origin(upload, delivery);
        struct student_mark mark = delivery->mark;
        const char *folder = NULL;
        if (roster->layout.group == NO_COLUMN || (origin && !mark.team)) {
            folder = folder_for(upload, mark.team ? NULL : origin, entry->name, entry->id);
        } else if (origin && upload_shared_mark(upload, delivery, &mark)) {
            folder = folder_for(upload, origin, mark.team, mark.work->submission->id);
        }
        if (folder) {
            upload_add(upload, path_join(upload->arena, folder, "feedback.html"),
                       feedback_html(upload->arena, upload->gradebook, &mark));
        }
    }
}

const struct platform moodle_platform = {
    .title = "Moodle",
    .claim = claim_name,
    .sheet_title = "a Moodle grading worksheet",
    .by_name = by_name,
    .by_shape = by_shape,
    .id_in = participant,
    .id_word = "Participant ",
    .read_times = read_times,
    .own_numbers = true,
    .find_owner = find_owner,
    .skips_above_maximum = true,
    .add_feedback = add_feedback,
};
