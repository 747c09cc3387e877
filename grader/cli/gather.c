#include "cli/gather.h"

#include "cli/sheet_files.h"
#include "load/course.h"
#include "platform/all.h"
#include "score/people.h"
#include "unit/references.h"
#include "unit/work_add.h"

#include <stdio.h>
#include <unistd.h>

struct gathering {
    struct arena *arena;
    struct store store;
    assignment_list assignments;
    const struct assignment *chosen;
    bool documents;
    class_list classes;
    VEC(struct submission *) unassigned;
};

const char *gather_folder(struct arena *arena, const struct options *options) {
    return options->submissions ? options->submissions
                                : path_join(arena, options->course, "submissions");
}

static const struct assignment *named_only(struct arena *arena, const char *name) {
    struct assignment *assignment = ARENA_NEW(arena, struct assignment, 1);
    *assignment = (struct assignment){.name = name, .title = name};
    return assignment;
}

bool gather_assignments(struct arena *arena, const struct options *options, enum course_flags flags,
                        assignment_list *assignments, const struct assignment **chosen,
                        struct error *error) {
    string_list names = {0};
    *chosen = NULL;
    if (!course_list(arena, options->course, &names, error) ||
        (options->assignment &&
         !(*chosen = course_load(arena, options->course, options->assignment, flags, error)))) {
        return false;
    }
    struct buffer mistakes = {.arena = arena};
    VEC_EACH (name, &names) {
        const struct assignment *assignment =
            !*chosen ? course_load(arena, options->course, *name, flags, error)
            : text_equal(*name, (*chosen)->name) ? *chosen
                                                 : named_only(arena, *name);
        if (!assignment) {
            buffer_format(&mistakes, "%s%s", mistakes.size > 0 ? "\n" : "", error->message);
        }
        VEC_PUSH(arena, assignments, assignment);
    }
    return mistakes.size == 0 || FAIL(error, STATUS_USAGE, "%s", buffer_text(&mistakes));
}

static struct class_work *class_of(struct gathering *gathering,
                                   const struct assignment *assignment) {
    VEC_EACH (cohort, &gathering->classes) {
        if (cohort->assignment == assignment) {
            return cohort;
        }
    }
    VEC_PUSH(gathering->arena, &gathering->classes,
             (struct class_work){.assignment = assignment,
                                 .store = gathering->store,
                                 .documents = gathering->documents});
    return VEC_LAST(&gathering->classes);
}

static bool take(void *context, struct submission *submission, const struct assignment *assignment,
                 const struct tree *tree, struct error *error) {
    struct gathering *gathering = context;
    if (!assignment) {
        VEC_PUSH(gathering->arena, &gathering->unassigned, submission);
        return true;
    }
    SCOPED_ARENA(scratch);
    const struct part_source *sources =
        submission->nothing_given
            ? ARENA_NEW(scratch, struct part_source, assignment->parts.count)
            : intake_locate(scratch, assignment, tree, gathering->arena, &submission->notes);
    return work_add(gathering->arena, class_of(gathering, assignment), submission, tree, sources,
                    error);
}

/* Nobody is dropped: they are listed with the only class, or else in a report of their own. */
static bool place_unassigned(struct gathering *gathering, struct error *error) {
    struct arena *arena = gathering->arena;
    const struct assignment *assignment = gathering->classes.count == 1
                                              ? gathering->classes.items[0].assignment
                                              : named_only(arena, GATHER_UNASSIGNED);
    const struct part_source *none = ARENA_NEW(arena, struct part_source, assignment->parts.count);
    VEC_EACH (submission, &gathering->unassigned) {
        if (!work_add(arena, class_of(gathering, assignment), *submission, NULL, none, error)) {
            return false;
        }
    }
    return true;
}

static bool take_references(struct gathering *gathering, const char *folder, struct error *error) {
    fprintf(stderr, "There is nothing in %s, so the reference solutions are marked.\n", folder);
    VEC_EACH (assignment, &gathering->assignments) {
        if ((!gathering->chosen || *assignment == gathering->chosen) &&
            !references_add(gathering->arena, class_of(gathering, *assignment), error)) {
            return false;
        }
    }
    return true;
}

