/* Checks what the page asks to change, and saves it. */
#ifndef REVIEW_EDITS_H
#define REVIEW_EDITS_H

#include "review/session.h"

/* `request` has "by", the "key" of a student, and "changes" as a journal has them, less what the
 * server knows better: the time, whose work it is, its stamp and the lines quoted. All are saved or
 * none is; one whose id is saved already is passed over, so a request can be sent again. A mistake
 * in the request is a usage error. */
bool edits_save(const struct session *session, const json_t *request, struct error *error);

#endif
