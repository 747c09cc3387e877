/* The files of the feedback zip that a platform takes. */
#ifndef PLATFORM_FEEDBACK_ZIP_H
#define PLATFORM_FEEDBACK_ZIP_H

#include "platform/fill.h"

/* What a platform's add_feedback works from, and adds to. */
struct upload {
    struct arena *arena;
    const struct download *download;
    const struct gradebook *gradebook;
    const struct filling *filling;
    file_list files;
};

/* Feedback for those whose mark was filled in. Empty if the platform takes no such zip. */
file_list feedback_zip_files(struct arena *arena, const struct download *download,
                             const struct gradebook *gradebook, const struct filling *filling);

void upload_add(struct upload *upload, const char *path, struct bytes content);
/* One folder's name, with no character that a path splits at, and none of `reserved`. */
const char *upload_safe_name(struct arena *arena, const char *text, const char *reserved);
/* What the download called the work, if it came from the sheet's platform; else NULL. */
const char *upload_origin(const struct upload *upload, const struct delivery *delivery);
/* For feedback that a whole team sees: false for all its members but the first. If their marks or
 * comments differ, `mark` is the best automatic one, with no entry but the team's comments. */
bool upload_shared_mark(const struct upload *upload, const struct delivery *delivery,
                        struct student_mark *mark);

#endif
