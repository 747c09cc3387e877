#include "unit/course_code.h"

#include "course/course_file.h"
#include "intake/file_kinds.h"
#include "intake/intake.h"
#include "intake/locate/makefiles.h"
#include "intake/locate/matching.h"
#include "kinds/tests/proof.h"
#include "run/checker.h"
#include "run/peer.h"
#include "run/probe.h"

#define DOUBT                                                                                      \
    "No work is known to build with the files that the course supplies, so the fault may be in "   \
    "them or in this work."

enum {
    MOST_QUOTED_BYTES = 2000
};

bool course_code_present(const struct part *part) {
    return comparison_program(&part->comparison) || part->build.supplied.count > 0 ||
           part_names_only_headers(part) || part->build.cmake || part->build.library ||
           part->loopback || part->tests.framework;
}

static bool supplies_source(const struct part *part) {
    VEC_EACH (file, &part->build.supplied) {
        if (shim_is_source(file->name)) {
            return true;
        }
    }
    return false;
}

static const char *quote_log(struct arena *arena, const struct build *build) {
    return text_trim(
        arena, bytes_head(arena, bytes_of(build->log ? build->log : ""), MOST_QUOTED_BYTES).data);
}

/* A missing file may be one that students write. */
static bool has_own_error(const struct build *build) {
    const struct diagnostics *said = &build->said;
    return build->program.size == 0 && said->failing_supplied && !said->lacks_include;
}

static bool refuse(struct arena *arena, const struct part *part, const struct build *build,
                   const char *with, struct error *error) {
    return FAIL(error, STATUS_GRADER_ERROR, "the supplied file %s of %s does not build%s:\n%s",
                build->said.failing_supplied, part->name, with, quote_log(arena, build));
}

/* Alone, a student's "complex.h" or "time.h" would be taken for the system's. */
static bool includes_students_file(const struct part *part) {
    VEC_EACH (file, &part->build.supplied) {
        SCOPED_ARENA(arena);
        struct bytes content;
        struct error unread; /* the build reports it */
        if (!name_is_code(file->name) || !course_file_read(arena, file, &content, &unread)) {
            continue;
        }
        struct linkage linkage = linkage_read(arena, content);
        VEC_EACH (name, &linkage.quoted) {
            if (!part_supplies(part, *name)) {
                return true;
            }
        }
    }
    return false;
}

/* With none of a student's files, leaving what they would define unresolved. */
static bool build_alone(struct runner *runner, const struct part *part, enum language language,
                        struct build *build, struct error *error) {
    struct part alone = *part;
    alone.build.libraries =
        STRINGS(runner->arena, "-no-pie", "-Wl,--unresolved-symbols=ignore-all");
    strings_extend(runner->arena, &alone.build.libraries, &part->build.libraries);
    struct part_source nothing = {.found = true, .folder = "", .language = language};
    return build_marked(runner, &(struct build_subject){&alone, &nothing}, build, error);
}

/* Sources that build in one of the part's languages are right for the work in that language. */
static bool check_sources(struct runner *runner, const struct part *part, string_list *doubts,
                          struct error *error) {
    struct arena *arena = runner->arena;
    struct build faulty = {0};
    bool all_faulty = true;
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        struct build build;
        if (!part_allows_language(part, (enum language)language)) {
            continue;
        }
        if (!build_alone(runner, part, (enum language)language, &build, error)) {
            return false;
        }
        if (build.method.fallback && !part_has_build_file(part) && part_has_rule(part, "builds")) {
            return FAIL(error, STATUS_GRADER_ERROR,
                        "the supplied files of %s need the fallback flags, so nobody could keep "
                        "its 'builds' rule:\n%s",
                        part->name, quote_log(arena, &build));
        }
        faulty = has_own_error(&build) ? build : faulty;
        all_faulty &= has_own_error(&build);
    }
    if (!faulty.log || makefile_supplied(part)) {
        return true;
    }
    if (all_faulty &&
        !part_has_build_file(part)) { /* a Makefile may add the flags that they need */
        return refuse(arena, part, &faulty, "", error);
    }
    VEC_PUSH(arena, doubts,
             arena_format(arena, "'%s' does not build the supplied file %s:\n%s", faulty.command,
                          faulty.said.failing_supplied, quote_log(arena, &faulty)));
    return true;
}

/* But for comments. A file that cannot be read here fails the build as the grader's error. */
static bool is_blank(const struct course_file *makefile) {
    SCOPED_ARENA(arena);
    struct bytes content;
    struct error unread;
    if (!course_file_read(arena, makefile, &content, &unread)) {
        return false;
    }
    string_list lines = text_split(arena, content.data, "\n");
    VEC_EACH (line, &lines) {
        const char *text = text_trim(arena, *line);
        if (*text && *text != '#') {
            return false;
        }
    }
    return true;
}

/* Make reads the whole of a Makefile before it misses a student's file. */
static bool check_makefile(struct runner *runner, const struct part *part, struct error *error) {
    struct part_source nothing = {.found = true, .folder = "", .has_makefile = true};
    struct build_method method = {.make = true, .without_werror = true};
    struct build build;
    return build_once(runner, &(struct build_subject){part, &nothing}, BUILD_MARKED, method, &build,
                      error) &&
           (!has_own_error(&build) || refuse(runner->arena, part, &build, "", error));
}

