/* Every check that a rule can name. docs/rules.md gives their meaning. */
#ifndef RULES_CHECKS_H
#define RULES_CHECKS_H

#include "model/inquiry.h"

/* A row has the check's function, its name, its basis, and any more of `struct rule_check`. */
#define RULE_CHECKS(ROW)                                                                           \
    ROW(check_builds, "builds", BASIS_BUILD)                                                       \
    ROW(check_makefile, "makefile", BASIS_BUILD)                                                   \
    ROW(check_compiler_flags, "compiler-flags", BASIS_BUILD, .names = KEY_REQUIRED)                \
    ROW(check_no_warnings, "no-warnings", BASIS_BUILD)                                             \
    ROW(check_forbidden_headers, "forbidden-headers", BASIS_SOURCE, .names = KEY_REQUIRED)         \
    ROW(check_standard_headers, "standard-headers", BASIS_SOURCE, .names = KEY_OPTIONAL)           \
    ROW(check_forbidden_calls, "forbidden-calls", BASIS_PROGRAM, .names = KEY_REQUIRED)            \
    ROW(check_allowed_calls, "allowed-calls", BASIS_PROGRAM, .names = KEY_REQUIRED)                \
    ROW(check_forbidden_types, "forbidden-types", BASIS_PROGRAM, .names = KEY_REQUIRED)            \
    ROW(check_allowed_types, "allowed-types", BASIS_PROGRAM, .names = KEY_REQUIRED)                \
    ROW(check_required_functions, "required-functions", BASIS_SOURCE, .names = KEY_REQUIRED,       \
        .identifies = true)                                                                        \
    ROW(check_required_classes, "required-classes", BASIS_SOURCE, .names = KEY_REQUIRED,           \
        .identifies = true)                                                                        \
    ROW(check_max_globals, "max-globals", BASIS_PROGRAM, .names = KEY_OPTIONAL,                    \
        .limit = KEY_OPTIONAL)                                                                     \
    ROW(check_recursion, "recursion", BASIS_PROGRAM)                                               \
    ROW(check_no_recursion, "no-recursion", BASIS_PROGRAM)                                         \
    ROW(check_required_files, "required-files", BASIS_FILES, .names = KEY_REQUIRED,                \
        .identifies = true)                                                                        \
    ROW(check_only_files, "only-files", BASIS_FILES, .names = KEY_REQUIRED, .identifies = true)    \
    ROW(check_no_generated_files, "no-generated-files", BASIS_FILES, .names = KEY_OPTIONAL)        \
    ROW(check_no_findings, "no-findings", BASIS_RUNS, .names = KEY_OPTIONAL,                       \
        .needs = KEY_OPTIONAL, .of_findings = true)                                                \
    ROW(check_cases_pass, "cases-pass", BASIS_RUNS, .needs = KEY_REQUIRED)

#define DECLARE_CHECK(function, ...) void function(struct inquiry *inquiry);
RULE_CHECKS(DECLARE_CHECK)

/* The last has no name. */
extern const struct rule_check rule_checks[];

#endif
