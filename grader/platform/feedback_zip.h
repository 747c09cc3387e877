/* The files of the feedback zip that Moodle or Sakai takes. */
#ifndef PLATFORM_FEEDBACK_ZIP_H
#define PLATFORM_FEEDBACK_ZIP_H

#include "platform/fill.h"

/* Feedback for each student whose mark was filled in, and for Sakai the filled sheet too. Empty for
 * Canvas, whose gradebook import takes no files. */
file_list feedback_zip_files(struct arena *arena, const struct download *download,
                             const struct gradebook *gradebook, const struct filling *filling);

#endif
