#include "report/render/class_page.h"

#include "base/asset.h"
#include "report/content/patterns.h"
#include "report/content/spread.h"
#include "report/content/words.h"
#include "report/render/html.h"
#include "report/render/html_diff.h"
#include "report/render/markup.h"

DECLARE_ASSET(class_page_js);

enum {
    MOST_PATTERNS = 30,
    MOST_CASES_NAMED = 12
};

static void add_link(struct buffer *out, const char *folder, const struct student_mark *student,
                     const char *text) {
    markup(out, "<a href='%s/%s.html'>%s</a>", folder, html_url(out->arena, student->file_name),
           text);
}

static void add_figure(struct buffer *out, const char *label, const char *value) {
    markup(out, "<div><dt>%s</dt><dd>%s</dd></div>", label, value);
}

static void add_header(struct buffer *out, const struct gradebook *gradebook,
                       const struct spread *spread) {
    struct arena *arena = out->arena;
    size_t counts[MARK_STATUS_COUNT] = {0};
    size_t pending = 0;
    string_list versions = work_versions(arena, gradebook->work);
    VEC_EACH (student, &gradebook->students) {
        counts[student->status]++;
        pending += student->pending > 0;
    }
    markup(out,
           "<header><p>%s%s</p><h1>%s</h1><nav><a href='#marks'>Marks</a>"
           "<a href='#patterns'>Shared mistakes</a><a href='#cases'>Cases</a>",
           gradebook->work->references ? "The reference solutions, not students' work"
                                       : "Class report",
           gradebook->work->thorough ? "" : " (Valgrind was off)", words_title(gradebook));
    if (!gradebook->work->incomplete) {
        markup(out, "<a href='grades.csv'>grades.csv</a>");
    }
    markup(out, "</nav><p>%s%s</p></header>\n<dl class='figures'>",
           versions.count > 0 ? "Marked with " : "", strings_join(arena, &versions, "; "));
    add_figure(out, "Students", arena_format(arena, "%zu", gradebook->students.count));
    add_figure(out, "Median", spread->count > 0 ? words_mark(arena, spread->median) : "–");
    add_figure(out, "Mean", spread->count > 0 ? words_mark(arena, spread->mean) : "–");
    add_figure(out, "Need attention", arena_format(arena, "%zu", counts[MARK_NEEDS_ATTENTION]));
    add_figure(out, "Not submitted", arena_format(arena, "%zu", counts[MARK_NOT_SUBMITTED]));
    if (pending > 0) {
        add_figure(out, "Marks pending", arena_format(arena, "%zu", pending));
    }
    markup(out, "</dl>\n");
}

static void add_concerns(struct buffer *out, const struct student_mark *student) {
    markup(out, "<li>");
    add_link(out, "feedback", student, words_student(out->arena, student));
    if (!student->known) {
        markup(out, " <span class='tag bad'>mark held back</span>");
    }
    string_list concerns = lookup_concerns(out->arena, student);
    VEC_EACH (concern, &concerns) {
        markup(out, "<p>%s</p>", *concern);
    }
    markup(out, "</li>\n");
}

/* Held-back marks, then other concerns, then everyone else. */
static student_list by_urgency(struct arena *arena, const struct gradebook *gradebook) {
    student_list students = {0};
    for (int rank = 0; rank < 3; rank++) {
        VEC_EACH (student, &gradebook->students) {
            if (rank == (student->status == MARK_NEEDS_ATTENTION ? student->known : 2)) {
                VEC_PUSH(arena, &students, student);
            }
        }
    }
    return students;
}

static size_t add_suspects(struct buffer *out, const struct gradebook *gradebook) {
    size_t count = 0;
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        const struct case_rate *rates = patterns_case_rates(out->arena, gradebook, part);
        for (size_t i = 0; i < part->cases.count; i++) {
            if (rates[i].suspect) {
                markup(out,
                       "<li><a href='#cases'>Case %s of %s</a><p>%zu of %zu pass it: check "
                       "that it is right and fair.</p></li>\n",
                       part->cases.items[i].name, part->name, rates[i].passed, rates[i].ran);
                count++;
            }
        }
    }
    return count;
}

static void add_attention(struct buffer *out, const struct gradebook *gradebook,
                          const student_list *students) {
    markup(out, "<section id='attention'><h2>Needs attention</h2>"
                "<ul class='concerns scroll short'>\n");
    size_t count = 0;
    for (; count < students->count && students->items[count]->status == MARK_NEEDS_ATTENTION;
         count++) {
        add_concerns(out, students->items[count]);
    }
    count += add_suspects(out, gradebook);
    markup(out, "</ul><p class='soft'>%s</p></section>\n", count > 0 ? "" : "Nothing does.");
}

static void add_histogram(struct buffer *out, const struct spread *spread) {
    enum {
        STEP = 46,
        MARGIN = 20,
        FLOOR = 170,
        TALLEST = 150
    };
    size_t most = 1;
    for (size_t i = 0; i < SPREAD_BINS; i++) {
        most = spread->bins[i] > most ? spread->bins[i] : most;
    }
    markup(out, "<section><h2>Scores</h2><svg class='histogram' viewBox='0 0 500 192' role='img' "
                "aria-label='How many students scored in each tenth of the range'>\n");
    for (int i = 0; i <= SPREAD_BINS; i++) {
        int x = MARGIN + i * STEP;
        markup(out, "<text x='%d' y='%d'>%s</text>", x, FLOOR + 18,
               words_mark(out->arena, spread->top * i / SPREAD_BINS));
        if (i < SPREAD_BINS && spread->bins[i] > 0) {
            int height = 2 + (int)(spread->bins[i] * (TALLEST - 2) / most);
            markup(out,
                   "<rect x='%d' y='%d' width='%d' height='%d' rx='3'/>"
                   "<text class='count' x='%d' y='%d'>%zu</text>\n",
                   x + 2, FLOOR - height, STEP - 4, height, x + STEP / 2, FLOOR - height - 5,
                   spread->bins[i]);
        }
    }
    markup(out, "</svg></section>\n");
}

