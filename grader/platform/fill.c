#include "platform/fill.h"

#include "score/lateness.h"
#include "score/score.h"
#include "sheets/cells.h"
#include "sheets/csv.h"
#include "sheets/owners.h"

struct filler {
    struct arena *arena;
    struct download *download;
    const struct assignment *assignment;
    const struct fill_choices *choices;
    struct filling *filling;
    struct groups groups; /* that the sheet names */
    bool decimal_comma;
    size_t *matches; /* for each of the sheet's students, how many marks are theirs */
};

static void notice(const struct filler *filler, enum notice_kind kind, const char *id,
                   const char *name, const char *detail) {
    struct buffer line = {.arena = filler->arena};
    buffer_add_text(&line, id);
    if (name) {
        buffer_format(&line, " (%s)", name);
    }
    if (detail) {
        buffer_format(&line, ": %s", detail);
    }
    VEC_PUSH(filler->arena, &filler->filling->notices[kind], buffer_text(&line));
}

static void notice_on(const struct filler *filler, enum notice_kind kind,
                      const struct student_mark *mark, const char *detail) {
    notice(filler, kind, mark->id, mark->name, detail);
}

static const char *score_text(const struct filler *filler, const struct student_mark *mark) {
    return mark->known ? csv_number(filler->arena, mark->score, false) : "no mark";
}

static const char *gravest_note(const struct student_mark *mark) {
    enum note_level level = notes_level(&mark->notes);
    VEC_EACH (note, &mark->notes) {
        if (note->level == level) {
            return note->text;
        }
    }
    return NULL;
}

static bool is_overridden(const struct student_mark *mark) {
    return mark->adjustments.count > 0 &&
           text_equal(VEC_LAST(&mark->adjustments)->kind, "override");
}

static const struct platform *platform_of(const struct filler *filler) {
    return filler->download->roster.layout.platform;
}

/* The sheet is asked afresh whose the work is, since the marks may have had no roster. */
static struct owner find_owner(const struct filler *filler, const struct student_mark *mark) {
    const struct roster *roster = &filler->download->roster;
    const struct submission *own = mark->work && !mark->team ? mark->work->submission : NULL;
    struct owner owner = {.entry = ID_UNKNOWN, .team = ID_UNKNOWN};
    if (own) {
        return own->unnamed ? owner : owner_find(roster, &filler->groups, own);
    }
    owner.entry = roster_find(roster, mark->listed_id, mark->id_platform);
    return owner;
}

static const char *grade_cell(const struct filler *filler, const struct roster_entry *entry) {
    return table_text(&filler->download->table, entry->row, filler->download->grade_column);
}

static void put(const struct filler *filler, const struct roster_entry *entry, const char *text) {
    const char *old = grade_cell(filler, entry);
    double was = 0;
    double now = 0;
    bool same =
        text_equal(old, text) || (cell_number(old, &was) && cell_number(text, &now) && was == now);
    if (*old && !same && !text_equal(old, platform_of(filler)->unmarked)) {
        notice(filler, NOTICE_REPLACED, entry->id, entry->name,
               arena_format(filler->arena, "%s is now %s", id_from_cell(filler->arena, old), text));
    }
    if (!same) {
        table_put(filler->arena, &filler->download->table, entry->row,
                  filler->download->grade_column, text);
    }
    filler->filling->filled++;
}

static bool is_locked(const struct download *download, const struct roster_entry *entry) {
    bool changeable = true;
    return cell_answer(table_text(&download->table, entry->row, download->roster.layout.changeable),
                       &changeable) &&
           !changeable;
}

static void deliver(const struct filler *filler, const struct roster_entry *entry,
                    const struct student_mark *mark) {
    const struct download *download = filler->download;
    double most = download->has_maximum ? download->maximum : mark->max_score;
    bool clamped = mark->score > most && filler->choices->clamp;
    if (mark->score > most) {
        notice_on(filler, clamped ? NOTICE_CLAMPED : NOTICE_ABOVE_MAXIMUM, mark,
                  arena_format(filler->arena, "%s of %s", score_text(filler, mark),
                               csv_number(filler->arena, most, false)));
    }
    if (is_locked(download, entry)) {
        notice_on(filler, NOTICE_LOCKED, mark, NULL);
    }
    if (entry->draft) {
        notice_on(filler, NOTICE_DRAFT, mark, NULL);
    }
    if (mark->status == MARK_NEEDS_ATTENTION) {
        notice_on(filler, NOTICE_ATTENTION, mark, gravest_note(mark));
    }
    put(filler, entry,
        csv_number(filler->arena, clamped ? most : mark->score, filler->decimal_comma));
    VEC_PUSH(filler->arena, &filler->filling->deliveries, (struct delivery){entry, *mark});
}

