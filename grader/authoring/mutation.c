#include "authoring/mutation.h"

#include "authoring/pool.h"
#include "intake/locate/part_names.h"
#include "kinds/kinds.h"
#include "lexer/endings.h"

/* A mutant gets a few times what the reference needs, so that endless loops are cheap. */
enum {
    ALLOWANCE_FACTOR = 5,
    CPU_STEP_MS = 100,
    OUTPUT_STEP_BYTES = 65536
};

struct campaign {
    const struct workplace *place;
    const struct mutation *mutation;
    struct part hurried; /* the part, with the limits for a mutant */
    struct build_method method;
    struct bytes checker;
    struct hash optimised; /* of the reference; none if it has no such build */
    finding_list findings; /* the reference's own */
    struct runner runner;  /* to copy, and give an arena and a sandbox */
};

/* In whole steps, so that noise in a measurement seldom changes the keys of the records. */
static long allowance(long used, long step, long limit) {
    long allowed = (used * ALLOWANCE_FACTOR / step + 2) * step;
    return allowed < limit ? allowed : limit;
}

static struct part hurry(const struct workbench *bench) {
    struct part part = *bench->subject.part;
    long cpu_ms = 0;
    size_t output = 0;
    for (size_t i = 0; i < bench->inputs.count; i++) {
        const struct job_result *run = &bench->runs[i];
        size_t printed = run->output.size + run->errors.size;
        if (!kind_of(&bench->inputs.items[i])->one_run) {
            return part; /* what its runs need is not known */
        }
        cpu_ms = run->cpu_ms > cpu_ms ? run->cpu_ms : cpu_ms;
        output = printed > output ? printed : output;
    }
    part.limits.cpu_ms = allowance(cpu_ms, CPU_STEP_MS, part.limits.cpu_ms);
    part.limits.output_bytes = allowance((long)output, OUTPUT_STEP_BYTES, part.limits.output_bytes);
    return part;
}

/* Leaves `result` at the first case that is not passed, or else at the last. */
static bool first_failure(struct output_judge *judge, struct case_result *result,
                          struct error *error) {
    struct arena *arena = judge->tracer.runner->arena;
    struct part_result all =
        result_without_runs(arena, judge->tracer.subject->part, PART_BUILT, VERDICT_NOT_RUN);
    struct case_outcomes outcomes = kinds_start(arena, &all);
    *result = (struct case_result){.verdict = VERDICT_PASSED};
    for (size_t i = 0; i < all.cases.count && result->verdict == VERDICT_PASSED; i++) {
        if (!kinds_judge(judge, i, &outcomes, error)) {
            return false;
        }
        *result = all.cases.items[i];
    }
    return true;
}

static bool hash_optimised(struct runner *runner, const struct build_subject *subject,
                           struct hash *hash, struct error *error) {
    struct job job;
    struct job_result result;
    if (!build_plain_job(runner->arena, subject, &job, error)) {
        return false;
    }
    string_list flags = STRINGS(runner->arena, "-O2", "-g0", "-s", "-Wl,--build-id=none");
    strings_extend(runner->arena, &job.argv, &flags);
    if (!runner_run(runner, &job, &result, error)) {
        return false;
    }
    *hash = result.files.count == 1 ? hash_bytes(result.files.items[0].content) : (struct hash){0};
    return true;
}

static struct part_source mutated_source(struct arena *arena, const struct part_source *original,
                                         const struct mutant *mutant) {
    struct part_source source = *original;
    source.files = (file_list){0};
    VEC_EACH (file, &original->files) {
        struct bytes content = file == mutant->file ? mutant_apply(arena, mutant) : file->content;
        VEC_PUSH(arena, &source.files, (struct file){file->path, content});
    }
    return source;
}

static bool is_unreached(const struct mutation *mutation, const struct mutant *mutant) {
    const char *file = part_source_name(&mutation->source, mutant->file->path);
    enum line_reach reach = reach_of(&mutation->reach, file, mutant->line);
    if (reach == LINE_NO_CODE) {
        reach = reach_of(&mutation->reach, file, mutant->statement_line);
    }
    return reach == LINE_UNREACHED;
}

/* Adds what the memory tools find, under the part's own limits. `failed` is set if a failed
 * allocation fails a case. */
static bool add_findings(const struct workplace *place, struct runner *runner,
                         const struct part_source *source, const struct build *build,
                         finding_list *findings, bool *failed, struct error *error) {
    struct build_subject subject = {place->part, source};
    struct part_result result =
        result_without_runs(runner->arena, place->part, PART_BUILT, VERDICT_NOT_RUN);
    if (!judge_runs(runner, &subject, build, place->harness->tools, &result, error)) {
        return false;
    }
    VEC_EACH (judged, &result.cases) {
        *failed |= judged->failed_allocation.file != NULL;
    }
    finding_list found = result_findings(runner->arena, &result);
    VEC_EACH (finding, &found) {
        findings_merge(runner->arena, findings, finding);
    }
    return true;
}

static bool judge_survivor(const struct campaign *campaign, struct runner *runner,
                           const struct build_subject *subject, const struct build *build,
                           enum fate *fate, struct error *error) {
    finding_list findings = {0};
    VEC_EACH (finding, &campaign->findings) {
        VEC_PUSH(runner->arena, &findings, *finding);
    }
    bool failed = false;
    if (!add_findings(campaign->place, runner, subject->source, build, &findings, &failed, error)) {
        return false;
    }
    if (failed || findings.count > campaign->findings.count) {
        *fate =
            failed ? FATE_CAUGHT : FATE_FLAGGED; /* even if the optimiser would remove the fault */
        return true;
    }
    struct hash optimised;
    if (!hash_optimised(runner, subject, &optimised, error)) {
        return false;
    }
    bool same = *optimised.hex && hash_equal(&optimised, &campaign->optimised);
    *fate = same ? FATE_IDENTICAL : FATE_SURVIVED;
    return true;
}

