#include "score/lateness.h"

#include "base/dates.h"
#include "score/rows.h"
#include "sheets/csv.h"

#include <math.h>

enum {
    MINUTE_S = 60,
    HOUR_S = 60 * MINUTE_S,
    DAY_S = 24 * HOUR_S,
    WHOLE_MARK_PERCENT = 100,
};

bool policy_charges_lateness(const struct policy *policy) {
    return policy->steps.count > 0 || policy->percent_per_day > 0;
}

/* Past the grace period, lateness counts from the deadline itself. */
static double percent_for(const struct policy *policy, long late_s) {
    if (late_s <= policy->grace_s) {
        return 0;
    }
    VEC_EACH (step, &policy->steps) {
        if (late_s <= step->within_s) {
            return step->percent;
        }
    }
    if (policy->steps.count > 0) {
        return WHOLE_MARK_PERCENT;
    }
    return fmin(WHOLE_MARK_PERCENT, ceil((double)late_s / DAY_S) * policy->percent_per_day);
}

static const char *describe_span(struct arena *arena, long seconds) {
    static const struct {
        long seconds;
        const char *name;
    } units[] = {{DAY_S, "day"}, {HOUR_S, "hour"}, {MINUTE_S, "minute"}, {1, "second"}};
    string_list words = {0};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        size_t count = (size_t)(seconds / units[i].seconds);
        if (count > 0) {
            VEC_PUSH(arena, &words,
                     arena_format(arena, "%zu %s%s", count, units[i].name, text_plural(count)));
        }
        seconds %= units[i].seconds;
    }
    return strings_join(arena, &words, " ");
}

static struct lateness find_time(struct arena *arena, const struct policy *policy,
                                 const struct person *person, note_list *notes) {
    const struct entry *entered = person_entry(person, COLUMN_HANDED_IN);
    const struct submission *submission = person->work->submission;
    struct lateness found = {.has_time = submission->has_time, .handed_in = submission->handed_in};
    struct error error;
    if (entered) {
        return (struct lateness){.has_time = true, .handed_in = entered->time};
    }
    if (submission->local_time) {
        found.has_time =
            date_parse(submission->local_time, policy->time_zone, &found.handed_in, &error);
        if (!found.has_time && policy->has_deadline) {
            note_add(arena, notes, NOTE_ATTENTION, "The platform's hand-in time %s.",
                     error.message);
        }
    }
    if (!found.has_time && person->timed) {
        return (struct lateness){.has_time = true, .handed_in = person->timed->handed_in};
    }
    return found;
}

struct deadline {
    bool exists;
    time_t time;
    const char *doubt; /* why it may be later, or NULL */
};

/* An entry for the student or the team outranks the platform. One for the class takes nothing from
 * a student whom the platform gave longer. */
static struct deadline find_deadline(const struct policy *policy, const struct person *person) {
    const struct entry *extension = person_entry(person, COLUMN_EXTENSION);
    const struct roster_entry *listed = person->listed;
    struct deadline deadline = {policy->has_deadline, policy->deadline, NULL};
    if (extension) {
        deadline.exists |= extension->has_time;
        deadline.time =
            extension->has_time ? extension->time : policy->deadline + lround(extension->number);
    }
    bool for_class =
        person->default_row && extension == &person->default_row->entries[COLUMN_EXTENSION];
    if (!listed || (extension && !for_class)) {
        return deadline;
    }
    if (listed->has_due && (!extension || listed->due > deadline.time)) {
        deadline.time = listed->due;
    }
    deadline.doubt = person->team_due > deadline.time
                         ? "The platform gives another member of the team a later due date"
                         : listed->due_doubt;
    return deadline;
}

static void note_unknown(struct arena *arena, const struct policy *policy,
                         const struct person *person, bool has_deadline, note_list *notes) {
    if (person->work->submission->said_late) {
        bool charges = policy_charges_lateness(policy);
        note_add(arena, notes, NOTE_ATTENTION, "The platform says that this is late%s.",
                 !charges       ? ", but the rubric has no late policy, so nothing is taken off"
                 : has_deadline ? " but not when it came, so nothing is taken off until the marks "
                                  "sheet has the time under 'handed in'"
                                : ", but the rubric has no deadline, so nothing is taken off");
    } else if (has_deadline) {
        note_add(arena, notes, NOTE_INFO, "The hand-in time is unknown, so it counts as on time.");
    }
}

struct lateness lateness_of(struct arena *arena, const struct policy *policy,
                            const struct person *person, note_list *notes) {
    struct lateness lateness = find_time(arena, policy, person, notes);
    struct deadline deadline = find_deadline(policy, person);
    if (!lateness.has_time || !deadline.exists) {
        note_unknown(arena, policy, person, deadline.exists, notes);
        return lateness;
    }
    long late_s = (long)(lateness.handed_in - deadline.time);
    if (late_s <= 0) {
        return lateness;
    }
    lateness.percent = percent_for(policy, late_s);
    const char *when =
        arena_format(arena, "%s after the %sdeadline of %s", describe_span(arena, late_s),
                     deadline.time > policy->deadline ? "extended " : "",
                     date_format(arena, deadline.time, policy->time_zone));
    if (lateness.percent == 0) {
        note_add(arena, notes, NOTE_INFO, "Handed in %s, at no cost.", when);
        return lateness;
    }
    lateness.reason = arena_format(arena, "%s%% off: handed in %s",
                                   csv_number(arena, lateness.percent, false), when);
    note_add(arena, notes, NOTE_INFO, "Late, %s.", lateness.reason);
    if (deadline.doubt) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "%s; if this student had longer, enter it under 'extension' in the marks sheet.",
                 deadline.doubt);
    }
    const struct entry *entered = person_entry(person, COLUMN_HANDED_IN);
    if (entered && entered->whole_day &&
        percent_for(policy, late_s - DAY_S + 1) != lateness.percent) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The marks sheet gives the hand-in day but no time, and the time decides what "
                 "lateness costs.");
    }
    return lateness;
}
