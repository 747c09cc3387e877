/* A class's marks, each with how it came about. Reports render this and decide nothing. */
#ifndef SCORE_GRADEBOOK_H
#define SCORE_GRADEBOOK_H

#include "model/work.h"
#include "sheets/journal.h"

struct person;

enum mark_status {
    MARK_GRADED,
    MARK_NEEDS_ATTENTION,
    MARK_NOT_SUBMITTED,
    MARK_EXCUSED,
    MARK_STATUS_COUNT,
};
extern const char *const mark_status_names[MARK_STATUS_COUNT];

struct case_mark {
    const struct test_case *test_case;
    const struct case_result *result;
    double score, max_score;
};

struct rule_mark {
    const struct rule *rule;
    const struct rule_result *result;
    double score; /* the marks that it earned or, below 0, what it cost */
};
typedef VEC(struct rule_mark) rule_mark_list;

struct part_mark {
    const struct unit *unit; /* its part, files and result */
    bool known;              /* false after a grader error */
    double score, max_score; /* cases and rules, less the costs; never below 0 */
    VEC(struct case_mark) cases;
    rule_mark_list rules;
    finding_list findings;                    /* distinct, over all cases */
    double finding_costs[FINDING_KIND_COUNT]; /* what was taken off */
};

struct manual_mark {
    const struct manual_item *item;
    bool given;
    double score;         /* what it adds; below 0 for a deduction */
    double comment_costs; /* of the comments that come off it; `score` has allowed for them */
};

/* A marker's comment on some lines of the work, or on all of it. */
struct placed_comment {
    const struct change *place;
    const struct comment *comment; /* NULL if its words are missing, which withholds the mark */
    const char *text;
    const char *item; /* the manual item that bears the cost, or NULL for the total */
    double cost;      /* 0 where the same comment comes earlier in the list */
    bool stale;       /* the file has changed since */
};

/* A step from the sum of parts, rules and a person's marks to the final score. */
struct adjustment {
    const char *kind; /* "comments", "deduction", "late", "cap", "rounding" or "override" */
    double change;
    const char *reason;
};
typedef VEC(struct adjustment) adjustment_list;

struct student_mark {
    const char *id;
    const char *name;        /* or NULL */
    const char *team;        /* the team whose submission gave this mark, or NULL */
    const char *file_name;   /* safe, and unique in the class, for this student's own files */
    const struct work *work; /* NULL if nothing was handed in */
    enum mark_status status;
    bool known; /* false: there is no score, and it must never be shown or uploaded as 0 */
    double score, max_score;
    double automatic;            /* the score with no marks by a person in it */
    double pending;              /* marks that a person has yet to give */
    note_list notes;             /* from every stage */
    const char *comment;         /* a person's, or NULL */
    VEC(struct part_mark) parts; /* those that were marked */
    rule_mark_list rules;        /* the assignment's own */
    VEC(struct manual_mark) manual;
    adjustment_list adjustments; /* in the order applied */
    VEC(struct placed_comment) comments;
    const struct person *person; /* for what was entered, and by whom */

    /* How to find the student in a platform's sheet, where the work is not theirs alone. */
    const char *listed_id;
    const struct platform *id_platform; /* whose own id that is, or NULL */

    bool automatic_known;                  /* false if `automatic` means nothing */
    adjustment_list automatic_adjustments; /* those that led to `automatic` */
    bool has_time;                         /* from the sheet, the platform or the roster */
    time_t handed_in;
};

struct gradebook {
    const struct class_work *work;
    VEC(struct student_mark) students; /* sorted by id */
    const struct journal *journal;
    string_list unplaced; /* a line for each id or item whose changes are not in effect */
};

#endif
