/* What became of one part of one submission: verdicts and findings, with no marks in them yet.
 * Every string is printable UTF-8 (see encoding_printable), but not escaped for HTML or a sheet. */
#ifndef MODEL_RESULT_H
#define MODEL_RESULT_H

#include "base/note.h"
#include "course/assignment.h"
#include "model/rule_result.h"

/* In order of precedence. */
enum verdict {
    VERDICT_GRADER_ERROR,
    VERDICT_NOT_RUN,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_OUT_OF_MEMORY,
    VERDICT_TIMED_OUT,
    VERDICT_MEMORY_ERROR,
    VERDICT_CRASHED,
    VERDICT_BAD_EXIT,
    VERDICT_WRONG_OUTPUT,
    VERDICT_PASSED,
    VERDICT_COUNT,
};
enum part_status {
    PART_BUILT,
    PART_MISSING,
    PART_BUILD_FAILED,
    PART_GRADER_ERROR,
    PART_STATUS_COUNT
};
enum memory_check {
    MEMORY_NOT_CHECKED,
    MEMORY_CLEAN,
    MEMORY_FINDINGS,
    MEMORY_CHECK_COUNT
};
enum {
    MOST_TOOLS = 4
};

extern const char *const verdict_names[VERDICT_COUNT];
extern const char *const part_status_names[PART_STATUS_COUNT];
extern const char *const memory_check_names[MEMORY_CHECK_COUNT];

struct call {
    const char *function;
    struct place place;
};

/* What a debugger saw at a fault. It never changes a mark, and any of it may be missing. Only
 * `values` can reveal the case. */
struct diagnosis {
    const char *message;    /* what happened, in a beginner's words */
    const char *advice;     /* what to do about that kind of fault */
    VEC(struct call) calls; /* the student's, innermost first: the first is the line to fix */
    string_list values;     /* of the variables on that line: "k = 37", "a has 37 items" */
};

/* Holds nothing that depends on the input's values, so it may be shown for a hidden case, but for
 * the values of its diagnosis. Those are of the case whose finding it is. */
struct finding {
    enum finding_kind kind;
    const char *finder;       /* the name of the tool, or of one that comes with it */
    struct place place;       /* for a leak, where the memory was allocated */
    const char *message;      /* what happened, in a beginner's words */
    struct place origin;      /* where the memory was allocated, freed or also used, if known */
    const char *origin_label; /* "allocated", "freed" and so on; NULL without an origin */
    struct diagnosis diagnosis;
};
typedef VEC(struct finding) finding_list;

/* Where the output first departs from what was expected. */
struct difference {
    int line;           /* in the program's output, from 1; 0 if no difference is recorded */
    int column;         /* in characters from 1, counted within the two texts below */
    const char *stream; /* "output", "standard error" or the name of a written file */
    const char *expected, *got; /* that line, cut to fit; NULL where the text had ended */
    bool only_white_space;      /* the two texts are the same but for white space */
    size_t offset;              /* in bytes, in the program's output; records leave it out */
};

enum {
    KEPT_OUTPUT_BYTES = 65536 /* of case_result.output */
};

struct case_result {
    const char *name;
    enum verdict verdict;
    double share; /* of the case's marks, 0 to 1; a wrong output can keep some through a checker */
    int attempt;  /* the one that counted, from 0 */
    enum memory_check checks[MOST_TOOLS]; /* by each tool of tools/tools.h */
    unsigned called_for; /* a bit for each tool that suits only some programs, and suits this */
    bool leaks_checked;  /* some tool got to the end of its leak check, whatever else it found */
    bool ran_on;         /* to a limit, after it had earned its verdict; this is not recorded */
    finding_list findings;
    const char *summary;    /* why it failed, safe to show for a hidden case; NULL if it passed */
    bool passes_as_written; /* it fails only with the flags that marking adds to a Makefile's */
    struct diagnosis diagnosis;     /* of the verdict: the crash, the loop, the line that printed */
    struct place failed_allocation; /* whose failure, under `fail-malloc`, gave the verdict */
    /* The rest can reveal the case. Show it to a student only if the case is visible. */
    const char *detail; /* the checker's message, an exit status; or NULL */
    struct difference difference;
    struct hash output; /* the start of standard output, in the store; equal outputs share it */
    const char *errors; /* the start of standard error, or NULL */
    long cpu_ms;
};

struct part_result {
    enum part_status status;
    const char *build_command; /* as a student would type it, or NULL */
    const char *build_log;     /* the compiler's errors or warnings, or NULL */
    /* For a student who repeats a run. Each may be NULL. */
    const char *rerun_build;    /* makes the marked program, if build_command alone does not */
    const char *rerun_compile;  /* does so in a call of the compiler, which takes more flags */
    const char *rerun_settings; /* go before the marked program's name */
    const char *added_flags;    /* see passes_as_written */
    string_list versions;       /* of the compiler and the tools */
    note_list notes;
    bool undiagnosed;              /* it has faults, and no diagnosis of them was asked for */
    rule_result_list rules;        /* one for each rule of the part, in order */
    VEC(struct case_result) cases; /* one for each case of the part, in order */
    long build_ms, rules_ms, output_ms, tool_ms[MOST_TOOLS]; /* wall time, for the benchmark */
};

/* A result in which nothing ran: every case has `verdict` and every rule is unknown. */
struct part_result result_without_runs(struct arena *arena, const struct part *part,
                                       enum part_status status, enum verdict verdict);

bool places_equal(struct place a, struct place b);
/* Adds an outer call, unless it has no place or repeats one that is there, as recursion does. */
void diagnosis_add_call(struct arena *arena, struct diagnosis *diagnosis, struct call call);

/* Whether they have one of the same kind at the same place. */
bool findings_hold(const finding_list *findings, const struct finding *finding);
/* Adds a finding unless they hold it. */
void findings_merge(struct arena *arena, finding_list *findings, const struct finding *finding);
/* Whether any of the tools that every program gets checked it. */
bool case_was_checked(const struct case_result *result);
/* Each is true if it holds for any case. */
bool result_memory_checked(const struct part_result *result);
bool result_leaks_checked(const struct part_result *result);
bool result_has_grader_error(const struct part_result *result);
/* As a set of KIND_BIT. */
unsigned findings_kinds(const finding_list *findings);
/* The distinct findings of all the part's cases. */
finding_list result_findings(struct arena *arena, const struct part_result *result);

#endif