static bool take_all(struct gathering *gathering, const struct options *options,
                     struct error *error) {
    const char *folder = gather_folder(gathering->arena, options);
    bool exists = access(folder, F_OK) == 0;
    __typeof__(intake_each) *intake =
        gathering->documents ? intake_each_with_documents : intake_each;
    if (exists && (!intake(gathering->arena, folder, all_platforms, &gathering->assignments,
                           gathering->chosen, take, gathering, error) ||
                   !place_unassigned(gathering, error))) {
        return false;
    }
    if (gathering->classes.count > 0) {
        return true;
    }
    if (options->submissions) {
        return FAIL(error, STATUS_USAGE, "%s %s", folder,
                    exists ? "holds no submission" : "does not exist");
    }
    return take_references(gathering, folder, error);
}

/* Selects the work of the student, or with `as_team` the team, that has the id. False if none has.
 */
static bool select_owned(struct class_work *cohort, const person_list *people, const char *id,
                         bool as_team) {
    bool known = false;
    VEC_EACH (person, people) {
        if (as_team ? person->team && text_equal(person->team->id, id)
                    : text_equal(person->id, id)) {
            known = true;
            if (person->work) {
                cohort->works.items[person->work - cohort->works.items].selected = true;
            }
        }
    }
    return known;
}

void gather_select(const struct options *options, struct class_work *cohort, const char *id) {
    SCOPED_ARENA(arena);
    struct sheet_paths paths = sheet_files_paths(options);
    struct class_sheets sheets = {0};
    struct error unsound; /* marking reports it */
    if (!cohort->references) {
        class_sheets_load(arena, &paths, cohort->assignment, &sheets, &unsound);
    }
    person_list people = people_gather(arena, cohort, &sheets);
    VEC_EACH (work, &cohort->works) {
        work->selected = false;
    }
    if (!select_owned(cohort, &people, id, false) && !select_owned(cohort, &people, id, true)) {
        VEC_EACH (work, &cohort->works) {
            work->selected = text_equal(work->submission->id, id);
        }
    }
}

static bool narrow(struct arena *arena, const struct options *options, const class_list *all,
                   class_list *kept, struct error *error) {
    string_list parts = {0};
    VEC_EACH (cohort, all) {
        bool anyone = false;
        if (options->student) {
            gather_select(options, cohort, options->student);
        }
        VEC_EACH (work, &cohort->works) {
            anyone |= work->selected;
        }
        for (size_t i = 0; anyone && i < cohort->assignment->parts.count; i++) {
            VEC_PUSH(arena, &parts, cohort->assignment->parts.items[i].name);
        }
        cohort->only_part = options->part;
        work_sort(cohort);
        if (anyone && (!options->part || assignment_part(cohort->assignment, options->part))) {
            VEC_PUSH(arena, kept, *cohort);
        }
    }
    if (kept->count == 0 && options->student && parts.count == 0) {
        return FAIL(error, STATUS_USAGE, "no submission has the id '%s'", options->student);
    }
    return kept->count > 0 ||
           FAIL(error, STATUS_USAGE, "there is no part '%s' here; the parts are: %s", options->part,
                strings_join(arena, &parts, ", "));
}

bool gather_classes(struct arena *arena, const struct options *options, class_list *classes,
                    struct error *error) {
    struct gathering gathering = {.arena = arena, .documents = options->documents};
    *classes = (class_list){0};
    if (path_within(path_absolute(arena, options->out),
                    path_absolute(arena, gather_folder(arena, options))) &&
        !text_starts_with(path_name(options->out), ".")) {
        return FAIL(
            error, STATUS_USAGE,
            "%s lies inside the submissions, which cgrade never changes; choose another --out",
            options->out);
    }
    gathering.store = store_in(arena, options->out);
    return gather_assignments(arena, options, COURSE_COMPLETE, &gathering.assignments,
                              &gathering.chosen, error) &&
           take_all(&gathering, options, error) &&
           narrow(arena, options, &gathering.classes, classes, error);
}
