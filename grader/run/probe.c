#include "run/probe.h"

#include "run/run.h"
#include "run/trace.h"

#include <errno.h>
#include <sys/file.h>
#include <unistd.h>

static struct runner without_records(struct arena *arena, const struct runner *runner) {
    return (struct runner){.arena = arena, .sandbox = runner->sandbox, .turns = runner->turns};
}

static struct part_source one_file(struct arena *arena, enum language language, struct bytes text) {
    const char *name = language == LANGUAGE_C ? "probe.c" : "probe.cpp";
    struct part_source source = {
        .found = true, .folder = "", .compile = STRINGS(arena, name), .language = language};
    VEC_PUSH(arena, &source.files, (struct file){name, text});
    return source;
}

static bool expect_findings(struct tracer *tracer, const struct tool *tool, const struct probe *row,
                            const struct job_result *result, struct error *error) {
    struct arena *arena = tracer->runner->arena;
    struct tool_log log = trace_read_logs(arena, result);
    finding_list findings = {0};
    if (!trace_findings(tracer, &log, &findings, error)) {
        return false;
    }
    unsigned missing = row->findings;
    VEC_EACH (finding, &findings) {
        missing &= finding->place.file ? ~KIND_BIT(finding->kind) : ~0U;
    }
    bool ended_well =
        row->argument || (text_equal(result->output.data, "ran\n") && (!tool || log.finished));
    if (missing == 0 && ended_well) {
        return true;
    }
    struct bytes said = result->errors.size > 0 || result->logs.count == 0 || !tool || !tool->sign
                            ? result->errors
                            : result->logs.items[0].content;
    return FAIL(
        error, STATUS_GRADER_ERROR, "%s does not work here: %s, and the program %s. %s", row->name,
        missing ? "it missed a fault in a test program" : "a test program failed",
        job_describe_end(arena, result), text_trim(arena, bytes_head(arena, said, 600).data));
}

/* The recipe's own compiler, for C, with none of its flags. */
static string_list compiler_of(struct arena *arena, const struct build_recipe *recipe) {
    const string_list *c = &recipe->command[LANGUAGE_C];
    const string_list *cxx = &recipe->command[LANGUAGE_CXX];
    return c->count > 0     ? STRINGS(arena, c->items[0])
           : cxx->count > 0 ? STRINGS(arena, cxx->items[0], "-x", "c")
                            : STRINGS(arena, "gcc");
}

static bool run_source(const struct runner *runner, const struct build_recipe *recipe,
                       const struct tool *tool, const struct probe *row, enum language language,
                       struct error *error) {
    SCOPED_ARENA(arena);
    struct runner fresh = without_records(arena, runner);
    long cpu_ms = job_tool_limits.cpu_ms;
    struct part part = {.name = "probe",
                        .program = "probe",
                        .build.command[LANGUAGE_C] = compiler_of(arena, recipe),
                        .limits = job_tool_limits,
                        .valgrind_cpu_ms = cpu_ms,
                        .build_cpu_ms = cpu_ms};
    struct part_source source = one_file(arena, language, *row->source);
    struct build_subject subject = {.part = &part, .source = &source};
    struct build build;
    if (!build_once(&fresh, &subject, tool ? tool->flags : BUILD_MARKED, (struct build_method){0},
                    &build, error)) {
        return false;
    }
    if (build.program.size == 0) {
        return FAIL(error, STATUS_GRADER_ERROR, "a test program for %s does not build: %s",
                    row->name, build.log ? build.log : "the compiler said nothing");
    }
    struct test_case test_case = {.name = "probe", .args = STRINGS(arena, row->argument)};
    struct run run = {&part, &test_case, tool, .program = build.program, .cold = true};
    struct job_result result;
    struct tracer tracer = {.runner = &fresh, .subject = &subject, .program = build.program};
    return run_case(&fresh, &run, &result, error) &&
           expect_findings(&tracer, tool, row, &result, error);
}