static void fill_own_row(const struct filler *filler, const struct roster_entry *entry,
                         const struct student_mark *mark) {
    if (mark->status == MARK_EXCUSED) {
        if (platform_of(filler)->excused) {
            put(filler, entry, platform_of(filler)->excused);
        } else {
            notice_on(filler, NOTICE_EXCUSED, mark, NULL);
        }
    } else if (!mark->known) {
        notice_on(filler, NOTICE_WITHHELD, mark,
                  mark->status == MARK_GRADED ? "has an override, and no automatic mark"
                                              : gravest_note(mark));
    } else if (mark->pending > 0) {
        notice_on(filler, NOTICE_PENDING, mark,
                  arena_format(filler->arena, "%s so far, %s to give", score_text(filler, mark),
                               csv_number(filler->arena, mark->pending, false)));
    } else {
        deliver(filler, entry, mark);
    }
}

static void fill_student(const struct filler *filler, const struct student_mark *full) {
    struct student_mark mark =
        filler->choices->automatic ? score_automatic_only(filler->assignment, full) : *full;
    struct owner owner = find_owner(filler, &mark);
    size_t found = owner.entry;
    if (found == ID_UNKNOWN) {
        bool unnamed = mark.work && mark.work->submission->unnamed;
        notice_on(filler, unnamed ? NOTICE_UNNAMED : NOTICE_NOT_IN_SHEET, &mark,
                  score_text(filler, &mark));
    } else if (found == ID_AMBIGUOUS || filler->matches[found] > 1) {
        notice_on(filler, NOTICE_CONTESTED, &mark,
                  arena_format(filler->arena, "%s, from %s", score_text(filler, &mark),
                               mark.work ? mark.work->submission->origin : "the marks sheet"));
    } else {
        if (owner.of_group) {
            notice_on(filler, NOTICE_GROUP, &mark, NULL);
        }
        if (filler->choices->automatic && mark.known && is_overridden(full)) {
            notice_on(filler, NOTICE_OVERRIDE_IGNORED, &mark, score_text(filler, full));
        }
        fill_own_row(filler, &filler->download->roster.entries.items[found], &mark);
    }
}

static bool ask_for_roster(const struct filler *filler, const char *what, struct error *error) {
    return FAIL(error, STATUS_USAGE,
                "%s: has %s that the marks do not allow for; give it as --roster too, here and "
                "when marking, or save it as %s-roster.csv beside the marks sheet",
                filler->download->table.path, what, filler->assignment->name);
}

static bool ignores_time(const struct filler *filler, const struct roster_entry *entry,
                         const struct student_mark *mark) {
    const struct policy *policy = &filler->assignment->policy;
    const struct download *download = filler->download;
    return policy->has_deadline && policy_charges_lateness(policy) && mark->work &&
           !mark->has_time && roster_time_text(&download->roster, &download->table, entry);
}

/* Whether lateness would cost something else if the sheet were the roster. */
static bool changes_lateness(const struct filler *filler, const struct roster_entry *entry,
                             const struct student_mark *mark) {
    bool moot =
        mark->status == MARK_EXCUSED || (is_overridden(mark) && !filler->choices->automatic);
    if (moot || !mark->work || !platform_of(filler)->read_times) {
        return false;
    }
    SCOPED_ARENA(arena);
    const struct policy *policy = &filler->assignment->policy;
    struct person person = *mark->person;
    bool teammate_later = person.team && person.timed && person.timed != person.listed &&
                          person.timed->handed_in > entry->handed_in;
    person.timed = entry->has_time && !teammate_later ? entry : person.timed;
    person.listed = entry;
    note_list unused = {0};
    return lateness_of(arena, policy, &person, &unused).percent !=
           lateness_of(arena, policy, mark->person, &unused).percent;
}

