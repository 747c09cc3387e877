/* The table of platforms. */
#ifndef PLATFORM_ALL_H
#define PLATFORM_ALL_H

#include "intake/identity/platforms.h"

extern const struct platform moodle_platform, canvas_platform, sakai_platform, blackboard_platform,
    brightspace_platform, gradescope_platform;

extern const struct platform *const all_platforms[];

#endif
