/* What a C or C++ file includes, defines and mentions: enough to tell which files belong together.
 * Macros are not expanded. */
#ifndef INTAKE_LOCATE_LINKAGE_H
#define INTAKE_LOCATE_LINKAGE_H

#include "base/text.h"

enum main_function {
    MAIN_NONE,
    MAIN_CONDITIONAL, /* under an #if, as a module's own test often is */
    MAIN_DEFINED,
};

struct linkage {
    enum main_function main;
    string_list quoted, angled; /* the names after #include */
    bool computed_include;      /* #include MACRO */
    /* Both sorted. `defines` has the functions and variables that other files can link to; a member
     * function is "Class::name". */
    string_list defines, words;
};

struct linkage linkage_read(struct arena *arena, struct bytes source);

/* Whether the file shows signs of C++ that no C program has. */
bool linkage_is_cxx(const struct linkage *linkage);
/* Whether the two define the same name, main aside. */
bool linkages_clash(const struct linkage *a, const struct linkage *b);
/* Whether `user` mentions, and does not define, something that `provider` defines. */
bool linkage_needs(const struct linkage *user, const struct linkage *provider);

#endif
