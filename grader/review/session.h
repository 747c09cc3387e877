/* A class that is open for marking. Its results are fixed; its marks follow the files under marks/,
 * whoever changes them. */
#ifndef REVIEW_SESSION_H
#define REVIEW_SESSION_H

#include "score/people.h"
#include "score/score.h"

/* Set the first three, call session_refresh before each use, and session_close at the end. */
struct session {
    const struct class_work *work;
    struct sheet_paths paths;
    const char *marker; /* whose name the page starts with */

    struct hash version; /* of the files that were read */
    struct class_sheets sheets;
    struct gradebook gradebook;
    /* Why the files cannot be read as they are now, or "". The last good sheets stand in. */
    struct error problem;
    bool journal_unread; /* the problem is in a journal, so the marks shown are out of date */
    struct arena *sheets_arena, *marks_arena;
};

/* Reads and scores again if a file has changed. Everything in the gradebook moves when it does. */
void session_refresh(struct session *session);
void session_close(struct session *session);

/* Where the journals are. */
const char *session_folder(struct arena *arena, const struct session *session);
/* The student with this `file_name`, or NULL. */
const struct student_mark *session_student(const struct session *session, const char *key);

#endif
