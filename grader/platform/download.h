/* The sheet that an instructor downloaded from a platform, to be filled in. */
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

/* A column that can take marks. Each may be NULL. */
struct grade_column {
    const char *title, *id;
    const char *maximum;
};

/* A usage error unless the table is a platform's sheet. */
bool download_from_table(struct arena *arena, const struct table *table, struct download *download,
                         struct error *error);

/* Finds where the assignment's marks go. `wanted` is a column's heading, or its assignment's
 * title or id; it may be NULL unless the sheet leaves a choice. */
bool download_find_grades(struct arena *arena, struct download *download,
                          const struct assignment *assignment, const char *wanted,
                          struct error *error);

#endif
