#include "score/score.h"

#include "score/astray.h"
#include "score/comments.h"
#include "score/parts.h"
#include "score/rows.h"
#include "score/total.h"

#include <math.h>

const char *const mark_status_names[MARK_STATUS_COUNT] = {
    [MARK_GRADED] = "graded",
    [MARK_NEEDS_ATTENTION] = "needs-attention",
    [MARK_NOT_SUBMITTED] = "not-submitted",
    [MARK_EXCUSED] = "excused",
};

/* One person's mark in the making. */
struct scoring {
    struct arena *arena;
    const struct class_work *cohort;
    const struct person *person;
    struct student_mark *mark;
    string_list disputes;
};

static bool says_yes(const struct person *person, size_t column) {
    const struct entry *entry = person_entry(person, column);
    return entry && entry->number != 0;
}

static double score_parts(const struct scoring *scoring) {
    struct arena *arena = scoring->arena;
    struct student_mark *mark = scoring->mark;
    string_list unmarked = {0};
    double sum = 0;
    VEC_EACH (unit, &mark->work->units) {
        if (unit->marked) {
            VEC_PUSH(arena, &mark->parts,
                     score_part(arena, unit, scoring->cohort->thorough, &mark->notes));
            sum += VEC_LAST(&mark->parts)->score;
        } else {
            VEC_PUSH(arena, &unmarked, unit->part->name);
        }
    }
    if (mark->work->units.count == 0 && notes_level(&mark->notes) != NOTE_WITHHOLDS) {
        note_add(arena, &mark->notes, NOTE_WITHHOLDS, "This work fits no assignment.");
    }
    if (unmarked.count > 0) {
        note_add(arena, &mark->notes, NOTE_WITHHOLDS,
                 "There is no total, because this run left out: %s.",
                 strings_join(arena, &unmarked, ", "));
    }
    return sum;
}

static struct manual_mark score_item(const struct manual_item *item, const struct entry *entry,
                                     double costs) {
    struct manual_mark mark = {
        .item = item, .given = entry || item->has_default, .comment_costs = costs};
    double value = entry ? entry->number : item->has_default ? item->default_marks : 0;
    if (costs > 0 && item->kind == MANUAL_MARKS) {
        value = mark_tidy(fmax(0, value - costs));
    } else if (costs > 0 && item->kind == MANUAL_DEDUCTION) {
        value = mark_tidy(fmin(item->marks, value + costs));
        mark.given = true;
    }
    if (!mark.given) {
        return mark;
    }
    if (item->kind == MANUAL_QUESTION) {
        mark.score = value != 0 ? 0 : mark_tidy(-item->marks);
    } else {
        mark.score = item->kind == MANUAL_MARKS ? value : mark_tidy(-value);
    }
    return mark;
}

static double score_manual(const struct scoring *scoring) {
    const struct assignment *assignment = scoring->cohort->assignment;
    struct student_mark *mark = scoring->mark;
    double sum = 0;
    for (size_t i = 0; i < assignment->manual.count; i++) {
        const struct manual_item *item = &assignment->manual.items[i];
        struct manual_mark manual =
            score_item(item, person_entry(scoring->person, COLUMN_MANUAL + i),
                       comments_cost(mark, item->name));
        VEC_PUSH(scoring->arena, &mark->manual, manual);
        sum += manual.score;
        if (!manual.given && manual.item->kind == MANUAL_MARKS) {
            mark->pending = mark_tidy(mark->pending + manual.item->marks);
        }
    }
    return sum;
}

static void add_up(const struct scoring *scoring, double earned, const struct lateness *lateness) {
    const struct policy *policy = &scoring->cohort->assignment->policy;
    struct student_mark *mark = scoring->mark;
    struct total total = {.arena = scoring->arena, .score = mark_tidy(earned)};
    total_finish(&total, policy, lateness);
    struct total full = {.arena = scoring->arena, .score = earned + score_manual(scoring)};
    total_move(&full, "comments", full.score - comments_cost(mark, NULL),
               "the costs of the marker's comments");
    const struct entry *deduction = person_entry(scoring->person, COLUMN_DEDUCTION);
    if (deduction) {
        total_move(&full, "deduction", full.score - deduction->number, "taken off by a person");
    }
    total_finish(&full, policy, lateness);
    if (notes_level(&mark->notes) != NOTE_WITHHOLDS) {
        mark->known = mark->automatic_known = true;
        mark->automatic = total.score;
        mark->automatic_adjustments = total.steps;
        mark->score = full.score;
        mark->adjustments = full.steps;
    }
}

