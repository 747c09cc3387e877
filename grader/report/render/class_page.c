#include "report/render/class_page.h"

#include "base/asset.h"
#include "report/content/spread.h"
#include "report/content/words.h"
#include "report/render/class_cases.h"
#include "report/render/class_table.h"
#include "report/render/html.h"
#include "report/render/markup.h"
#include "report/render/staff_links.h"

DECLARE_ASSET(class_page_js);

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
           "<a href='#patterns'>Shared mistakes</a><a href='#cases'>Pass rates</a>",
           gradebook->work->references ? "The reference solutions, not students' work"
                                       : "Class report",
           gradebook->work->thorough ? "" : " (Valgrind was off)", words_title(gradebook));
    if (!gradebook->work->incomplete) {
        markup(out, "<a href='%s'>Similarity</a><a href='grades.csv'>grades.csv</a>",
               SIMILARITY_PAGE);
    }
    markup(out, "</nav><p>%s%s</p></header>\n<dl class='figures'>",
           versions.count > 0 ? "Marked with " : "", strings_join(arena, &versions, "; "));
    html_figure(out, "Students", arena_format(arena, "%zu", gradebook->students.count));
    html_figure(out, "Median", spread->count > 0 ? words_mark(arena, spread->median) : "–");
    html_figure(out, "Mean", spread->count > 0 ? words_mark(arena, spread->mean) : "–");
    html_figure(out, "Need attention", arena_format(arena, "%zu", counts[MARK_NEEDS_ATTENTION]));
    html_figure(out, "Not submitted", arena_format(arena, "%zu", counts[MARK_NOT_SUBMITTED]));
    if (pending > 0) {
        html_figure(out, "Marks pending", arena_format(arena, "%zu", pending));
    }
    markup(out, "</dl>\n");
}

static void add_concerns(struct buffer *out, const struct student_mark *student) {
    markup(out, "<li>");
    staff_link(out, STAFF_FEEDBACK_FOLDER, student, words_student(out->arena, student));
    if (!student->known) {
        markup(out, " <span class='tag bad'>mark held back</span>");
    }
    string_list concerns = lookup_concerns(out->arena, student);
    VEC_EACH (concern, &concerns) {
        markup(out, "<p>%s</p>", *concern);
    }
    markup(out, "</li>\n");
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
    count += class_suspects(out, gradebook);
    markup(out, "</ul><p class='soft'>%s</p></section>\n", count > 0 ? "" : "Nothing does.");
}

static void add_histogram(struct buffer *out, const struct spread *spread) {
    enum {
        WIDTH = 460,
        MARGIN = 20,
        FLOOR = 170,
        TALLEST = 150
    };
    int count = (int)spread->bin_count;
    int step = WIDTH / count;
    size_t most = 1;
    for (int i = 0; i < count; i++) {
        most = spread->bins[i] > most ? spread->bins[i] : most;
    }
    markup(out, "<section><h2>Scores</h2><svg class='histogram' viewBox='0 0 500 192' role='img' "
                "aria-label='How many students scored in each range'>\n");
    for (int i = 0; i <= count; i++) {
        int x = MARGIN + i * step;
        markup(out, "<text x='%d' y='%d'>%s</text>", x, FLOOR + 18,
               words_mark(out->arena, spread->bin_width * i));
        if (i < count && spread->bins[i] > 0) {
            int height = 2 + (int)(spread->bins[i] * (TALLEST - 2) / most);
            markup(out,
                   "<rect x='%d' y='%d' width='%d' height='%d' rx='3'/>"
                   "<text class='count' x='%d' y='%d'>%zu</text>\n",
                   x + 2, FLOOR - height, step - 4, height, x + step / 2, FLOOR - height - 5,
                   spread->bins[i]);
        }
    }
    markup(out, "</svg></section>\n");
}

struct bytes class_page(struct arena *arena, const struct gradebook *gradebook) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    struct spread spread = spread_of(gradebook);
    student_list students = staff_order(scratch, gradebook);
    add_header(&body, gradebook, &spread);
    markup(&body, "<div class='columns'>");
    add_attention(&body, gradebook, &students);
    add_histogram(&body, &spread);
    markup(&body, "</div>\n");
    class_table(&body, gradebook, &students);
    class_mistakes(&body, gradebook);
    class_rates(&body, gradebook);
    return html_page(arena, words_title(gradebook), buffer_bytes(&body), &asset_class_page_js);
}

struct bytes class_page_uncompared(struct arena *arena) {
    struct buffer body = {.arena = arena};
    markup(&body,
           "<nav class='staff'><a href='%s'>Class</a></nav><header><h1>Similarity</h1></header>"
           "<section><p>This class has not been compared yet. Run <code>make similarity</code> or "
           "<code>cgrade similarity</code>, then reload this page.</p></section>\n",
           CLASS_PAGE);
    return html_page(arena, "Similarity", buffer_bytes(&body), NULL);
}
