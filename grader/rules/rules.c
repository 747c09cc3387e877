#include "rules/rules.h"

#include "base/paths.h"
#include "course/course_file.h"
#include "rules/evidence.h"

/* The student's files, with the instructor's put in their places. */
static bool gather_files(struct arena *arena, const struct rule_subject *subject,
                         struct code_input *input, struct error *error) {
    VEC_EACH (supplied, &subject->part->build.supplied) {
        struct file file = {.path = path_join(arena, input->folder, supplied->name)};
        if (!course_file_read(arena, supplied, &file.content, error)) {
            return false;
        }
        VEC_PUSH(arena, &input->files, file);
        VEC_PUSH(arena, &input->supplied, file.path);
    }
    VEC_EACH (file, &subject->source->files) {
        if (!strings_contain(&input->supplied, file->path)) {
            VEC_PUSH(arena, &input->files, *file);
        }
    }
    return true;
}

/* Leaves `*found` alone if the program cannot be read. */
static bool inspect(struct arena *arena, struct runner *runner, struct bytes program,
                    const struct facts **found, struct error *error) {
    struct job job = {
        .argv = STRINGS(arena, SANDBOX_TOOLS "/cgrade-inspect", "program", RULES_SOURCE_ROOT),
        .limits = job_tool_limits,
    };
    VEC_PUSH(arena, &job.files, (struct file){"program", program});
    struct job_result result;
    if (!runner_run(runner, &job, &result, error)) {
        return false;
    }
    struct facts *facts = ARENA_NEW(arena, struct facts, 1);
    if (job_succeeded(&result) && facts_read(arena, result.output, facts)) {
        *found = facts;
    }
    return true;
}

/* Leaves `*found` alone if gcc cannot compile the program. */
static bool trace_calls(struct arena *arena, struct runner *runner, const struct code_input *input,
                        const struct call_graph **found, struct error *error) {
    struct job job = {
        .argv = call_graph_command(arena, input),
        .folder = input->folder[0] ? input->folder : NULL,
        .collect = STRINGS(arena, "*" CALL_GRAPH_ENDING),
        .limits = job_tool_limits,
    };
    VEC_EACH (file, &input->files) {
        if (!text_ends_with(file->path, CALL_GRAPH_ENDING)) {
            VEC_PUSH(arena, &job.files, *file);
        }
    }
    struct job_result result;
    if (!runner_run(runner, &job, &result, error)) {
        return false;
    }
    if (job_succeeded(&result) && result.files.count == input->units.count) {
        *found = call_graph_read(arena, &result.files, input->folder);
    }
    return true;
}

static bool has_code_rules(const struct part *part) {
    VEC_EACH (rule, &part->rules) {
        if (evidence_decides(rule->check)) {
            return true;
        }
    }
    return false;
}

/* The sources that went into the program, which a Makefile is free to choose. */
static string_list list_units(struct arena *arena, const struct part_source *source,
                              const struct facts *facts) {
    if (facts) {
        return facts->units;
    }
    string_list units = {0};
    VEC_EACH (name, &source->compile) {
        VEC_PUSH(arena, &units, path_resolve(arena, source->folder, *name));
    }
    return units;
}

bool rules_check_code(struct runner *runner, const struct rule_subject *subject,
                      rule_result_list *results, struct error *error) {
    if (!has_code_rules(subject->part)) {
        return true;
    }
    SCOPED_ARENA(scratch);
    const struct facts *facts = NULL;
    struct code_input input = {
        .folder = subject->source->folder,
        .flags = subject->compile_flags,
        .built = subject->program.size > 0,
        .dialect = subject->source->language == LANGUAGE_CXX ? LEXER_CXX : LEXER_C,
    };
    if (!gather_files(scratch, subject, &input, error) ||
        (subject->program.size > 0 && !inspect(scratch, runner, subject->program, &facts, error))) {
        return false;
    }
    input.units = list_units(scratch, subject->source, facts);
    struct evidence evidence = evidence_gather(scratch, &input, facts);
    bool traced = false;
    for (size_t i = 0; i < subject->part->rules.count; i++) {
        const struct rule *rule = &subject->part->rules.items[i];
        if (!evidence_decides(rule->check)) {
            continue;
        }
        if (evidence_judge(runner->arena, &evidence, rule, &results->items[i]) || traced) {
            continue;
        }
        traced = true;
        if (!trace_calls(scratch, runner, &input, &evidence.graph, error)) {
            return false;
        }
        evidence_judge(runner->arena, &evidence, rule, &results->items[i]);
    }
    return true;
}
