/* cases/<part>-<number>.html: who failed one case, and what they printed. It is for staff, and
 * shows a hidden case as it shows any other. */
#ifndef REPORT_RENDER_CASE_PAGE_H
#define REPORT_RENDER_CASE_PAGE_H

#include "report/content/patterns.h"

enum {
    MOST_WAYS_IN_FULL = 25 /* of failing; the rest get a line each */
};

/* The page's name in CASES_FOLDER, or NULL if nobody failed the case: it then has no page. */
const char *case_page_name(struct arena *arena, const struct part *part, size_t case_index,
                           const struct case_rate *rate);

struct bytes case_page(struct arena *arena, const struct gradebook *gradebook,
                       const struct part *part, size_t case_index, const struct case_rate *rate);

#endif
