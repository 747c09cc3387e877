#include "report/content/lookup.h"

student_list lookup_selection(struct arena *arena, const struct gradebook *gradebook) {
    bool narrowed = false;
    VEC_EACH (work, &gradebook->work->works) {
        narrowed |= !work->selected;
    }
    student_list students = {0};
    VEC_EACH (student, &gradebook->students) {
        if (student->work ? student->work->selected : !narrowed) {
            VEC_PUSH(arena, &students, student);
        }
    }
    return students;
}

bool lookup_has_names(const struct gradebook *gradebook) {
    VEC_EACH (student, &gradebook->students) {
        if (student->name) {
            return true;
        }
    }
    return false;
}

bool lookup_part_selected(const struct gradebook *gradebook, const struct part *part) {
    return work_wants_part(gradebook->work, part);
}

const struct part_mark *lookup_part(const struct student_mark *student, const struct part *part) {
    VEC_EACH (mark, &student->parts) {
        if (mark->unit->part == part) {
            return mark;
        }
    }
    return NULL;
}

bool lookup_part_known(const struct student_mark *student, const struct part_mark *part) {
    return part && part->known &&
           (student->automatic_known || part->unit->result.status != PART_MISSING);
}

size_t lookup_passed(const struct part_mark *part) {
    size_t passed = 0;
    VEC_EACH (mark, &part->cases) {
        passed += mark->result->verdict == VERDICT_PASSED;
    }
    return passed;
}

size_t lookup_findings(const struct student_mark *student) {
    size_t findings = 0;
    VEC_EACH (part, &student->parts) {
        findings += part->findings.count;
    }
    return findings;
}

string_list lookup_flags(struct arena *arena, const struct student_mark *student) {
    string_list flags = {0};
    VEC_EACH (step, &student->adjustments) {
        if (text_equal(step->kind, "late") || text_equal(step->kind, "override")) {
            VEC_PUSH(arena, &flags, step->kind);
        }
    }
    return flags;
}

string_list lookup_concerns(struct arena *arena, const struct student_mark *student) {
    string_list concerns = {0};
    VEC_EACH (note, &student->notes) {
        if (note->level != NOTE_INFO) {
            VEC_PUSH(arena, &concerns, note->text);
        }
    }
    return concerns;
}

const struct stored_file *lookup_file(const struct unit *unit, const struct place *place) {
    if (!unit) {
        return NULL;
    }
    VEC_EACH (file, &unit->files) {
        if (text_equal(file->name, place->file)) {
            return file;
        }
    }
    return NULL;
}

const char *lookup_original(const struct unit *unit, const struct place *place) {
    const struct stored_file *file = lookup_file(unit, place);
    return file && file->original ? file->original : place->file;
}

bool lookup_failed(const struct case_mark *mark) {
    return mark->result->verdict != VERDICT_PASSED || mark->result->share < 1;
}

bool lookup_failed_test(const struct case_mark *mark) {
    return mark->result->verdict == VERDICT_WRONG_OUTPUT && mark->test_case->source.path;
}

/* A checker's words, and ours after them, can rest on the runs of the case's further inputs. */
const char *lookup_detail(const struct part_mark *part, const struct case_mark *mark) {
    bool of_hidden = mark->result->verdict == VERDICT_WRONG_OUTPUT &&
                     case_hidden_input(part->unit->part, mark->test_case);
    return mark->test_case->visible && !of_hidden ? mark->result->detail : NULL;
}

const struct finding *lookup_finding(const struct case_mark *mark, const struct finding *like) {
    VEC_EACH (own, &mark->result->findings) {
        if (own->kind == like->kind && places_equal(own->place, like->place)) {
            return own;
        }
    }
    return NULL;
}

struct place lookup_diagnosed(const struct diagnosis *diagnosis) {
    return diagnosis->calls.count > 0 ? diagnosis->calls.items[0].place : (struct place){0};
}
