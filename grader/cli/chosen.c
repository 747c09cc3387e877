#include "cli/chosen.h"

bool chosen_names(struct arena *arena, const struct options *options, string_list *names,
                  struct error *error) {
    *names = (string_list){0};
    strings_extend(arena, names, &options->operands);
    if (options->assignment && !strings_contain(names, options->assignment)) {
        VEC_PUSH(arena, names, options->assignment);
    }
    return names->count > 0 || course_list(arena, options->course, names, error);
}

bool chosen_classes(struct arena *arena, const struct options *options, enum course_flags flags,
                    class_list *classes, struct error *error) {
    string_list names;
    *classes = (class_list){0};
    if (!chosen_names(arena, options, &names, error)) {
        return false;
    }
    VEC_EACH (name, &names) {
        struct class_work class = {course_load(arena, options->course, *name, flags, error),
                                   store_in(arena, options->out), .references = true};
        if (!class.assignment) {
            return false;
        }
        VEC_PUSH(arena, classes, class);
    }
    return true;
}
