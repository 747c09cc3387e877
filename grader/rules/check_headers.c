/* forbidden-headers and standard-headers. */
#include "rules/checks.h"
#include "rules/evidence.h"
#include "rules/standard.h"

#include <fnmatch.h>

static const char every_header[] = "bits/stdc++.h";

static bool is_named(const struct inquiry *inquiry, const char *header) {
    const char *twin = standard_header_twin(inquiry->arena, header);
    VEC_EACH (name, &inquiry->rule->names) {
        const char *pattern = standard_header_name(inquiry->arena, *name);
        if (fnmatch(pattern, header, 0) == 0 || text_equal(pattern, twin)) {
            return true;
        }
    }
    return false;
}

/* The first of the rule's names that is a standard header, or NULL. */
static const char *first_standard(const struct inquiry *inquiry) {
    VEC_EACH (name, &inquiry->rule->names) {
        const char *header = standard_header_name(inquiry->arena, *name);
        if (standard_is_header(header, LEXER_CXX)) {
            return header;
        }
    }
    return NULL;
}

void check_forbidden_headers(struct inquiry *inquiry) {
    VEC_EACH (include, &inquiry->evidence->code.includes) {
        const char *header = standard_header_name(inquiry->arena, include->text);
        if (!code_is_students(include)) {
            continue;
        }
        if (is_named(inquiry, header)) {
            inquiry_breach(inquiry, include->place, "includes <%s>, which is not allowed", header);
        } else if (text_equal(header, every_header) && first_standard(inquiry)) {
            inquiry_breach(inquiry, include->place, "includes <%s>, and through it <%s>", header,
                           first_standard(inquiry));
        }
    }
}

void check_standard_headers(struct inquiry *inquiry) {
    const struct evidence *evidence = inquiry->evidence;
    VEC_EACH (include, &evidence->code.includes) {
        const char *header = standard_header_name(inquiry->arena, include->text);
        /* What gcc cannot find now, though the project's own build did, that build made. */
        bool generated = evidence->build->program.size > 0 && evidence->build->method.make &&
                         strings_contain(&evidence->code.missing, header);
        if (generated || !code_is_students(include) ||
            standard_is_header(header, evidence->input->dialect) || is_named(inquiry, header)) {
            continue;
        }
        if (include->text[0] == '"' && !evidence->facts) {
            inquiry->unsure = true; /* it may be the student's own, left out of the archive */
        } else {
            inquiry_breach(inquiry, include->place,
                           "includes <%s>, which is not in the standard library", header);
        }
    }
}
