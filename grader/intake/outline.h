/* What a C or C++ file includes, defines and mentions: enough to tell which files belong together.
 * Macros are not expanded. */
#ifndef INTAKE_OUTLINE_H
#define INTAKE_OUTLINE_H

#include "base/text.h"

enum main_function {
    MAIN_NONE,
    MAIN_CONDITIONAL, /* under an #if, as a module's own test often is */
    MAIN_DEFINED,
};

struct outline {
    enum main_function main;
    string_list quoted, angled; /* the names after #include */
    bool computed_include;      /* #include MACRO */
    /* Both sorted. `defines` has the functions and variables that other files can link to; a member
     * function is "Class::name". */
    string_list defines, words;
};

struct outline outline_read(struct arena *arena, struct bytes source);

/* Whether the file shows signs of C++ that no C program has. */
bool outline_is_cxx(const struct outline *outline);
/* Whether the two define the same name, main aside. */
bool outlines_clash(const struct outline *a, const struct outline *b);
/* Whether `user` mentions, and does not define, something that `provider` defines. */
bool outline_needs(const struct outline *user, const struct outline *provider);

#endif
