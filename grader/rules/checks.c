#include "rules/checks.h"

#define ROW(function, title, ...) {.name = (title), .judge = (function), .basis = __VA_ARGS__},

const struct rule_check rule_checks[] = {RULE_CHECKS(ROW){0}};
