/* The table of platforms. */
#ifndef PLATFORM_ALL_H
#define PLATFORM_ALL_H

#include "intake/identity/platforms.h"

/* Where two fit equally, the earlier wins, so Canvas's loose pattern of names comes late. */
#define PLATFORMS(ROW)                                                                             \
    ROW(moodle) ROW(blackboard) ROW(brightspace) ROW(sakai) ROW(canvas) ROW(gradescope)

#define PLATFORM_DECLARE(name) extern const struct platform name##_platform;
PLATFORMS(PLATFORM_DECLARE)

/* Ended by NULL. */
extern const struct platform *const all_platforms[];

#endif
