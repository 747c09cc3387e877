/* The names that Moodle, Canvas and Sakai give to what is in their downloads. */
#ifndef INTAKE_PLATFORMS_H
#define INTAKE_PLATFORMS_H

#include "intake/nodes.h"
#include "intake/submission.h"

enum piece_role {
    PIECE_WORK,
    PIECE_TYPED, /* text typed into the platform: the work only if there is no other */
    PIECE_TIME,  /* holds the hand-in time */
};

/* A file or folder that is part of a submission. */
struct piece {
    struct node node;
    const char *path; /* where it goes in the tree; "" puts a folder's content at the top */
    enum piece_role role;
    unsigned long long upload; /* Canvas numbers its uploads in order of time */
};
typedef VEC(struct piece) piece_list;

/* What a name in a download says. */
struct claim {
    enum platform platform;
    const char *id;
    const char *name;   /* NULL if marking is anonymous */
    const char *folder; /* the student's, as a feedback zip names it; or NULL */
    bool late;
    piece_list pieces;
};

/* False if no platform would have given `node` its name. */
bool platform_claim(struct arena *arena, const struct node *node, struct claim *claim);

/* Keeps the latest of each file that was uploaded to Canvas more than once, under the name that it
 * had before Canvas numbered it. `exact_names` are never taken as numbered. */
piece_list platform_latest_uploads(struct arena *arena, const piece_list *pieces,
                                   const string_list *exact_names, struct arena *notes_arena,
                                   note_list *notes);

/* Reads the content of a PIECE_TIME. */
bool platform_time(struct bytes content, time_t *time);

#endif
