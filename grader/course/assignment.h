/* A checked assignment: its rubric and its cases. docs/rubric.md and docs/cases.md give the meaning
 * of each field. Paths are the course folder joined with the rest, and the files exist. */
#ifndef COURSE_ASSIGNMENT_H
#define COURSE_ASSIGNMENT_H

#include "base/hash.h"
#include "base/limits.h"
#include "base/text.h"

#include <time.h>

enum finding_kind {
    FINDING_LEAK,
    FINDING_INVALID_ACCESS,
    FINDING_BAD_FREE,
    FINDING_UNINITIALISED,
    FINDING_UNDEFINED_BEHAVIOUR,
    FINDING_DATA_RACE,
    FINDING_KIND_COUNT,
};
/* For sets of kinds. */
#define KIND_BIT(kind) (1U << (kind))
/* Those that a `no-findings` rule means if it names none. The others count only where named. */
#define MEMORY_KINDS (KIND_BIT(FINDING_DATA_RACE) - 1)

extern const char *const finding_kind_names[FINDING_KIND_COUNT];

/* A file of the instructor's. */
struct course_file {
    const char *name; /* what it is called in the sandbox, where it goes there */
    const char *path; /* NULL for none */
    struct hash hash; /* of what course_file_read gives; none until a missing one is blessed */
    bool verbatim;    /* binary, or of a part that compares exactly: read byte for byte */
    bool returns;     /* its lines end in CR alone, which is read as LF */
    bool binary;
};
typedef VEC(struct course_file) course_file_list;

enum {
    EXIT_ANY = -1,
    EXIT_NONZERO = -2
};

struct test_case {
    const char *name;
    size_t kind;      /* its row of kinds/kinds.h */
    const char *hint; /* or NULL */
    double weight;
    bool visible;
    string_list args;
    struct course_file input; /* standard input */
    struct course_file dialogue;
    bool interactive; /* the part's interactor is given `input`, and talks to the program */
    course_file_list files;
    struct course_file expected, expected_errors;
    course_file_list writes; /* `name` must be written, and match the file at `path` */
    int exit_status;         /* or EXIT_ANY or EXIT_NONZERO */
    int attempts;
    const char *fail_malloc; /* "each", or NULL */
    string_list checker_args;
    const char *baseline;              /* the name of another case of the part, or NULL */
    course_file_list also_inputs;      /* standard inputs of further runs, for the checker alone */
    struct course_file client, server; /* at most one: what the program talks to */
    string_list peer_args;
    /* Set where the case is one test in a file of the instructor's code. */
    struct course_file source;
    const char *title;
    course_file_list support; /* what that file can load or read, named from its folder */
};

enum compare_mode {
    COMPARE_LINES,
    COMPARE_EXACT,
    COMPARE_TOKENS,
    COMPARE_NUMBERS,
    COMPARE_CHECKER,
    COMPARE_CONTAINS,
    COMPARE_REGEX,
    COMPARE_INTERACTOR,
};

struct comparison {
    enum compare_mode mode;
    double tolerance, relative_tolerance; /* COMPARE_NUMBERS: within either */
    course_file_list checker; /* its sources, and every header that they can use; or none */
    bool ignore_case;
};

enum language {
    LANGUAGE_C,
    LANGUAGE_CXX,
    LANGUAGE_COUNT
};

struct builder;

struct build_recipe {
    string_list command[LANGUAGE_COUNT];  /* compiler and flags; empty if the language is refused */
    string_list fallback[LANGUAGE_COUNT]; /* flags added for a second try, or empty */
    string_list libraries;
    bool makefile;       /* the student's Makefile is tried first */
    bool cmake;          /* so is their CMakeLists.txt, before any Makefile */
    const char *library; /* what those make in place of the program, or NULL */
    const char *target;  /* the goal that they are asked for, or NULL */
    course_file_list
        supplied; /* put beside the student's files, replacing theirs; sources are linked */
    const struct builder *builder; /* where a kind of case builds the program itself; else NULL */
};

struct unit_tests {
    const char *framework; /* NULL if the part has none; see kinds/tests/framework.h */
    course_file_list sources;
    bool run_skipped;
};

/* What a check is judged on. */
enum rule_basis {
    BASIS_FILES,   /* the list of files handed in; such a rule is the assignment's, not a part's */
    BASIS_BUILD,   /* how the part came to build */
    BASIS_SOURCE,  /* its tokens, which are there even if it does not build */
    BASIS_PROGRAM, /* those and what the compiler recorded */
    BASIS_RUNS,    /* its cases' results; judged when scoring, since records leave out `needs` */
};

enum key_use {
    KEY_REFUSED,
    KEY_OPTIONAL,
    KEY_REQUIRED
};

struct inquiry;

/* A value of a rule's `check`. rules/checks.h has the table of them. */
struct rule_check {
    const char *name;
    void (*judge)(struct inquiry *inquiry);
    enum rule_basis basis;
    enum key_use names, needs, limit;
    bool of_findings; /* its names are kinds of finding */
    bool identifies;  /* its names are what the work consists of, so they tell assignments apart */
};

