#include "report/formats/grades.h"

#include "report/content/lookup.h"
#include "sheets/csv.h"

static void add_mark(struct csv_writer *csv, bool known, double mark) {
    if (known) {
        csv_add_number(csv, mark);
    } else {
        csv_add_text(csv, NULL);
    }
}

static void add_headings(struct csv_writer *csv, const struct assignment *assignment) {
    static const char *const fixed[] = {"id",        "name",      "status", "score",
                                        "max_score", "automatic", "pending"};
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        csv_add_text(csv, fixed[i]);
    }
    VEC_EACH (part, &assignment->parts) {
        csv_add_text(csv, part->name);
    }
    csv_add_text(csv, "notes");
    csv_end_row(csv);
}

static void add_student(struct csv_writer *csv, const struct assignment *assignment,
                        const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    csv_add_text(csv, student->id);
    csv_add_text(csv, student->name);
    csv_add_text(csv, mark_status_names[student->status]);
    add_mark(csv, student->known, student->score);
    csv_add_number(csv, student->max_score);
    add_mark(csv, student->automatic_known, student->automatic);
    csv_add_number(csv, student->pending);
    VEC_EACH (part, &assignment->parts) {
        const struct part_mark *mark = lookup_part(student, part);
        add_mark(csv, lookup_part_known(student, mark), mark ? mark->score : 0);
    }
    string_list notes = {0};
    VEC_EACH (note, &student->notes) {
        VEC_PUSH(scratch, &notes, note->text);
    }
    csv_add_text(csv, strings_join(scratch, &notes, " | "));
    csv_end_row(csv);
}

struct bytes grades_csv(struct arena *arena, const struct gradebook *gradebook) {
    struct csv_writer csv = {.text.arena = arena};
    add_headings(&csv, gradebook->work->assignment);
    if (!gradebook->work->references) {
        VEC_EACH (student, &gradebook->students) {
            add_student(&csv, gradebook->work->assignment, student);
        }
    }
    return buffer_bytes(&csv.text);
}