static void score_work(const struct scoring *scoring) {
    const struct assignment *assignment = scoring->cohort->assignment;
    struct student_mark *mark = scoring->mark;
    double earned = score_parts(scoring);
    mark->rules = score_submission_rules(scoring->arena, assignment, mark->work, &mark->notes);
    struct lateness lateness = {0};
    if (!scoring->cohort->references) {
        lateness = lateness_of(scoring->arena, &assignment->policy, scoring->person, &mark->notes);
    }
    mark->has_time = lateness.has_time;
    mark->handed_in = lateness.handed_in;
    add_up(scoring, earned + rule_marks_sum(&mark->rules), &lateness);
}

/* A person has dealt with the notes up to `level`, which stay as a record. */
static void settle_notes(struct student_mark *mark, enum note_level level) {
    VEC_EACH (note, &mark->notes) {
        note->level = note->level <= level ? NOTE_INFO : note->level;
    }
}

static void apply_override(const struct scoring *scoring, const struct entry *override) {
    struct student_mark *mark = scoring->mark;
    VEC_PUSH(scoring->arena, &mark->adjustments,
             (struct adjustment){"override", mark_tidy(override->number - mark->score),
                                 "set by a person"});
    mark->score = override->number;
    mark->known = true;
    mark->pending = 0;
    if (person_entry_is_stale(scoring->person, override) && override->by) {
        note_add(scoring->arena, &mark->notes, NOTE_ATTENTION,
                 "The source has changed since the override was entered; if it still holds, "
                 "confirm it in 'cgrade review'.");
    } else if (person_entry_is_stale(scoring->person, override)) {
        note_add(scoring->arena, &mark->notes, NOTE_ATTENTION,
                 "The source has changed since the override was entered; if it still holds, clear "
                 "the row's 'source' cell and run 'cgrade sheet'.");
    } else {
        settle_notes(mark, NOTE_WITHHOLDS);
    }
}

static void check_judgements(const struct scoring *scoring) {
    bool stale = false;
    for (size_t column = 0; column < column_count(scoring->cohort->assignment); column++) {
        stale |= column_judges_source(column) &&
                 person_entry_is_stale(scoring->person, person_entry(scoring->person, column));
    }
    if (stale) {
        note_add(scoring->arena, &scoring->mark->notes, NOTE_INFO,
                 "The source has changed since a person marked it.");
    }
    if (says_yes(scoring->person, COLUMN_REVIEWED) &&
        !person_entry_is_stale(scoring->person, person_entry(scoring->person, COLUMN_REVIEWED))) {
        settle_notes(scoring->mark, NOTE_ATTENTION);
    }
}

static void excuse(struct student_mark *mark) {
    settle_notes(mark, NOTE_WITHHOLDS);
    mark->known = mark->automatic_known = false;
    mark->score = mark->automatic = mark->pending = 0;
    mark->adjustments = mark->automatic_adjustments = (adjustment_list){0};
}

/* A member's own override outranks the excusal of the team. */
static bool is_excused(const struct person *person) {
    const struct entry *own = person->own.entries;
    return says_yes(person, COLUMN_EXCUSED) && !(own && own[COLUMN_OVERRIDE].given);
}

/* No entry in the sheet settles these: the mark may be going to the wrong student. */
static void check_identity(const struct scoring *scoring) {
    const struct person *person = scoring->person;
    if (person->has_rival) {
        note_add(scoring->arena, &scoring->mark->notes, NOTE_ATTENTION,
                 "This student has more than one submission; none is exported until one is left.");
    }
    if (person->roster_doubt && person_work(person)) {
        note_add(scoring->arena, &scoring->mark->notes, NOTE_ATTENTION, "%s", person->roster_doubt);
    }
}

/* Nothing else that was entered settles these, since there is no telling which entry is meant. */
static void check_disputes(const struct scoring *scoring) {
    struct student_mark *mark = scoring->mark;
    VEC_EACH (dispute, &scoring->disputes) {
        note_add(scoring->arena, &mark->notes, NOTE_WITHHOLDS,
                 "%s; settle this in 'cgrade review'.", *dispute);
        mark->known = mark->automatic_known = false;
        mark->score = mark->automatic = 0;
        mark->adjustments = mark->automatic_adjustments = (adjustment_list){0};
    }
}

