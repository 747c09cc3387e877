#include "cli/students.h"

#include "cli/gather.h"

bool students_mark(struct arena *arena, const struct options *options, gradebook_list *gradebooks,
                   struct error *error) {
    /* Naming the folder makes an empty one an error, where it would have meant the references. */
    struct options named = *options;
    named.submissions = gather_folder(arena, options);
    gradebook_list all;
    if (!marking_run(arena, &named, &all, error)) {
        return false;
    }
    *gradebooks = (gradebook_list){0};
    VEC_EACH (gradebook, &all) {
        if (gradebook->work->assignment->parts.count > 0) {
            VEC_PUSH(arena, gradebooks, *gradebook);
        }
    }
    return gradebooks->count > 0 ||
           FAIL(error, STATUS_USAGE,
                "cannot tell which assignment the work in %s is for; name it with --assignment",
                named.submissions);
}
