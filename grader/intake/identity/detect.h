/* Works out which assignment a submission is, from the rubrics alone. */
#ifndef INTAKE_IDENTITY_DETECT_H
#define INTAKE_IDENTITY_DETECT_H

#include "model/submission.h"

enum confidence {
    CONFIDENCE_NONE,
    CONFIDENCE_DOUBTFUL, /* the files fit, but lack what the rubric asks for */
    CONFIDENCE_LIKELY,   /* they fit, as many other programs would */
    CONFIDENCE_SURE,
};

struct detection {
    const struct assignment *assignment; /* NULL if none fits, or several fit equally */
    enum confidence confidence;
    assignment_list fitting; /* all that would find a part; maybe fewer if it is sure */
};

/* What the files alone say. */
struct detection detect_from_files(struct arena *arena, const assignment_list *assignments,
                                   const struct tree *tree);

/* The one assignment whose name is a word of `name`, or NULL. */
const struct assignment *detect_from_name(const assignment_list *assignments, const char *name);

/* What else is known about a submission. */
struct circumstances {
    const struct assignment *named; /* by its own name or its download's; or NULL */
    bool in_download;
    const size_t *votes; /* for each assignment, how many in its download or folder seem to be it */
};

/* The assignment to mark it as, or NULL. Any doubt becomes a note. */
const struct assignment *detect_decide(const assignment_list *assignments,
                                       const struct detection *detection,
                                       const struct circumstances *circumstances,
                                       struct arena *notes_arena, note_list *notes);

/* The index of the assignment that the detection votes for, or the count of them for none. */
size_t detect_vote(const assignment_list *assignments, const struct detection *detection);

#endif
