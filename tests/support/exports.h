/* Takes a classroom's marks to a platform's sheet and feedback zip, in memory. */
#ifndef SUPPORT_EXPORTS_H
#define SUPPORT_EXPORTS_H

#include "classroom.h"
#include "platform/feedback_zip.h"

struct exported {
    bool done;
    const char *sheet;   /* the filled sheet, or the message of a refusal */
    const char *notices; /* as the terminal gets them */
    const char *paths;   /* of `files`, one a line */
    file_list files;
};

/* Scores the class, which has to work, and fills in `sheet`. `column` may be NULL. */
struct exported export_with(struct classroom *room, const char *sheet, const char *column,
                            struct fill_choices choices);
struct exported export_to(struct classroom *room, const char *sheet);
void assert_refused(struct exported exported, const char *cause);
/* "" if there is no such file. */
const char *content_of(const struct exported *exported, size_t file);

/* Puts the submissions of a zipped download in place of the classroom's work. `files` is paths and
 * texts in turn, up to a NULL. A submission passes as many cases as the digits in its hw.c say. */
void classroom_download(struct classroom *room, const char *const *files);
#define DOWNLOAD(...) classroom_download(room, (const char *const[]){__VA_ARGS__, NULL})

#endif
