#include "rules/evidence.h"

#include "base/encoding.h"
#include "base/paths.h"
#include "rules/checks.h"

#include <string.h>

static const struct {
    void (*run)(struct inquiry *inquiry);
    bool needs_facts;
} checks[CHECK_COUNT] = {
    [CHECK_FORBIDDEN_HEADERS] = {check_forbidden_headers, false},
    [CHECK_STANDARD_HEADERS] = {check_standard_headers, false},
    [CHECK_REQUIRED_FUNCTIONS] = {check_required_functions, false},
    [CHECK_REQUIRED_CLASSES] = {check_required_classes, false},
    [CHECK_FORBIDDEN_CALLS] = {check_forbidden_calls, true},
    [CHECK_FORBIDDEN_TYPES] = {check_forbidden_types, true},
    [CHECK_ALLOWED_TYPES] = {check_allowed_types, true},
    [CHECK_MAX_GLOBALS] = {check_max_globals, true},
    [CHECK_RECURSION] = {check_recursion, true},
    [CHECK_NO_RECURSION] = {check_no_recursion, true},
};

void inquiry_breach(struct inquiry *inquiry, struct place place, const char *format, ...) {
    VEC_EACH (known, &inquiry->breaches) {
        if (place.file && known->place.line == place.line &&
            text_equal(known->place.file, place.file)) {
            return;
        }
    }
    if (inquiry->breaches.count < BREACH_LIMIT) {
        va_list arguments;
        va_start(arguments, format);
        const char *message = arena_vformat(inquiry->arena, format, arguments);
        va_end(arguments);
        VEC_PUSH(inquiry->arena, &inquiry->breaches, (struct breach){place, message});
    }
}

bool inquiry_is_students(const struct inquiry *inquiry, struct place place) {
    /* The compiler also has files of its own making, such as "<built-in>". */
    const struct code_input *input = inquiry->evidence->input;
    return place.file && files_find(&input->files, place.file) &&
           !strings_contain(&input->supplied, place.file);
}

const struct call_graph *inquiry_graph(struct inquiry *inquiry) {
    if (!inquiry->evidence->graph) {
        inquiry->unsure = inquiry->wants_graph = true;
    }
    return inquiry->evidence->graph;
}

struct evidence evidence_gather(struct arena *arena, const struct code_input *input,
                                const struct facts *facts) {
    struct evidence evidence = {.input = input, .code = code_read(arena, input), .facts = facts};
    if (evidence.code.complete) {
        evidence.outline = outline_of_code(arena, &evidence.code.tokens, facts, input->dialect);
    }
    return evidence;
}

bool evidence_decides(enum rule_check check) {
    return checks[check].run != NULL;
}

static int compare_breaches(const void *left, const void *right) {
    const struct breach *a = left;
    const struct breach *b = right;
    int order = strcmp(a->place.file ? a->place.file : "", b->place.file ? b->place.file : "");
    order = order ? order : (a->place.line > b->place.line) - (a->place.line < b->place.line);
    return order ? order : strcmp(a->message, b->message);
}

static struct breach publish(struct arena *arena, const struct inquiry *inquiry,
                             struct breach breach) {
    enum {
        MESSAGE_LIMIT = 400
    };
    if (breach.place.file) {
        const char *folder = inquiry->evidence->input->folder;
        breach.place.file = encoding_printable_line(
            arena, path_relative(inquiry->arena, folder, breach.place.file));
    }
    struct bytes message = bytes_head(inquiry->arena, bytes_of(breach.message), MESSAGE_LIMIT);
    breach.message = encoding_printable_line(arena, message.data);
    return breach;
}

bool evidence_judge(struct arena *arena, const struct evidence *evidence, const struct rule *rule,
                    struct rule_result *result) {
    *result = (struct rule_result){.name = rule->name, .outcome = RULE_UNKNOWN};
    if (!evidence->code.complete || (checks[rule->check].needs_facts && !evidence->facts)) {
        return true;
    }
    SCOPED_ARENA(scratch);
    struct inquiry inquiry = {.arena = scratch, .evidence = evidence, .rule = rule};
    checks[rule->check].run(&inquiry);
    VEC_SORT(&inquiry.breaches, compare_breaches);
    VEC_EACH (breach, &inquiry.breaches) {
        VEC_PUSH(arena, &result->breaches, publish(arena, &inquiry, *breach));
    }
    if (result->breaches.count > 0) {
        result->outcome = RULE_BROKEN;
    } else if (!inquiry.unsure) {
        result->outcome = RULE_KEPT;
    }
    return !inquiry.wants_graph;
}
