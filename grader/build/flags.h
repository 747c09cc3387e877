/* The compiler flags of each kind of build. */
#ifndef BUILD_FLAGS_H
#define BUILD_FLAGS_H

#include "course/assignment.h"
#include "model/submission.h"

/* A build is named by its `tool_flags`. NULL is the marked build: the rubric's own, which decides
 * whether the output is right. Any other is for a tool, and has those flags in place of the
 * rubric's sanitizers and optimisation. */
#define BUILD_MARKED NULL
#define BUILD_PLAIN ""

struct build_subject {
    const struct part *part;
    const struct part_source *source;
};

/* How a build that works departs from the plain rubric. The other kinds follow the marked one. */
struct build_method {
    bool make;           /* by the part's Makefile or CMakeLists.txt */
    bool named_goal;     /* as `make PROGRAM` */
    bool without_werror; /* with warnings allowed */
    bool as_written;     /* with the Makefile's own flags and libraries, and none of ours */
    bool any_cmake;      /* whatever version of CMake it asks for */
    size_t fallback;     /* with the rubric's fallback flags: which try, from 1; else 0 */
};

/* In the scratch folder, a build's files are under BUILD_FOLDER. Debugging information names that
 * folder BUILD_DEBUG_ROOT, so that a program is the same in whichever sandbox it was built. */
#define BUILD_FOLDER "src"
#define BUILD_DEBUG_ROOT "/submission"

/* The fallback's flags for try `number`, from 1; empty when there is no such try. Of several -std=
 * flags, each try has the next. */
string_list flags_of_fallback(struct arena *arena, const struct build_recipe *recipe,
                              enum language language, size_t number);

/* The rubric's compiler and flags for the method, as a student would type them. */
string_list flags_of_rubric(struct arena *arena, const struct build_recipe *recipe,
                            enum language language, const struct build_method *method);

/* The compiler and all its flags for one kind of build. */
string_list flags_for(struct arena *arena, const struct build_recipe *recipe,
                      enum language language, const char *tool_flags,
                      const struct build_method *method);

/* Patterns for the flags that this kind of build leaves out, wherever they come from. */
string_list flags_unwanted(struct arena *arena, const char *tool_flags,
                           const struct build_method *method);
string_list flags_without(struct arena *arena, const string_list *words,
                          const string_list *patterns);
/* Those with which a source was compiled that linking it needs too, such as --coverage. */
string_list flags_of_runtimes(struct arena *arena, const string_list *words);
string_list flags_without_standard(struct arena *arena, const string_list *words);
/* A language with no command gets the other's, less its standard: a compiler goes by the ending. */
struct build_recipe flags_for_both_languages(struct arena *arena, struct build_recipe recipe);
/* The words as one printable line for a shell. */
const char *flags_as_typed(struct arena *arena, string_list words, const string_list *rest);

/* Whether the words have the effect of `flag`. "-fsanitize=a,b" has that of "-fsanitize=a", and
 * "-Wall -w" has not that of "-Wall". */
bool flags_include(const string_list *words, const char *flag);

/* Names that a program can define or use to exempt itself from the memory checks. */
bool flags_is_evasion(const char *word);

#endif
