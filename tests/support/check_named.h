/* A row of the table of checks, for tests that make rules by hand. */
#ifndef SUPPORT_CHECK_NAMED_H
#define SUPPORT_CHECK_NAMED_H

#include "rules/checks.h"

static inline const struct rule_check *check_named(const char *name) {
    const struct rule_check *check = rule_checks;
    while (check->name && !text_equal(check->name, name)) {
        check++;
    }
    return check;
}

#endif