struct rule {
    const char *name;
    const char *text; /* the rule in the instructor's words, or NULL */
    const struct rule_check *check;
    string_list names; /* the flags, headers, calls, types, functions, files or finding kinds */
    string_list needs; /* cases that must pass */
    int limit;
    double marks; /* earned by keeping the rule; they add to the part's maximum */
    double cost;  /* lost by breaking it */
    bool priced;  /* has marks or a cost, even of 0; otherwise a breach needs attention */
};
typedef VEC(struct rule) rule_list;

/* A program under cases/<part>/wrong or right. */
struct known_program {
    const char *name;
    const char *path; /* a source file or a folder */
    bool right;
    string_list fails, breaks;
};

struct part {
    const char *name;
    const char *program; /* the executable that the build makes */
    const char *folder;  /* where the part belongs in a submission ("hw/sort"), or "" */
    /* Names that the main source may have ("1.cpp", "1.c"), or patterns ("*.c") that take every
     * match as the part's sources. */
    string_list sources;
    double marks; /* shared by the cases */
    struct build_recipe build;
    struct unit_tests tests;
    struct limits limits;
    double cpu_times_reference; /* above 0: limits.cpu_ms is derived from the reference's time */
    long valgrind_cpu_ms, build_cpu_ms;
    bool extra_credit;
    bool real_clock;
    bool loopback;
    bool all_leaks; /* what is still reachable at exit is a leak too */
    struct comparison comparison;
    double finding_costs[FINDING_KIND_COUNT]; /* each lost once if the part has such a finding */
    rule_list rules;
    VEC(struct test_case) cases; /* sorted by name */
    VEC(struct known_program) known_programs;
    const char *cases_folder;
    const char *solution_folder; /* NULL if there is no reference solution */
};

/* A column of the sheet that a person fills in. */
enum manual_kind {
    MANUAL_MARKS,     /* adds up to `marks`; pending until given */
    MANUAL_DEDUCTION, /* takes off up to `marks`; blank is none */
    MANUAL_QUESTION,  /* yes or no; holds no mark back; "no" costs `marks` */
};

struct manual_item {
    const char *name;
    const char *text;
    enum manual_kind kind;
    double marks;
    bool has_default;
    double default_marks;
};

struct late_step {
    long within_s;  /* applies to work at most this late */
    double percent; /* of the mark, taken off */
};

enum rounding {
    ROUND_NEAREST,
    ROUND_UP,
    ROUND_DOWN
};

struct policy {
    bool has_deadline;
    time_t deadline;
    const char *time_zone; /* an IANA name, or NULL; for times that state no offset */
    long grace_s;
    VEC(struct late_step) steps; /* ascending; later than the last scores 0 */
    double percent_per_day;      /* used when there are no steps; a day begun counts whole */
    double round_to;
    enum rounding rounding;
    bool has_cap;
    double cap;
};

struct assignment {
    const char *name;
    const char *title;
    const char *rubric_path;
    VEC(struct part) parts;
    rule_list rules; /* on the files of the whole submission */
    VEC(struct manual_item) manual;
    struct policy policy;
};

/* NULL if there is none of that name. */
const struct part *assignment_part(const struct assignment *assignment, const char *name);
const struct test_case *part_case(const struct part *part, const char *name);

/* `check` is the name of one. */
bool part_has_rule(const struct part *part, const char *check);
bool rule_names_finding(const struct rule *rule, enum finding_kind kind);
/* As KIND_BIT, the kinds of finding that break the rule. */
unsigned rule_kinds(const struct rule *rule);
/* Likewise those that have a cost in the part, or break one of its rules. */
unsigned part_named_kinds(const struct part *part);

/* Its client or server, or NULL. */
const struct course_file *case_peer(const struct test_case *test_case);

/* Whether what the program is given depends on what it prints. */
bool case_converses(const struct test_case *test_case);
bool case_allows_exit(const struct test_case *test_case, int status);
/* "checker" or "interactor" if the part has one, or else NULL. */
const char *comparison_program(const struct comparison *comparison);
/* Whether expected files say what to look for, and so cannot be made from a program's output. */
bool comparison_takes_patterns(const struct comparison *comparison);
/* Whether a Makefile or a CMakeLists.txt is tried before the rubric's command. */
bool part_has_build_file(const struct part *part);
/* The name of what that has to make: the library, or else the program. */
const char *part_product(const struct part *part);

/* The hidden case whose input is one of its also_inputs, or NULL. */
const struct test_case *case_hidden_input(const struct part *part,
                                          const struct test_case *test_case);
/* Why giving out the case's files would give away a hidden case, or NULL. */
const char *case_gives_away(struct arena *arena, const struct part *part,
                            const struct test_case *test_case);
/* Whether students get its files: it is visible, and gives nothing away. */
bool case_is_in_kit(const struct part *part, const struct test_case *test_case);

/* The case as it is run on one of its also_inputs. */
struct test_case case_on_also_input(const struct test_case *test_case, size_t index);

/* The instructor's files that are built with the student's: those supplied, and the unit tests. */
course_file_list part_course_files(struct arena *arena, const struct part *part);

/* The path of one of the part's files within its cases folder. */
const char *part_file_name(const struct part *part, const struct course_file *file);

/* The marks of the cases and of the rules that carry some. */
double part_max_score(const struct part *part);
/* The case's share of the part's marks. */
double part_case_marks(const struct part *part, const struct test_case *test_case);
/* All parts, rules and marks by a person, less extra credit. */
double assignment_max_score(const struct assignment *assignment);

#endif
