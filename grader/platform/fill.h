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

enum notice_kind {
    /* The student's cell is left as it was. */
    NOTICE_WITHHELD,
    NOTICE_PENDING,
    NOTICE_UNNAMED,
    NOTICE_NOT_IN_SHEET,
    NOTICE_CONTESTED,
    NOTICE_NOT_SUBMITTED,
    NOTICE_EXCUSED,
    /* It is filled in. */
    NOTICE_ABOVE_MAXIMUM,
    NOTICE_CLAMPED,
    NOTICE_LOCKED,
    NOTICE_DRAFT,
    NOTICE_GROUP,
    NOTICE_ATTENTION,
    NOTICE_OVERRIDE_IGNORED,
    NOTICE_REPLACED,
    NOTICE_ZEROED,
    NOTICE_KIND_COUNT,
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
    string_list notices[NOTICE_KIND_COUNT]; /* a printable line for each student */
};

/* Sets cells of the grade column and no others. Fails, as a usage error, where filling would give
 * a mark that the sheet itself shows to be doubtful. */
bool fill_download(struct arena *arena, struct download *download,
                   const struct gradebook *gradebook, const struct fill_choices *choices,
                   struct filling *filling, struct error *error);

/* The notices under their headings, for the terminal. */
void filling_describe(struct buffer *text, const struct download *download,
                      const struct filling *filling);

#endif
