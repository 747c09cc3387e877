#include "model/work.h"

#include <string.h>

static int compare_works(const void *a, const void *b) {
    const struct submission *first = ((const struct work *)a)->submission;
    const struct submission *second = ((const struct work *)b)->submission;
    int order = strcmp(first->id, second->id);
    return order != 0 ? order : strcmp(first->origin, second->origin);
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
