#include "cli/own_work.h"

bool own_work_names(struct arena *arena, const struct options *options, string_list *names,
                    struct error *error) {
    *names = (string_list){0};
    strings_extend(arena, names, &options->operands);
    if (options->assignment && !strings_contain(names, options->assignment)) {
        VEC_PUSH(arena, names, options->assignment);
    }
    return names->count > 0 || course_list(arena, options->course, names, error);
}

bool own_work_load(struct arena *arena, const struct options *options, enum course_flags flags,
                   class_list *classes, struct error *error) {
    string_list names;
    string_list parts = {0};
    *classes = (class_list){0};
    if (!own_work_names(arena, options, &names, error)) {
        return false;
    }
    VEC_EACH (name, &names) {
        struct class_work cohort = {.assignment =
                                        course_load(arena, options->course, *name, flags, error),
                                    .store = store_in(arena, options->out),
                                    .references = true,
                                    .only_part = options->part};
        if (!cohort.assignment) {
            return false;
        }
        VEC_EACH (part, &cohort.assignment->parts) {
            VEC_PUSH(arena, &parts, part->name);
        }
        if (!options->part || assignment_part(cohort.assignment, options->part)) {
            VEC_PUSH(arena, classes, cohort);
        }
    }
    if (classes->count == 0) {
        return FAIL(error, STATUS_USAGE, "there is no part '%s' here; the parts are: %s",
                    options->part, strings_join(arena, &parts, ", "));
    }
    return true;
}

bool own_work_prepare(struct arena *arena, const struct options *options, class_list *classes,
                      struct harness *harness, struct error *error) {
    return own_work_load(arena, options, COURSE_COMPLETE, classes, error) &&
           marking_prepare(arena, options, classes, harness, error);
}

static bool has_derived_limit(const class_list *classes) {
    VEC_EACH (cohort, classes) {
        VEC_EACH (part, &cohort->assignment->parts) {
            if (part->cpu_times_reference > 0) {
                return true;
            }
        }
    }
    return false;
}

bool own_work_with_limits(struct arena *arena, const struct options *options, class_list *classes,
                          struct error *error) {
    struct harness harness;
    return own_work_load(arena, options, COURSE_COMPLETE, classes, error) &&
           (!has_derived_limit(classes) ||
            marking_prepare(arena, options, classes, &harness, error));
}
