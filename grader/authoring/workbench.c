#include "authoring/workbench.h"

#include "intake/intake.h"
#include "kinds/kinds.h"
#include "run/checker.h"
#include "run/run.h"
#include "unit/keys.h"

static void list_inputs(struct arena *arena, const struct part *part, struct workbench *bench) {
    VEC_EACH (test_case, &part->cases) {
        VEC_PUSH(arena, &bench->inputs, *test_case);
    }
    VEC_EACH (test_case, &part->cases) {
        for (size_t i = 0; i < test_case->also_inputs.count; i++) {
            VEC_PUSH(arena, &bench->inputs, case_on_also_input(test_case, i));
        }
    }
}

static bool run_reference(struct workbench *bench, struct error *error) {
    const struct part *part = bench->subject.part;
    if (bench->source.found &&
        !build_marked(&bench->runner, &bench->subject, &bench->build, error)) {
        return false;
    }
    bench->judge.tracer.program = bench->build.program;
    for (size_t i = 0; bench->build.program.size > 0 && i < bench->inputs.count; i++) {
        struct run run = {part, &bench->inputs.items[i], NULL, .program = bench->build.program};
        if (kind_of(run.test_case)->one_run &&
            !run_case(&bench->runner, &run, &bench->runs[i], error)) {
            return false;
        }
    }
    return true;
}

static struct part_source source_of(struct arena *arena, const struct workplace *place) {
    if (!place->right) {
        return intake_reference(arena, place->part);
    }
    note_list unused = {0};
    struct tree tree = intake_read(arena, place->right->path, &unused);
    return intake_locate_whole(arena, place->part, &tree);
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
        .source = source_of(arena, place),
        .subject = {part, &bench->source},
        .judge.tracer = {.runner = &bench->runner, .subject = &bench->subject},
    };
    list_inputs(arena, part, bench);
    bench->runs = ARENA_NEW(arena, struct job_result, bench->inputs.count);
    return bench->runner.sandbox &&
           checker_build(&bench->runner, part, &bench->judge.checker, error) &&
           run_reference(bench, error);
}

void workbench_close(struct workbench *bench) {
    sandbox_close(bench->runner.sandbox);
    bench->runner.sandbox = NULL;
}