static enum mark_status decide(const struct scoring *scoring) {
    struct student_mark *mark = scoring->mark;
    const struct entry *override = person_entry(scoring->person, COLUMN_OVERRIDE);
    if (is_excused(scoring->person)) {
        excuse(mark);
        return MARK_EXCUSED;
    }
    if (override) {
        apply_override(scoring, override);
    } else {
        check_judgements(scoring);
    }
    check_identity(scoring);
    check_disputes(scoring);
    if (notes_level(&mark->notes) != NOTE_INFO) {
        return MARK_NEEDS_ATTENTION;
    }
    return mark->known ? MARK_GRADED : MARK_NOT_SUBMITTED;
}

/* A platform's id for a group means nothing to a reader, and may be a student's too. */
static const char *team_name(const struct person *person) {
    const struct submission *submission = person->work->submission;
    return submission->platform ? person->team->id : submission->id;
}

static void set_listed_id(struct student_mark *mark, const struct person *person,
                          const struct roster *roster) {
    mark->listed_id = person->listed ? person->listed->id : person->id;
    mark->id_platform = person->listed   ? roster->layout.platform
                        : person->member ? person->member->platform
                        : person->work   ? person->work->submission->platform
                                         : NULL;
}

static struct student_mark score_person(struct arena *arena, const struct class_work *cohort,
                                        const struct class_sheets *sheets,
                                        const struct person *person) {
    const struct entry *comment = person_entry(person, COLUMN_COMMENT);
    struct student_mark mark = {.id = person->id,
                                .name = person->name,
                                .file_name = person->file_name,
                                .work = person_work(person),
                                .person = person,
                                .max_score = mark_tidy(assignment_max_score(cohort->assignment)),
                                .comment = comment ? comment->text : NULL};
    struct scoring scoring = {arena, cohort, person, &mark, {0}};
    strings_extend(arena, &scoring.disputes, &person->own.disputes);
    strings_extend(arena, &scoring.disputes, &person->of_team.disputes);
    if (mark.work) {
        VEC_EACH (note, &mark.work->submission->notes) {
            VEC_PUSH(arena, &mark.notes, *note);
        }
        mark.team = person->team ? team_name(person) : NULL;
        if (person->listed && person->listed->draft) {
            note_add(arena, &mark.notes, NOTE_ATTENTION,
                     "The platform has this work as a draft, which was never submitted.");
        }
        comments_gather(arena, sheets, person, &mark, &scoring.disputes);
        score_work(&scoring);
    }
    astray_note(arena, cohort->assignment, person, &mark.notes);
    mark.status = decide(&scoring);
    return mark;
}

/* Work that fits no assignment has no units at all, and has to be listed. */
static bool is_left_out(const struct person *person) {
    const struct work *work = person_work(person);
    if (!work || work->units.count == 0) {
        return false;
    }
    VEC_EACH (unit, &work->units) {
        if (unit->marked) {
            return false;
        }
    }
    return true;
}

bool score_class(struct arena *arena, const struct class_work *work,
                 const struct class_sheets *sheets, struct gradebook *gradebook,
                 struct error *error) {
    static const struct class_sheets no_sheets;
    sheets = work->references ? &no_sheets : sheets;
    *gradebook = (struct gradebook){.work = work, .journal = &sheets->journal};
    person_list people = people_gather(arena, work, sheets);
    if (!rows_assign(arena, sheets, &people, &gradebook->unplaced, error)) {
        return false;
    }
    VEC_EACH (person, &people) {
        if (!is_left_out(person)) {
            VEC_PUSH(arena, &gradebook->students, score_person(arena, work, sheets, person));
            set_listed_id(VEC_LAST(&gradebook->students), person, &sheets->roster);
        }
    }
    return true;
}

double score_automatic_max(const struct assignment *assignment) {
    double most = assignment_max_score(assignment);
    VEC_EACH (item, &assignment->manual) {
        most -= item->kind == MANUAL_MARKS ? item->marks : 0;
    }
    return mark_tidy(most);
}

struct student_mark score_automatic_only(const struct assignment *assignment,
                                         const struct student_mark *mark) {
    struct student_mark only = *mark;
    only.known = mark->automatic_known;
    only.score = mark->automatic;
    only.adjustments = mark->automatic_adjustments;
    only.max_score = score_automatic_max(assignment);
    only.pending = 0;
    only.manual.count = only.comments.count = 0;
    return only;
}
