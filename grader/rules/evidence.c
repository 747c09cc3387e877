#include "rules/evidence.h"

#include "course/course_file.h"
#include "intake/locate/makefiles.h"
#include "rules/preprocess.h"

/* False, too, once any job has failed through a fault of ours. */
static bool succeeds(struct evidence *evidence, const struct job *job, struct job_result *result) {
    evidence->failed =
        evidence->failed || !runner_run(evidence->runner, job, result, evidence->error);
    return !evidence->failed && job_succeeded(result);
}

static const struct facts *inspect(struct evidence *evidence) {
    struct arena *arena = evidence->arena;
    struct job job = {
        .argv = STRINGS(arena, SANDBOX_TOOLS "/cgrade-inspect", "program", BUILD_DEBUG_ROOT),
        .limits = job_tool_limits,
    };
    VEC_PUSH(arena, &job.files, (struct file){"program", evidence->build->program});
    struct job_result result;
    struct facts *facts = ARENA_NEW(arena, struct facts, 1);
    return succeeds(evidence, &job, &result) && facts_read(arena, result.output, facts) ? facts
                                                                                        : NULL;
}

/* The student's files, with the instructor's put in their places. */
static void gather_files(struct evidence *evidence, struct code_input *input) {
    struct arena *arena = evidence->arena;
    VEC_EACH (supplied, &evidence->subject->part->build.supplied) {
        struct file file = {.path = path_join(arena, input->folder, supplied->name)};
        evidence->failed |= !course_file_read(arena, supplied, &file.content, evidence->error);
        VEC_PUSH(arena, &input->files, file);
        VEC_PUSH(arena, &input->supplied, file.path);
    }
    VEC_EACH (file, &evidence->subject->source->files) {
        if (!strings_contain(&input->supplied, file->path)) {
            VEC_PUSH(arena, &input->files, *file);
        }
    }
}

static const struct code_input *describe_input(struct evidence *evidence) {
    struct arena *arena = evidence->arena;
    const struct part_source *source = evidence->subject->source;
    struct code_input *input = ARENA_NEW(arena, struct code_input, 1);
    input->folder = source->folder;
    input->dialect = source->language == LANGUAGE_CXX ? LEXER_CXX : LEXER_C;
    string_list rubric = flags_of_rubric(arena, &evidence->subject->part->build, source->language,
                                         &evidence->build->method);
    input->compiler = code_compiler(input->dialect, rubric.items[0]);
    input->called_from_outside = evidence->subject->part->tests.framework != NULL;
    /* As in the build, the rubric's flags come after the Makefile's, and win. */
    VEC_EACH (command, &evidence->build->compiles) {
        strings_extend(arena, &input->flags, command);
    }
    strings_extend(arena, &input->flags, &rubric);
    strings_extend(arena, &input->flags, &source->search);
    gather_files(evidence, input);
    VEC_EACH (name, &source->compile) {
        VEC_PUSH(arena, &input->units, path_resolve(arena, source->folder, *name));
    }
    /* A Makefile is free to choose the sources that go into the program. With unit tests, it also
     * holds sources that are not among these files. */
    if (evidence->facts && !input->called_from_outside) {
        input->units = evidence->facts->units;
    }
    return input;
}

void evidence_gather(struct evidence *evidence) {
    if (evidence->input) {
        return;
    }
    struct arena *arena = evidence->arena;
    evidence->facts = evidence->build->program.size > 0 ? inspect(evidence) : NULL;
    const struct code_input *input = evidence->input = describe_input(evidence);
    if (evidence->failed || input->units.count == 0) {
        return;
    }
    struct job job = preprocess_job(arena, input);
    struct job_result result;
    if (succeeds(evidence, &job, &result)) {
        evidence->code = preprocess_read(arena, input, result.output);
        evidence->outline =
            outline_of_code(arena, &evidence->code.tokens, evidence->facts, input->dialect);
    }
}

const struct file *evidence_makefile(const struct evidence *evidence) {
    const struct part_source *source = evidence->subject->source;
    string_list names = makefile_names(evidence->arena, source->cmake);
    const struct file *file = NULL;
    for (size_t i = 0; i < names.count && !file; i++) {
        file =
            files_find(&source->files, path_join(evidence->arena, source->folder, names.items[i]));
    }
    return file;
}

bool inquiry_is_students(const struct inquiry *inquiry, struct place place) {
    /* The compiler also has files of its own making, such as "<built-in>". */
    const struct code_input *input = inquiry->evidence->input;
    return place.file && files_find(&input->files, place.file) &&
           !strings_contain(&input->supplied, place.file);
}

static const struct call_graph *trace(struct evidence *evidence, const struct code_input *input) {
    struct job job = call_graph_job(evidence->arena, input);
    struct job_result result;
    return succeeds(evidence, &job, &result) && result.files.count == input->units.count
               ? call_graph_read(evidence->arena, &result.files, input->folder)
               : NULL;
}

const struct call_graph *inquiry_graph(struct inquiry *inquiry) {
    struct evidence *evidence = inquiry->evidence;
    if (!evidence->traced) {
        evidence->traced = true;
        evidence->graph = trace(evidence, evidence->input);
        /* The rubric's gcc may be older than version 10, which was the first to make a graph. */
        struct code_input usual = *evidence->input;
        usual.compiler = code_compiler(usual.dialect, NULL);
        if (!evidence->graph && !text_equal(usual.compiler, evidence->input->compiler)) {
            evidence->graph = trace(evidence, &usual);
        }
    }
    inquiry->unsure |= !evidence->graph;
    return evidence->graph;
}
