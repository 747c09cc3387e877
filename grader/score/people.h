/* Who gets a mark, from whose work, and which rows of the marks sheet speak of them. */
#ifndef SCORE_PEOPLE_H
#define SCORE_PEOPLE_H

#include "model/work.h"
#include "sheets/class_sheets.h"

/* What stands for a student or a team, from the sheets and the review page together. */
struct entered {
    const struct entry *entries; /* by enum sheet_column, or NULL; a disputed cell is blank */
    change_list changes;         /* oldest first, replaced or not */
    string_list disputes;        /* sentences, with no full stop */
};

struct person {
    const char *id;
    const char *name;        /* or NULL */
    const char *file_name;   /* safe, and unique in the class */
    const struct work *work; /* NULL, or one with nothing given, if nothing was handed in */
    const struct team *team; /* or NULL */
    size_t team_number;      /* the groups' teams come first, then those that a download names */
    const struct team_member *member;  /* or NULL */
    const struct roster_entry *listed; /* or NULL */
    const struct roster_entry *timed;  /* whose row of the roster has the hand-in time, or NULL */
    time_t team_due;          /* the latest due date that the roster gives any member, or 0 */
    bool has_rival;           /* another submission is this student's too */
    const char *roster_doubt; /* why the roster does not vouch for the work, or NULL */
    /* The member under whose id the team's work was handed in, or NULL. */
    const struct person *submitter;
    /* Their team, if it has no work while they have some under their own name; else NULL. */
    const struct team *idle_team;

    /* Set by rows_assign. */
    const struct marks_row *idle_team_row; /* or NULL */
    bool row_is_teams;                     /* the sheet has no other row for the team */
    const struct marks_row *own_row, *team_row, *default_row; /* each may be NULL */
    struct entered own, of_team;
    const char *marker; /* whose sheet has their row, or NULL */
};
typedef VEC(struct person) person_list;

/* Everyone with work, in a team or on the roster, sorted by id. */
person_list people_gather(struct arena *arena, const struct class_work *work,
                          const struct class_sheets *sheets);

/* What the person handed in, or NULL. */
const struct work *person_work(const struct person *person);
/* The stamp of that. */
const char *person_stamp(struct arena *arena, const struct person *person);

/* Whether the person before has the same id, and so the same rows. */
bool people_repeat(const person_list *people, const struct person *person);
/* Finds the place of the first person with an id. */
id_index people_index(struct arena *arena, const person_list *people);
/* One more than any `team_number`. */
size_t people_count_teams(const person_list *people, const struct groups *groups);
/* A team that goes by one member's id has no row of its own: that row is the member's. */
bool team_can_have_row(const id_index *people, const char *id);

#endif
