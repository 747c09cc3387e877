#include "cli/single.h"

#include "intake/intake.h"
#include "load/course.h"
#include "unit/work_add.h"

struct assignment *single_assignment(struct arena *arena, const struct options *options,
                                     struct error *error) {
    if (!options->assignment) {
        error_set(error, STATUS_USAGE, "name the assignment with --assignment");
        return NULL;
    }
    const struct assignment *loaded =
        course_load(arena, options->course, options->assignment, COURSE_COMPLETE, error);
    if (!loaded) {
        return NULL;
    }
    struct assignment *assignment = ARENA_NEW(arena, struct assignment, 1);
    *assignment = *loaded;
    return assignment;
}

static void put_under(struct arena *arena, const char *folder, string_list *paths) {
    VEC_EACH (path, paths) {
        *path = path_join(arena, folder, *path);
    }
}

/* The very folder that the rubric wants in the archive, such as hw2/,
 * counts as if it were packed. */
static struct tree read_work(struct arena *arena, const struct assignment *assignment,
                             const char *path, note_list *notes) {
    struct tree tree = intake_read(arena, path, notes);
    const char *name = path_name(path);
    bool is_wanted_folder = false;
    VEC_EACH (part, &assignment->parts) {
        is_wanted_folder |= path_is_folder(path) && path_within(part->folder, name) &&
                            !path_is_folder(path_join(arena, path, part->folder));
    }
    if (is_wanted_folder) {
        VEC_EACH (file, &tree.files) {
            file->path = path_join(arena, name, file->path);
        }
        put_under(arena, name, &tree.generated);
        put_under(arena, name, &tree.unread);
    }
    return tree;
}

/* The assignment as if it had this part alone, and so no need of the others' files. */
static const struct assignment *narrow_to(struct arena *arena, const struct assignment *whole,
                                          const struct part *part) {
    struct assignment *narrow = ARENA_NEW(arena, struct assignment, 1);
    *narrow = *whole;
    narrow->parts = (__typeof__(narrow->parts)){0};
    narrow->rules = (rule_list){0};
    VEC_PUSH(arena, &narrow->parts, *part);
    VEC_EACH (rule, &whole->rules) {
        if (!text_equal(rule->check->name, "required-files") || whole->parts.count == 1) {
            VEC_PUSH(arena, &narrow->rules, *rule);
        }
    }
    return narrow;
}

bool single_take(struct arena *arena, const struct options *options,
                 const struct assignment *assignment, const char *path, struct class_work *cohort,
                 struct error *error) {
    const struct part *only = options->part ? assignment_part(assignment, options->part) : NULL;
    if (options->part && !only) {
        return FAIL(error, STATUS_USAGE, "%s has no part '%s'", assignment->name, options->part);
    }
    struct submission *submission = ARENA_NEW(arena, struct submission, 1);
    *submission = (struct submission){.id = "you", .origin = "your work"};
    struct tree tree = read_work(arena, assignment, path_absolute(arena, path), &submission->notes);
    const struct part_source *sources =
        only ? intake_locate_one(arena, assignment, only, &tree, &submission->notes)
             : intake_locate(arena, assignment, &tree, arena, &submission->notes);
    *cohort = (struct class_work){only ? narrow_to(arena, assignment, only) : assignment,
                                  .store = store_in(arena, options->out)};
    if (!work_add(arena, cohort, submission, &tree, sources, error)) {
        return false;
    }
    cohort->works.items[0].selected = true;
    return true;
}
