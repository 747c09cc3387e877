#include "authoring/constant.h"

#include "course/course_file.h"
#include "kinds/kinds.h"
#include "report/content/words.h"
#include "score/parts.h"

#include <math.h>

#define MOST_PERCENT 20.0
#define SUBJECT "constant output"

struct candidate {
    const char *name;
    struct job_result run;
};
typedef VEC(struct candidate) candidate_list;

static bool same_run(const struct job_result *a, const struct job_result *b) {
    bool same = a->status == b->status && bytes_equal(a->output, b->output) &&
                bytes_equal(a->errors, b->errors) && a->files.count == b->files.count;
    VEC_EACH (file, &a->files) {
        const struct file *other = files_find(&b->files, file->path);
        same = same && other && bytes_equal(file->content, other->content);
    }
    return same;
}

static void propose(struct arena *arena, candidate_list *candidates, const char *name,
                    struct job_result run) {
    VEC_EACH (known, candidates) {
        if (same_run(&known->run, &run)) {
            return;
        }
    }
    run.logs = (file_list){0};
    VEC_PUSH(arena, candidates, (struct candidate){name, run});
}

static bool expected_run(struct arena *arena, const struct test_case *test_case,
                         struct job_result *run, struct error *error) {
    *run =
        (struct job_result){.status = test_case->exit_status > 0 ? test_case->exit_status
                                                                 : !case_allows_exit(test_case, 0)};
    return course_files_add(arena, &test_case->writes, "", &run->files, error) &&
           course_file_read(arena, &test_case->expected, &run->output, error) &&
           course_file_read(arena, &test_case->expected_errors, &run->errors, error);
}

/* For a checker that looks for its answer anywhere in the output. */
static struct job_result all_in_turn(struct arena *arena, const candidate_list *candidates) {
    struct buffer output = {.arena = arena};
    VEC_EACH (candidate, candidates) {
        buffer_add(&output, candidate->run.output.data, candidate->run.output.size);
    }
    return (struct job_result){.output = buffer_bytes(&output), .errors = bytes_of("")};
}

static bool find_candidates(struct arena *arena, const struct workbench *bench,
                            candidate_list *candidates, struct error *error) {
    const struct part *part = bench->subject.part;
    propose(arena, candidates, "printing nothing",
            (struct job_result){.output = bytes_of(""), .errors = bytes_of("")});
    for (size_t i = 0; i < part->cases.count; i++) {
        const char *name =
            arena_format(arena, "printing the answer to %s", part->cases.items[i].name);
        struct job_result expected;
        if (!expected_run(arena, &part->cases.items[i], &expected, error)) {
            return false;
        }
        propose(arena, candidates, name, expected);
        if (bench->runs[i].end == JOB_EXITED) {
            propose(arena, candidates, name, bench->runs[i]);
        }
    }
    propose(arena, candidates, "printing every answer in turn", all_in_turn(arena, candidates));
    return true;
}

/* Costs are left out, since a few more lines would avoid most of them. */
static double marks_earned(const struct unit *unit) {
    SCOPED_ARENA(arena);
    note_list unused = {0};
    struct part_mark mark = score_part(arena, unit, false, &unused);
    double earned = 0;
    VEC_EACH (case_mark, &mark.cases) {
        earned += case_mark->score;
    }
    VEC_EACH (rule, &mark.rules) {
        earned += fmax(0, rule->score);
    }
    return mark_tidy(earned);
}

/* Replaces the verdicts in `unit` with those that the run would get. */
static bool judge_everywhere(struct workbench *bench, const struct job_result *run,
                             struct unit *unit, struct error *error) {
    for (size_t i = 0; i < unit->part->cases.count; i++) {
        const struct test_case *test_case = &unit->part->cases.items[i];
        struct case_result *result = &unit->result.cases.items[i];
        if (!kind_of(test_case)->one_run || case_converses(test_case)) {
            continue;
        }
        if (!output_judge_run(&bench->judge, test_case, run,
                              side_runs_alike(bench->runner.arena, test_case, run), result,
                              error)) {
            return false;
        }
        result->checks[0] = MEMORY_CLEAN;
        result->leaks_checked = true;
    }
    return true;
}

static struct unit stand_in(struct arena *arena, const struct part *part, const struct unit *idle) {
    struct unit unit = {.part = part,
                        .marked = true,
                        .result = result_without_runs(arena, part, PART_BUILT, VERDICT_NOT_RUN)};
    for (size_t i = 0; idle && i < part->cases.count; i++) {
        unit.result.cases.items[i] = idle->result.cases.items[i];
    }
    if (idle) {
        unit.result.rules = idle->result.rules;
    }
    return unit;
}

static void report_best(struct proof *proof, const struct part *part, const char *name,
                        double earned) {
    SCOPED_ARENA(arena);
    double most = part_max_score(part);
    double percent = most > 0 ? ceil(mark_tidy(1000 * earned / most)) / 10 : 0;
    bool too_much = percent > MOST_PERCENT;
    proof_add(proof, too_much ? PROOF_REMARK : PROOF_OK, SUBJECT,
              "earns %s (%g%%) at best, by %s%s", words_out_of(arena, true, earned, most), percent,
              name, too_much ? "; add cases or change weights to bring it to 20% or less" : "");
}

bool constant_check(struct proof *proof, struct workbench *bench, const struct unit *idle,
                    struct error *error) {
    SCOPED_ARENA(arena);
    candidate_list candidates = {0};
    struct unit unit = stand_in(arena, bench->subject.part, idle);
    const char *best_name = NULL;
    double best = -1;
    if (!find_candidates(arena, bench, &candidates, error)) {
        return false;
    }
    VEC_EACH (candidate, &candidates) {
        struct error fault;
        if (!judge_everywhere(bench, &candidate->run, &unit, &fault)) {
            proof_add(proof, PROOF_FAILED, SUBJECT, "with %s, %s", candidate->name, fault.message);
            return true;
        }
        double earned = marks_earned(&unit);
        if (earned > best) {
            best = earned;
            best_name = candidate->name;
        }
    }
    report_best(proof, unit.part, best_name, best);
    return runner_keep(&bench->runner, error);
}
