#include "report/render/class_table.h"

#include "report/content/words.h"
#include "report/render/html.h"
#include "report/render/markup.h"
#include "report/render/staff_links.h"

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

/* Everything here is text, so that it can be searched for. */
static void add_status_cell(struct buffer *out, const struct student_mark *student) {
    markup(out, "<td><span class='tag %s'>%s</span>", html_tones[status_tones[student->status]],
           status_words[student->status]);
    VEC_EACH (part, &student->parts) {
        if (part->unit->result.status == PART_BUILD_FAILED) {
            const char *name = part->unit->part->name;
            markup(out, " <a class='tag bad' href='%s/%s.html#part-%s'>build failed: %s</a>",
                   SOURCE_FOLDER, html_url(out->arena, student->file_name),
                   html_url(out->arena, name), name);
        }
    }
    string_list flags = lookup_flags(out->arena, student);
    if (student->team) {
        VEC_PUSH(out->arena, &flags, arena_format(out->arena, "team %s", student->team));
    }
    VEC_EACH (flag, &flags) {
        markup(out, " <span class='tag plain'>%s</span>", *flag);
    }
    markup(out, "</td>");
}

/* The score comes straight after the name, so that a narrow screen has both. */
static void add_student(struct buffer *out, const struct assignment *assignment,
                        const struct student_mark *student, bool named) {
    markup(out, "<tr data-student='%s'><td>", student->file_name);
    staff_link(out, STAFF_FEEDBACK_FOLDER, student, student->id);
    markup(out, "</td>");
    if (named) {
        markup(out, "<td>%s</td>", student->name ? student->name : "");
    }
    markup(out, "<td class='number'><b>%s</b></td>", words_score(out->arena, student, "–"));
    add_status_cell(out, student);
    VEC_EACH (part, &assignment->parts) {
        add_part_cell(out, student, part);
    }
    markup(out, "<td class='number'>%zu</td><td>", lookup_findings(student));
    if (student->work) {
        staff_link(out, SOURCE_FOLDER, student, "source");
    }
    markup(out, "</td></tr>\n");
}

void class_table(struct buffer *out, const struct gradebook *gradebook,
                 const student_list *students) {
    struct arena *arena = out->arena;
    const struct assignment *assignment = gradebook->work->assignment;
    bool named = lookup_has_names(gradebook);
    markup(out,
           "<section id='marks'><h2><span>Marks <small id='shown' role='status'></small></span>"
           "<input id='search' type='search' autocomplete='off' "
           "placeholder='Id, name or status' aria-label='Search the students'></h2>"
           "<div class='scroll tall'><table id='students' class='%s'><thead><tr>",
           named ? "named" : "");
    add_heading(out, "Id", false);
    if (named) {
        add_heading(out, "Name", false);
    }
    add_heading(
        out,
        arena_format(arena, "Score\n/ %s", words_mark(arena, assignment_max_score(assignment))),
        true);
    add_heading(out, "Status", false);
    VEC_EACH (part, &assignment->parts) {
        add_heading(out, text_replace(arena, words_part_column(arena, part), "/", "\n/ "), true);
    }
    add_heading(out, "Findings", true);
    markup(out, "<th></th></tr></thead><tbody>\n");
    VEC_EACH (student, students) {
        add_student(out, assignment, *student, named);
    }
    markup(out, "</tbody></table></div></section>\n");
}