/* Marks that ignore groups or lateness must not go up in a sheet that has those. */
static bool match_rows(const struct filler *filler, const struct gradebook *gradebook,
                       struct error *error) {
    const struct roster *roster = &filler->download->roster;
    VEC_EACH (mark, &gradebook->students) {
        struct owner owner = find_owner(filler, mark);
        if (owner.team < filler->groups.teams.count) {
            return ask_for_roster(filler, "groups", error);
        }
        if (mark->status == MARK_NOT_SUBMITTED || owner.entry >= roster->entries.count) {
            continue;
        }
        filler->matches[owner.entry]++;
        const struct roster_entry *entry = &roster->entries.items[owner.entry];
        if (ignores_time(filler, entry, mark)) {
            return ask_for_roster(filler, "hand-in times", error);
        }
        if (changes_lateness(filler, entry, mark)) {
            return FAIL(error, STATUS_USAGE,
                        "%s: has a hand-in time or due date for %s that differs from the one used "
                        "in marking. Use the latest download both here and as the roster: give it "
                        "as --roster, or save it as %s-roster.csv beside the marks sheet",
                        filler->download->table.path, mark->id, filler->assignment->name);
        }
    }
    return true;
}

/* Work that found no row may be that of a student who seems to have handed in nothing. */
static bool check_zeros_safe(const struct filler *filler, struct error *error) {
    static const enum notice_kind strays[] = {NOTICE_UNNAMED, NOTICE_NOT_IN_SHEET,
                                              NOTICE_CONTESTED};
    for (size_t i = 0; filler->choices->missing_as_zero && i < COUNT_OF(strays); i++) {
        const string_list *lines = &filler->filling->notices[strays[i]];
        if (lines->count > 0) {
            return FAIL(error, STATUS_USAGE,
                        "--missing-as-zero could give 0 to a student whose work is here, because "
                        "some work fits no one row of %s; rename or remove it:\n  %s",
                        filler->download->table.path, strings_join(filler->arena, lines, "\n  "));
        }
    }
    return true;
}

/* Such a zero never replaces a grade, and never goes to one who may be in a group that has work. */
static void fill_absent(const struct filler *filler) {
    const struct roster *roster = &filler->download->roster;
    bool groups = filler->filling->notices[NOTICE_GROUP].count > 0;
    bool zeros = filler->choices->missing_as_zero && !groups;
    VEC_EACH (entry, &roster->entries) {
        if (filler->matches[entry - roster->entries.items] > 0) {
            continue;
        }
        bool seen = roster_time_text(roster, &filler->download->table, entry) != NULL;
        bool zeroed = zeros && !seen && !*grade_cell(filler, entry);
        notice(filler, zeroed ? NOTICE_ZEROED : NOTICE_NOT_SUBMITTED, entry->id, entry->name,
               seen     ? "but the sheet has a hand-in time"
               : groups ? "unless in a group"
                        : NULL);
        if (zeroed) {
            put(filler, entry, "0");
        }
    }
}

bool fill_download(struct arena *arena, struct download *download,
                   const struct gradebook *gradebook, const struct fill_choices *choices,
                   struct filling *filling, struct error *error) {
    const struct assignment *assignment = gradebook->work->assignment;
    *filling = (struct filling){.out_of = choices->automatic ? score_automatic_max(assignment)
                                                             : assignment_max_score(assignment)};
    struct filler filler = {.arena = arena,
                            .download = download,
                            .assignment = assignment,
                            .choices = choices,
                            .filling = filling,
                            .decimal_comma = table_decimal_comma(&download->table),
                            .matches = ARENA_NEW(arena, size_t, download->roster.entries.count)};
    /* A time that cannot be read counts as none here, and is an error once this is the roster. */
    roster_read_times(&download->roster, &download->table, &assignment->policy,
                      &(struct faults){.arena = arena});
    groups_add_roster(arena, &filler.groups, &download->roster);
    if (!match_rows(&filler, gradebook, error)) {
        return false;
    }
    VEC_EACH (mark, &gradebook->students) {
        if (mark->status != MARK_NOT_SUBMITTED) {
            fill_student(&filler, mark);
        }
    }
    if (!check_zeros_safe(&filler, error)) {
        return false;
    }
    fill_absent(&filler);
    return true;
}
