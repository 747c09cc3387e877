#include "report/render/case_page.h"

#include "course/course_file.h"
#include "report/content/excerpt.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/html.h"
#include "report/render/html_diff.h"
#include "report/render/markup.h"
#include "report/render/staff_links.h"

enum {
    MOST_QUOTED_LINES = 12,
    MOST_BRIEF_CHARACTERS = 80
};

const char *case_page_name(struct arena *arena, const struct part *part, size_t case_index,
                           const struct case_rate *rate) {
    return rate->passed < rate->ran ? arena_format(arena, "%s-%zu.html", part->name, case_index + 1)
                                    : NULL;
}

static void add_quote(struct buffer *out, const char *label, struct bytes text, int focus) {
    SCOPED_ARENA(scratch);
    struct prose prose = {.arena = scratch};
    excerpt_quote(&prose, label, text, focus, MOST_QUOTED_LINES);
    html_blocks(out, &prose);
}

static void add_course_file(struct buffer *out, const char *label, const struct course_file *file) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error unreadable;
    if (file->path && course_file_read(scratch, file, &content, &unreadable)) {
        add_quote(out, arena_format(scratch, "%s: %s", label, path_name(file->path)), content, 1);
    }
}

static void add_case(struct buffer *out, const struct part *part,
                     const struct test_case *test_case) {
    struct arena *arena = out->arena;
    string_list arguments = {0};
    VEC_EACH (argument, &test_case->args) {
        VEC_PUSH(arena, &arguments, text_shell_quote(arena, *argument));
    }
    markup(out, "<section><h2>The case</h2><div class='columns'>");
    add_quote(out, "Arguments", bytes_of(strings_join(arena, &arguments, " ")), 1);
    add_course_file(out, "Input", &test_case->input);
    add_course_file(out, "Dialogue", &test_case->dialogue);
    for (size_t i = 0; i < test_case->files.count && i < MOST_QUOTED_LINES; i++) {
        add_course_file(out, "File", &test_case->files.items[i]);
    }
    add_course_file(out, "Expected", &test_case->expected);
    markup(out,
           "</div><p class='soft'>To see a whole run: <code>cgrade rerun ID %s %s</code></p>"
           "</section>\n",
           text_shell_quote(arena, part->name), text_shell_quote(arena, test_case->name));
}

static void add_students(struct buffer *out, const struct failure *failure) {
    markup(out, "<nav>");
    VEC_EACH (student, &failure->students) {
        const char *team = (*student)->team;
        staff_link(out, "../" STAFF_FEEDBACK_FOLDER, *student,
                   team ? arena_format(out->arena, "team %s", team) : (*student)->id);
    }
    markup(out, "</nav>");
}

static void add_output(struct buffer *out, const struct store *store,
                       const struct case_result *result) {
    SCOPED_ARENA(scratch);
    struct bytes output;
    if (!store_get(scratch, store, &result->output, &output)) {
        return;
    }
    if (output.size == 0) {
        markup(out, "<p class='soft'>Nothing was printed.</p>");
    }
    bool in_output = text_equal(result->difference.stream, "output");
    add_quote(out, "Printed", output, in_output ? result->difference.line : 0);
}

static void add_in_full(struct buffer *out, const struct store *store,
                        const struct failure *failure) {
    const struct case_result *result = failure->example->result;
    const struct difference *difference = &result->difference;
    markup(out, "<article class='bad'><h3>%s: %s</h3>",
           words_count(out->arena, failure->students.count, "submission"),
           words_verdict(failure->example));
    add_students(out, failure);
    if (difference->line > 0) {
        markup(out, "<p>The first difference is on line %d of %s.</p>", difference->line,
               text_equal(difference->stream, "output") ? "the output" : difference->stream);
        html_difference(out, difference, "Theirs");
    } else if (result->summary) {
        markup(out, "<p class='prose'>%s</p>", result->summary);
    }
    add_quote(out, "Details", bytes_of(result->detail ? result->detail : ""), 1);
    add_output(out, store, result);
    add_quote(out, arena_format(out->arena, "Standard error of %s", failure->students.items[0]->id),
              bytes_of(result->errors ? result->errors : ""), 1);
    markup(out, "</article>\n");
}

static void add_in_brief(struct buffer *out, const struct failure *failure) {
    const struct case_result *result = failure->example->result;
    const char *said = result->difference.got ? result->difference.got
                       : result->detail       ? result->detail
                       : result->summary      ? result->summary
                                              : "";
    markup(out, "<tr><td>");
    add_students(out, failure);
    markup(out, "</td><td>%s", words_verdict(failure->example));
    if (result->difference.line > 0) {
        markup(out, ", line %d", result->difference.line);
    }
    markup(out, "</td><td><code>%s</code></td></tr>\n",
           glyphs_line(out->arena, bytes_of(said), MOST_BRIEF_CHARACTERS));
}

static void add_failures(struct buffer *out, const struct store *store,
                         const failure_list *failures) {
    markup(out, "<section><h2>Who failed it, the commonest way first</h2>\n");
    for (size_t i = 0; i < failures->count && i < MOST_WAYS_IN_FULL; i++) {
        add_in_full(out, store, &failures->items[i]);
    }
    markup(out, "</section>\n");
    if (failures->count > MOST_WAYS_IN_FULL) {
        markup(out, "<section><h2>%s, in brief</h2><table class='brief'>\n",
               words_count(out->arena, failures->count - MOST_WAYS_IN_FULL, "more way"));
        for (size_t i = MOST_WAYS_IN_FULL; i < failures->count; i++) {
            add_in_brief(out, &failures->items[i]);
        }
        markup(out, "</table></section>\n");
    }
}

struct bytes case_page(struct arena *arena, const struct gradebook *gradebook,
                       const struct part *part, size_t case_index, const struct case_rate *rate) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    const struct test_case *test_case = &part->cases.items[case_index];
    const char *title = arena_format(scratch, "Case %s of %s", test_case->name, part->name);
    markup(&body,
           "<nav class='staff'><a href='../%s'>Class</a><a href='../%s#cases'>Pass rates</a></nav>"
           "<header><p>%s</p><h1>%s</h1><p>%zu of %zu pass it. %s</p></header>\n",
           CLASS_PAGE, CLASS_PAGE, words_title(gradebook), title, rate->passed, rate->ran,
           test_case->visible ? "Students can see this case."
                              : "This case is hidden from students.");
    add_case(&body, part, test_case);
    failure_list failures = patterns_failures(scratch, gradebook, part, case_index);
    add_failures(&body, &gradebook->work->store, &failures);
    return html_page(arena, title, buffer_bytes(&body), NULL);
}
