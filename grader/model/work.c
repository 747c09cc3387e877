#include "model/work.h"

#include <string.h>

bool unit_mark_if_missing(struct arena *arena, struct unit *unit) {
    if (!*unit->source.hex) {
        unit->marked = true;
        unit->result = result_without_runs(arena, unit->part, PART_MISSING, VERDICT_NOT_RUN);
    }
    return !*unit->source.hex;
}

void unit_fail(struct arena *arena, struct unit *unit, const char *cause) {
    unit->marked = true;
    unit->result = result_without_runs(arena, unit->part, PART_GRADER_ERROR, VERDICT_GRADER_ERROR);
    note_add(arena, &unit->result.notes, NOTE_WITHHOLDS, UNIT_FAULT "%s",
             text_replace(arena, cause, "\n", " "));
}

const char *unit_fault(const struct unit *unit) {
    bool failed = unit->marked && unit->result.status == PART_GRADER_ERROR;
    return failed ? unit->result.notes.items[0].text + strlen(UNIT_FAULT) : NULL;
}

size_t work_count_faults(const struct class_work *classes, size_t count, const char **cause) {
    size_t faults = 0;
    for (size_t i = 0; i < count; i++) {
        VEC_EACH (work, &classes[i].works) {
            VEC_EACH (unit, &work->units) {
                faults += unit_fault(unit) != NULL;
                *cause = *cause ? *cause : unit_fault(unit);
            }
        }
    }
    return faults;
}

void work_set_time_limits(struct arena *arena, struct class_work *cohort, size_t index, long cpu_ms,
                          long wall_ms) {
    struct assignment *copy = ARENA_NEW(arena, struct assignment, 1);
    *copy = *cohort->assignment;
    copy->parts.capacity = copy->parts.count;
    copy->parts.items = ARENA_NEW(arena, struct part, copy->parts.count);
    memcpy(copy->parts.items, cohort->assignment->parts.items,
           copy->parts.count * sizeof(struct part));
    copy->parts.items[index].limits.cpu_ms = cpu_ms;
    copy->parts.items[index].limits.wall_ms = wall_ms;
    cohort->assignment = copy;
    VEC_EACH (work, &cohort->works) {
        for (size_t i = 0; i < work->units.count; i++) {
            work->units.items[i].part = &copy->parts.items[i];
        }
    }
}

static int compare_works(const void *a, const void *b) {
    const struct submission *first = ((const struct work *)a)->submission;
    const struct submission *second = ((const struct work *)b)->submission;
    int order = strcmp(first->id, second->id);
    return order != 0 ? order : strcmp(first->origin, second->origin);
}

const struct stored_file *work_find_file(const struct work *work, const char *original) {
    VEC_EACH (unit, &work->units) {
        VEC_EACH (file, &unit->files) {
            if (text_equal(file->original, original)) {
                return file;
            }
        }
    }
    VEC_EACH (file, &work->others) {
        if (text_equal(file->original, original)) {
            return file;
        }
    }
    return NULL;
}

void work_sort(struct class_work *cohort) {
    VEC_SORT(&cohort->works, compare_works);
}

bool work_wants_part(const struct class_work *cohort, const struct part *part) {
    return !cohort->only_part || text_equal(cohort->only_part, part->name);
}

string_list work_versions(struct arena *arena, const struct class_work *cohort) {
    string_list versions = {0};
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            VEC_EACH (version, &unit->result.versions) {
                if (unit->marked && !strings_contain(&versions, *version)) {
                    VEC_PUSH(arena, &versions, *version);
                }
            }
        }
    }
    strings_sort(&versions);
    return versions;
}
