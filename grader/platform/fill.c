#include "platform/fill.h"

#include "score/lateness.h"
#include "score/score.h"
#include "sheets/cells.h"
#include "sheets/csv.h"

struct filler {
    struct arena *arena;
    struct download *download;
    const struct assignment *assignment;
    const struct fill_choices *choices;
    struct filling *filling;
    bool decimal_comma;
    size_t *claims; /* for each of the sheet's students, how many marks are theirs */
};

static void remark(const struct filler *filler, enum remark_kind kind, const char *id,
                   const char *name, const char *detail) {
    struct buffer line = {.arena = filler->arena};
    buffer_add_text(&line, id);
    if (name) {
        buffer_format(&line, " (%s)", name);
    }
    if (detail) {
        buffer_format(&line, ": %s", detail);
    }
    VEC_PUSH(filler->arena, &filler->filling->remarks[kind], buffer_text(&line));
}

static void remark_on(const struct filler *filler, enum remark_kind kind,
                      const struct student_mark *mark, const char *detail) {
    remark(filler, kind, mark->id, mark->name, detail);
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

static size_t find_entry(const struct filler *filler, const struct student_mark *mark) {
    const struct submission *own = mark->work && !mark->team ? mark->work->submission : NULL;
    if (own && own->unnamed) {
        return ID_UNKNOWN;
    }
    return roster_find(&filler->download->roster, mark->id, own ? own->platform : PLATFORM_NONE);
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
    if (*old && !same) {
        remark(filler, REMARK_REPLACED, entry->id, entry->name,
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
        remark_on(filler, clamped ? REMARK_CLAMPED : REMARK_ABOVE_MAXIMUM, mark,
                  arena_format(filler->arena, "%s of %s", score_text(filler, mark),
                               csv_number(filler->arena, most, false)));
    }
    if (is_locked(download, entry)) {
        remark_on(filler, REMARK_LOCKED, mark, NULL);
    }
    if (mark->status == MARK_NEEDS_ATTENTION) {
        remark_on(filler, REMARK_ATTENTION, mark, gravest_note(mark));
    }
    put(filler, entry,
        csv_number(filler->arena, clamped ? most : mark->score, filler->decimal_comma));
    VEC_PUSH(filler->arena, &filler->filling->deliveries, (struct delivery){entry, *mark});
}

static void fill_own_row(const struct filler *filler, const struct roster_entry *entry,
                         const struct student_mark *mark) {
    if (mark->status == MARK_EXCUSED) {
        if (filler->download->roster.layout.platform == PLATFORM_CANVAS) {
            put(filler, entry, "EX");
        } else {
            remark_on(filler, REMARK_EXCUSED, mark, NULL);
        }
    } else if (!mark->known) {
        remark_on(filler, REMARK_WITHHELD, mark,
                  mark->status == MARK_GRADED ? "has an override, and no automatic mark"
                                              : gravest_note(mark));
    } else if (mark->pending > 0) {
        remark_on(filler, REMARK_PENDING, mark,
                  arena_format(filler->arena, "%s so far, %s to give", score_text(filler, mark),
                               csv_number(filler->arena, mark->pending, false)));
    } else {
        deliver(filler, entry, mark);
    }
}

static void fill_student(const struct filler *filler, const struct student_mark *full) {
    struct student_mark mark =
        filler->choices->automatic ? score_automatic_only(filler->assignment, full) : *full;
    size_t found = find_entry(filler, &mark);
    if (found == ID_UNKNOWN) {
        bool unnamed = mark.work && mark.work->submission->unnamed;
        remark_on(filler, unnamed ? REMARK_UNNAMED : REMARK_NOT_IN_SHEET, &mark,
                  score_text(filler, &mark));
    } else if (found == ID_AMBIGUOUS || filler->claims[found] > 1) {
        remark_on(filler, REMARK_CONTESTED, &mark,
                  arena_format(filler->arena, "%s, from %s", score_text(filler, &mark),
                               mark.work ? mark.work->submission->origin : "the marks sheet"));
    } else {
        if (filler->choices->automatic && mark.known && is_overridden(full)) {
            remark_on(filler, REMARK_OVERRIDE_IGNORED, &mark, score_text(filler, full));
        }
        fill_own_row(filler, &filler->download->roster.entries.items[found], &mark);
    }
}

/* Marks that ignore lateness must not go up in a worksheet that has the times. */
static bool check_time_known(const struct filler *filler, const struct roster_entry *entry,
                             const struct student_mark *mark, struct error *error) {
    const struct policy *policy = &filler->assignment->policy;
    const struct download *download = filler->download;
    if (!policy->has_deadline || !policy_charges_lateness(policy) || !mark->work ||
        mark->has_time || !roster_time_text(&download->roster, &download->table, entry)) {
        return true;
    }
    return FAIL(error, STATUS_USAGE,
                "%s: has hand-in times that the marks do not allow for; give it as --roster too, "
                "here and when marking, or save it as %s-roster.csv beside the marks sheet",
                download->table.path, filler->assignment->name);
}

static bool count_claims(const struct filler *filler, const struct gradebook *gradebook,
                         struct error *error) {
    const struct roster *roster = &filler->download->roster;
    VEC_EACH (mark, &gradebook->students) {
        size_t found = find_entry(filler, mark);
        if (mark->status == MARK_NOT_SUBMITTED || found >= roster->entries.count) {
            continue;
        }
        filler->claims[found]++;
        if (!check_time_known(filler, &roster->entries.items[found], mark, error)) {
            return false;
        }
    }
    return true;
}

/* Work that found no row may be that of a student who seems to have handed in nothing. */
static bool check_zeros_safe(const struct filler *filler, struct error *error) {
    static const enum remark_kind strays[] = {REMARK_UNNAMED, REMARK_NOT_IN_SHEET,
                                              REMARK_CONTESTED};
    for (size_t i = 0; filler->choices->missing_as_zero && i < COUNT_OF(strays); i++) {
        const string_list *lines = &filler->filling->remarks[strays[i]];
        if (lines->count > 0) {
            return FAIL(error, STATUS_USAGE,
                        "--missing-as-zero could give 0 to a student whose work is here, because "
                        "some work fits no one row of %s; rename or remove it:\n  %s",
                        filler->download->table.path, strings_join(filler->arena, lines, "\n  "));
        }
    }
    return true;
}

/* A grade that the platform already has is never replaced by such a zero. */
static void fill_absent(const struct filler *filler) {
    const struct roster *roster = &filler->download->roster;
    VEC_EACH (entry, &roster->entries) {
        if (filler->claims[entry - roster->entries.items] > 0) {
            continue;
        }
        bool seen = roster_time_text(roster, &filler->download->table, entry) != NULL;
        bool zeroed = filler->choices->missing_as_zero && !seen && !*grade_cell(filler, entry);
        remark(filler, zeroed ? REMARK_ZEROED : REMARK_NOT_SUBMITTED, entry->id, entry->name,
               seen ? "but the worksheet has a hand-in time" : NULL);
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
                            .claims = ARENA_NEW(arena, size_t, download->roster.entries.count)};
    if (!count_claims(&filler, gradebook, error)) {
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
