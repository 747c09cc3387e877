#include "report/render/staff_feedback.h"

#include "base/asset.h"
#include "report/render/html.h"
#include "report/render/staff_links.h"

DECLARE_ASSET(student_links_js);

struct bytes staff_feedback(struct arena *arena, const struct gradebook *gradebook,
                            const struct student_mark *student, const struct prose *feedback) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    staff_bar(&body, gradebook, student, STAFF_FEEDBACK_FOLDER);
    html_blocks(&body, feedback);
    return html_page(arena, feedback->blocks.items[0].text, buffer_bytes(&body),
                     &asset_student_links_js);
}
