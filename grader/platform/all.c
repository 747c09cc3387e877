#include "platform/all.h"

/* Where two fit equally, the earlier wins, so Canvas's loose pattern of names comes late. */
const struct platform *const all_platforms[] = {
    &moodle_platform,
    &blackboard_platform,
    &brightspace_platform,
    &sakai_platform,
    &canvas_platform,
    &gradescope_platform,
    NULL,
};
