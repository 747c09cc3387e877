/* Turns a part's source into programs, in the sandbox. */
#ifndef BUILD_BUILD_H
#define BUILD_BUILD_H

#include "build/diagnostics.h"
#include "build/shim.h"
#include "model/submission.h"
#include "sandbox/runner.h"

struct build {
    struct bytes program; /* empty if it did not build */
    const char *made_as;  /* the name that the build gave it, or its library */
    struct build_method method;
    const char *command;         /* as a student would type it */
    const char *log;             /* the compiler's messages, or the limit that it passed; or NULL */
    struct diagnostic complaint; /* the first error in `log`, or else the first warning */
    struct diagnostics said;     /* by the try that `method` names */
    bool hit_limit;
    string_list
        omissions; /* for the student, printable: what made it partial, where that is safe */
    bool partial;  /* some of the course's code was left out, as it does not build with this work */
    /* The Makefile failed, but may only have missed an empty folder, which intake does not keep, or
     * passed a limit, or lacked something of this machine's. */
    bool make_in_doubt;
    const char *make_lacks;       /* its words for that last, or NULL */
    struct diagnostic make_error; /* the first error of a Makefile that failed */
    command_list compiles;        /* see shim_commands; empty unless a Makefile built it */
};

/* Takes the place of a try by Make or by the rubric's command. `build` has its method. */
struct builder {
    bool (*build)(struct runner *runner, const struct build_subject *subject,
                  const char *tool_flags, struct build *build, struct error *error);
};

/* One try, by one method. A build that fails is no error. */
bool build_once(struct runner *runner, const struct build_subject *subject, const char *tool_flags,
                struct build_method method, struct build *build, struct error *error);

/* A job with a build's folder, limits and environment, and no files or command yet. */
struct job build_empty_job(struct arena *arena, const struct build_subject *subject);

/* The job of a direct build with no sanitizer, which collects the program. Flags that are added to
 * its arguments override the rubric's. */
bool build_plain_job(struct arena *arena, const struct build_subject *subject, struct job *job,
                     struct error *error);

/* Finds a way to build the part as the rubric says. It tries the part's Makefile if the rubric
 * allows one, then the rubric's command, then both with its fallback, and each without -Werror if
 * only that stood in the way. A build that fails is no error. */
bool build_marked(struct runner *runner, const struct build_subject *subject, struct build *build,
                  struct error *error);

/* An optimiser can remove a leak or a variable, and can make Valgrind see uninitialised values that
 * are none. */
bool build_is_optimised(struct arena *arena, const struct build_subject *subject,
                        const struct build *marked);

/* The program for a memory tool, made as the marked one was; empty if that fails or leaves more
 * out. It is the marked program itself where that will do. */
bool build_for_tool(struct runner *runner, const struct build_subject *subject,
                    const struct build *marked, const char *tool_flags, struct bytes *program,
                    struct error *error);

#endif
