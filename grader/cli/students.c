#include "cli/students.h"

bool students_mark(struct arena *arena, const struct options *options, gradebook_list *gradebooks,
                   struct error *error) {
    /* Naming the folder makes an empty one an error, where it would have meant the references. */
    struct options named = *options;
    named.submissions = options->submissions ? options->submissions
                                             : path_join(arena, options->course, "submissions");
    if (!marking_run(arena, &named, gradebooks, error)) {
        return false;
    }
    return gradebooks->count > 0 ||
           FAIL(error, STATUS_USAGE, "nothing in %s is work for an assignment of this course",
                named.submissions);
}