static void add_heading(struct buffer *out, const char *text, bool number) {
    markup(out, "<th class='%s'><button>%s</button></th>", number ? "number" : "", text);
}

static void add_part_cell(struct buffer *out, const struct student_mark *student,
                          const struct part *part) {
    const struct part_mark *mark = lookup_part(student, part);
    enum part_status status = mark ? mark->unit->result.status : PART_MISSING;
    bool shown = status != PART_MISSING && lookup_part_known(student, mark);
    markup(out, "<td class='number%s' title='%s'>%s</td>",
           status == PART_BUILD_FAILED ? " bad" : "", mark ? words_part_status(mark->unit) : "",
           shown                    ? words_mark(out->arena, mark->score)
           : status == PART_MISSING ? "–"
                                    : "?");
}

static void add_student(struct buffer *out, const struct assignment *assignment,
                        const struct student_mark *student, bool named) {
    markup(out, "<tr><td>");
    add_link(out, "feedback", student, student->id);
    markup(out, "</td>");
    if (named) {
        markup(out, "<td>%s</td>", student->name ? student->name : "");
    }
    markup(out, "<td><span class='tag %s'>%s</span>", html_tones[status_tones[student->status]],
           status_words[student->status]);
    string_list flags = lookup_flags(out->arena, student);
    VEC_EACH (flag, &flags) {
        markup(out, " <span class='tag plain'>%s</span>", *flag);
    }
    markup(out, "</td>");
    VEC_EACH (part, &assignment->parts) {
        add_part_cell(out, student, part);
    }
    markup(out, "<td class='number'>%zu</td><td class='number'><b>%s</b></td><td>",
           lookup_findings(student), words_score(out->arena, student, "–"));
    if (student->work) {
        add_link(out, "source", student, "source");
    }
    markup(out, "</td></tr>\n");
}

static void add_students(struct buffer *out, const struct gradebook *gradebook,
                         const student_list *students) {
    const struct assignment *assignment = gradebook->work->assignment;
    bool named = lookup_has_names(gradebook);
    markup(out,
           "<section id='marks'><h2><span>Marks <small id='shown' role='status'></small></span>"
           "<input id='search' type='search' placeholder='Search by id, name or status' "
           "aria-label='Search the students'></h2>"
           "<div class='scroll tall'><table id='students' class='%s'><thead><tr>",
           named ? "named" : "");
    add_heading(out, "Id", false);
    if (named) {
        add_heading(out, "Name", false);
    }
    add_heading(out, "Status", false);
    VEC_EACH (part, &assignment->parts) {
        add_heading(out, text_replace(out->arena, words_part_column(out->arena, part), "/", "\n/ "),
                    true);
    }
    add_heading(out, "Findings", true);
    add_heading(out,
                arena_format(out->arena, "Score\n/ %s",
                             words_mark(out->arena, assignment_max_score(assignment))),
                true);
    markup(out, "<th></th></tr></thead><tbody>\n");
    VEC_EACH (student, students) {
        add_student(out, assignment, *student, named);
    }
    markup(out, "</tbody></table></div></section>\n");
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
        add_link(out, "feedback", *student, (*student)->id);
    }
    markup(out, "</nav></details>\n");
}

static void add_patterns(struct buffer *out, const struct gradebook *gradebook) {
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

static void add_rate(struct buffer *out, const struct test_case *test_case,
                     const struct case_rate *rate) {
    size_t percent = rate->ran > 0 ? rate->passed * 100 / rate->ran : 0;
    markup(out, "<tr><td>%s <small>%s</small>", test_case->name,
           test_case->visible ? "visible" : "");
    if (rate->suspect) {
        markup(out, " <span class='tag bad'>suspect</span>");
    }
    markup(out,
           "</td><td class='number'>%zu of %zu</td><td class='number'><svg class='bar %s' "
           "viewBox='0 0 100 1' preserveAspectRatio='none'><rect width='%zu' height='1'/></svg>"
           "</td></tr>\n",
           rate->passed, rate->ran, percent < 50 ? "warning" : "good", percent);
}

static void add_rates(struct buffer *out, const struct gradebook *gradebook) {
    markup(out, "<div id='cases' class='columns'>\n");
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        const struct case_rate *rates = patterns_case_rates(out->arena, gradebook, part);
        markup(out, "<section><h2>Pass rates in %s</h2><table>\n", part->name);
        VEC_EACH (test_case, &part->cases) {
            add_rate(out, test_case, &rates[test_case - part->cases.items]);
        }
        markup(out, "</table></section>\n");
    }
    markup(out, "</div>\n");
}

struct bytes class_page(struct arena *arena, const struct gradebook *gradebook) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    struct spread spread = spread_of(gradebook);
    student_list students = by_urgency(scratch, gradebook);
    add_header(&body, gradebook, &spread);
    markup(&body, "<div class='columns'>");
    add_attention(&body, gradebook, &students);
    add_histogram(&body, &spread);
    markup(&body, "</div>\n");
    add_students(&body, gradebook, &students);
    add_patterns(&body, gradebook);
    add_rates(&body, gradebook);
    return html_page(arena, words_title(gradebook), buffer_bytes(&body), &asset_class_page_js);
}
