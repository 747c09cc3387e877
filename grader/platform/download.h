/* The sheet that an instructor downloaded from Moodle, Canvas or Sakai, to be filled in. */
#ifndef PLATFORM_DOWNLOAD_H
#define PLATFORM_DOWNLOAD_H

#include "sheets/roster.h"

struct download {
    struct table table;
    struct roster roster; /* its students, and its layout */
    /* Set by download_find_grades. */
    size_t grade_column;
    bool has_maximum;
    double maximum;
};

/* A usage error unless the table is one of the three platforms' sheets. */
bool download_from_table(struct arena *arena, const struct table *table, struct download *download,
                         struct error *error);

/* Finds where the assignment's marks go. `wanted` is a column's heading, or a Canvas assignment's
 * title or id; it may be NULL unless Canvas's gradebook leaves a choice. */
bool download_find_grades(struct arena *arena, struct download *download,
                          const struct assignment *assignment, const char *wanted,
                          struct error *error);

#endif
