/* Puts a class's marks in a platform's sheet, and accounts for every mark that it leaves out. */
#ifndef PLATFORM_FILL_H
#define PLATFORM_FILL_H

#include "platform/download.h"
#include "score/gradebook.h"

struct fill_choices {
    bool automatic;       /* the automatic marks alone */
    bool missing_as_zero; /* 0 for handing in nothing */
    bool clamp;           /* the sheet's maximum in place of a mark above it */
};

enum remark_kind {
    /* The student's cell is left as it was. */
    REMARK_WITHHELD,
    REMARK_PENDING,
    REMARK_UNNAMED,
    REMARK_NOT_IN_SHEET,
    REMARK_CONTESTED,
    REMARK_NOT_SUBMITTED,
    REMARK_EXCUSED,
    /* It is filled in. */
    REMARK_ABOVE_MAXIMUM,
    REMARK_CLAMPED,
    REMARK_LOCKED,
    REMARK_DRAFT,
    REMARK_GROUP,
    REMARK_ATTENTION,
    REMARK_OVERRIDE_IGNORED,
    REMARK_REPLACED,
    REMARK_ZEROED,
    REMARK_KIND_COUNT,
};

/* A mark that went into the sheet. */
struct delivery {
    const struct roster_entry *entry;
    struct student_mark mark;
};

struct filling {
    VEC(struct delivery) deliveries;
    size_t filled;                          /* cells, zeros and excusals included */
    double out_of;                          /* what the marks are out of */
    string_list remarks[REMARK_KIND_COUNT]; /* a printable line for each student */
};

/* Sets cells of the grade column and no others. Fails, as a usage error, where filling would give
 * a mark that the sheet itself shows to be doubtful. */
bool fill_download(struct arena *arena, struct download *download,
                   const struct gradebook *gradebook, const struct fill_choices *choices,
                   struct filling *filling, struct error *error);

/* The remarks under their headings, for the terminal. */
void filling_describe(struct buffer *text, const struct download *download,
                      const struct filling *filling);

#endif
