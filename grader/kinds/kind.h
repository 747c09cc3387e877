/* A kind of case says how its cases are found and judged. Each is one file that fills in a `struct
 * case_kind`, and one row of the table in kinds.c. A case's `kind` is its row. */
#ifndef KINDS_KIND_H
#define KINDS_KIND_H

#include "course/draft.h"
#include "run/verdict.h"

/* What becomes of a part's cases, each list in their order. */
struct case_outcomes {
    struct case_result *results; /* VERDICT_NOT_RUN until judged */
    run_call_list *calls; /* the runs for the tools to repeat; none stands for the case's own */
};

struct case_kind {
    unsigned uses; /* the settings that cases.yaml can give its cases; see enum setting_use */
    /* A case is one run, which its settings describe in full. Such a run can be blessed, shown,
     * measured and written out as a command. */
    bool one_run;
    /* A failed case's detail is the assertion that failed, and so tells one cause from another. */
    bool asserts;
    /* Judging a case runs a script, which is not a job: no record would save its being run twice.
     */
    bool scripted;

    /* Either may be NULL. `list` adds the cases that exist whatever cases.yaml says. `complete`
     * comes after cases.yaml, and may add more; it checks its cases and attaches their files. */
    void (*list)(struct loader *loader, size_t kind, struct part_draft *part);
    void (*complete)(struct loader *loader, size_t kind, struct part_draft *part);
    /* Fills in the result of the case at `index`, but for the tools' checks. One run may fill in
     * others too. A case that is broken is a failure of ours, never a verdict. */
    bool (*judge)(struct output_judge *judge, size_t index, const struct case_outcomes *outcomes,
                  struct error *error);
    /* May be NULL. After the tools, it drops the findings that are not the student's. */
    void (*sift)(struct case_result *result);
};

/* The `judge` of a kind whose case is one run. */
bool kind_judge_one_run(struct output_judge *judge, size_t index,
                        const struct case_outcomes *outcomes, struct error *error);

#endif
