#include "score/people.h"

#include "sheets/owners.h"

#include <string.h>

enum {
    LONGEST_FILE_NAME = 60,
    FILE_NAME_HASH_DIGITS = 8
};

const struct work *person_work(const struct person *person) {
    return person->work && !person->work->submission->nothing_given ? person->work : NULL;
}

const char *person_stamp(struct arena *arena, const struct person *person) {
    return source_stamp(arena, person_work(person) ? &person->work->fingerprint : NULL);
}

bool people_repeat(const person_list *people, const struct person *person) {
    return person > people->items && text_equal(person[-1].id, person->id);
}

id_index people_index(struct arena *arena, const person_list *people) {
    id_index index = {0};
    VEC_EACH (person, people) {
        if (people_repeat(people, person)) {
            continue;
        }
        size_t seat = (size_t)(person - people->items);
        id_index_add(arena, &index, person->id, seat, false);
        if (person->member && person->member->alias) {
            id_index_add(arena, &index, person->member->alias, seat, true);
        }
        if (person->listed) {
            id_index_add(arena, &index, person->listed->id, seat, true);
            VEC_EACH (alias, &person->listed->aliases) {
                id_index_add(arena, &index, *alias, seat, true);
            }
        }
    }
    id_index_sort(&index);
    return index;
}

size_t people_count_teams(const person_list *people, const struct groups *groups) {
    size_t count = groups->teams.count;
    VEC_EACH (person, people) {
        count = person->team && person->team_number >= count ? person->team_number + 1 : count;
    }
    return count;
}

bool team_can_have_row(const id_index *people, const char *id) {
    return id_index_find(people, id, false) == ID_UNKNOWN;
}

static void tie_to_entry(const struct roster *roster, size_t found, struct person *person) {
    if (found < roster->entries.count) {
        person->listed = &roster->entries.items[found];
        person->name = person->name ? person->name : person->listed->name;
        person->timed = person->listed->has_time ? person->listed : NULL;
    } else if (roster->path && !person->roster_doubt) {
        person->roster_doubt = found == ID_UNKNOWN
                                   ? "This id is not on the roster."
                                   : "This id fits more than one student on the roster.";
    }
}

/* `shared` has the work, the team and any doubt about them. */
static void add_members(struct arena *arena, struct person shared, const struct roster *roster,
                        person_list *people) {
    size_t first = people->count;
    const struct roster_entry *latest = NULL;
    time_t due = 0;
    VEC_EACH (member, &shared.team->members) {
        struct person person = shared;
        person.member = member;
        tie_to_entry(roster, groups_find_member(roster, member), &person);
        person.id = person.listed ? person.listed->id : member->id;
        person.name = person.name ? person.name : member->name;
        VEC_PUSH(arena, people, person);
        if (!latest || (person.timed && person.timed->handed_in > latest->handed_in)) {
            latest = person.timed;
        }
        if (person.listed && person.listed->has_due && person.listed->due > due) {
            due = person.listed->due;
        }
    }
    /* One member hands in for all. */
    for (size_t i = first; i < people->count; i++) {
        people->items[i].timed = latest;
        people->items[i].team_due = due;
    }
}

static const struct team *team_of_submitters(struct arena *arena,
                                             const struct submission *submission) {
    struct team *team = ARENA_NEW(arena, struct team, 1);
    team->id = submission->id;
    VEC_EACH (submitter, &submission->submitters) {
        VEC_PUSH(arena, &team->members,
                 (struct team_member){.id = submitter->id, .name = submitter->name});
    }
    return team;
}

/* A platform's number that is another student's id must not share that student's row of marks. */
static const char *distinct_id(struct arena *arena, const struct roster *roster,
                               const struct submission *submission, size_t entry) {
    size_t holder = id_index_find(&roster->index, submission->id, false);
    bool taken = submission->name && submission->platform && submission->platform->own_numbers &&
                 holder < roster->entries.count && holder != entry;
    return taken ? arena_format(arena, "%s_%s", submission->name, submission->id) : submission->id;
}

static void add_work(struct arena *arena, const struct work *work, size_t number,
                     const struct class_sheets *sheets, person_list *people) {
    const struct submission *submission = work->submission;
    const struct groups *groups = &sheets->groups;
    struct owner owner = owner_find(&sheets->roster, groups, submission);
    struct person person = {.work = work, .roster_doubt = owner.doubt};
    if (owner.team < groups->teams.count) {
        person.team = &groups->teams.items[owner.team];
        person.team_number = owner.team;
    } else if (submission->submitters.count > 0) {
        person.team = team_of_submitters(arena, submission);
        person.team_number = groups->teams.count + number;
    }
    if (person.team) {
        add_members(arena, person, &sheets->roster, people);
        return;
    }
    person.id = distinct_id(arena, &sheets->roster, submission, owner.entry);
    person.name = submission->name;
    tie_to_entry(&sheets->roster, owner.entry, &person);
    VEC_PUSH(arena, people, person);
}

/* A listed student's work is in doubt if its name may be a group's. Where most of the class's work
 * is under students' own names, it is more likely that a name has changed. */
