#include "report/render/staff_links.h"

#include "report/render/html.h"
#include "report/render/markup.h"

enum {
    RANKS = 3
};

static long rank_of(const struct student_mark *student) {
    return student->status == MARK_NEEDS_ATTENTION ? student->known : 2;
}

/* The order is one pass through the class for each rank, and `place` counts along those passes.
 * Gives the first student beyond it in the direction of `step`, or NULL. */
static const struct student_mark *advance(const struct gradebook *gradebook, long *place,
                                          long step) {
    long count = (long)gradebook->students.count;
    for (*place += step; *place >= 0 && *place < RANKS * count; *place += step) {
        const struct student_mark *student = &gradebook->students.items[*place % count];
        if (rank_of(student) == *place / count) {
            return student;
        }
    }
    return NULL;
}

student_list staff_order(struct arena *arena, const struct gradebook *gradebook) {
    student_list students = {0};
    long place = -1;
    for (const struct student_mark *student; (student = advance(gradebook, &place, 1));) {
        VEC_PUSH(arena, &students, student);
    }
    return students;
}

void staff_link(struct buffer *out, const char *folder, const struct student_mark *student,
                const char *text) {
    markup(out, "<a href='%s/%s.html'>%s</a>", folder, html_url(out->arena, student->file_name),
           text);
}

const char *staff_similarity_anchor(struct arena *arena, const char *submission_id) {
    return arena_format(arena, "of-%s", html_url(arena, submission_id));
}

static void add_tab(struct buffer *out, const struct student_mark *student, const char *here,
                    const char *folder, const char *text) {
    if (text_equal(folder, here)) {
        markup(out, "<b aria-current='page'>%s</b>", text);
    } else {
        markup(out, "<a class='tab' href='../%s/%s.html'>%s</a>", folder,
               html_url(out->arena, student->file_name), text);
    }
}

static void add_neighbour(struct buffer *out, const struct gradebook *gradebook,
                          const struct student_mark *student, long step) {
    long place =
        rank_of(student) * (long)gradebook->students.count + (student - gradebook->students.items);
    const struct student_mark *other = advance(gradebook, &place, step);
    if (other) {
        staff_link(out, ".", other,
                   arena_format(out->arena, "%s: %s", step < 0 ? "Previous" : "Next", other->id));
    }
}

void staff_bar(struct buffer *out, const struct gradebook *gradebook,
               const struct student_mark *student, const char *here) {
    markup(out, "<nav class='staff' data-student='%s'><a id='class' href='../%s'>Class</a>",
           student->file_name, CLASS_PAGE);
    add_tab(out, student, here, STAFF_FEEDBACK_FOLDER, "Feedback");
    add_tab(out, student, here, SOURCE_FOLDER, "Source");
    if (student->work && !gradebook->work->incomplete) {
        markup(out, "<a href='../%s#%s'>Similarity</a>", SIMILARITY_PAGE,
               staff_similarity_anchor(out->arena, student->work->submission->id));
    }
    staff_link(out, "../" FEEDBACK_FOLDER, student, "Student's copy");
    markup(out, "<span id='neighbours'>");
    add_neighbour(out, gradebook, student, -1);
    add_neighbour(out, gradebook, student, 1);
    markup(out, "</span></nav>\n");
}
