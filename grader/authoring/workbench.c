#include "authoring/workbench.h"

#include "harness/keys.h"
#include "harness/references.h"
#include "judge/checker.h"
#include "run/run.h"

static bool measure(struct workbench *bench, const struct test_case *test_case,
                    struct error *error) {
    struct run run = {bench->subject.part, test_case, BUILD_MARKED,
                      .program = bench->build.program};
    VEC_PUSH(bench->runner.arena, &bench->measured,
             (struct measured_run){.case_name = test_case->name});
    return run_case(&bench->runner, &run, &VEC_LAST(&bench->measured)->result, error);
}

static bool run_reference(struct workbench *bench, struct error *error) {
    const struct part *part = bench->subject.part;
    if (bench->source.found &&
        !build_marked(&bench->runner, &bench->subject, &bench->build, error)) {
        return false;
    }
    bench->judge.tracer.program = bench->build.program;
    for (size_t i = 0; bench->build.program.size > 0 && i < part->cases.count; i++) {
        const struct test_case *test_case = &part->cases.items[i];
        if (test_case->bats.path) {
            continue;
        }
        if (!measure(bench, test_case, error)) {
            return false;
        }
        bench->runs[i] = VEC_LAST(&bench->measured)->result;
        for (size_t also = 0; also < test_case->also_inputs.count; also++) {
            struct test_case again = case_on_also_input(test_case, also);
            if (!measure(bench, &again, error)) {
                return false;
            }
        }
    }
    return true;
}

bool workbench_open(struct arena *arena, const struct workplace *place, struct workbench *bench,
                    struct error *error) {
    const struct part *part = place->part;
    const struct sandbox_config *config = &place->harness->sandbox;
    *bench = (struct workbench){
        .runner = {.arena = arena,
                   .sandbox = sandbox_open(config, error),
                   .store = place->store,
                   .machine = keys_machine(part, config->layer)},
        .source = references_source(arena, part),
        .subject = {part, &bench->source},
        .judge.tracer = {.runner = &bench->runner, .subject = &bench->subject},
        .runs = ARENA_NEW(arena, struct job_result, part->cases.count),
    };
    return bench->runner.sandbox &&
           (part->comparison.mode != COMPARE_CHECKER ||
            checker_build(&bench->runner, part, &bench->judge.checker, error)) &&
           run_reference(bench, error);
}

void workbench_close(struct workbench *bench) {
    sandbox_close(bench->runner.sandbox);
    bench->runner.sandbox = NULL;
}