/* With no reference solution, `build` has neither a program nor a command. */
static bool build_reference(struct runner *runner, const struct part *part, struct build *build,
                            struct error *error) {
    struct part_source source = intake_reference(runner->arena, part);
    *build = (struct build){0};
    return !source.found ||
           build_marked(runner, &(struct build_subject){part, &source}, build, error);
}

static bool check_with_reference(struct runner *runner, const struct part *part,
                                 string_list *doubts, struct error *error) {
    struct arena *arena = runner->arena;
    struct build build;
    if (!build_reference(runner, part, &build, error)) {
        return false;
    }
    if (has_own_error(&build) && !part_has_build_file(part)) {
        return refuse(arena, part, &build, " with the reference solution", error);
    }
    if (!build.command) {
        VEC_PUSH(arena, doubts,
                 "There is no reference solution, so nothing shows that work can build with the "
                 "supplied files.");
    } else if (build.program.size == 0) {
        VEC_PUSH(arena, doubts,
                 arena_format(arena,
                              "The reference solution does not build with the supplied files:\n%s",
                              quote_log(arena, &build)));
    } else if (makefile_supplied(part) && !build.method.make) {
        VEC_PUSH(arena, doubts,
                 arena_format(arena, "The supplied %s does not build the reference solution.",
                              makefile_supplied(part)->name));
    }
    /* Only a program shows that the compiler works, and so that the failures before it were real.
     */
    return build.program.size == 0 || runner_keep(runner, error);
}

bool course_code_build(struct runner *runner, const struct part *part, string_list *doubts,
                       struct error *error) {
    struct bytes checker;
    if (!checker_build(runner, part, &checker, error)) {
        return false;
    }
    VEC_EACH (test_case, &part->cases) {
        struct bytes peer;
        if (!peer_build(runner, test_case, &peer, error)) {
            return false;
        }
    }
    if (!tests_prove(runner, part, doubts, error)) {
        return false;
    }
    if (part->tests.framework) {
        return true; /* the supplied files were built with the tests */
    }
    if (part_names_only_headers(part) && !supplies_source(part) && !part_has_build_file(part)) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "the sources of %s are all headers, so it needs a source in 'supply' to build",
                    part->name);
    }
    if (part->build.library && !supplies_source(part)) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "%s is a library, so it needs a source in 'supply' to link to %s", part->name,
                    part->build.library);
    }
    if (part->build.cmake && !probe_cmake(runner, error)) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "%s needs cmake, which 'make doctor' shows how to install: %s", part->name,
                    arena_strdup(runner->arena, error->message));
    }
    if (part->build.supplied.count == 0) {
        return true;
    }
    if (makefile_supplied(part) && is_blank(makefile_supplied(part))) {
        return FAIL(error, STATUS_GRADER_ERROR, "the supplied %s of %s is empty",
                    makefile_supplied(part)->name, part->name);
    }
    if (part_supplies(part, CMAKE_LISTS) && !part->build.cmake) {
        VEC_PUSH(runner->arena, doubts,
                 "The supplied " CMAKE_LISTS " is not used without 'cmake: true'.");
    }
    if (part_supplies(part, "Makefile") && !part->build.makefile) {
        VEC_PUSH(runner->arena, doubts,
                 "The supplied Makefile is not used without 'makefile: true'.");
    }
    bool stand_alone = !includes_students_file(part);
    bool by_make = makefile_supplied(part) && name_is_makefile(makefile_supplied(part)->name);
    return (!stand_alone || !by_make || check_makefile(runner, part, error)) &&
           (!stand_alone || !supplies_source(part) || check_sources(runner, part, doubts, error)) &&
           check_with_reference(runner, part, doubts, error);
}

/* A direct build that stands in for a supplied Makefile matters only to the rule on that. */
static bool falls_short(const struct part *part, const struct build *build) {
    return build->program.size == 0 || build->partial ||
           (makefile_supplied(part) && !build->method.make && part_has_rule(part, "makefile"));
}

bool course_code_note_doubt(struct runner *runner, const struct build_subject *subject,
                            const struct build *build, note_list *notes, struct error *error) {
    const struct part *part = subject->part;
    struct build reference;
    if (part_course_files(runner->arena, part).count == 0 || !falls_short(part, build)) {
        return true;
    }
    if (!build_reference(runner, part, &reference, error)) {
        return false;
    }
    /* A flag that the course's Makefile lacks shows as an error in the student's file. */
    bool own_error =
        build->said.error.file && !build->said.failing_supplied && !makefile_supplied(part);
    if (reference.command ? falls_short(part, &reference) && !reference.partial : !own_error) {
        note_add(runner->arena, notes, NOTE_ATTENTION, DOUBT);
    }
    return true;
}

bool course_code_in_doubt(const note_list *notes) {
    VEC_EACH (note, notes) {
        if (text_equal(note->text, DOUBT)) {
            return true;
        }
    }
    return false;
}

void course_code_drop_doubt(note_list *notes) {
    size_t kept = 0;
    VEC_EACH (note, notes) {
        if (!text_equal(note->text, DOUBT)) {
            notes->items[kept++] = *note;
        }
    }
    notes->count = kept;
}
