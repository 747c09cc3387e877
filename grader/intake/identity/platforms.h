/* What cgrade needs to know of a learning platform. Each is one file of platform/, and the caller
 * passes the table of them to the stages that read downloads and sheets. */
#ifndef INTAKE_IDENTITY_PLATFORMS_H
#define INTAKE_IDENTITY_PLATFORMS_H

#include "intake/archive/nodes.h"
#include "model/submission.h"

enum piece_role {
    PIECE_WORK,
    PIECE_TYPED,   /* text typed into the platform: the work only if there is no other */
    PIECE_RECEIPT, /* the platform's own record of the hand-in */
};

/* A file or folder that is part of a submission. */
struct piece {
    struct node node;
    const char *path; /* where it goes in the tree; "" puts a folder's content at the top */
    enum piece_role role;
};
typedef VEC(struct piece) piece_list;

/* What one name in a download says. Those with the same id, name and key are one submission. */
struct claim {
    const struct platform *platform;
    const char *source; /* the name that says it */
    const char *id;
    const char *name;   /* NULL if it is not given */
    const char *key;    /* or NULL */
    const char *folder; /* what the platform calls the submission, for a feedback zip; or NULL */
    const char *time;   /* of the attempt, with no zone, where a download has every attempt */
    bool late;
    bool weak; /* a student's own file could have such a name */
    piece_list pieces;
};
typedef VEC(struct claim) claim_list;
typedef VEC(struct submission *) submission_list;

struct faults;
struct grade_column;
struct groups;
struct layout;
struct owner;
struct roster;
struct table;
struct upload;

/* Only `title` and `claim` are required. */
struct platform {
    const char *title;

    /* Its download. */

    /* False if the platform would not have given `node` its name. */
    bool (*claim)(struct arena *arena, const struct node *node, struct claim *claim);
    /* Undoes what it did to the names of a student's files. The rubric asks for `exact_names`. */
    void (*restore_names)(struct arena *arena, const piece_list *pieces,
                          const string_list *exact_names, struct submission *submission);
    /* Reads a PIECE_RECEIPT, and may rename the `work`. Gives NULL, or what is wrong. */
    const char *(*read_receipt)(struct arena *arena, struct bytes content,
                                struct submission *submission, const member_list *work);
    /* A file beside the submissions that is about them all, and is nobody's work. */
    const char *index_name;
    bool needs_index; /* without it, the names are not this platform's */
    /* The content is empty if the file cannot be read. */
    void (*read_index)(struct arena *arena, struct bytes content, const submission_list *all);

    /* Its sheet. */

    const char *sheet_title;
    const char *sheet_name; /* if it has one name, in the download's zip and when uploaded */
    /* Each fills in `layout` if the sheet has its headings in layout->heading_row: the first by
     * their English names, the second in any language. */
    bool (*by_name)(struct arena *arena, const struct table *table, struct layout *layout);
    bool (*by_shape)(struct arena *arena, const struct table *table, struct layout *layout);
    /* The id in one of its cells, or NULL. */
    const char *(*id_in)(const char *cell);
    const char *id_word; /* before an id in English, which people copy into a groups file too */
    /* Sets what the entries say of times, due dates and drafts. */
    void (*read_times)(struct roster *roster, const struct table *table,
                       const struct policy *policy, struct faults *faults);
    /* Its ids are serial numbers, which could equal a student number or another platform's id. */
    bool own_numbers;
    const char *member_heading; /* of those ids, in its export of groups */
    /* Corrects the owner that the id alone suggests. */
    void (*find_owner)(const struct roster *roster, const struct groups *groups,
                       const struct submission *submission, struct owner *owner);

    /* Its upload. */

    /* Whether a column can take marks, where the sheet has one for each assignment. */
    bool (*grade_column)(struct arena *arena, const struct table *table,
                         const struct layout *layout, size_t column, struct grade_column *found);
    const char *excused;  /* the grade that excuses a student */
    const char *unmarked; /* what stands in a grade cell while work waits for its mark */
    bool skips_above_maximum;
    void (*add_feedback)(struct upload *upload);
};

/* Ends with NULL. */
typedef const struct platform *const *platform_table;

/* What a folder holds, as the platforms see it. */
struct listing {
    claim_list claims; /* by platform, then submission, then source */
    node_list rest;    /* less ignored files, dot files, spreadsheets and the platforms' indexes */
    bool is_download;
};

/* A name that fits several platforms goes to the one that most of the folder fits. */
struct listing platforms_list(struct arena *arena, platform_table platforms,
                              const node_list *children);
bool claims_are_one_submission(const struct claim *a, const struct claim *b);

enum {
    UUID_SIZE = 36
};
bool starts_with_uuid(const char *text);

/* Adds `node` under the name that is left when the platform's prefix is cut off. */
void claim_add(struct arena *arena, struct claim *claim, const struct node *node, const char *rest,
               enum piece_role role);

#endif