static void drop_rare_doubts(const person_list *people) {
    size_t doubted = 0;
    VEC_EACH (person, people) {
        doubted += person->listed && !person->team && person->roster_doubt;
    }
    VEC_EACH (person, people) {
        if (person->listed && !person->team && 2 * doubted <= people->count) {
            person->roster_doubt = NULL;
        }
    }
}

static const char *identity(const struct person *person) {
    return person->listed ? person->listed->id : person->id;
}

/* A person and an id that merely equals theirs, such as another platform's, are two. */
static int compare_identities(const struct person *a, const struct person *b) {
    int order = strcmp(identity(a), identity(b));
    return order ? order : (a->listed != NULL) - (b->listed != NULL);
}

static int rank(const struct person *person) {
    return person_work(person) ? 0 : person->team ? 1 : person->work ? 2 : 3;
}

static int compare_repeats(const void *first, const void *second) {
    int order = compare_identities(first, second);
    return order ? order : rank(first) - rank(second);
}

/* Each student is kept once for each of their works, or else where most is known of them. */
static void merge_repeats(person_list *people) {
    VEC_SORT(people, compare_repeats);
    size_t kept = 0;
    VEC_EACH (person, people) {
        struct person *last = kept > 0 ? &people->items[kept - 1] : NULL;
        if (!last || compare_identities(last, person) != 0) {
            people->items[kept++] = *person;
        } else if (person_work(person) && person->work != last->work) {
            last->has_rival = person->has_rival = true;
            people->items[kept++] = *person;
        } else {
            last->name = last->name ? last->name : person->name;
            last->idle_team =
                person->team && !person->work && !last->team ? person->team : last->idle_team;
        }
    }
    people->count = kept;
}

static int compare_ids(const void *first, const void *second) {
    const struct person *a = first;
    const struct person *b = second;
    int order = strcmp(a->id, b->id);
    if (order == 0 && a->work && b->work) {
        return (a->work > b->work) - (a->work < b->work);
    }
    return order ? order : rank(a) - rank(b);
}

/* An id that had to be changed gains a hash, so that its name does not depend on the class. */
static const char *safe_name(struct arena *arena, const char *id) {
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-";
    char *name = arena_copy(arena, id, strnlen(id, LONGEST_FILE_NAME));
    for (char *at = name; *at; at++) {
        if (!strchr(safe, *at) || (at == name && strchr(".-", *at))) {
            *at = '_';
        }
    }
    if (*id && text_equal(name, id)) {
        return name;
    }
    struct hash hash = hash_bytes(bytes_of(id));
    return arena_format(arena, "%s_%.*s", name, FILE_NAME_HASH_DIGITS, hash.hex);
}

static int compare_file_names(const void *first, const void *second) {
    const struct person *a = *(struct person *const *)first;
    const struct person *b = *(struct person *const *)second;
    int order = strcasecmp(a->file_name, b->file_name);
    return order ? order : (a > b) - (a < b);
}

/* Names differ by more than letter case, which some file systems ignore. No safe name has a '~'. */
static void give_file_names(struct arena *arena, const person_list *people) {
    VEC(struct person *) sorted = {0};
    VEC_EACH (person, people) {
        person->file_name = safe_name(arena, person->id);
        VEC_PUSH(arena, &sorted, person);
    }
    VEC_SORT(&sorted, compare_file_names);
    for (size_t i = 1, first = 0; i < sorted.count; i++) {
        const char **name = &sorted.items[i]->file_name;
        if (strcasecmp(*name, sorted.items[first]->file_name) == 0) {
            *name = arena_format(arena, "%s~%zu", *name, i - first + 1);
        } else {
            first = i;
        }
    }
}

static void find_submitters(struct arena *arena, const person_list *people) {
    id_index index = people_index(arena, people);
    VEC_EACH (person, people) {
        size_t found = person->team && person_work(person)
                           ? id_index_find(&index, person->work->submission->id, true)
                           : ID_UNKNOWN;
        if (found < people->count && people->items[found].work == person->work &&
            !people->items[found].has_rival) {
            person->submitter = &people->items[found];
        }
    }
}

person_list people_gather(struct arena *arena, const struct class_work *work,
                          const struct class_sheets *sheets) {
    person_list people = {0};
    VEC_EACH (one, &work->works) {
        add_work(arena, one, (size_t)(one - work->works.items), sheets, &people);
    }
    drop_rare_doubts(&people);
    VEC_EACH (team, &sheets->groups.teams) {
        size_t number = (size_t)(team - sheets->groups.teams.items);
        add_members(arena, (struct person){.team = team, .team_number = number}, &sheets->roster,
                    &people);
    }
    VEC_EACH (entry, &sheets->roster.entries) {
        VEC_PUSH(arena, &people,
                 (struct person){.id = entry->id, .name = entry->name, .listed = entry});
    }
    merge_repeats(&people);
    VEC_SORT(&people, compare_ids);
    give_file_names(arena, &people);
    find_submitters(arena, &people);
    return people;
}
