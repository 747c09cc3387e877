/* Puts what gdb saw into a beginner's words. Messages and advice are made only of fixed text and of
 * the student's own source, so a hidden case can show them. */
#ifndef DIAGNOSE_WORDING_H
#define DIAGNOSE_WORDING_H

#include "build/build.h"
#include "diagnose/debugger.h"

/* One stop, and what is known of it apart from gdb. */
struct scene {
    struct arena *arena;
    const listing *files;
    const struct build *build;
    const struct stop *stop;
    const struct finding *finding;    /* that a tool made there, or NULL */
    const struct case_result *result; /* of the case that was run */
    struct bytes errors;              /* what it printed on standard error */
    bool visible;
};

/* For STOP_FATAL and STOP_UNDEFINED. */
struct diagnosis wording_of_fault(const struct scene *scene);
/* For the other stops. */
struct diagnosis wording_of_stop(const struct scene *scene);

#endif