bool probe_run(const struct runner *runner, const struct build_recipe *recipe,
               const struct tool *tool, const struct probe *probe, struct error *error) {
    return run_source(runner, recipe, tool, probe, LANGUAGE_C, error);
}

bool probe_compiler(const struct runner *runner, enum language language, struct error *error) {
    struct bytes source = bytes_of(language == LANGUAGE_C
                                       ? "#include <stdio.h>\nint main(void) { puts(\"ran\"); }\n"
                                       : "#include <cstdio>\nint main() { std::puts(\"ran\"); }\n");
    struct probe probe = {.name = language == LANGUAGE_C ? "gcc" : "g++", .source = &source};
    return run_source(runner, &(struct build_recipe){0}, NULL, &probe, language, error);
}

bool probe_shared(const struct runner *runner, const struct build_recipe *recipe,
                  const struct tool *tool, bool wait, struct error *error) {
    static const char passed[] = "passed";
    if (!runner->turns) {
        return !wait || probe_run(runner, recipe, tool, tool->probes, error);
    }
    SCOPED_ARENA(arena);
    const char *path = arena_format(arena, "%s/probe-%s-%s", runner->turns, tool->finders->name,
                                    hash_bytes(bytes_of(compiler_of(arena, recipe).items[0])).hex);
    SCOPED_FD file = file_lock(path, LOCK_EX | (wait ? 0 : LOCK_NB));
    struct bytes outcome;
    if (file < 0 || !descriptor_read(arena, file, sizeof error->message, &outcome)) {
        return errno == EWOULDBLOCK || FAIL_ERRNO(error, "cannot read %s", path);
    }
    if (outcome.size == 0) {
        outcome = bytes_of(probe_run(runner, recipe, tool, tool->probes, error) ? passed
                                                                                : error->message);
        descriptor_write(file, outcome); /* if this fails, the next runner proves it again */
    }
    return text_equal(outcome.data, passed) ||
           FAIL(error, STATUS_GRADER_ERROR, "%s 'make doctor' gives the fix.", outcome.data);
}

bool probe_recipe(const struct runner *runner, const struct part *part, enum language language,
                  struct error *error) {
    SCOPED_ARENA(arena);
    struct runner fresh = without_records(arena, runner);
    struct part bare = *part;
    bare.build.supplied = (course_file_list){0};
    bare.build.builder = NULL;
    bare.build_cpu_ms = job_tool_limits.cpu_ms;
    struct part_source source =
        one_file(arena, language, bytes_of("#include <stdio.h>\nint main(void) { return 0; }\n"));
    struct build_subject subject = {.part = &bare, .source = &source};
    struct build build;
    return build_once(&fresh, &subject, BUILD_MARKED, (struct build_method){0}, &build, error) &&
           (build.program.size > 0 ||
            FAIL(error, STATUS_GRADER_ERROR, "'%s' cannot build even an empty program: %s",
                 build.command, build.log ? build.log : "the compiler said nothing"));
}

bool probe_cmake(struct runner *runner, struct error *error) {
    struct arena *arena = runner->arena;
    struct part part = {.name = "probe",
                        .program = "probe",
                        .build.cmake = true,
                        .build_cpu_ms = job_tool_limits.cpu_ms};
    struct part_source source = one_file(arena, LANGUAGE_C, bytes_of("int main(void) {}\n"));
    source.has_makefile = source.cmake = true;
    VEC_PUSH(arena, &source.files,
             (struct file){"CMakeLists.txt", bytes_of("cmake_minimum_required(VERSION 3.13)\n"
                                                      "project(probe C)\n"
                                                      "add_executable(probe probe.c)\n")});
    struct build build;
    if (!build_once(runner, &(struct build_subject){&part, &source}, BUILD_MARKED,
                    (struct build_method){.make = true}, &build, error)) {
        return false;
    }
    return build.program.size > 0
               ? runner_keep(runner, error)
               : FAIL(error, STATUS_GRADER_ERROR, "it did not build a test project: %s",
                      text_trim(arena, build.log ? build.log : "it said nothing"));
}
