#include "model/inquiry.h"

void inquiry_breach(struct inquiry *inquiry, struct place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(inquiry->arena, format, arguments);
    va_end(arguments);
    VEC_PUSH(inquiry->arena, &inquiry->breaches, (struct breach){place, message});
}

struct rule_result inquiry_judge(struct inquiry inquiry) {
    inquiry.rule->check->judge(&inquiry);
    enum rule_outcome unbroken = inquiry.unsure ? RULE_UNKNOWN : RULE_KEPT;
    return (struct rule_result){inquiry.rule->name, inquiry.breaches.count ? RULE_BROKEN : unbroken,
                                inquiry.breaches};
}
