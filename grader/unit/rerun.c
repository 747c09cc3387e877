#include "unit/rerun.h"

#include "kinds/kinds.h"
#include "model/source_record.h"
#include "run/run.h"
#include "sandbox/run_folder.h"
#include "unit/course_code.h"

static bool fail_for_name(const struct part *part, const char *name, struct error *error) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    VEC_EACH (test_case, &part->cases) {
        VEC_PUSH(arena, &names, test_case->name);
    }
    return FAIL(error, STATUS_USAGE, "%s has no case '%s'; its cases are: %s", part->name, name,
                strings_join(arena, &names, ", "));
}

/* The part with this case first, and no other but those that it needs as baselines. They are
 * visible, since only staff see the result. */
static struct part narrow_to(struct arena *arena, const struct part *whole,
                             const struct test_case *test_case) {
    struct part part = *whole;
    part.cases.items = NULL;
    part.cases.count = part.cases.capacity = 0;
    for (; test_case && !part_case(&part, test_case->name);
         test_case = part_case(whole, test_case->baseline)) {
        VEC_PUSH(arena, &part.cases, *test_case);
        VEC_LAST(&part.cases)->visible = true;
    }
    return part;
}

/* The runner's own records give back the very build and run that were judged. */
static bool judge_and_recall(struct runner *runner, const struct build_subject *subject,
                             enum tool_use use, struct rerun *rerun, struct error *error) {
    struct build build;
    if (!course_code_build(runner, subject->part, &(string_list){0}, error) ||
        !judge_part(runner, subject, use, true, &rerun->part, error) ||
        !build_marked(runner, subject, &build, error)) {
        return false;
    }
    rerun->result = &rerun->part.cases.items[0];
    rerun->ran = build.program.size > 0 && kind_of(rerun->test_case)->one_run;
    struct run run = {subject->part, rerun->test_case, NULL, build.program,
                      .attempt = rerun->result->attempt};
    return !rerun->ran || run_case(runner, &run, &rerun->run, error);
}

bool rerun_case(struct arena *arena, const struct sandbox_config *sandbox, enum tool_use tools,
                const struct store *store, const struct unit *unit, const char *case_name,
                struct rerun *rerun, struct error *error) {
    *rerun = (struct rerun){.test_case = part_case(unit->part, case_name)};
    if (!rerun->test_case) {
        return fail_for_name(unit->part, case_name, error);
    }
    if (!*unit->source.hex) {
        return FAIL(error, STATUS_USAGE, "that submission has no %s", unit->part->name);
    }
    struct part part = narrow_to(arena, unit->part, rerun->test_case);
    struct part_source source;
    struct build_subject subject = {&part, &source};
    struct run_folder run_folder;
    struct runner runner = {.arena = arena};
    bool ready = run_folder_start(arena, &run_folder, error) &&
                 source_record_get(arena, store, &unit->source, &source, error) &&
                 (runner.sandbox = sandbox_open(sandbox, error));
    struct store throwaway = {.folder = run_folder.inner};
    runner.store = &throwaway;
    bool done = ready && judge_and_recall(&runner, &subject, tools, rerun, error);
    sandbox_close(runner.sandbox);
    run_folder_stop(&run_folder);
    return done;
}
