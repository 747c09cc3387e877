/* builds, makefile, compiler-flags and no-warnings. Where the rubric has no such rule, all but
 * compiler-flags are run with none, and report only how the build departed from the rubric. */
#include "intake/locate/makefiles.h"
#include "rules/checks.h"
#include "rules/evidence.h"

static const char *build_file_name(const struct build_subject *subject) {
    bool cmake =
        subject->source->has_makefile ? subject->source->cmake : subject->part->build.cmake;
    return cmake ? CMAKE_LISTS : "Makefile";
}

static bool is_built(struct inquiry *inquiry) {
    inquiry->unsure = inquiry->evidence->build->program.size == 0;
    return !inquiry->unsure;
}

static struct place place_of(const struct diagnostic *said) {
    return said->file && *said->file != '/' ? (struct place){said->file, said->line}
                                            : (struct place){0};
}

/* The line of the Makefile that a breach concerns is known only where its tool names it. */
static struct place place_of_makefile(const struct inquiry *inquiry) {
    const struct file *makefile = evidence_makefile(inquiry->evidence);
    const struct diagnostic *error = &inquiry->evidence->build->make_error;
    const char *name = makefile ? path_name(makefile->path) : NULL;
    return (struct place){name, text_equal(error->file, name) ? error->line : 0};
}

/* A warning in a supplied file is the course's. */
static void check_werror(struct inquiry *inquiry, const struct diagnostic *first) {
    const struct build *build = inquiry->evidence->build;
    if (build->method.without_werror && (build->said.warning.file || !build->said.supplied_warns)) {
        inquiry_breach(inquiry, place_of(first),
                       "It has compiler warnings, which -Werror makes errors; it was built "
                       "without -Werror.");
    }
}

void check_no_warnings(struct inquiry *inquiry) {
    const struct build *build = inquiry->evidence->build;
    if (!is_built(inquiry)) {
        return;
    }
    check_werror(inquiry, &build->said.warning);
    if (inquiry->breaches.count == 0 && inquiry->rule && build->said.warning.file) {
        inquiry_breach(inquiry, place_of(&build->said.warning), "It has compiler warnings.");
    }
    VEC_EACH (command, &build->compiles) {
        inquiry->unsure |= strings_contain(command, "-w");
    }
    inquiry->unsure |= build->method.make && build->compiles.count == 0;
}

void check_builds(struct inquiry *inquiry) {
    const struct build *build = inquiry->evidence->build;
    const struct build_subject *subject = inquiry->evidence->subject;
    if (!is_built(inquiry)) {
        inquiry_breach(inquiry, place_of(&build->complaint), "It does not build.");
    } else if (build->method.fallback) {
        string_list flags = flags_of_fallback(inquiry->arena, &subject->part->build,
                                              subject->source->language, build->method.fallback);
        inquiry_breach(inquiry, place_of(&build->complaint), "It builds only with %s.",
                       strings_join(inquiry->arena, &flags, " "));
    } else if (inquiry->rule) {
        check_werror(inquiry, &build->complaint);
    }
}

/* Marking adds flags to the student's Makefile and drops others, so its build proves nothing about
 * plain `make`. */
static void check_plain_make(struct inquiry *inquiry) {
    struct evidence *evidence = inquiry->evidence;
    struct build_method as_written = {
        .make = true, .as_written = true, .any_cmake = evidence->build->method.any_cmake};
    struct build plain;
    evidence->failed = !build_once(evidence->runner, evidence->subject, BUILD_MARKED, as_written,
                                   &plain, evidence->error);
    inquiry->unsure =
        evidence->failed || plain.hit_limit || (plain.program.size == 0 && plain.said.lacks_folder);
    if (!inquiry->unsure && plain.program.size == 0) {
        inquiry_breach(inquiry, place_of_makefile(inquiry), "Plain '%s' fails: %s.",
                       evidence->subject->source->cmake ? "cmake" : "make",
                       plain.said.werror
                           ? "-Werror makes an error of a warning"
                           : "it builds only with the flags and libraries that marking adds");
    }
}

void check_makefile(struct inquiry *inquiry) {
    const struct build *build = inquiry->evidence->build;
    const struct build_subject *subject = inquiry->evidence->subject;
    const char *program = part_product(subject->part);
    const char *what = subject->part->build.library ? "library" : "program";
    const char *file = build_file_name(subject);
    struct place place = place_of_makefile(inquiry);
    if (!is_built(inquiry) ||
        (inquiry->rule ? build->make_in_doubt : !part_has_build_file(subject->part))) {
        inquiry->unsure = true;
    } else if (!build->method.make && subject->source->has_makefile) {
        inquiry_breach(inquiry, place, "The %s does not build the %s, so it was compiled directly.",
                       file, what);
    } else if (!build->method.make) {
        inquiry_breach(inquiry, place, "The part's folder has no %s, so it was compiled directly.",
                       file);
    } else if (!text_equal(build->made_as, program)) {
        inquiry_breach(inquiry, place, "The %s names the %s %s instead of %s.", file, what,
                       build->made_as, program);
    } else if (build->method.named_goal) {
        inquiry_breach(inquiry, place, "Plain 'make' does not build %s; '%s' does.", program,
                       build->command);
    } else if (inquiry->rule && !makefile_supplied(subject->part)) {
        check_plain_make(inquiry);
    }
}

static string_list missing_flags(struct arena *arena, const struct rule *rule,
                                 const command_list *commands) {
    string_list missing = {0};
    VEC_EACH (flag, &rule->names) {
        VEC_EACH (command, commands) {
            if (!flags_include(command, *flag) && !strings_contain(&missing, *flag)) {
                VEC_PUSH(arena, &missing, *flag);
            }
        }
    }
    return missing;
}

void check_compiler_flags(struct inquiry *inquiry) {
    struct arena *arena = inquiry->arena;
    const struct build_subject *subject = inquiry->evidence->subject;
    const command_list *compiles = &inquiry->evidence->build->compiles;
    string_list missing = missing_flags(arena, inquiry->rule, compiles);
    if (!is_built(inquiry)) {
        return;
    }
    if (!part_has_build_file(
            subject->part)) { /* what the rubric's command lacks is not the student's */
        string_list command = subject->part->build.command[subject->source->language];
        missing = missing_flags(arena, inquiry->rule, &(command_list){&command, 1, 1});
        inquiry->unsure = missing.count > 0;
    } else if (!subject->source->has_makefile) {
        inquiry_breach(inquiry, place_of_makefile(inquiry), "There is no %s to compile with %s.",
                       build_file_name(subject), strings_join(arena, &inquiry->rule->names, " "));
    } else if (missing.count > 0) {
        inquiry_breach(inquiry, place_of_makefile(inquiry), "The %s compiles without %s.",
                       build_file_name(subject), strings_join(arena, &missing, " "));
    } else {
        inquiry->unsure = compiles->count == 0;
    }
}
