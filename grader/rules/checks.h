/* The checks on the code. A rule is kept unless its check reports a breach or sets `unsure`. */
#ifndef RULES_CHECKS_H
#define RULES_CHECKS_H

#include "rules/evidence.h"

enum {
    BREACH_LIMIT = 20 /* reported for one rule */
};

struct inquiry {
    struct arena *arena; /* freed when the rule has been judged */
    const struct evidence *evidence;
    const struct rule *rule;
    VEC(struct breach) breaches;
    bool unsure;
    bool wants_graph;
};

/* Reports a breach, unless one is known on that line. The place may be unknown. */
void inquiry_breach(struct inquiry *inquiry, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Whether the place is in a file that the student wrote. */
bool inquiry_is_students(const struct inquiry *inquiry, struct place place);
/* The call graph. Without one it gives NULL, asks for it and leaves the inquiry unsure. */
const struct call_graph *inquiry_graph(struct inquiry *inquiry);

/* These need only tokens. */
void check_forbidden_headers(struct inquiry *inquiry);
void check_standard_headers(struct inquiry *inquiry);
void check_required_functions(struct inquiry *inquiry);
void check_required_classes(struct inquiry *inquiry);

/* These need facts too. */
void check_forbidden_calls(struct inquiry *inquiry);
void check_forbidden_types(struct inquiry *inquiry);
void check_allowed_types(struct inquiry *inquiry);
void check_max_globals(struct inquiry *inquiry);
void check_recursion(struct inquiry *inquiry);
void check_no_recursion(struct inquiry *inquiry);

#endif
