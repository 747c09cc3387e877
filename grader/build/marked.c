/* build_marked: which ways of building are tried, and in what order. */
#include "build/build.h"
#include "intake/file_kinds.h"
#include "intake/locate/makefiles.h"

static bool attempt_leniently(struct runner *runner, const struct build_subject *subject,
                              struct build_method method, struct build *build,
                              struct error *error) {
    if (!build_once(runner, subject, BUILD_MARKED, method, build, error)) {
        return false;
    }
    method.without_werror = true;
    return build->program.size > 0 || build->hit_limit || !build->said.werror ||
           build_once(runner, subject, BUILD_MARKED, method, build, error);
}

static bool retry_cmake(struct runner *runner, const struct build_subject *subject,
                        struct build_method method, struct build *build, struct error *error) {
    if (!build->said.wants_newer_cmake) {
        return true;
    }
    method.any_cmake = true;
    if (!attempt_leniently(runner, subject, method, build, error)) {
        return false;
    }
    if (build->program.size == 0 && !build->said.has_error && !build->said.lacks) {
        build->said.lacks = "it asks for a newer CMake";
    }
    return true;
}

static bool retry_make(struct runner *runner, const struct build_subject *subject,
                       struct build_method method, struct build *build, struct error *error) {
    if (build->said.has_error || subject->part->build.target) {
        return true;
    }
    struct build first = *build;
    method.named_goal = true;
    if (!attempt_leniently(runner, subject, method, build, error)) {
        return false;
    }
    if (build->program.size == 0 && !build->said.has_error && first.log &&
        (subject->source->project || first.said.lacks)) {
        *build = first; /* "No rule to make target" would hide why */
    }
    return true;
}

static bool attempt_makefile(struct runner *runner, const struct build_subject *subject,
                             size_t fallback, struct build *build, struct error *error) {
    struct build_method method = {.make = true, .fallback = fallback};
    if (!attempt_leniently(runner, subject, method, build, error)) {
        return false;
    }
    if (build->program.size > 0 || build->hit_limit) {
        return true;
    }
    return (subject->source->cmake ? retry_cmake : retry_make)(runner, subject, method, build,
                                                               error);
}

/* The course's Makefile, or a project's, may have flags that the rubric lacks, so its compiler's
 * errors are the true ones. */
static void keep_what_make_said(struct arena *arena, const struct build_subject *subject,
                                const struct build *made, struct build *build) {
    bool project = subject->source->project;
    if (build->program.size == 0 &&
        (makefile_supplied(subject->part) || (project && made->said.has_error))) {
        *build = *made;
    } else if (project && made->log) {
        build->log = arena_format(arena, "%s\n%s[that failed, so it was compiled directly]\n%s",
                                  made->command, made->log, build->log ? build->log : "");
    }
    bool own_error = made->said.has_error && made->said.error.file && !made->said.lacks_include &&
                     name_is_code(made->said.error.file);
    build->make_lacks = own_error ? NULL : made->said.lacks;
    build->make_in_doubt = made->said.lacks_folder || made->hit_limit || build->make_lacks;
    build->make_error = made->said.error;
}

static bool attempt_each_way(struct runner *runner, const struct build_subject *subject,
                             size_t fallback, struct build *build, struct error *error) {
    *build = (struct build){0};
    if (part_has_build_file(subject->part) && subject->source->has_makefile &&
        !attempt_makefile(runner, subject, fallback, build, error)) {
        return false;
    }
    struct build made = *build;
    if (made.program.size > 0) {
        return true;
    }
    if (!attempt_leniently(runner, subject, (struct build_method){.fallback = fallback}, build,
                           error)) {
        return false;
    }
    if (made.method.make) {
        keep_what_make_said(runner->arena, subject, &made, build);
    }
    return true;
}

/* A function that a strict standard hides, such as strdup, still links, but is taken to return an
 * int; the program then crashes on half a pointer. */
static bool wants_fallback(struct arena *arena, const struct build_subject *subject,
                           const struct build *build, size_t number) {
    return (build->program.size == 0 || build->said.undeclared > 0) && !build->hit_limit &&
           !build->method.fallback &&
           flags_of_fallback(arena, &subject->part->build, subject->source->language, number)
                   .count > 0;
}

bool build_marked(struct runner *runner, const struct build_subject *subject, struct build *build,
                  struct error *error) {
    if (!attempt_each_way(runner, subject, 0, build, error)) {
        return false;
    }
    for (size_t number = 1; wants_fallback(runner->arena, subject, build, number); number++) {
        struct build next;
        if (!attempt_each_way(runner, subject, number, &next, error)) {
            return false;
        }
        if (next.program.size > 0 &&
            (build->program.size == 0 || next.said.undeclared < build->said.undeclared)) {
            next.log = build->log; /* what was wrong under the rubric's own command */
            next.complaint = build->complaint;
            *build = next;
        }
    }
    return true;
}