static bool judge_built(const struct campaign *campaign, struct runner *runner,
                        const struct build_subject *subject, const struct build *build,
                        enum fate *fate, struct error *error) {
    struct output_judge judge = {
        .tracer = {.runner = runner, .subject = subject, .program = build->program},
        .checker = campaign->checker};
    struct case_result result;
    if (!first_failure(&judge, &result, error)) {
        return false;
    }
    *fate = result.verdict == VERDICT_TIMED_OUT ? FATE_TIMED_OUT : FATE_CAUGHT;
    return result.verdict != VERDICT_PASSED ||
           judge_survivor(campaign, runner, subject, build, fate, error);
}

static bool try_mutant(const struct campaign *campaign, struct sandbox *sandbox,
                       const struct mutant *mutant, enum fate *fate, struct error *error) {
    SCOPED_ARENA(arena);
    struct runner runner = campaign->runner;
    runner.arena = arena;
    runner.sandbox = sandbox;
    struct part_source source = mutated_source(arena, &campaign->mutation->source, mutant);
    struct build_subject subject = {&campaign->hurried, &source};
    struct build build;
    if (!build_once(&runner, &subject, BUILD_MARKED, campaign->method, &build, error)) {
        return false;
    }
    *fate = FATE_NOT_COMPILING;
    return (build.program.size == 0 ||
            judge_built(campaign, &runner, &subject, &build, fate, error)) &&
           runner_keep(&runner, error);
}

static bool try_mutants(const void *context, struct pool *pool, struct error *error) {
    const struct campaign *campaign = context;
    struct sandbox *sandbox = sandbox_open(&campaign->place->harness->sandbox, error);
    bool going = sandbox != NULL;
    for (size_t task = 0; going && pool_take(pool, &task);) {
        const struct mutant *mutant = &campaign->mutation->mutants.items[task];
        enum fate fate = FATE_UNREACHED;
        going = is_unreached(campaign->mutation, mutant) ||
                try_mutant(campaign, sandbox, mutant, &fate, error);
        pool_give(pool, task, (unsigned char)fate);
    }
    sandbox_close(sandbox);
    return going;
}

/* The instructor's supplied files replace the reference's own, and are no student's work. */
static bool is_own_code(const struct mutation *mutation, const struct file *file) {
    return ending_is_code(file->path) &&
           !part_supplies(mutation->part, part_source_name(&mutation->source, file->path)) &&
           !part_source_is_spare(&mutation->source, file->path);
}

static bool check_original(const struct workplace *place, struct workbench *bench,
                           struct error *error) {
    const char *part = place->part->name;
    const char *program = place->right ? path_join(bench->runner.arena, "right", place->right->name)
                                       : "the reference solution";
    struct case_result result;
    if (bench->build.program.size == 0) {
        return FAIL(error, STATUS_CHECK_FAILED,
                    "%s of %s does not build; 'cgrade verify' says more", program, part);
    }
    return first_failure(&bench->judge, &result, error) &&
           (result.verdict == VERDICT_PASSED ||
            FAIL(error, STATUS_CHECK_FAILED,
                 "%s of %s fails the case %s; 'cgrade verify' says more", program, part,
                 result.name));
}

static bool plan(struct workbench *bench, struct mutation *mutation, struct campaign *campaign,
                 struct error *error) {
    mutation->source = bench->source;
    enum lexer_dialect dialect = bench->source.language == LANGUAGE_C ? LEXER_C : LEXER_CXX;
    VEC_EACH (file, &mutation->source.files) {
        if (is_own_code(mutation, file)) {
            mutants_find(bench->runner.arena, file, dialect, &mutation->mutants);
        }
    }
    campaign->hurried = hurry(bench);
    campaign->method = bench->build.method;
    campaign->method.without_werror = true; /* as marking does, when only a warning is in the way */
    campaign->checker = bench->judge.checker;
    campaign->runner =
        (struct runner){.store = bench->runner.store, .machine = bench->runner.machine};
    bool failed = false;
    return check_original(campaign->place, bench, error) &&
           reach_measure(bench, &mutation->reach, error) &&
           hash_optimised(&bench->runner, &bench->subject, &campaign->optimised, error) &&
           add_findings(campaign->place, &bench->runner, &bench->source, &bench->build,
                        &campaign->findings, &failed, error) &&
           (!failed || FAIL(error, STATUS_CHECK_FAILED,
                            "%s fails a case when an allocation fails; 'cgrade verify' says more",
                            mutation->name)) &&
           runner_keep(&bench->runner, error);
}

bool mutation_run(struct arena *arena, const struct workplace *place, struct mutation *mutation,
                  struct error *error) {
    const struct known_program *right = place->right;
    *mutation = (struct mutation){
        .part = place->part,
        .name = right ? path_join(arena, place->part->name, right->name) : place->part->name,
        .origin = right ? right->path : place->part->solution_folder,
    };
    struct campaign campaign = {.place = place, .mutation = mutation};
    struct workbench bench;
    bool planned =
        workbench_open(arena, place, &bench, error) && plan(&bench, mutation, &campaign, error);
    workbench_close(&bench);
    if (!planned) {
        return false;
    }
    mutation->fates = arena_alloc(arena, mutation->mutants.count + 1);
    struct progress progress = progress_start(mutation->mutants.count);
    progress.verb = arena_format(arena, "%s: tried", mutation->name);
    progress.noun = "mutant";
    bool done =
        pool_run(try_mutants, &campaign, place->harness->jobs, &progress, mutation->fates, error);
    progress_finish(&progress);
    return done;
}
