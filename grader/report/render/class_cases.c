#include "report/render/class_cases.h"

#include "report/content/words.h"
#include "report/render/case_page.h"
#include "report/render/html.h"
#include "report/render/html_diff.h"
#include "report/render/markup.h"
#include "report/render/staff_links.h"

enum {
    MOST_PATTERNS = 30,
    MOST_CASES_NAMED = 12
};

static void add_case_link(struct buffer *out, const struct part *part, size_t case_index,
                          const struct case_rate *rate, const char *text) {
    const char *page = case_page_name(out->arena, part, case_index, rate);
    if (page) {
        markup(out, "<a href='%s/%s'>%s</a>", CASES_FOLDER, html_url(out->arena, page), text);
    } else {
        markup(out, "%s", text);
    }
}

size_t class_suspects(struct buffer *out, const struct gradebook *gradebook) {
    size_t count = 0;
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        const struct case_rate *rates = patterns_case_rates(out->arena, gradebook, part);
        for (size_t i = 0; i < part->cases.count; i++) {
            if (rates[i].suspect) {
                markup(out, "<li>");
                add_case_link(out, part, i, &rates[i],
                              arena_format(out->arena, "Case %s of %s", part->cases.items[i].name,
                                           part->name));
                markup(out, "<p>%zu of %zu pass it: check that it is right and fair.</p></li>\n",
                       rates[i].passed, rates[i].ran);
                count++;
            }
        }
    }
    return count;
}

static void add_pattern(struct buffer *out, const struct pattern *pattern) {
    markup(out, "<details><summary><b>%zu</b> %s", pattern->students.count, pattern->title);
    if (pattern->cases.count > 1) {
        markup(out, " and %zu more</summary><p class='soft'>Cases: %s</p>",
               pattern->cases.count - 1, words_some(out->arena, &pattern->cases, MOST_CASES_NAMED));
    } else {
        markup(out, "</summary>");
    }
    if (pattern->example && pattern->example->difference.line > 0) {
        html_difference(out, &pattern->example->difference, "Theirs");
    } else if (pattern->example && pattern->example->detail) {
        markup(out, "<p class='prose'>%s</p>", pattern->example->detail);
    }
    markup(out, "<nav>");
    VEC_EACH (student, &pattern->students) {
        staff_link(out, STAFF_FEEDBACK_FOLDER, *student, (*student)->id);
    }
    markup(out, "</nav></details>\n");
}

void class_mistakes(struct buffer *out, const struct gradebook *gradebook) {
    pattern_list patterns = patterns_find(out->arena, gradebook);
    markup(out, "<section id='patterns'><h2>Shared mistakes</h2><div class='scroll medium'>\n");
    for (size_t i = 0; i < patterns.count && i < MOST_PATTERNS; i++) {
        add_pattern(out, &patterns.items[i]);
    }
    if (patterns.count == 0) {
        markup(out, "<p class='soft'>No two submissions share a wrong output or a finding.</p>");
    } else if (patterns.count > MOST_PATTERNS) {
        markup(out, "<p class='soft'>These are the largest %d of %zu groups.</p>", MOST_PATTERNS,
               patterns.count);
    }
    markup(out, "</div></section>\n");
}

static void add_rate(struct buffer *out, const struct part *part, size_t case_index,
                     const struct case_rate *rate) {
    const struct test_case *test_case = &part->cases.items[case_index];
    size_t percent = rate->ran > 0 ? rate->passed * 100 / rate->ran : 0;
    markup(out, "<tr><td>");
    add_case_link(out, part, case_index, rate, test_case->name);
    markup(out, " <small>%s</small>", test_case->visible ? "visible" : "");
    if (rate->suspect) {
        markup(out, " <span class='tag bad'>suspect</span>");
    }
    markup(out,
           "</td><td class='number'>%zu of %zu</td><td class='number'><svg class='bar %s' "
           "viewBox='0 0 100 1' preserveAspectRatio='none'><rect width='%zu' height='1'/></svg>"
           "</td></tr>\n",
           rate->passed, rate->ran, percent < 50 ? "warning" : "good", percent);
}

static double share_failed(const struct case_rate *rate) {
    return rate->ran > 0 ? (double)(rate->ran - rate->passed) / (double)rate->ran : 0;
}

static int compare_rates(const void *left, const void *right) {
    const struct case_rate *a = *(const struct case_rate *const *)left;
    const struct case_rate *b = *(const struct case_rate *const *)right;
    if (share_failed(a) != share_failed(b)) {
        return share_failed(a) > share_failed(b) ? -1 : 1;
    }
    return (a > b) - (a < b);
}

void class_rates(struct buffer *out, const struct gradebook *gradebook) {
    markup(out, "<div id='cases' class='columns'>\n");
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        const struct case_rate *rates = patterns_case_rates(out->arena, gradebook, part);
        VEC(const struct case_rate *) worst_first = {0};
        for (size_t i = 0; i < part->cases.count; i++) {
            VEC_PUSH(out->arena, &worst_first, &rates[i]);
        }
        VEC_SORT(&worst_first, compare_rates);
        markup(out, "<section><h2>Pass rates in %s</h2><table>\n", part->name);
        VEC_EACH (rate, &worst_first) {
            add_rate(out, part, (size_t)(*rate - rates), *rate);
        }
        markup(out, "</table></section>\n");
    }
    markup(out, "</div>\n");
}
