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

static struct lateness find_time(const struct person *person) {
    const struct entry *entered = person_entry(person, COLUMN_HANDED_IN);
    const struct submission *submission = person->work->submission;
    if (entered) {
        return (struct lateness){.has_time = true, .handed_in = entered->time};
    }
    if (submission->has_time || !person->timed) {
        return (struct lateness){.has_time = submission->has_time,
                                 .handed_in = submission->handed_in};
    }
    return (struct lateness){.has_time = true, .handed_in = person->timed->handed_in};
}

static bool find_deadline(const struct policy *policy, const struct entry *extension,
                          time_t *deadline) {
    if (extension && extension->has_time) {
        *deadline = extension->time;
        return true;
    }
    *deadline = policy->deadline + (extension ? lround(extension->number) : 0);
    return policy->has_deadline;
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
    struct lateness lateness = find_time(person);
    const struct entry *extension = person_entry(person, COLUMN_EXTENSION);
    time_t deadline = 0;
    bool has_deadline = find_deadline(policy, extension, &deadline);
    if (!lateness.has_time || !has_deadline) {
        note_unknown(arena, policy, person, has_deadline, notes);
        return lateness;
    }
    long late_s = (long)(lateness.handed_in - deadline);
    if (late_s <= 0) {
        return lateness;
    }
    lateness.percent = percent_for(policy, late_s);
    const char *when =
        arena_format(arena, "%s after the %sdeadline of %s", describe_span(arena, late_s),
                     extension ? "extended " : "", date_format(arena, deadline, policy->time_zone));
    if (lateness.percent == 0) {
        note_add(arena, notes, NOTE_INFO, "Handed in %s, at no cost.", when);
        return lateness;
    }
    lateness.reason = arena_format(arena, "%s%% off: handed in %s",
                                   csv_number(arena, lateness.percent, false), when);
    note_add(arena, notes, NOTE_INFO, "Late, %s.", lateness.reason);
    const struct entry *entered = person_entry(person, COLUMN_HANDED_IN);
    if (entered && entered->whole_day &&
        percent_for(policy, late_s - DAY_S + 1) != lateness.percent) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The marks sheet gives the hand-in day but no time, and the time decides what "
                 "lateness costs.");
    }
    return lateness;
}
